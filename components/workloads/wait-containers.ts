import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import type { Mount } from "./mounts";
import type { ContainerPlan } from "./pod";
import type { ImageSettings } from "./pod-settings";
import { readScript, scriptContainer, toolsContainer } from "./scripts";

const script = readScript(__dirname, "wait.sh");

export interface WaitConditions {
    /** Each `host:port` that must accept connections. */
    addresses: pulumi.Input<string>[];
    /** API paths that must be readable with the pod's own kubeconfig, and the mounts that hold it. */
    reads?: { paths: string[]; kubeconfig: string; mounts: Mount[] };
}

/** Init containers that wait for a pod's dependencies, so all pods can be created and pull their images at once. */
export function waitContainers(images: ImageSettings, { addresses, reads }: WaitConditions): ContainerPlan[] {
    const values = {
        ADDRESSES: derive(addresses, (known) => known.join(" ")),
        PATHS: reads?.paths.join(" "),
        KUBECONFIG: reads?.kubeconfig,
    };
    const wait = { name: "wait", script, values };
    if (!reads) return [scriptContainer({ ...wait, image: images.busybox, hasShell: true })];
    return [toolsContainer(images), scriptContainer({ ...wait, image: images.kubectl, mounts: reads.mounts })];
}
