// The check before a paused plane starts the controllers that write to its members.
import * as pulumi from "@pulumi/pulumi";
import { Attempt, deadlineIn, waitUntil } from "../../cluster/wait-until";
import { AWAITED_AT } from "../../delivery/member-copy";
import { ObjectApi } from "../../delivery/object-api";
import { sortedSet } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import type { Prerequisite, Scope } from "../../resources/scope";
import { inWords, listedNameOf } from "../../scheduling/messages";
import { ArgumentError, Problem, problemIf, refuse } from "../../validation/problems";
import { AdminAccess, asAdmin, causeOf } from "../lifecycle/admin-access";
import type { Transition } from "../lifecycle/transition";
import type { Plane } from "../parts/part";
import { Pending, readPending } from "./pending";
import { describeMembers } from "./report";
import { WORK } from "./works";

const path = "etcd.restore";

/** How long Karmada gets to bring the Works up to date. */
const PATIENCE_SECONDS = 60;

export function checkGoingLive(
    scope: Scope,
    plane: Plane,
    transition: pulumi.Output<Transition>,
    access: AdminAccess,
): Prerequisite {
    const { subject } = plane;
    return transition.apply(async ({ goesLive, isNew, problems }) => {
        if (!goesLive || problems.length > 0 || isMocked()) return [];
        const message =
            "has not finished, so nothing shows what going live would do. Put it back until an `up` has succeeded. For an empty plane, unprotect and destroy this stack first (docs/operations.md).";
        refuse(subject, problemIf(isNew, { path, message }));
        const settleIn = (kubeconfig: string): Promise<Pending> =>
            settle(subject, new ObjectApi(subject, kubeconfig, deadlineIn(PATIENCE_SECONDS)));
        const pending = await asAdmin(scope, plane, access, settleIn).catch((error: Error) => {
            const unread = `cannot be removed without reading the plane (${causeOf(error)}). Put it back, and repair the plane first.`;
            throw new ArgumentError(subject, [{ path, message: unread }]);
        });
        refuse(subject, goingLiveProblems(pending));
        const next =
            "Afterwards, run `up` in the stacks of its members and accesses: a pull member gets nothing until then.";
        await pulumi.log.warn(
            `${subject} is no longer paused after this run. ${describeMembers(pending.members)}\n${next}`,
        );
        return [];
    });
}

export const goingLiveProblems = ({ stale, claims }: Pick<Pending, "stale" | "claims">): Problem[] => [
    ...problemIf(stale.length > 0, {
        path,
        message: `cannot be removed yet, because members would get an earlier version of ${inWords(stale, ", ")}. Read the events of those objects in Karmada, and correct their overrides or delete them.`,
    }),
    ...problemIf(claims.length > 0, {
        path,
        message: `cannot be removed, because going live would delete stored data: ${inWords(claims)}. Send those objects to their members again. If the data may be deleted, give those members \`allowClaimDeletion: true\` first.`,
    }),
];

/**
 * Waits until the Works are current, or until `api.deadline`. Outside a preview, it first lets Karmada make the revived ones anew.
 * A Work that is still being deleted at the deadline counts as stale.
 */
export function settle(subject: string, api: ObjectApi): Promise<Pending> {
    const poll = async (): Promise<Attempt<Pending>> => {
        const pending = await readPending(api);
        const revived = pulumi.runtime.isDryRun() ? [] : pending.revived;
        const stale = sortedSet([...pending.stale, ...revived.map(({ object }) => listedNameOf(object))]);
        if (stale.length === 0 || Date.now() > api.deadline) return { result: { ...pending, stale } };
        // Karmada would first delete the member's object, and only then create it again.
        for (const { work, object } of revived) {
            await api.patch({ ...WORK, ...work.metadata }, { metadata: { finalizers: null } });
            await api.patch(object, { metadata: { annotations: { [AWAITED_AT]: new Date().toISOString() } } });
        }
        return { problem: [] };
    };
    return waitUntil(subject, Infinity, poll, 2000);
}
