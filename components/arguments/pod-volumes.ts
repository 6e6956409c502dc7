// The schemas of volumes and their mounts.
import { posix } from "node:path";
import type { core } from "@pulumi/kubernetes/types/input";
import { amountOf, dnsLabel, image, quantity } from "../validation/kubernetes";
import {
    choice,
    firstRepeated,
    kubernetesObject,
    listOf,
    nonEmpty,
    orEmpty,
    relativePath,
    withRule,
} from "../validation/kubernetes-object";
import { boolean, matching, text } from "../validation/scalars";
import { list, Schema } from "../validation/shapes";
import { mebibytesAdvice } from "./pod-resources";
import { fileMode, fileVolumeShape } from "./volumes-of-files";
import { storageVolumeShape } from "./volumes-of-storage";

const volumeName = withRule(
    dnsLabel,
    (name) =>
        name.startsWith("plane-") && 'starts with "plane-", as the package\'s own volumes do. Choose another name.',
);

const emptyDir = kubernetesObject<core.v1.EmptyDirVolumeSource>({
    medium: matching(
        /^(|Memory|HugePages(-\w+)?)$/,
        'is no medium that the kubelet knows. Use "Memory" or "HugePages", or leave it out.',
    ),
    sizeLimit: withRule(
        quantity,
        (size) =>
            amountOf(size) > 0 &&
            amountOf(size) < amountOf("4Ki") &&
            `is less than an empty folder takes, so the kubelet would evict the pod. ${mebibytesAdvice(size)}`,
    ),
    mode: fileMode(0o1777),
});

const hostPath = kubernetesObject<core.v1.HostPathVolumeSource>(
    {
        path: withRule(nonEmpty, (path) => path.split("/").includes("..") && 'has ".." in it. Give the path directly.'),
        type: orEmpty(
            choice("Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket", "CharDevice", "BlockDevice"),
        ),
    },
    ["path"],
);

const volume = kubernetesObject<core.v1.Volume>(
    {
        name: volumeName,
        emptyDir,
        hostPath,
        image: kubernetesObject<core.v1.ImageVolumeSource>(
            { reference: image, pullPolicy: orEmpty(choice("Always", "IfNotPresent", "Never")) },
            ["reference"],
        ),
        ...fileVolumeShape,
        ...storageVolumeShape,
    },
    ["name"],
    (known) => {
        const { name, iscsi } = known;
        const sources = Object.keys(known).filter((field) => field !== "name");
        return [
            iscsi?.initiatorName !== undefined &&
                `${name}:${iscsi.targetPortal}`.length > 64 && [
                    "name",
                    "is over 63 characters together with iscsi.targetPortal. Shorten it.",
                ],
            sources.length > 1 && [
                undefined,
                `has several sources: ${sources.join(", ")}. Keep one, or make a volume of each.`,
            ],
        ];
    },
);

/** @internal */
export const volumes: Schema<core.v1.Volume[]> = withRule(list(volume), (entries) => {
    const twice = firstRepeated(entries.map(({ name }) => name));
    return twice !== undefined && `has two volumes named "${twice}". Rename or remove one.`;
});

const mountPath = withRule(text, (given) => {
    const path = posix.resolve("/", given);
    if (!given.startsWith("/") || /^\/plane(\/|$)/.test(path)) {
        return "is not a free mount path. Use an absolute path outside /plane, where the package mounts its own files.";
    }
    const isNeeded = ["/", "/bin", "/proc"].includes(path);
    return isNeeded && "would hide what the container needs to start. Choose a folder of its own, such as /mnt/files.";
});

const mount = kubernetesObject<core.v1.VolumeMount>(
    {
        name: volumeName,
        mountPath,
        readOnly: boolean,
        recursiveReadOnly: choice("Disabled", "IfPossible", "Enabled"),
        subPath: orEmpty(relativePath),
        subPathExpr: orEmpty(relativePath),
        mountPropagation: withRule(
            choice("None", "HostToContainer", "Bidirectional"),
            (mode) =>
                mode === "Bidirectional" && "needs a privileged container, and these are not. Use HostToContainer.",
        ),
        bindMountOptions: listOf(nonEmpty),
    },
    ["name", "mountPath"],
    ({ subPath, subPathExpr, readOnly, recursiveReadOnly = "Disabled", mountPropagation = "None" }) => [
        !!subPath && !!subPathExpr && ["subPathExpr", "cannot go with subPath. Remove one of the two."],
        recursiveReadOnly !== "Disabled" &&
            (!readOnly || mountPropagation !== "None") && [
                "recursiveReadOnly",
                "needs readOnly to be true, and no mountPropagation. Change those, or remove it.",
            ],
    ],
);

/** @internal */
export const mounts: Schema<core.v1.VolumeMount[]> = withRule(list(mount), (entries) => {
    const twice = firstRepeated(entries.map((each) => each.mountPath));
    return twice !== undefined && `has two mounts at ${twice}. Move or remove one.`;
});
