// The rules between a pod's settings, and the warnings about them. The schemas in arguments/ check each one alone.
import { posix } from "node:path";
import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { isPending } from "../inputs/inputs";
import { firstRepeated } from "../validation/kubernetes-object";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";
import type { Requests } from "./pod-settings";
import { memoryLimitProblems, resourceProblems } from "./resource-rules";

type PathOf = (field: string) => string;
type Known = pulumi.Unwrap<PodArgs>;

/**
 * Checks the fields of `own` in the light of `merged`, so that a mistake in `defaults` is not told once a part.
 * `server` is the long-running program in the pod. Without it, the settings are also those of a Job.
 */
export function podProblems(
    own: PodArgs,
    merged: PodArgs,
    pathOf: PathOf,
    server?: { name: string; requests: Requests },
): Problem[] {
    const [known, knownMerged] = [own, merged].map((pod) => withoutPending(pod) as Known);
    const relative = [
        ...schedulingProblems(known),
        ...securityProblems(known, knownMerged),
        ...seccompProblems(known, knownMerged),
        ...annotationProblems(known, knownMerged),
        ...(server ? [] : jobLabelProblems(known)),
        ...containerNameProblems(known, server?.name),
        ...volumeProblems(known, merged),
        ...mountProblems(known, merged),
        ...dnsProblems(known),
    ];
    return [
        ...resourceProblems(own, merged, pathOf),
        ...(server ? memoryLimitProblems(server.name, server.requests.memory, own, merged, pathOf) : []),
        ...relative.map(({ path, restsOn = [], ...problem }) => ({
            ...problem,
            path: pathOf(path),
            restsOn: restsOn.flatMap((field) => [pathOf(field), `defaults.${field}`]),
        })),
    ];
}

/** A copy in which each pending value is undefined, also where the type requires one. */
function withoutPending(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(withoutPending);
    if (!isRecord(value)) return isPending(value) ? undefined : value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutPending(entry)]));
}

const warningIf = (applies: unknown, path: string, value: unknown, message: string): Problem[] =>
    problemIf(applies, { path, value, message, isWarning: true });

function schedulingProblems({ topologySpreadConstraints = [], tolerations = [], nodeSelector }: Known): Problem[] {
    const twice = firstRepeated(
        topologySpreadConstraints.flatMap((each) =>
            each?.topologyKey && each.whenUnsatisfiable ? `${each.topologyKey} with ${each.whenUnsatisfiable}` : [],
        ),
    );
    const system = nodeSelector?.["kubernetes.io/os"] ?? "linux";
    return [
        ...problemIf(twice, {
            path: "topologySpreadConstraints",
            message: `has two constraints for ${twice}. Remove one.`,
        }),
        ...problemIf(system !== "linux", {
            path: 'nodeSelector["kubernetes.io/os"]',
            value: system,
            message: 'selects no node that can run these images. Use "linux".',
        }),
        ...tolerations.flatMap((each, index) =>
            warningIf(
                each?.operator === "Gt" || each?.operator === "Lt",
                `tolerations[${index}].operator`,
                each?.operator,
                "is refused by a host without the feature gate TaintTolerationComparisonOperators. Use Equal or Exists there.",
            ),
        ),
    ];
}

/** Those that a kubelet allows without `--allowed-unsafe-sysctls`. */
const SAFE_SYSCTLS = [
    "kernel.shm_rmid_forced",
    ...["ip_local_port_range", "ip_local_reserved_ports", "ip_unprivileged_port_start", "ping_group_range"].map(
        (name) => `net.ipv4.${name}`,
    ),
    ...["syncookies", "keepalive_time", "keepalive_intvl", "keepalive_probes", "fin_timeout", "rmem", "wmem"].map(
        (name) => `net.ipv4.tcp_${name}`,
    ),
];

function securityProblems(own: Known, merged: Known): Problem[] {
    const sysctlsOf = ({ podSecurityContext }: Known): string[] =>
        (podSecurityContext?.sysctls ?? []).map((each) => each?.name?.replaceAll("/", ".") ?? "");
    const ofNetwork = sysctlsOf(merged).find((name) => name.startsWith("net."));
    const { runAsUser, runAsNonRoot, windowsOptions } = own.podSecurityContext ?? {};
    return [
        ...problemIf(ofNetwork && merged.hostNetwork && (own.hostNetwork || own.podSecurityContext), {
            path: own.podSecurityContext ? "podSecurityContext.sysctls" : "hostNetwork",
            message: `gives the sysctl ${ofNetwork} to a pod with hostNetwork, which the host refuses. Set it on the nodes, or turn hostNetwork off.`,
            restsOn: ["hostNetwork", "podSecurityContext"],
        }),
        ...sysctlsOf(own).flatMap((name, index) =>
            warningIf(
                name && !SAFE_SYSCTLS.includes(name),
                `podSecurityContext.sysctls[${index}].name`,
                name,
                "is an unsafe sysctl. A kubelet refuses the pod unless its --allowed-unsafe-sysctls has that name.",
            ),
        ),
        ...warningIf(
            runAsUser === 0 && !runAsNonRoot,
            "podSecurityContext.runAsUser",
            runAsUser,
            "runs the pod as root, which Pod Security `restricted` forbids. No part needs root.",
        ),
        ...warningIf(
            windowsOptions,
            "podSecurityContext.windowsOptions",
            undefined,
            "has no effect on Linux. Remove it.",
        ),
    ];
}

/** The host refuses a pod whose old annotation for seccomp differs from its security context. */
function seccompProblems(own: Known, merged: Known): Problem[] {
    const key = "seccomp.security.alpha.kubernetes.io/pod";
    const value = merged.podAnnotations?.[key];
    const { type, localhostProfile } = merged.podSecurityContext?.seccompProfile ?? {};
    const expected =
        type === "Localhost"
            ? `localhost/${localhostProfile}`
            : type === "Unconfined"
              ? "unconfined"
              : "runtime/default";
    const differs = value !== undefined && value.replace(/^docker/, "runtime") !== expected;
    return problemIf(differs && (own.podAnnotations?.[key] !== undefined || own.podSecurityContext), {
        path: `podAnnotations["${key}"]`,
        value,
        message: `differs from the pod's profile, ${expected}. Remove it, and use podSecurityContext.seccompProfile.`,
        restsOn: ["podSecurityContext"],
    });
}

/** The host takes 256 KiB. The package adds a few annotations of its own. */
const MOST_ANNOTATION_BYTES = 256 * 1024 - 512;

const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";

/** For the few annotations of a pod that the host reads. */
function complaintAbout(key: string, value: string): string | false {
    if (key === "controller.kubernetes.io/pod-deletion-cost") {
        return String(Number(value) | 0) !== value && 'must be a whole number of 32 bits. Write it as "100".';
    }
    if (key.startsWith(APP_ARMOR)) {
        return (
            !/^(|runtime\/default|unconfined|localhost\/.+)$/.test(value) &&
            "is not an AppArmor profile. Use podSecurityContext.appArmorProfile."
        );
    }
    return key === "kubernetes.io/config.mirror" && "is for the pods that a kubelet itself creates. Remove it.";
}

function annotationProblems({ podAnnotations = {} }: Known, merged: Known): Problem[] {
    const bytes = Buffer.byteLength(
        Object.entries(merged.podAnnotations ?? {})
            .flat()
            .join(""),
    );
    return [
        ...problemIf(bytes > MOST_ANNOTATION_BYTES && Object.keys(podAnnotations).length > 0, {
            path: "podAnnotations",
            message: `gives the pod ${bytes} bytes of annotations, and there is room for ${MOST_ANNOTATION_BYTES}. Put long text in a ConfigMap.`,
        }),
        ...Object.entries(podAnnotations).flatMap(([key, value]) => {
            const message = value !== undefined && complaintAbout(key, value);
            return message ? [{ path: `podAnnotations["${key}"]`, value, message }] : [];
        }),
    ];
}

function jobLabelProblems({ podLabels = {} }: Known): Problem[] {
    return Object.entries(podLabels).flatMap(([key, value]) =>
        problemIf(/^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/.test(key), {
            path: `podLabels["${key}"]`,
            value,
            message:
                "is a label that Kubernetes gives the pods of a Job, and it refuses a Job that has another value. Choose another key.",
        }),
    );
}

/** A transform may add containers, so a name that the package does not know is only a warning. */
function containerNameProblems({ podAnnotations = {}, env = [], extraVolumes = [] }: Known, main?: string): Problem[] {
    const fieldsOf = ({ downwardAPI, projected }: (typeof extraVolumes)[number]): (typeof env)[number]["valueFrom"][] =>
        [downwardAPI, ...(projected?.sources ?? []).map((each) => each?.downwardAPI)].flatMap(
            (each) => each?.items ?? [],
        );
    const named = {
        podAnnotations: Object.keys(podAnnotations).map(
            (key) => key.startsWith(APP_ARMOR) && key.slice(APP_ARMOR.length),
        ),
        env: env.map(({ valueFrom }) => valueFrom?.resourceFieldRef?.containerName),
        extraVolumes: extraVolumes.flatMap(fieldsOf).map((each) => each?.resourceFieldRef?.containerName),
    };
    const advice = main ? `The main container is "${main}".` : "These settings reach pods whose containers differ.";
    return Object.entries(named).flatMap(([path, names]) => {
        const other = names.find((name) => name && name !== main);
        return warningIf(
            other,
            path,
            undefined,
            `names the container "${other}", and a pod without it does not start. ${advice}`,
        );
    });
}

const WITHOUT_DRIVER = [
    "cephfs",
    "flocker",
    "gitRepo",
    "glusterfs",
    "photonPersistentDisk",
    "quobyte",
    "rbd",
    "scaleIO",
    "storageos",
];

function volumeProblems({ extraVolumes = [] }: Known, merged: PodArgs): Problem[] {
    const pageSizes = Object.keys(merged.resources?.limits ?? {}).filter((name) => name.startsWith("hugepages-"));
    return extraVolumes.flatMap((volume, index) => {
        const path = `extraVolumes[${index}]`;
        const source = Object.keys(volume).find((field) => field !== "name");
        const medium = volume.emptyDir?.medium ?? "";
        const hasPages =
            medium === "HugePages"
                ? pageSizes.length === 1
                : pageSizes.includes(medium.replace("HugePages", "hugepages"));
        return [
            ...warningIf(
                !source,
                path,
                undefined,
                "has no source, so the host makes it an empty folder. Give it one, or say so with emptyDir: {}.",
            ),
            ...warningIf(
                WITHOUT_DRIVER.includes(source ?? ""),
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

function mountProblems({ extraVolumeMounts = [], env = [] }: Known, merged: PodArgs): Problem[] {
    const { extraVolumes = [] } = withoutPending({ extraVolumes: merged.extraVolumes }) as Known;
    const lacks = (entries: { name: unknown }[] = [], name?: string): boolean =>
        name !== undefined && !entries.some((entry) => entry.name === name || isPending(entry.name));
    const volumeNamed = (name?: string): (typeof extraVolumes)[number] | undefined =>
        extraVolumes.find((each) => name && each.name === name);
    const restsOn = ["extraVolumes"];
    const ofMounts = extraVolumeMounts.flatMap(({ name, mountPath, subPathExpr = "" }, index) => {
        const path = `extraVolumeMounts[${index}]`;
        // The kubelet itself sets the variables that start with KUBERNETES_.
        const unset = subPathExpr
            .match(/(?<=(?<!\$)\$\()(?!KUBERNETES_)[^)]+(?=\))/g)
            ?.find((variable) => lacks(merged.env, variable));
        return [
            ...problemIf(lacks(merged.extraVolumes, name), {
                path: `${path}.name`,
                value: name,
                message: "names no volume. Add one of that name to extraVolumes.",
                restsOn,
            }),
            ...problemIf(volumeNamed(name)?.ephemeral?.volumeClaimTemplate?.spec?.volumeMode === "Block", {
                path: `${path}.name`,
                value: name,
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
    const ofVariables = env.flatMap(({ valueFrom }, index) => {
        const name = valueFrom?.fileKeyRef?.volumeName;
        const isOtherKind = Object.keys(volumeNamed(name) ?? {}).some(
            (field) => field !== "name" && field !== "emptyDir",
        );
        return problemIf(lacks(merged.extraVolumes, name) || isOtherKind, {
            path: `env[${index}].valueFrom.fileKeyRef.volumeName`,
            value: name,
            message: "names no emptyDir volume. Add one of that name to extraVolumes.",
            restsOn,
        });
    });
    return [...ofMounts, ...ofVariables];
}

function dnsProblems({ dnsConfig }: Known): Problem[] {
    return warningIf(
        dnsConfig?.nameservers?.length === 3,
        "dnsConfig.nameservers",
        dnsConfig?.nameservers,
        "has one server too many: a pod uses three, and the cluster's DNS comes first. Remove the last.",
    );
}
