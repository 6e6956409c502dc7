import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { image, objectName } from "../validation/kubernetes";
import { oneOf, text, textAs, url } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { environment } from "./pod-structures";

export const ImagePullPolicy = {
    /** The node checks the registry whenever a container starts. */
    Always: "Always",
    /** The node pulls an image only if it does not have it yet. */
    IfNotPresent: "IfNotPresent",
    /** The node never pulls, so it must have the image already. */
    Never: "Never",
} as const;
/** When a node pulls an image. */
export type ImagePullPolicy = (typeof ImagePullPolicy)[keyof typeof ImagePullPolicy];

/** How pods pull their images. */
export interface ImagePullArgs {
    /** A mirror for all images, each pulled as `<registry>/<name>:<tag>`. Default: each image's public registry. */
    registry?: pulumi.Input<string>;
    /** The names of image pull Secrets in the pods' namespace. */
    pullSecrets?: pulumi.Input<string>[];
    /** The pull policy of every container. Default: `IfNotPresent`. */
    pullPolicy?: ImagePullPolicy;
}

/** Where a control plane's images come from. */
export interface ImagesArgs extends ImagePullArgs {
    /** A mirror for only the images of `registry.k8s.io`, which are Kubernetes and etcd. It overrides `registry`. */
    kubernetesRegistry?: pulumi.Input<string>;
    /** The image whose static `/bin/busybox` runs the package's scripts. Default: the musl build of `busybox`. */
    busybox?: pulumi.Input<string>;
    /** The kubectl image, with which Jobs apply objects to the Karmada API. Default: Kubernetes' `kubectl` image. */
    kubectl?: pulumi.Input<string>;
    /** The rclone image, which downloads the CRDs and transfers snapshots. Default: the `rclone/rclone` image. */
    rclone?: pulumi.Input<string>;
}

/** Where Karmada's `crds.tar.gz` comes from. By default, a Job in the host cluster downloads it from GitHub. */
export interface CrdsArgs {
    /** The URL of a mirror of the archive. Default: the Karmada release on GitHub. */
    url?: pulumi.Input<string>;
    /** The path of a local copy of the archive, for a host cluster without egress. It is uploaded in a ConfigMap. */
    path?: string;
    /** The expected SHA-256 of the archive, in hex. The installation fails if the archive does not match. */
    sha256?: string;
    /** Environment variables that apply only to the download, such as `HTTPS_PROXY`. */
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
