import { posix } from "node:path";
import type { PodArgs } from "../arguments/pod";
import { isPending } from "../inputs/inputs";
import { Problem, problemIf } from "../validation/problems";
import { KnownPod, warningIf, withoutPending } from "./known-pod";

/** The volume types whose drivers Kubernetes has removed or disabled. */
const WITHOUT_DRIVER = /^(cephfs|flocker|gitRepo|glusterfs|photonPersistentDisk|quobyte|rbd|scaleIO|storageos)$/;

export function volumeProblems({ extraVolumes = [] }: KnownPod, merged: PodArgs): Problem[] {
    const pageSizes = Object.keys(merged.resources?.limits ?? {}).filter((name) => name.startsWith("hugepages-"));
    return extraVolumes.flatMap((volume, index) => {
        const path = `extraVolumes[${index}]`;
        const source = Object.keys(volume).find((field) => field !== "name");
        const medium = volume.emptyDir?.medium ?? "";
        const size = medium.replace("HugePages", "hugepages");
        const hasPages = medium === "HugePages" ? pageSizes.length === 1 : pageSizes.includes(size);
        return [
            ...warningIf(
                !source,
                path,
                undefined,
                "has no source, so the host makes it an empty folder. Give it one, or say so with emptyDir: {}.",
            ),
            ...warningIf(
                WITHOUT_DRIVER.test(source ?? ""),
                `${path}.${source}`,
                undefined,
                "is a kind of volume that current kubelets cannot mount. Use a CSI driver, through csi or persistentVolumeClaim.",
            ),
            ...warningIf(
                medium.startsWith("HugePages") && !hasPages,
                `${path}.emptyDir.medium`,
                medium,
                "can be mounted only by a pod that has huge pages of that size. Add them to resources.limits.",
            ),
        ];
    });
}

/** Folders of the images that hold programs, or into which the container runtime puts files. */
const SYSTEM_FOLDERS = ["/dev", "/etc", "/lib", "/sys", "/usr", "/usr/bin", "/usr/local", "/usr/local/bin"];

export function mountProblems({ extraVolumeMounts = [], env = [] }: KnownPod, merged: PodArgs): Problem[] {
    const { extraVolumes = [] } = withoutPending({ extraVolumes: merged.extraVolumes }) as KnownPod;
    const lacks = (entries: { name: unknown }[] = [], name?: string): boolean =>
        name !== undefined && !entries.some((entry) => entry.name === name || isPending(entry.name));
    const volumeNamed = (name?: string): (typeof extraVolumes)[number] | undefined =>
        extraVolumes.find((each) => name && each.name === name);
    const restsOn = ["extraVolumes"];
    const inMounts = extraVolumeMounts.flatMap(({ name, mountPath, subPathExpr = "" }, index) => {
        const path = `extraVolumeMounts[${index}]`;
        const named = { path: `${path}.name`, value: name };
        // The kubelet itself sets the variables that start with KUBERNETES_.
        const unset = subPathExpr
            .match(/(?<=(?<!\$)\$\()(?!KUBERNETES_)[^)]+(?=\))/g)
            ?.find((variable) => lacks(merged.env, variable));
        return [
            ...problemIf(lacks(merged.extraVolumes, name), {
                ...named,
                message: "names no volume. Add one of that name to extraVolumes.",
                restsOn,
            }),
            ...problemIf(volumeNamed(name)?.ephemeral?.volumeClaimTemplate?.spec?.volumeMode === "Block", {
                ...named,
                message:
                    "names a raw block volume, which the kubelet cannot mount as a folder. Use the volumeMode Filesystem.",
            }),
            ...problemIf(unset, {
                path: `${path}.subPathExpr`,
                value: subPathExpr,
                message: `uses the variable ${unset}, without which the kubelet starts no container. Add it to env.`,
                restsOn: ["env"],
            }),
            ...warningIf(
                mountPath && SYSTEM_FOLDERS.includes(posix.resolve(mountPath)),
                `${path}.mountPath`,
                mountPath,
                "hides a system folder, so a container may not start. Mount a folder of its own, or one file with subPath.",
            ),
        ];
    });
    const inVariables = env.flatMap(({ valueFrom }, index) => {
        const name = valueFrom?.fileKeyRef?.volumeName;
        const isOtherKind = Object.keys(volumeNamed(name) ?? {}).some((key) => key !== "name" && key !== "emptyDir");
        return problemIf(lacks(merged.extraVolumes, name) || isOtherKind, {
            path: `env[${index}].valueFrom.fileKeyRef.volumeName`,
            value: name,
            message: "names no emptyDir volume. Add one of that name to extraVolumes.",
            restsOn,
        });
    });
    return [...inMounts, ...inVariables];
}
