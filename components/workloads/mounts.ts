import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";

/** One of the package's own volumes, together with its place in the container. */
export interface Mount {
    folder: string;
    /** The source is undefined for a StatefulSet's claim, because Kubernetes adds that volume to the pod. */
    source?: Omit<k8s.types.input.core.v1.Volume, "name">;
    writable?: boolean;
}

export type Files = Record<string, pulumi.Input<string>>;

export const volumeName = (folder: string): string => `plane-${folder}`;
export const mountPath = (folder: string, file?: string): string => `/plane/${folder}${file ? `/${file}` : ""}`;

/** The folder of a pod's keys and certificates. */
export const PKI_FOLDER = "pki";

/** The folder of a pod's configuration files, which are not secret. */
export const CONFIG_FOLDER = "config";

export const scratchMount = (folder: string): Mount => ({ folder, source: { emptyDir: {} }, writable: true });

/** Where a Job's containers leave files for each other. */
export const WORK = scratchMount("work");

// Secrets and ConfigMaps are immutable and auto-named, so any change gives a new name, which rolls the pods.

/** Creates a Secret and returns its generated name. */
export function createSecret(scope: Scope, component: string, role: string, files: Files): pulumi.Output<string> {
    const secret = new k8s.core.v1.Secret(
        childName(scope, `${component}-${role}`),
        { metadata: metadataOf(scope, component), immutable: true, data: encodeFiles(files) },
        optionsOf(scope),
    );
    return secret.metadata.name;
}

export function secretMount(scope: Scope, component: string, folder: string, files: Files): Mount {
    return { folder, source: { secret: { secretName: createSecret(scope, component, folder, files) } } };
}

export function configMount(
    scope: Scope,
    component: string,
    folder: string,
    content: Pick<k8s.core.v1.ConfigMapArgs, "data" | "binaryData">,
): Mount {
    const configMap = new k8s.core.v1.ConfigMap(
        childName(scope, `${component}-${folder}`),
        { metadata: metadataOf(scope, component), immutable: true, ...content },
        optionsOf(scope, { hideDiffs: content.binaryData && ["binaryData"] }),
    );
    return { folder, source: { configMap: { name: configMap.metadata.name } } };
}

/** Encodes a Secret's `data`. The host returns `data` as it was sent, unlike `stringData`, so a refresh is exact. */
export function encodeFiles(files: Files): Files {
    const encode = (text: string | undefined): string => Buffer.from(text ?? "").toString("base64");
    return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, pulumi.output(text).apply(encode)]));
}
