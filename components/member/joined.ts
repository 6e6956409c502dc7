import type * as pulumi from "@pulumi/pulumi";
import { isApplying } from "../inputs/engine";
import { createHook } from "../inputs/hooks";
import { valueIfKnown } from "../inputs/inputs";
import { childName } from "../resources/names";
import { after, Scope } from "../resources/scope";
import { problemIf, refuse } from "../validation/problems";
import { markJoined } from "./cluster";
import { Cluster, JOINED_ANNOTATION } from "./clusters";
import { awaitReady } from "./readiness";
import { ensureRestart, trackAccess, waitForOtherMembers } from "./restart";
import type { Member } from "./settings";

/**
 * Waits until the member is Ready with the settings of `digest`, and notes that in its Cluster. `existing` is the
 * Cluster as it was when this run began. `access` are the resources that connect the plane and the member.
 *
 * The wait may restart the controller manager. It is a hook, because a program also runs where its changes are not
 * applied: in `refresh --run-program`, and in an `up` that targets other resources.
 */
export function markJoinedWhenReady(
    inPlane: Scope,
    member: Member,
    access: pulumi.Resource[],
    digest: pulumi.Output<string>,
    existing: Promise<Cluster | undefined>,
): pulumi.Output<unknown> {
    const { subject, plane, clusterName, args, mode, timeoutSeconds } = member;
    const facts = (async () => {
        const known = await valueIfKnown({
            kubeconfig: plane.kubeconfig,
            clusterName,
            digest,
            apiEndpoint: args.apiEndpoint,
        });
        const cluster = await existing;
        const waits = known?.digest !== cluster?.metadata.annotations?.[JOINED_ANNOTATION];
        const restarts = waits && cluster !== undefined && [mode, cluster.spec.syncMode].includes("Push");
        return known && { ...known, exists: cluster !== undefined, waits, restarts };
    })();
    const writtenAt = trackAccess(valueIfKnown(access.map(({ urn }) => urn)));
    // This wait is outside the hook, where it would hold one of the engine's workers that the other members need.
    const afterOthers = Promise.all([facts, writtenAt]).then(async ([known]) => {
        if (isApplying() && known?.restarts) await waitForOtherMembers();
        return [];
    });

    let isWritten = false;
    const wait = createHook(childName(inPlane, "wait-until-ready"), async () => {
        isWritten = true;
        const known = await facts;
        if (!known?.waits) return;
        const deadline = Date.now() + timeoutSeconds * 1000;
        if (known.restarts) await ensureRestart(subject, known.kubeconfig, await writtenAt, deadline);
        await awaitReady(member, known.kubeconfig, known.clusterName, known.apiEndpoint, deadline);
    });
    const joined = markJoined(after(inPlane, access, afterOthers), member, digest, wait);
    return joined.urn.apply(async () => {
        if (!isApplying() || isWritten) return;
        const known = await facts;
        const isInState = Boolean((await valueIfKnown(joined.metadata))?.uid);
        const message = "has no Cluster in the plane any more. Run `pulumi up --refresh` to join it again.";
        refuse(
            subject,
            problemIf(isInState && known?.exists === false, {
                path: "clusterName",
                value: known?.clusterName,
                message,
            }),
        );
    });
}
