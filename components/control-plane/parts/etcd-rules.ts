// How a user's flags and variables for etcd combine with the package's.
import type { Problem } from "../../validation/problems";
import { readsFile, writesFile } from "../../workloads/file-rules";
import { refuseFlag, warnOfFlag } from "../../workloads/flag-rules";
import { GivenFlags, isFalse, itemsOf } from "../../workloads/given-flags";
import { FlagRule, Workload } from "../../workloads/workload";
import type { PlaneFacts } from "./part";

/** etcd exits if --tls-min-version=TLS1.3 is combined with --cipher-suites or with a lower --tls-max-version. */
export const needsTls12 = (given: GivenFlags): boolean =>
    (given.has("cipher-suites") && given.value("cipher-suites") !== "") ||
    (given.has("tls-max-version") && !["", "TLS1.3"].includes(given.value("tls-max-version") ?? "unknown"));

const LOG_STREAMS = ["default", "stdout", "stderr", "systemd/journal"];

const conflictsWith = (flag: string, own: string): FlagRule =>
    refuseFlag(flag, `cannot be combined with the package's --${own}. Remove it.`);

export const etcdRules = ({ certificates: { keyAlgorithm } }: PlaneFacts): FlagRule[] => [
    refuseFlag(
        "config-file",
        "makes etcd ignore every flag of the package. Give its settings as flags in etcd.extraArgs.",
    ),
    refuseFlag(
        /^discovery(-srv|-endpoints|-token)?$/,
        "cannot be combined with the package's --initial-cluster. Remove it, and use etcd.replicas.",
    ),
    refuseFlag(
        "wal-dir",
        "moves etcd's log out of the package's --data-dir, so a restarted member would seem to have no data. Remove it.",
    ),
    conflictsWith("peer-cert-allowed-hostname", "peer-cert-allowed-cn"),
    refuseFlag(
        "client-cert-allowed-hostname",
        "would lock out the API server, because the package's client certificates name no host. Remove it.",
    ),
    conflictsWith("experimental-peer-skip-client-san-verification", "peer-skip-client-san-verification"),
    refuseFlag(
        "force-new-cluster",
        "would make each of the etcd.replicas members a cluster of its own. Remove it, and restore a backup instead.",
        (value, { workload }) => !isFalse(value) && workload.replicas > 1,
    ),
    warnOfFlag(
        /^(force-new-cluster|unsafe-no-fsync)$/,
        "can lose data at any restart. Remove it as soon as you can.",
        (value) => !isFalse(value),
    ),
    warnOfFlag(
        /^(peer-)?auto-tls$/,
        "has no effect, because the package gives etcd its certificates. Remove it.",
        (value) => !isFalse(value),
    ),
    warnOfFlag(
        /^peer-client-(cert|key)-file$/,
        "replaces the certificate by which the members know each other (--peer-cert-allowed-cn). Remove it.",
    ),
    refuseFlag(
        /^tls-m(in|ax)-version$/,
        "is not etcd's name for a TLS version. Use TLS1.2 or TLS1.3.",
        (value) => value && !/^TLS1\.[23]$/.test(value),
    ),
    refuseFlag(
        "tls-min-version",
        "cannot be combined with --cipher-suites or a lower --tls-max-version. Use TLS1.2, or remove those.",
        (value, { given }) => value === "TLS1.3" && needsTls12(given),
    ),
    refuseFlag(
        "cipher-suites",
        `has no suite for the keys of certificates.keyAlgorithm (${keyAlgorithm}), and --tls-max-version rules out TLS 1.3. Add a suite with ${keyAlgorithm} in its name.`,
        (value, { given }) =>
            value && given.value("tls-max-version") === "TLS1.2" && !value.includes(`_${keyAlgorithm}_`),
    ),
    refuseFlag(
        "max-learners",
        "keeps the other etcd.replicas members out, because the package adds each as a learner. Remove it.",
        (value, { workload }) => value === "0" && workload.replicas > 1,
    ),
    refuseFlag(
        /^(heartbeat-interval|election-timeout)$/,
        "makes etcd exit. Keep --election-timeout (by default 1000) at least five times --heartbeat-interval (100).",
        (_, { given }) => {
            const read = (name: string, usual: number): number => (given.has(name) ? Number(given.value(name)) : usual);
            return read("election-timeout", 1000) < 5 * read("heartbeat-interval", 100);
        },
    ),
    {
        flag: "listen-client-http-urls",
        check(value, { workload }) {
            const taken = workload.listeners.find(({ port }) => itemsOf(value).some((url) => url.endsWith(`:${port}`)));
            return taken && { message: `uses port ${taken.port}, which is also ${taken.paths.port}. Choose another.` };
        },
    },
    readsFile(/-file$/),
    writesFile("log-outputs", (value) => itemsOf(value).filter((output) => !LOG_STREAMS.includes(output))),
];

/** etcdctl exits if a variable repeats one of its flags, and the package's scripts parse its default output format. */
export function etcdctlProblems({ variables, replicas, listeners }: Workload): Problem[] {
    const probesWithEtcdctl = !listeners.some(({ spec }) => spec.probes);
    return variables.flatMap(({ name, path }): Problem[] => {
        const problem = (caller: string, isWarning = false): Problem[] => {
            const message = `conflicts with the flags that the package gives etcdctl in ${caller}. Remove it, and set it in your own shell.`;
            return [{ path, value: name, message, isWarning }];
        };
        if (probesWithEtcdctl && /^ETCDCTL_(ENDPOINTS|CACERT|CERT|KEY|INSECURE_SKIP_TLS_VERIFY)$/.test(name))
            return problem("etcd's readiness probe");
        const reachesJobs = path.startsWith("defaults.");
        if (reachesJobs && name === "ETCDCTL_COMMAND_TIMEOUT") return problem("the defragmentation Job", true);
        if (!/^ETCDCTL_(ENDPOINTS|DISCOVERY_SRV|WRITE_OUT)$/.test(name)) return [];
        return reachesJobs ? problem("etcd's Jobs") : problem("the script that adds a member", replicas === 1);
    });
}
