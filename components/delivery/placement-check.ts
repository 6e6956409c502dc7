// Checks a change before it is written, because Karmada deletes an object wherever its placement no longer fits.
import * as pulumi from "@pulumi/pulumi";
import type { Placement } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { valueIfKnown } from "../inputs/inputs";
import { once } from "../inputs/once";
import { groupsToTry, PlacedObject, PlannedBinding, rulesOf, selects, whyNotFit } from "../scheduling/filters";
import { Fleet, forecast, keyOf } from "../scheduling/forecast";
import { claimProblems, inWords, refuseUnchecked } from "../scheduling/messages";
import { lostClaims, Move, movesOf } from "../scheduling/moves";
import { plannedChanges, withChanges } from "../scheduling/planned-changes";
import { leaveOutOfForecast } from "../scheduling/preview";
import { followsMembers, hasNewPlacement, isTriggered } from "../scheduling/triggers";
import { Problem, refuse } from "../validation/problems";
import { connect, DeliverySettings, Selection } from "./delivery";
import { placementWithFailover } from "./failover";
import { HOW_TO_KEEP_CLAIMS } from "./mounted-claims";
import { planBindings, planDeletions } from "./planned-bindings";
import { claimantOf } from "./policy-names";
import { gateProblems } from "./policy-rules";
import { namespacesOf } from "./templates";

/** What a delivery is about to write. */
export interface PolicyChange {
    placement: Placement;
    allowClaimDeletion?: boolean;
    /** The binding of each object, as the change will leave it. It is undefined for an object that a preview does not know. */
    bindings: (PlannedBinding | undefined)[];
}

/** What a change that has passed the check does to the objects that the delivery keeps, and to their dependencies. */
export interface CheckedChange {
    fleet: Fleet;
    moves: Move[];
    /** The bindings of the objects that have left the delivery, and are to be deleted. */
    deleted: PlannedBinding[];
}

/** Undefined in a preview that does not know the plane, the placement or a member's new settings. `up` then makes the check. */
export type PlacementCheck = () => Promise<CheckedChange | undefined>;

/** The check runs once, before the first change of the run, and adds to the preview's forecast. */
export const placementCheckOf = (delivery: DeliverySettings, selection: Selection): PlacementCheck =>
    once(async () => (await checkPlacement(delivery, selection)) ?? void leaveOutOfForecast(delivery.subject));

async function checkPlacement(delivery: DeliverySettings, selection: Selection): Promise<CheckedChange | undefined> {
    const { subject, args, plane } = delivery;
    const { installationId, version, featureGates } = plane;
    // The toleration for failover depends on the resources, which a preview may not know.
    const written = await valueIfKnown(placementWithFailover(delivery, selection.templates));
    const placement = (written ?? (await valueIfKnown(args.placement ?? {}))) as Placement | undefined;
    const gates = await valueIfKnown({ version, featureGates });
    if (gates) refuse(subject, gateProblems(args, placement ?? {}, gates));
    const known = await valueIfKnown({
        installationId,
        namespace: delivery.namespace,
        policyName: selection.policyName,
    });
    const api = await connect(delivery);
    if (!placement || !gates || !known || !api) return undefined;
    const templates = await valueIfKnown(selection.templates);
    const namespaces = [known.namespace, ...namespacesOf(templates ?? [])];
    const [clusters, bindings] = await Promise.all([api.clusters(), api.bindings(namespaces)]).catch((error: unknown) =>
        refuseUnchecked(subject, "placement", error),
    );
    const claimed = bindings.filter(({ metadata }) => claimantOf(metadata)?.name === known.policyName);
    const own = await planBindings(api, delivery, placement, templates, templates ? bindings : claimed);
    const planned = plannedChanges(known.installationId);
    if (planned.hasUnknownCluster) return undefined;

    const live = { clusters, bindings, rules: rulesOf(gates) };
    const change = {
        placement,
        allowClaimDeletion: args.allowClaimDeletion,
        bindings: templates ? own : [...own, undefined],
    };
    const isError = ({ isWarning }: Problem): boolean => !isWarning;
    // In `up`, the policy may be written before a member that it does not depend on, so it must also be safe without it.
    const ifFirst = pulumi.runtime.isDryRun() ? [] : policyChangeProblems(live, change);
    const fleet = withChanges(live, planned);
    refuse(subject, ifFirst.some(isError) ? ifFirst : policyChangeProblems(fleet, change));

    const deleted = templates && selection.ownsObjects ? await planDeletions(api, claimed, own) : [];
    planned.bindings.push(...own, ...deleted);
    planned.reads.add(live);
    return templates && { fleet, deleted, moves: movesOf(fleet, withChanges(fleet, { bindings: own })) };
}

export function policyChangeProblems(
    fleet: Fleet,
    { placement, allowClaimDeletion, bindings }: PolicyChange,
): Problem[] {
    // Divided replicas that nothing reschedules keep running, also in members that the placement no longer selects.
    const forecasts = bindings
        .map((binding) => ({ placement, binding }))
        .filter((object) => followsMembers(object) || isTriggered(object))
        .map((object) => ({ object, ...forecast(object, fleet) }));
    const unplaced = forecasts.find(({ candidates }) => candidates.length === 0);
    if (unplaced) return [noMemberProblem(unplaced.object, fleet)];

    const own = bindings.flatMap((binding) => binding ?? []);
    const claims = lostClaims(fleet, withChanges(fleet, { bindings: own }));
    const sending = new Set(
        fleet.bindings.flatMap(({ metadata, spec }) => (spec.propagateDeps ? keyOf(metadata) : [])),
    );
    const stopsSending = own.some(({ metadata, spec }) => !spec.propagateDeps && sending.has(keyOf(metadata)));
    const candidates = forecasts.flatMap((each) => (hasNewPlacement(each.object) ? each.candidates : []));
    return [
        ...(candidates.length > 0 ? weightProblems(placement, candidates, fleet) : []),
        ...(stopsSending
            ? claimProblems("propagateDeps", claims, allowClaimDeletion, HOW_TO_KEEP_CLAIMS)
            : claimProblems("placement", claims, allowClaimDeletion)),
    ];
}

/** If no weight is for one of the `candidates`, Karmada divides the replicas equally. */
function weightProblems(placement: Placement, candidates: Cluster[], { rules }: Fleet): Problem[] {
    const path = "placement.replicaScheduling.weightPreference.staticWeightList";
    const weights = placement.replicaScheduling?.weightPreference?.staticWeightList ?? [];
    const members = [...new Set(candidates)];
    const unused = weights.flatMap(({ targetCluster }, index) =>
        members.some((each) => selects(targetCluster, each, rules)) ? [] : index,
    );
    const among = `none of the members that the placement selects (${inWords(
        members.map(({ metadata }) => metadata.name),
        ", ",
    )})`;
    if (unused.length > 0 && unused.length === weights.length)
        return [
            {
                path,
                message: `has a weight for ${among}, so Karmada would divide the replicas equally. Correct each targetCluster.`,
            },
        ];
    return unused.map((index) => ({
        path: `${path}[${index}].targetCluster`,
        value: weights[index].targetCluster.clusterNames?.join(", "),
        message: `matches ${among}, so the others get its share.`,
        isWarning: true,
    }));
}

function noMemberProblem(object: PlacedObject, { clusters, rules }: Fleet): Problem {
    const groups = groupsToTry(object);
    const reasons = clusters.map(
        (cluster) =>
            `${cluster.metadata.name} ${whyNotFit(object, groups.flat(), cluster, rules) ?? "is in a group with too few members"}`,
    );
    const inUse = object.placement.clusterAffinities?.at(-groups.length);
    const skipped =
        inUse === object.placement.clusterAffinities?.[0]
            ? ""
            : ` Karmada is using the group "${inUse?.affinityName}", and never goes back to an earlier one. To start again at the first, rename that group.`;
    const message = `matches no member (${inWords(reasons) || "the plane has none"}), so Karmada would delete the resources from every member.${skipped} Change the placement. If a member joins or changes in this run, name it in the \`dependsOn\` option.`;
    return { path: "placement", message };
}
