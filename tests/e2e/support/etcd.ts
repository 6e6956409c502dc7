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

/** Runs a CronJob now, as the manual says to, and waits for its end. */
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
