import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import type { ImagePullPolicy, ImagesArgs } from "../arguments/sources";
import { derive, mergeMaps } from "../inputs/inputs";
import { BUSYBOX_IMAGE, imageReference, kubernetesImage, RCLONE_IMAGE } from "../karmada/images";
import { DEFAULT_VERSION, releaseOf } from "../karmada/releases";
import { amountOf } from "../validation/kubernetes";

/** The image pull settings, and the helper images that pods may use. */
export interface ImageSettings {
    registry?: pulumi.Input<string>;
    kubernetesRegistry?: pulumi.Input<string>;
    pullSecrets: pulumi.Input<string>[];
    pullPolicy: ImagePullPolicy;
    busybox: pulumi.Input<string>;
    kubectl: pulumi.Input<string>;
    rclone: pulumi.Input<string>;
}

export function resolveImages(
    args: ImagesArgs = {},
    kubernetesVersion = releaseOf(DEFAULT_VERSION).kubernetesVersion,
): ImageSettings {
    const { registry, kubernetesRegistry } = args;
    return {
        registry,
        kubernetesRegistry,
        pullSecrets: args.pullSecrets ?? [],
        pullPolicy: args.pullPolicy ?? "IfNotPresent",
        busybox: args.busybox ?? imageReference(BUSYBOX_IMAGE, registry),
        kubectl:
            args.kubectl ?? imageReference(kubernetesImage("kubectl", kubernetesVersion), registry, kubernetesRegistry),
        rclone: args.rclone ?? imageReference(RCLONE_IMAGE, registry),
    };
}

/** One block of arguments that holds pod settings, such as `defaults`, `scheduler` or `etcd.backup`. */
export interface PodBlock {
    /** The name of the main container, if the block is for one long-running program. */
    name?: string;
    /** The block's own settings. */
    args: PodArgs;
    /** The block's settings, merged over `defaults`. */
    pod: PodArgs;
    /** Returns the full path of one of the block's arguments, for messages. */
    pathOf(field: string): string;
}

/** Merges a part's own pod settings over `defaults`. */
export function mergePodArgs(defaults: PodArgs = {}, own: PodArgs = {}): PodArgs {
    return {
        ...defaults,
        ...own,
        resources: {
            requests: { ...defaults.resources?.requests, ...own.resources?.requests },
            limits: { ...defaults.resources?.limits, ...own.resources?.limits },
        },
        nodeSelector: (defaults.nodeSelector ?? own.nodeSelector) && mergeMaps(defaults.nodeSelector, own.nodeSelector),
        podLabels: mergeMaps(defaults.podLabels, own.podLabels),
        podAnnotations: mergeMaps(defaults.podAnnotations, own.podAnnotations),
        env: mergeBy("name", defaults.env, own.env),
        extraVolumes: mergeBy("name", defaults.extraVolumes, own.extraVolumes),
        extraVolumeMounts: mergeBy("mountPath", defaults.extraVolumeMounts, own.extraVolumeMounts),
    };
}

export function mergeBy<T>(key: keyof T, defaults: T[] = [], own: T[] = []): T[] {
    return [...defaults.filter((entry) => !own.some((other) => other[key] === entry[key])), ...own];
}

export interface Requests {
    cpu: string;
    memory: string;
}

/** Lowers a default request to the user's limit, because the host refuses a request that is above its limit. */
export function resourcesOf(
    { resources = {} }: PodArgs,
    usual: Requests,
): k8s.types.input.core.v1.ResourceRequirements {
    const { requests, limits = {} } = resources;
    const within = (name: keyof Requests): pulumi.Input<string> =>
        derive(limits[name], (limit) =>
            limit !== undefined && amountOf(limit) < amountOf(usual[name]) ? limit : usual[name],
        );
    return {
        requests: { cpu: within("cpu"), memory: within("memory"), ...requests },
        limits: Object.keys(limits).length > 0 ? limits : undefined,
    };
}
