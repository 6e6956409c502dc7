import { Problem, problemIf } from "../validation/problems";
import { KnownPod, warningIf } from "./known-pod";

/** The sysctls that a kubelet allows without `--allowed-unsafe-sysctls`. */
const SAFE_SYSCTLS = [
    /^kernel\.shm_rmid_forced$/,
    /^net\.ipv4\.(ip_local_port_range|ip_local_reserved_ports|ip_unprivileged_port_start|ping_group_range)$/,
    /^net\.ipv4\.tcp_(syncookies|keepalive_time|keepalive_intvl|keepalive_probes|fin_timeout|rmem|wmem)$/,
];

export function securityProblems(own: KnownPod, merged: KnownPod): Problem[] {
    const sysctlsOf = ({ podSecurityContext }: KnownPod): string[] =>
        (podSecurityContext?.sysctls ?? []).map((each) => each?.name?.replaceAll("/", ".") ?? "");
    const networkSysctl = sysctlsOf(merged).find((name) => name.startsWith("net."));
    const { runAsUser, runAsNonRoot, windowsOptions } = own.podSecurityContext ?? {};
    return [
        ...problemIf(networkSysctl && merged.hostNetwork && (own.hostNetwork || own.podSecurityContext), {
            path: own.podSecurityContext ? "podSecurityContext.sysctls" : "hostNetwork",
            message: `gives the sysctl ${networkSysctl} to a pod with hostNetwork, which the host refuses. Set it on the nodes, or turn hostNetwork off.`,
            restsOn: ["hostNetwork", "podSecurityContext"],
        }),
        ...sysctlsOf(own).flatMap((name, index) =>
            warningIf(
                name && !SAFE_SYSCTLS.some((pattern) => pattern.test(name)),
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

/** The host refuses a pod whose deprecated seccomp annotation differs from its security context. */
export function seccompProblems(own: KnownPod, merged: KnownPod): Problem[] {
    const key = "seccomp.security.alpha.kubernetes.io/pod";
    const value = merged.podAnnotations?.[key];
    const { type, localhostProfile } = merged.podSecurityContext?.seccompProfile ?? {};
    const builtIn = type === "Unconfined" ? "unconfined" : "runtime/default";
    const expected = type === "Localhost" ? `localhost/${localhostProfile}` : builtIn;
    const differs = value !== undefined && value.replace(/^docker/, "runtime") !== expected;
    return problemIf(differs && (own.podAnnotations?.[key] !== undefined || own.podSecurityContext), {
        path: `podAnnotations["${key}"]`,
        value,
        message: `differs from the pod's profile, ${expected}. Remove it, and use podSecurityContext.seccompProfile.`,
        restsOn: ["podSecurityContext"],
    });
}
