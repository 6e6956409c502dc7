// The check before a paused plane starts the controllers that write to its members.
import * as pulumi from "@pulumi/pulumi";
import { deadlineIn, waitUntil } from "../../cluster/wait-until";
import { AWAITED_AT } from "../../delivery/member-copy";
import { ObjectApi } from "../../delivery/object-api";
import { isMocked } from "../../inputs/mocks";
import type { Prerequisite, Scope } from "../../resources/scope";
import { inWords } from "../../scheduling/messages";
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
        const pending = await asAdmin(scope, plane, access, (kubeconfig) => settle(subject, kubeconfig)).catch(
            (error: Error) => {
                const unread = `cannot be removed without reading the plane (${causeOf(error)}). Put it back, and repair the plane first.`;
                throw new ArgumentError(subject, [{ path, message: unread }]);
            },
        );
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

/** Waits until the Works are current. Outside a preview, it first lets Karmada make the revived ones anew. */
function settle(subject: string, kubeconfig: string): Promise<Pending> {
    const deadline = deadlineIn(PATIENCE_SECONDS);
    const api = new ObjectApi(subject, kubeconfig, deadline);
    const poll = async (): Promise<{ result: Pending } | { problem: Problem[] }> => {
        const pending = await readPending(api);
        const revived = pulumi.runtime.isDryRun() ? [] : pending.revived;
        // Karmada would first delete the member's object, and only then create it again.
        for (const { work, object } of revived) {
            await api.patch({ ...WORK, ...work.metadata }, { metadata: { finalizers: null } });
            await api.patch(object, { metadata: { annotations: { [AWAITED_AT]: new Date().toISOString() } } });
        }
        const isDone = revived.length === 0 && (pending.stale.length === 0 || Date.now() > deadline);
        return isDone ? { result: pending } : { problem: [] };
    };
    return waitUntil(subject, Infinity, poll, 2000);
}
