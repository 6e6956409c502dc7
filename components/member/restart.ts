// Karmada's controller manager keeps its first client for a push member, with that token and address, until it restarts.
// All members that get new access in one `up` share one restart, because the kubelet delays each further one for longer.
import { KarmadaApi } from "../client/karmada-api";
import { waitUntil } from "../cluster/wait-until";
import { perRun } from "../inputs/per-run";
import { CONTROLLER_MANAGER_LEASE } from "../karmada/api";
import { problemIf, refuse } from "../validation/problems";

const TEMPORARY_LEASE_HOLDER = "karmada-pulumi";
/** A member may depend on another one, so the members wait for each other only while some are still finishing. */
const LONGEST_PAUSE_MILLISECONDS = 30_000;

const progress = perRun(() => ({ unfinished: 0, lastFinishedAt: 0 }));
/** The latest restart of each plane, by its kubeconfig. */
const restarts = perRun(() => new Map<string, { startedAt: number; done: Promise<void> }>());

/** Counts a member as unfinished until `written` settles. Gives the time at which it did. */
export async function trackAccess(written: Promise<unknown>): Promise<number> {
    progress().unfinished++;
    await Promise.allSettled([written]);
    progress().unfinished--;
    return (progress().lastFinishedAt = Date.now());
}

/** Resolves once Pulumi has written the access of every member in the program. */
export function waitForOtherMembers(subject: string): Promise<void> {
    return waitUntil<void>(subject, Infinity, async () => {
        const { unfinished, lastFinishedAt } = progress();
        const isOver = unfinished === 0 || Date.now() - lastFinishedAt >= LONGEST_PAUSE_MILLISECONDS;
        return isOver ? { result: undefined } : { problem: [] };
    });
}

/** Calls `restart`, unless another member of the same plane has begun a restart since `writtenAt`. */
export function shareRestart(kubeconfig: string, writtenAt: number, restart: () => Promise<void>): Promise<void> {
    const latest = restarts().get(kubeconfig);
    if (latest && latest.startedAt >= writtenAt) return latest.done;
    const done = Promise.resolve(latest?.done).then(restart);
    restarts().set(kubeconfig, { startedAt: Date.now(), done });
    return done;
}

/** The controller manager exits when it loses its Lease. Taking the Lease so restarts it without access to the host. */
export async function restartControllerManager(subject: string, api: KarmadaApi, deadline: number): Promise<void> {
    const { namespace, name } = CONTROLLER_MANAGER_LEASE;
    const path = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases/${name}`;
    const message =
        "has a controller manager that did not restart to take up the member's new access. Restart its pods, and run `up` again.";
    const problem = { path: "controlPlane", message };
    const taken = await api.patch(path, { spec: { holderIdentity: TEMPORARY_LEASE_HOLDER } });
    refuse(subject, problemIf(taken.status !== 200, problem));
    await waitUntil(subject, deadline, async () => {
        const { status, text } = await api.get(path);
        const isBack = status === 200 && JSON.parse(text).spec.holderIdentity !== TEMPORARY_LEASE_HOLDER;
        return isBack ? { result: undefined } : { problem };
    });
}
