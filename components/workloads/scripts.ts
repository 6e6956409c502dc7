import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { literal } from "./flags";
import { Mount, mountPath, scratchMount } from "./mounts";
import type { ContainerPlan } from "./pod";
import type { ImageSettings } from "./pod-settings";

/** Reads a script without its comment lines and indentation, so that editing those does not restart pods. */
export function readScript(folder: string, file: string): string {
    const lines = readFileSync(join(folder, file), "utf8")
        .split(/\r?\n/)
        .map((line) => line.trim());
    return lines.filter((line) => line && !line.startsWith("#")).join("\n");
}

const LIBRARY = readScript(__dirname, "library.sh");
const TOOLS = scratchMount("tools");

/** Copies a static busybox into the pod, because the etcd and kubectl images have no shell. */
export function toolsContainer(images: ImageSettings): ContainerPlan {
    const folder = mountPath(TOOLS.folder);
    const install = `cp /bin/busybox ${folder}/ && ${folder}/busybox --install -s ${folder}`;
    return { name: "tools", image: images.busybox, command: ["/bin/sh", "-c", install], mounts: [TOOLS] };
}

export interface ScriptPlan {
    name: string;
    image: pulumi.Input<string>;
    script: string;
    /** The script's inputs. Each is passed as the variable `PLANE_<name>`, and is never pasted into the script. */
    values?: Record<string, pulumi.Input<string | number> | undefined>;
    env?: k8s.types.input.core.v1.EnvVar[];
    mounts?: Mount[];
    /** Set this if the image is busybox. With any other image, the pod needs `toolsContainer` to provide a shell. */
    hasShell?: boolean;
}

export function scriptContainer(plan: ScriptPlan): ContainerPlan {
    const { name, image, script, values = {}, env = [], mounts = [], hasShell } = plan;
    const variables = Object.entries(values).flatMap(([key, value]) =>
        value === undefined || value === ""
            ? []
            : [{ name: `PLANE_${key}`, value: derive(value, (known) => literal(String(known))) }],
    );
    return {
        name,
        image,
        command: [hasShell ? "/bin/sh" : mountPath(TOOLS.folder, "sh"), "-c", `${LIBRARY}\n${script}`, name],
        env: [...variables, ...env],
        mounts: hasShell ? mounts : [{ ...TOOLS, writable: false }, ...mounts],
    };
}
