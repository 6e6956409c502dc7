import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { callApi, host, propagationPolicy, run } from "../e2e/support";

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
    const started = performance.now();
    await work();
    return (performance.now() - started) / 1000;
}

export function median(values: number[]): number {
    const sorted = [...values].sort((a, b) => a - b);
    return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Asks four times a second, for up to five minutes. */
export async function poll<T>(attempt: () => Promise<T>): Promise<T> {
    for (const deadline = Date.now() + 300_000; ; await delay(250)) {
        try {
            return await attempt();
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
    }
}

/** The finish line, the same for every installer. */
export async function untilUsable(kubeconfig: string, leaseNamespace = "karmada-system"): Promise<void> {
    const policies = "/apis/policy.karmada.io/v1alpha1/namespaces/default/propagationpolicies?dryRun=All";
    const expect = (pattern: RegExp, method: string, path: string, body?: object) =>
        poll(async () => {
            if (!pattern.test(await callApi(kubeconfig, method, path, body))) throw new Error(`${path} is not ready`);
        });
    await expect(/ClusterList/, "GET", "/apis/cluster.karmada.io/v1alpha1/clusters");
    await expect(/permanent-id/, "POST", policies, propagationPolicy("trial", ["none"]));
    for (const lease of ["karmada-controller-manager", "karmada-scheduler"]) {
        await expect(
            /"holderIdentity": ?"[^"]/,
            "GET",
            `/apis/coordination.k8s.io/v1/namespaces/${leaseNamespace}/leases/${lease}`,
        );
    }
}

/** Proportional set size, so that pages which processes share count once. */
function mebibytesOf(pid: string): number {
    try {
        return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]) / 1024;
    } catch {
        // It has ended since it was listed.
        return 0;
    }
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The memory of a namespace's containers, after ten idle seconds. */
export async function idleMebibytes(namespace: string): Promise<number> {
    await delay(10_000);
    const pods = await host.in(namespace).list("pods", "--field-selector=status.phase=Running");
    const ids = pods.flatMap(({ status }) =>
        status.containerStatuses.map(({ containerID }: any) => containerID.split("//")[1]),
    );
    const tasks = (await run(["ctr", "tasks", "list"])).split("\n").map((line) => line.split(/\s+/));
    return sum(tasks.filter(([id]) => ids.includes(id)).map(([, pid]) => mebibytesOf(pid)));
}

/** The peak memory of all that this process has started, sampled once a second while `work` runs. */
export async function peakMebibytes(work: Promise<unknown>): Promise<number> {
    let [peak, isDone] = [0, false];
    const finished = work.finally(() => (isDone = true));
    while (!isDone) {
        const pairs = (await run(["ps", "-e", "-o", "pid=,ppid="]))
            .trim()
            .split("\n")
            .map((line) => line.trim().split(/\s+/));
        const below = (parent: string): string[] =>
            pairs.filter(([, ppid]) => ppid === parent).flatMap(([pid]) => [pid, ...below(pid)]);
        peak = Math.max(peak, sum(below(String(process.pid)).map(mebibytesOf)));
        await Promise.race([finished, delay(1000)]);
    }
    return peak;
}

export async function removeNamespace(name: string): Promise<void> {
    await host.in(name).kubectl("delete", "deployments,statefulsets,services", "--all");
    await host.in(name).kubectl("delete", "pods", "--all", "--grace-period=1");
    await host.kubectl("delete", "namespace", name, "--wait=false");
}
