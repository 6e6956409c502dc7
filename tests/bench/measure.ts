import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { callApi, host, propagationPolicy, run } from "../e2e/support";

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
    const started = performance.now();
    await work();
    return (performance.now() - started) / 1000;
}

/** Retries `attempt` four times a second until it stops throwing, for up to five minutes. */
export async function poll<T>(attempt: () => Promise<T>): Promise<T> {
    for (const deadline = Date.now() + 300_000; ; await delay(250)) {
        try {
            return await attempt();
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
    }
}

/** Waits until the Karmada API, its webhook and its controllers work. Every installer is timed up to this point. */
export async function untilUsable(kubeconfig: string): Promise<void> {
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
            `/apis/coordination.k8s.io/v1/namespaces/karmada-system/leases/${lease}`,
        );
    }
}

export function untilNoPodStops(namespace: string): Promise<void> {
    return poll(async () => {
        const pods = await host.in(namespace).list("pods");
        if (pods.some(({ metadata }) => metadata.deletionTimestamp)) throw new Error("A pod is still stopping");
    });
}

/** A process's proportional set size, in which memory pages that several processes share are counted only once. */
function mebibytesOf(pid: string | undefined): number {
    try {
        return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]) / 1024;
    } catch {
        // The process has exited since it was listed.
        return 0;
    }
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function table(command: string[]): Promise<string[][]> {
    return (await run(command)).split("\n").map((line) => line.trim().split(/\s+/));
}

/** The memory of each running container in a namespace, by container name, after ten idle seconds. */
export async function idleMebibytes(namespace: string): Promise<Record<string, number>> {
    await delay(10_000);
    const pods = await host.in(namespace).list("pods", "--field-selector=status.phase=Running");
    const pids = new Map((await table(["ctr", "tasks", "list"])).map(([id, pid]) => [`containerd://${id}`, pid]));
    const sizes: Record<string, number> = {};
    for (const { name, containerID } of pods.flatMap(({ status }) => status.containerStatuses)) {
        sizes[name] = (sizes[name] ?? 0) + mebibytesOf(pids.get(containerID));
    }
    return sizes;
}

/** The peak memory of the child process named `child` and its descendants, sampled twice a second during `work`. */
export async function peakMebibytes(child: string, work: Promise<unknown>): Promise<number> {
    let [peak, isDone] = [0, false];
    const finished = work.finally(() => (isDone = true));
    while (!isDone) {
        const processes = await table(["ps", "-e", "-o", "pid=,ppid=,comm="]);
        const childrenOf = (parent: string) => processes.filter(([, ppid]) => ppid === parent);
        const sizeOf = ([pid]: string[]): number => mebibytesOf(pid) + sum(childrenOf(pid).map(sizeOf));
        const roots = childrenOf(String(process.pid)).filter(([, , name]) => name === child);
        peak = Math.max(peak, sum(roots.map(sizeOf)));
        await Promise.race([finished, delay(500)]);
    }
    return peak;
}

/** Deletes a namespace and waits until it is gone, so that its pods do not slow down the next installation. */
export async function removeNamespace(name: string): Promise<void> {
    await host.in(name).kubectl("delete", "deployments,statefulsets,services", "--all");
    await host.in(name).kubectl("delete", "pods", "--all", "--grace-period=1");
    await host.kubectl("delete", "namespace", name);
}
