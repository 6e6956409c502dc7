// Karmada's controller manager keeps its first client for a push member, with that token and address, until it restarts.
// All members that get new access in one `up` share one restart, because the kubelet delays each further one for longer.
import { setTimeout as delay } from "node:timers/promises";
import { KarmadaClient } from "../client/karmada-api";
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
export async function waitForOtherMembers(): Promise<void> {
    while (progress().unfinished > 0 && Date.now() - progress().lastFinishedAt < LONGEST_PAUSE_MILLISECONDS) {
        await delay(250);
    }
}

/** Restarts the controller manager, unless another member has begun a restart since `writtenAt`. */
export function ensureRestart(subject: string, kubeconfig: string, writtenAt: number, deadline: number): Promise<void> {
    const latest = restarts().get(kubeconfig);
    if (latest && latest.startedAt >= writtenAt) return latest.done;
    const done = Promise.resolve(latest?.done).then(() => takeLease(subject, kubeconfig, deadline));
    restarts().set(kubeconfig, { startedAt: Date.now(), done });
    return done;
}

/** The controller manager exits when it loses its lease. That restarts it without any access to the host. */
async function takeLease(subject: string, kubeconfig: string, deadline: number): Promise<void> {
    const client = new KarmadaClient(subject, kubeconfig);
    const { namespace, name } = CONTROLLER_MANAGER_LEASE;
    const path = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases/${name}`;
    let answer = await client.merge(path, deadline, { spec: { holderIdentity: TEMPORARY_LEASE_HOLDER } });
    const message =
        "has a controller manager that did not restart to take up the member's new access. Restart its pods, and run `up` again.";
    refuse(subject, problemIf(answer.status !== 200, { path: "controlPlane", message }));
    while (answer.status !== 200 || JSON.parse(answer.text).spec.holderIdentity === TEMPORARY_LEASE_HOLDER) {
        refuse(subject, problemIf(Date.now() >= deadline, { path: "controlPlane", message }));
        await delay(1000);
        answer = await client.get(path, deadline);
    }
}
