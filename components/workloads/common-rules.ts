// Rules for flags that several programs get from the same library.
import { readsFile, writesFile } from "./file-rules";
import { refuseFlag, warnOfFlag } from "./flag-rules";
import { Flag, merged } from "./flags";
import { isFalse, itemsOf } from "./given-flags";
import { FlagRule, Workload } from "./workload";

const SECONDS: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };

/** Parses a Go duration such as "1m30s". Returns NaN if the value is malformed or a preview cannot know it. */
function secondsOf(duration = ""): number {
    const terms = [...duration.matchAll(/([\d.]+)([^\d.]+)/g)];
    return terms.length > 0 ? terms.reduce((sum, [, count, unit]) => sum + Number(count) * SECONDS[unit], 0) : NaN;
}

const leaseRule = refuseFlag(
    /^leader-elect-(lease-duration|renew-deadline|retry-period)$/,
    "makes the program exit. Keep --leader-elect-lease-duration (by default 15s) above --leader-elect-renew-deadline (10s), and that above 1.2 times --leader-elect-retry-period (2s).",
    (_, { given }) => {
        const read = (name: string, usual: number): number =>
            given.has(`leader-elect-${name}`) ? secondsOf(given.value(`leader-elect-${name}`)) : usual;
        const renewal = read("renew-deadline", 10);
        const elects = !isFalse(given.value("leader-elect"));
        return elects && (read("lease-duration", 15) <= renewal || renewal <= 1.2 * read("retry-period", 2));
    },
);

const CLIENT_RULES = [
    leaseRule,
    readsFile(/kubeconfig$/),
    warnOfFlag(
        "master",
        "replaces the server in the package's --kubeconfig, whose credentials work only there. Remove it, unless it leads to the same server.",
    ),
];

const profilerRule: FlagRule = {
    flag: /^(enable-pprof|profiling-bind-address)$/,
    check(value, { given, workload }) {
        if (!given.has("enable-pprof") || isFalse(given.value("enable-pprof"))) return undefined;
        const address = given.has("profiling-bind-address") ? value : ":6060";
        const taken = workload.listeners.find(({ port }) => address?.endsWith(`:${port}`));
        if (!taken) return undefined;
        const message = `puts the profiler on port ${taken.port}, which is also ${taken.paths.port}. Choose another port with --profiling-bind-address.`;
        return { message };
    },
};

/** The rules for all of Karmada's own programs. */
export const KARMADA_RULES: FlagRule[] = [
    ...CLIENT_RULES,
    profilerRule,
    warnOfFlag(/^log-(file|dir)$/, "has no effect, because Karmada always logs to standard error. Remove it."),
    warnOfFlag(
        "insecure-skip-estimator-verify",
        "stops the check against the package's --scheduler-estimator-ca-file, which every estimator passes. Remove it.",
        (value) => !isFalse(value),
    ),
];

/** The rules for all programs that are built on Kubernetes' API server library. */
export const SERVER_RULES: FlagRule[] = [
    ...CLIENT_RULES,
    readsFile(/^(?!log-file$).*-file$|^encryption-provider-config$|^allow-metric-labels-manifest$/),
    readsFile("tls-sni-cert-key", (value) => itemsOf(value.split(":")[0])),
    writesFile("audit-log-path", (value) => (value === "-" ? [] : [value])),
    writesFile("debug-socket-path"),
    refuseFlag(
        "tls-min-version",
        "is not this program's name for a TLS version. Use VersionTLS12 or VersionTLS13.",
        (value) => value && !/^VersionTLS1[0-3]$/.test(value),
    ),
    // We keep the minimum of TLS 1.3 here, because with TLS 1.2 the server may exit if HTTP/2 lacks a cipher suite.
    warnOfFlag(
        "tls-cipher-suites",
        "has no effect, because the package allows only TLS 1.3, whose suites are fixed. To allow TLS 1.2, add --tls-min-version=VersionTLS12.",
        (_, { given, hasFlag }) => hasFlag("tls-min-version") && !given.has("tls-min-version"),
    ),
    warnOfFlag(
        "etcd-servers-overrides",
        "keeps some objects outside the plane's etcd, so no backup holds them. Make sure that the other etcd accepts the plane's client certificate.",
    ),
];

/** The rules for Karmada's extension API servers. */
export const EXTENSION_RULES: FlagRule[] = [...KARMADA_RULES, ...SERVER_RULES];

/** A user's --authorization-always-allow-paths replaces the default list, so we add the probes' paths back to it. */
export function probePathFlags({ given, listeners }: Workload): Flag[] {
    const name = "authorization-always-allow-paths";
    const paths = listeners.flatMap(({ spec }) => Object.values<string>({ ...spec.probes }));
    return given.has(name) ? merged({ [name]: [...new Set(paths)] }) : [];
}
