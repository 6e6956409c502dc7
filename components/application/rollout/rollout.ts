// The order of an application's `up`: check, hold every member, let Pulumi write, and release the members wave by wave.
// Pulumi deletes the objects that have left the program only after that.
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../../arguments/application";
import type { Affinity } from "../../client/bindings";
import { Delivery, inPlane } from "../../delivery/delivery";
import type { Procedure } from "../../delivery/healthy";
import type { PlacementCheck } from "../../delivery/placement-check";
import { toPropagate } from "../../delivery/selection";
import { awaitHealthy } from "../../delivery/wait";
import { valueIfKnown } from "../../inputs/inputs";
import { once } from "../../inputs/once";
import { describeLosses } from "../../scheduling/messages";
import { Loss, lossesOf } from "../../scheduling/moves";
import { problemIf, refuse } from "../../validation/problems";
import type { Plan } from "../plan";
import { holdAll, holdOf, readMainPolicy } from "./hold";
import { WITHOUT_ROLLOUT } from "./limits";
import { releaseInWaves } from "./release";
import type { Application } from "./state";
import { describeMembers, emptyWaveProblems, sortIntoWaves, withoutEmpty } from "./waves";

/** An application without `rollout` holds no member, but ends a hold that it finds. */
export function startRollout(
    delivery: Delivery<KarmadaApplicationArgs>,
    plan: pulumi.Output<Plan>,
    checkPlacement: PlacementCheck,
): Procedure {
    const { subject, namespace } = delivery;
    const check = once(() => checkWaves(delivery, checkPlacement));
    const announce = once(() => pulumi.log.info(`${subject}: all members are held until their waves.`));
    const hold = async (): Promise<void> => {
        const known = delivery.isStaged && !pulumi.runtime.isDryRun() && (await valueIfKnown({ plan, namespace }));
        if (!known) return;
        const target = { ...known, templates: toPropagate(known.plan.templates), policyName: known.plan.owner };
        await announce();
        await inPlane(delivery, (api) => holdAll(api, subject, target));
    };
    // A hold does not stop a removal. New members must then not wait for their wave, so such a run holds nothing.
    const beforePolicies = once(async () => ((await check()).length > 0 ? undefined : hold()));
    // This holds again, for the policies that the run has created since.
    const beforeObjects = once(async () => {
        const removals = await check();
        const message = `may remove objects from members, which Karmada cannot hold back until the other changes have passed the waves: ${describeLosses(removals)}. Change the placement in an \`up\` of its own, or ${WITHOUT_ROLLOUT}.`;
        refuse(subject, problemIf(removals.length > 0, { path: "placement", message }));
        await hold();
    });
    delivery.changes.beforeEach.push(({ type }) =>
        type.endsWith("PropagationPolicy") ? beforePolicies() : beforeObjects(),
    );

    const wait: typeof awaitHealthy = async (api, _, sent) => {
        const known = await valueIfKnown({ resumed: plan.rollout.resumed, namespace });
        const target = known && { ...sent, namespace: known.namespace };
        const inForce = target && holdOf(await readMainPolicy(api, target));
        await (inForce
            ? releaseInWaves(api, delivery, target, inForce, known.resumed)
            : awaitHealthy(api, delivery, sent));
    };
    const triggers = plan.apply(({ rollout: { resumed } }) => (resumed > 0 ? [resumed] : []));
    return { check, beforeDeleting: beforeObjects, wait, triggers };
}

/** Checks the placement and the waves, and lists the waves in a preview. Gives the removals that a rollout cannot hold back. */
async function checkWaves({ subject, args }: Application, checkPlacement: PlacementCheck): Promise<Loss[]> {
    const checked = await checkPlacement();
    const rollout = await valueIfKnown(args.rollout);
    if (!checked || !rollout) return [];
    const removals = lossesOf(checked.moves);
    const members = checked.moves.flatMap(({ after }) => [...after.keys()]);
    const sorted = sortIntoWaves(rollout.waves as Affinity[], members, checked.fleet);
    if (removals.length === 0) refuse(subject, emptyWaveProblems(sorted));
    if (!pulumi.runtime.isDryRun()) return removals;

    const soak = rollout.soakSeconds ? `, each of which soaks for ${rollout.soakSeconds} s` : "";
    const lines = withoutEmpty(sorted).map((wave, index) => `  ${index + 1}. ${describeMembers(wave)}`);
    await pulumi.log.info(
        removals.length > 0
            ? `${subject} changes its placement in all members at once, because Karmada cannot hold back a removal.`
            : [`${subject} sends this change out in waves${soak}:`, ...lines].join("\n"),
    );
    return removals;
}
