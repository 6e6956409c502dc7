import * as pulumi from "@pulumi/pulumi";
import type { MemberRestoreReport, RestoreReport } from "../../arguments/snapshots";
import { ObjectApi } from "../../delivery/object-api";
import type { Scope } from "../../resources/scope";
import { inWords } from "../../scheduling/messages";
import type { Identity } from "../etcd/identity";
import { AdminAccess, asAdmin, causeOf } from "../lifecycle/admin-access";
import type { Plane } from "../parts/part";
import { readPending } from "./pending";

/** The output `restoreReport`. Every run of a paused plane reads it anew, once `finished` is done, and prints it. */
export function reportRestore(
    scope: Scope,
    plane: Plane,
    access: AdminAccess,
    identity: pulumi.Output<Identity>,
    finished: pulumi.CustomResource,
): pulumi.Output<RestoreReport | undefined> {
    return pulumi.all([identity, finished.id]).apply(async ([{ restored }]) => {
        if (!restored) return undefined;
        const { snapshot, version } = restored;
        const takenAt = /_(\d{8}T\d{6}Z)/.exec(snapshot)?.[1].replace(/(....)(..)(.....)(..)/, "$1-$2-$3:$4:");
        const read = await asAdmin(scope, plane, access, (kubeconfig) =>
            readPending(new ObjectApi(plane.subject, kubeconfig, 0)),
        ).then(
            ({ members }) => ({ members, text: describeMembers(members) }),
            (error: Error) => ({ members: undefined, text: `Its members could not be compared (${causeOf(error)}).` }),
        );
        const paused = `${plane.subject} has restored ${snapshot}, and is paused until you remove etcd.restore.`;
        await pulumi.log.warn(`${paused} ${read.text}`);
        return { snapshot, takenAt, version: version || undefined, members: read.members };
    });
}

export function describeMembers(members: MemberRestoreReport[]): string {
    const lines = members.flatMap(({ name, isRead, creates, changes, deletes }) => [
        ...Object.entries({ deletes, changes, creates }).flatMap(([verb, objects]) =>
            objects.length > 0 ? `  in ${name}, it ${verb} ${inWords(objects, ", ", 10)}` : [],
        ),
        ...(isRead ? [] : [`  in ${name}, it may create and change objects: the plane cannot read that member`]),
    ]);
    return lines.length > 0
        ? `Going live has these effects:\n${inWords(lines, "\n", 40)}`
        : "Going live changes nothing in the members.";
}
