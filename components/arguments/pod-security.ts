// The schema of a pod's security context.
import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import {
    choice,
    firstRepeated,
    kubernetesObject,
    listOf,
    nonEmpty,
    referencedName,
    relativePath,
    withRule,
} from "../validation/kubernetes-object";
import { boolean, integer, matching, verbatim } from "../validation/scalars";
import type { Schema } from "../validation/shapes";

/** @internal */
export const unixId = integer(0, 2 ** 31 - 1);

type Profile = core.v1.SeccompProfile & core.v1.AppArmorProfile;

function profile(localhostProfile: Schema<string>): Schema<pulumi.Unwrap<Profile>> {
    return kubernetesObject<Profile>(
        { type: choice("RuntimeDefault", "Localhost", "Unconfined"), localhostProfile },
        ["type"],
        (known) => [
            (known.type === "Localhost") !== (known.localhostProfile !== undefined) && [
                "localhostProfile",
                "goes with the type Localhost, and with no other. Give both or neither.",
            ],
        ],
    );
}

const appArmorName = matching(/^.+$/, "is not the name of a profile. Take one from `aa-status` on a node.", 4095);

/** The sysctls that the kernel namespaces for each pod. The kubelet refuses all others, even if told to allow them. */
const NAMESPACED_SYSCTL = /^(kernel[./](shm\w*|msg\w*|sem|domainname)$|(net|user|fs[./]mqueue)[./])/;

const sysctlName = withRule(
    matching(
        /^[a-z0-9]([-_a-z0-9]*[a-z0-9])?([./][a-z0-9]([-_a-z0-9]*[a-z0-9])?)*$/,
        'is not the name of a sysctl. Write it as "net.ipv4.tcp_keepalive_time".',
    ),
    (name) =>
        !NAMESPACED_SYSCTL.test(name) &&
        "applies to the whole node, so the kubelet refuses it in a pod. Set it on the nodes.",
);

/** @internal */
export const podSecurityContext = kubernetesObject<core.v1.PodSecurityContext>(
    {
        runAsUser: unixId,
        runAsGroup: unixId,
        runAsNonRoot: boolean,
        fsGroup: unixId,
        fsGroupChangePolicy: choice("OnRootMismatch", "Always"),
        supplementalGroups: listOf(unixId),
        supplementalGroupsPolicy: choice("Merge", "Strict"),
        seccompProfile: profile(relativePath),
        appArmorProfile: profile(appArmorName),
        seLinuxOptions: kubernetesObject<core.v1.SELinuxOptions>({
            user: verbatim,
            role: verbatim,
            type: verbatim,
            level: verbatim,
        }),
        seLinuxChangePolicy: choice("Recursive", "MountOption"),
        sysctls: listOf(kubernetesObject<core.v1.Sysctl>({ name: sysctlName, value: nonEmpty }, ["name", "value"])),
        windowsOptions: kubernetesObject<core.v1.WindowsSecurityContextOptions>({
            gmsaCredentialSpec: nonEmpty,
            gmsaCredentialSpecName: referencedName,
            runAsUserName: nonEmpty,
            hostProcess: withRule(boolean, (isOn) => isOn && "is for Windows, and these pods run on Linux. Remove it."),
        }),
    },
    [],
    ({ runAsUser, runAsNonRoot, sysctls = [] }) => {
        const twice = firstRepeated(sysctls.map(({ name }) => name));
        return [
            runAsUser === 0 &&
                runAsNonRoot && [
                    "runAsUser",
                    "is root, which runAsNonRoot forbids, so the kubelet would start no container. Choose another user.",
                ],
            twice !== undefined && ["sysctls", `sets ${twice} twice. Remove one.`],
        ];
    },
);
