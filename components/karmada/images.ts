import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";

/** Where an image is published. A user's registry replaces `registry`, and `name` and `tag` stay. */
export interface PublishedImage {
    registry: string;
    name: string;
    tag: pulumi.Input<string>;
}

const KUBERNETES_REGISTRY = "registry.k8s.io";

export const karmadaImage = (name: string, tag: pulumi.Input<string>): PublishedImage => ({
    registry: "docker.io/karmada",
    name,
    tag,
});
export const kubernetesImage = (name: string, tag: string): PublishedImage => ({
    registry: KUBERNETES_REGISTRY,
    name,
    tag,
});

// The musl build is static, so it runs when copied into an image that has no shell.
export const BUSYBOX_IMAGE: PublishedImage = { registry: "docker.io/library", name: "busybox", tag: "1.37.0-musl" };
export const RCLONE_IMAGE: PublishedImage = { registry: "docker.io/rclone", name: "rclone", tag: "1.75.0" };

export function imageReference(
    image: PublishedImage,
    registry: pulumi.Input<string> | undefined,
    kubernetesRegistry?: pulumi.Input<string>,
): pulumi.Input<string> {
    const mirror = (image.registry === KUBERNETES_REGISTRY ? kubernetesRegistry : undefined) ?? registry;
    return derive([mirror ?? image.registry, image.tag], ([place, tag]) => `${place}/${image.name}:${tag}`);
}
