import * as pulumi from "@pulumi/pulumi";
import { isApplying } from "../inputs/engine";
import { createHook } from "../inputs/hooks";
import { valueIfKnown } from "../inputs/inputs";
import { problemIf, refuse } from "../validation/problems";
import { childName, Scope } from "../workloads/scope";
import { markJoined } from "./cluster";
import { awaitReady } from "./readiness";
import type { Member } from "./settings";

/**
 * Waits until the member is Ready with the settings of `digest`, and notes that in its Cluster. `lastDigest` is what the
 * Cluster said when this run began, and is undefined if there was no Cluster.
 *
 * The wait may restart the controller manager. It is a hook, because a program also runs where its changes are not
 * applied: in `refresh --run-program`, and in an `up` that targets other resources.
 */
export function markJoinedWhenReady(
    inPlane: Scope,
    member: Member,
    digest: pulumi.Output<string>,
    lastDigest: pulumi.Output<string | undefined>,
): pulumi.Output<unknown> {
    const { subject, plane, clusterName, args } = member;
    const facts = valueIfKnown(pulumi.all([plane.kubeconfig, clusterName, args.apiEndpoint, digest, lastDigest]));
    let isWritten = false;
    const wait = createHook(childName(inPlane, "wait-until-ready"), async () => {
        isWritten = true;
        const known = await facts;
        if (!known) return;
        const [kubeconfig, name, endpoint, wanted, reached] = known;
        if (wanted !== reached) await awaitReady(member, kubeconfig, name, endpoint, reached !== undefined);
    });
    const joined = markJoined(inPlane, member, digest, wait);
    return joined.urn.apply(async () => {
        if (!isApplying() || isWritten) return;
        const [, name, , , reached] = (await facts) ?? [];
        const isInState = Boolean((await valueIfKnown(joined.metadata))?.uid);
        const message = "has no Cluster in the plane any more. Run `pulumi up --refresh` to join it again.";
        refuse(
            subject,
            problemIf(name && isInState && reached === undefined, { path: "clusterName", value: name, message }),
        );
    });
}
