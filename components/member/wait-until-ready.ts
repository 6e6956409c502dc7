import type * as pulumi from "@pulumi/pulumi";
import { pauseFailover } from "../client/failover";
import { connectToPlane } from "../client/karmada-api";
import { deadlineIn } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { childName } from "../resources/names";
import { after, Scope } from "../resources/scope";
import { problemIf, refuse } from "../validation/problems";
import { reconnectAddOns } from "./add-ons";
import { markJoined } from "./cluster-resources";
import { JoinPlan } from "./plan";
import { awaitReady } from "./readiness";
import { restartControllerManager, shareRestart, trackAccess, waitForOtherMembers } from "./restart";
import type { Member } from "./settings";

/**
 * Carries out `plan`, and then notes in the Cluster that the member was Ready with the settings of `digest`. `access`
 * are the resources that connect the plane and the member.
 *
 * The wait may restart the controller manager. It is a hook, because a program also runs where its changes are not
 * applied: in `refresh --run-program`, and in an `up` that targets other resources.
 */
export function markJoinedWhenReady(
    inPlane: Scope,
    member: Member,
    access: pulumi.Resource[],
    digest: pulumi.Output<string>,
    plan: Promise<JoinPlan | undefined>,
): pulumi.Output<unknown> {
    const { subject, plane, clusterName, args, timeoutSeconds } = member;
    const facts = valueIfKnown({ kubeconfig: plane.kubeconfig, clusterName, apiEndpoint: args.apiEndpoint, plan });
    const writtenAt = trackAccess(valueIfKnown(access.map(({ urn }) => urn)));
    // This wait is outside the hook, where it would hold one of the engine's workers that the other members need.
    const afterOthers = Promise.all([facts, writtenAt]).then(async ([known]) => {
        if (isApplying() && known?.plan?.restarts) await waitForOtherMembers(subject);
        return [];
    });

    let isWritten = false;
    const wait = inPlane.hooks.create(childName(inPlane, "wait-until-ready"), async () => {
        isWritten = true;
        const known = await facts;
        if (!known?.plan?.waits) return;
        const deadline = deadlineIn(timeoutSeconds);
        const api = connectToPlane(subject, known.kubeconfig, deadline);
        // If the new access does not work, the member stops being Ready although it is not down.
        if (known.plan.exists) await pauseFailover(subject, api, known.clusterName, deadline);
        const restart = (): Promise<void> => restartControllerManager(subject, api, deadline);
        if (known.plan.restarts) await shareRestart(known.kubeconfig, await writtenAt, restart);
        const resolved = { ...member, clusterName: known.clusterName, apiEndpoint: known.apiEndpoint };
        await awaitReady(api, resolved, deadline);
        if (known.plan.restarts) await reconnectAddOns(api, resolved, deadline);
    });
    const joined = markJoined(after(inPlane, access, afterOthers), member, digest, wait);
    return joined.urn.apply(async () => {
        if (!isApplying() || isWritten) return;
        const known = await facts;
        const isGone = known?.plan?.exists === false && (await valueIfKnown(joined.metadata))?.uid;
        const message = "has no Cluster in the plane any more. Run `pulumi up --refresh` to join it again.";
        refuse(subject, problemIf(isGone, { path: "clusterName", value: known?.clusterName, message }));
    });
}
