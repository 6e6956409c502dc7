// The rules that the package adds to Kubernetes' own for a pod's variables, volumes and resources.
import { posix } from "node:path";
import type { core } from "@pulumi/kubernetes/types/input";
import { hostStructure } from "../validation/host-structure";
import { qualifiedName, quantity } from "../validation/kubernetes";
import { firstRepeated, withRule } from "../validation/kubernetes-object";
import { text, verbatim } from "../validation/scalars";
import { input, list, map, Schema, secret } from "../validation/shapes";

const variableName = withRule(
    text,
    (name) =>
        name.startsWith("PLANE_") && "starts with PLANE_, as the package's own variables do. Choose another name.",
);

/** The package merges variables by name. @internal */
export const environment: Schema<core.v1.EnvVar[]> = withRule(
    list(hostStructure<core.v1.EnvVar>({ name: variableName, value: secret(verbatim) })),
    (variables) => {
        const twice = firstRepeated(variables.map(({ name }) => name));
        return twice !== undefined && `sets ${twice} twice. Remove one.`;
    },
);

const volumeName = withRule(
    text,
    (name) =>
        name.startsWith("plane-") && 'starts with "plane-", as the package\'s own volumes do. Choose another name.',
);

/** @internal */
export const volumes: Schema<core.v1.Volume[]> = list(hostStructure({ name: volumeName }));

const freeMountPath = withRule(text, (given) => {
    const path = posix.resolve("/", given);
    if (!given.startsWith("/") || /^\/plane(\/|$)/.test(path)) {
        return "is not a free mount path. Use an absolute path outside /plane, where the package mounts its own files.";
    }
    const isNeeded = ["/", "/bin", "/proc"].includes(path);
    return isNeeded && "would hide what the container needs to start. Choose a folder of its own, such as /mnt/files.";
});

/** @internal */
export const mounts: Schema<core.v1.VolumeMount[]> = list(
    hostStructure({ name: volumeName, mountPath: freeMountPath }),
);

/** Requests or limits. The package compares them with its default requests. @internal */
export const amounts = map(qualifiedName, input(quantity));
