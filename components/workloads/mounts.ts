import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { forPodTemplate } from "../provider/autonaming";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";

/** One of the package's own volumes, together with its place in the container. */
export interface Mount {
    folder: string;
    /** None for a StatefulSet's claim, which Kubernetes adds to the pod itself. */
    source?: Omit<k8s.types.input.core.v1.Volume, "name">;
    writable?: boolean;
}

export type Files = Record<string, pulumi.Input<string>>;

export const volumeName = (folder: string): string => `plane-${folder}`;
export const mountPath = (folder: string, file?: string): string => `/plane/${folder}${file ? `/${file}` : ""}`;

/** The folder of a pod's keys and certificates. */
export const PKI_FOLDER = "pki";

/** The folder of a pod's other files. */
export const CONFIG_FOLDER = "config";

export const scratchMount = (folder: string): Mount => ({ folder, source: { emptyDir: {} }, writable: true });

/** Where a Job's containers leave files for each other. */
export const WORK = scratchMount("work");

// Secrets and ConfigMaps are immutable and auto-named, so any change gives a new name, which rolls the pods.

/** Gives the Secret's name. */
export function createSecret(scope: Scope, component: string, role: string, files: Files): pulumi.Output<string> {
    const secret = new k8s.core.v1.Secret(
        childName(scope, `${component}-${role}`),
        { metadata: metadataOf(scope, component), immutable: true, data: encodeFiles(files) },
        optionsOf(scope),
    );
    return forPodTemplate(secret.metadata.name);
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
    return { folder, source: { configMap: { name: forPodTemplate(configMap.metadata.name) } } };
}

/** A Secret's `data`. Unlike `stringData`, the host returns it as sent, so a refresh sees drift and nothing else. */
export function encodeFiles(files: Files): Files {
    const encode = (text: string | undefined): string => Buffer.from(text ?? "").toString("base64");
    return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, pulumi.output(text).apply(encode)]));
}
