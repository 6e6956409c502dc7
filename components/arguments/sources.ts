import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { image, objectName } from "../validation/kubernetes";
import { oneOf, text, textAs, url } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { environment } from "./pod-environment";

export const ImagePullPolicy = {
    /** Asks the registry at every start. */
    Always: "Always",
    /** Pulls only what the node lacks. */
    IfNotPresent: "IfNotPresent",
    /** Uses only what the node has. */
    Never: "Never",
} as const;
/** When a node pulls an image. */
export type ImagePullPolicy = (typeof ImagePullPolicy)[keyof typeof ImagePullPolicy];

/** How pods pull their images. */
export interface ImagePullArgs {
    /** One place for every image, such as `registry.example.com/mirror`. Each is pulled as `<registry>/<name>:<tag>`. */
    registry?: pulumi.Input<string>;
    /** The names of pull Secrets in the pods' namespace. */
    pullSecrets?: pulumi.Input<string>[];
    /** Default: `IfNotPresent`. */
    pullPolicy?: ImagePullPolicy;
}

/** Where a plane's images come from. */
export interface ImagesArgs extends ImagePullArgs {
    /** A mirror for the images of `registry.k8s.io` alone: Kubernetes' own and etcd. For those it outranks `registry`. */
    kubernetesRegistry?: pulumi.Input<string>;
    /** The image with a static `/bin/busybox`, which runs the package's scripts. */
    busybox?: pulumi.Input<string>;
    /** The kubectl image, which applies the objects inside Karmada. */
    kubectl?: pulumi.Input<string>;
    /** The rclone image, which downloads the CRDs and moves snapshots. */
    rclone?: pulumi.Input<string>;
}

/** Where Karmada's `crds.tar.gz` comes from. Default: the release on GitHub, downloaded inside the host. */
export interface CrdsArgs {
    /** A mirror of the archive. */
    url?: pulumi.Input<string>;
    /** A local copy of the archive, for a host with no egress. It travels in a ConfigMap. */
    path?: string;
    /** The archive's SHA-256 in hex. Another archive stops the install. */
    sha256?: string;
    /** Environment variables for the download alone, such as `HTTPS_PROXY`. */
    env?: core.v1.EnvVar[];
}

const registry = textAs(
    "is not a registry. Write it as registry.example.com or registry.example.com/mirror, with no scheme.",
    (given) =>
        /^([\w.-]+|\[[0-9a-f:]+\])(:\d+)?(\/[a-z0-9][-a-z0-9_.]*)*\/?$/.test(given)
            ? given.replace(/\/$/, "")
            : undefined,
);

const pullShape: Shape<ImagePullArgs> = {
    registry: input(registry),
    pullSecrets: list(input(objectName)),
    pullPolicy: oneOf(ImagePullPolicy),
};

/** @internal */
export const imagePullSchema = block<ImagePullArgs>(pullShape);

/** @internal */
export const imagesSchema = block<ImagesArgs>({
    ...pullShape,
    kubernetesRegistry: input(registry),
    busybox: input(image),
    kubectl: input(image),
    rclone: input(image),
});

/** @internal */
export const crdsSchema = block<CrdsArgs>({
    url: input(url("https", "http")),
    path: text,
    sha256: textAs(
        "is not a SHA-256. Give the 64 hex digits that `sha256sum` prints.",
        (given) => /^(?:sha256:)?([0-9a-f]{64})$/.exec(given.toLowerCase())?.[1],
    ),
    env: environment,
});
