import assert from "node:assert/strict";
import { Cluster } from "./cluster";
import { eventually } from "./eventually";
import { uniqueName } from "./names";

export const ETCDCTL_FLAGS = [
    "--endpoints=localhost:2379",
    "--cacert=/plane/pki/etcd-ca.crt",
    "--cert=/plane/pki/member.crt",
    "--key=/plane/pki/member.key",
];

/** Runs etcdctl in a member's pod, with that member's certificate. */
export function etcdctl(host: Cluster, args: string[], pod = "karmada-etcd-0"): Promise<string> {
    return host.kubectl("exec", pod, "--container=etcd", "--", "etcdctl", ...ETCDCTL_FLAGS, ...args);
}

/** Starts a Job from a CronJob, as the manual describes, and waits until the Job ends. */
export async function runCronJob(host: Cluster, cronJob: string): Promise<{ succeeded: boolean; log: string }> {
    const name = uniqueName("now");
    await host.kubectl("create", "job", name, `--from=cronjob/${cronJob}`);
    const status = await eventually(async () => {
        const { status } = await host.get("job", name);
        return (status.succeeded ?? status.failed) ? status : false;
    });
    const log = await host.kubectl("logs", `job/${name}`, "--all-containers", "--ignore-errors");
    await host.kubectl("delete", "job", name);
    return { succeeded: status.succeeded === 1, log };
}

/** Overwrites one key with a megabyte at a time, until the old revisions make etcd raise its NOSPACE alarm. */
export async function fillEtcd(host: Cluster): Promise<void> {
    const put = `etcdctl ${ETCDCTL_FLAGS.join(" ")} put /filler`;
    const script = `PATH=$PATH:/plane/tools; for i in $(seq 200); do yes | head -c 1000000 | ${put} || break; done`;
    await host.kubectl("exec", "karmada-etcd-0", "--container=etcd", "--", "/plane/tools/sh", "-c", script);
    assert.match(await etcdctl(host, ["alarm", "list"]), /NOSPACE/);
}

/** The sorted list of etcd members as one pod sees it, with entries such as `karmada-etcd-0 voter`. */
export async function listMembers(host: Cluster, pod?: string): Promise<string[]> {
    const { members } = JSON.parse(await etcdctl(host, ["member", "list", "--write-out=json"], pod));
    return members.map(({ name, isLearner }: any) => `${name} ${isLearner ? "learner" : "voter"}`).sort();
}

/** The name of the snapshot in the log of a backup Job. */
export const savedName = ({ log }: { log: string }): string => /Saved (\S+)/.exec(log)?.[1] ?? assert.fail(log);
