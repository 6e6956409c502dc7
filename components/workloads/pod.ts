import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { derive, mergeMaps, StringMap } from "../inputs/inputs";
import { selectorOf } from "../resources/metadata";
import type { Scope } from "../resources/scope";
import { Mount, mountPath, volumeName } from "./mounts";
import { ImageSettings, mergeBy, Requests, resourcesOf } from "./pod-settings";
import { securityContextOf } from "./pod-user";
import { bypassProxy } from "./proxy";

type Container = k8s.types.input.core.v1.Container;
type HostAlias = pulumi.Unwrap<k8s.types.input.core.v1.HostAlias>;

/** The fields that differ between containers. `podTemplate` adds the fields that all containers share. */
export interface ContainerPlan extends Omit<Container, "env" | "volumeMounts" | "securityContext"> {
    env?: k8s.types.input.core.v1.EnvVar[];
    mounts?: Mount[];
    bindsLowPorts?: boolean;
}

export interface PodPlan {
    component: string;
    pod: PodArgs;
    images: ImageSettings;
    requests: Requests;
    initContainers?: ContainerPlan[];
    containers: ContainerPlan[];
    annotations?: StringMap;
    /** Whether the replicas should prefer to run on different nodes and in different zones. */
    spreads?: boolean;
    spec?: Partial<k8s.types.input.core.v1.PodSpec>;
}

/**
 * Disables sidecar injection by Istio and Linkerd. A sidecar that never exits would keep a Job from finishing. A local
 * proxy also accepts every connection, so a pod could not tell whether the Service that it waits for is up.
 */
const NO_SIDECAR = {
    labels: { "sidecar.istio.io/inject": "false" },
    annotations: { "linkerd.io/inject": "disabled" },
};

/** Builds every pod template of the package. By default, the pods meet the Pod Security level `restricted`. */
export function podTemplate(scope: Scope, given: PodPlan): k8s.types.input.core.v1.PodTemplateSpec {
    const plan = { ...given, pod: { ...given.pod, env: bypassProxy(given.pod.env, scope.ownHosts) } };
    const { component, pod, images, initContainers = [], containers } = plan;
    const selector = selectorOf(scope, component);
    const mounts = new Map(
        [...initContainers, ...containers]
            .flatMap((each) => each.mounts ?? [])
            .map((mount) => [mount.folder, mount.source]),
    );
    const volumes = [...mounts].flatMap(([folder, source]) =>
        source ? [{ name: volumeName(folder), ...source }] : [],
    );
    const hasClaim = [...mounts.values()].some((source) => !source || source.persistentVolumeClaim);
    const spread = pod.topologySpreadConstraints ?? (plan.spreads ? PREFERRED_SPREAD : []);
    return {
        metadata: {
            labels: mergeMaps(NO_SIDECAR.labels, pod.podLabels, selector),
            annotations: mergeMaps(NO_SIDECAR.annotations, plan.annotations, pod.podAnnotations),
        },
        spec: {
            automountServiceAccountToken: false,
            // A Service named "etcd" would inject ETCD_* variables, which etcd reads as flags.
            enableServiceLinks: false,
            hostNetwork: pod.hostNetwork || undefined,
            dnsPolicy: pod.hostNetwork ? "ClusterFirstWithHostNet" : "ClusterFirst",
            dnsConfig: pod.dnsConfig,
            hostAliases: pod.hostAliases && derive(pod.hostAliases, oneAliasPerAddress),
            securityContext: securityContextOf(pod, hasClaim),
            serviceAccountName: pod.serviceAccountName,
            priorityClassName: pod.priorityClassName,
            nodeSelector: pod.nodeSelector,
            affinity: pod.affinity,
            tolerations: unlessEmpty(pod.tolerations),
            topologySpreadConstraints: unlessEmpty(
                spread.map((constraint) =>
                    derive(constraint, (known) => ({ labelSelector: { matchLabels: selector }, ...known })),
                ),
            ),
            imagePullSecrets: unlessEmpty(images.pullSecrets.map((name) => ({ name }))),
            initContainers: unlessEmpty(initContainers.map((each) => container(each, plan))),
            containers: containers.map((each) => container(each, plan)),
            volumes: unlessEmpty([...volumes, ...(pod.extraVolumes ?? [])]),
            ...plan.spec,
        },
    };
}

const PREFERRED_SPREAD: Required<PodArgs>["topologySpreadConstraints"] = [
    "kubernetes.io/hostname",
    "topology.kubernetes.io/zone",
].map((topologyKey) => ({ topologyKey, maxSkew: 1, whenUnsatisfiable: "ScheduleAnyway" }));

/** Merges the host aliases by IP address, because server-side apply refuses two entries with the same address. */
function oneAliasPerAddress(aliases: HostAlias[]): HostAlias[] | undefined {
    const namesOf = (ip: string): string[] => aliases.flatMap((each) => (each.ip === ip && each.hostnames) || []);
    return unlessEmpty([...new Set(aliases.map(({ ip }) => ip))].map((ip) => ({ ip, hostnames: namesOf(ip) })));
}

function container(
    { mounts = [], env, bindsLowPorts, ...own }: ContainerPlan,
    { pod, images, requests }: PodPlan,
): Container {
    const volumeMounts = mounts.map(({ folder, writable }) => ({
        name: volumeName(folder),
        mountPath: mountPath(folder),
        readOnly: writable ? undefined : true,
    }));
    return {
        ...own,
        imagePullPolicy: images.pullPolicy,
        env: unlessEmpty(mergeBy("name", pod.env, env)),
        volumeMounts: unlessEmpty([...volumeMounts, ...(pod.extraVolumeMounts ?? [])]),
        resources: own.resources ?? resourcesOf(pod, requests),
        securityContext: {
            allowPrivilegeEscalation: false,
            readOnlyRootFilesystem: true,
            capabilities: { drop: ["ALL"], add: bindsLowPorts ? ["NET_BIND_SERVICE"] : undefined },
        },
        // Pulumi prints this message, so a failed `up` shows the container's last lines.
        terminationMessagePolicy: "FallbackToLogsOnError",
    };
}

/** The host's API server drops empty lists, so a refresh would show them as a difference. */
export const unlessEmpty = <T>(list: T[] | undefined): T[] | undefined => (list?.length ? list : undefined);

export function fieldVariable(name: string, fieldPath: string): k8s.types.input.core.v1.EnvVar {
    return { name, valueFrom: { fieldRef: { fieldPath } } };
}
