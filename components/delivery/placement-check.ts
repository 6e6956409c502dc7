// Checks a policy before it is written, because Karmada deletes an object wherever its placement no longer fits.
import * as pulumi from "@pulumi/pulumi";
import type { Binding, Placement } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { valueIfKnown } from "../inputs/inputs";
import { groupsToTry, PlacedObject, rulesOf, selects, whyNotFit } from "../scheduling/filters";
import { Fleet, forecast, keyOf, lostClaims } from "../scheduling/forecast";
import { claimProblems, inWords, refuseUnchecked, removalWarnings } from "../scheduling/messages";
import { plannedChanges, withChanges } from "../scheduling/planned-changes";
import { Problem, refuse } from "../validation/problems";
import { connect, DeliverySettings, Selection } from "./delivery";
import { placementWithFailover } from "./failover";
import { HOW_TO_KEEP_CLAIMS } from "./mounted-claims";
import { bindingFinder, claimantOf } from "./policy-names";
import { gateProblems } from "./policy-rules";
import { namespacesOf } from "./templates";

/** What a policy is about to say. */
export interface PolicyChange {
    placement: Placement;
    propagateDeps: boolean;
    allowClaimDeletion?: boolean;
    /** The new value of `preserveResourcesOnDeletion`. */
    preserves?: boolean;
    /** The binding of each resource, or undefined for one that has none yet. */
    bindings: (Binding | undefined)[];
}

/** A preview that does not know the plane, the placement or a member's new settings leaves the check to `up`. */
export async function checkPlacement(delivery: DeliverySettings, selection: Selection): Promise<void> {
    const { subject, args, plane } = delivery;
    const { clusterIdentifier, version, featureGates } = plane;
    // The toleration for failover depends on the resources, which a preview may not know.
    const written = await valueIfKnown(placementWithFailover(delivery, selection.templates));
    const placement = (written ?? (await valueIfKnown(args.placement ?? {}))) as Placement | undefined;
    const gates = await valueIfKnown({ version, featureGates });
    if (gates) refuse(subject, gateProblems(args, placement ?? {}, gates));
    const known = await valueIfKnown({
        clusterIdentifier,
        namespace: delivery.namespace,
        policyName: selection.policyName,
    });
    const api = await connect(delivery);
    if (!placement || !gates || !known || !api) return;
    const templates = await valueIfKnown(selection.templates);
    const namespaces = [known.namespace, ...namespacesOf(templates ?? [])];
    const [clusters, bindings] = await Promise.all([api.clusters(), api.bindings(namespaces)]).catch((error: unknown) =>
        refuseUnchecked(subject, "placement", error),
    );
    const own = templates?.map(bindingFinder(bindings)) ?? [
        ...bindings.filter(({ metadata }) => claimantOf(metadata)?.name === known.policyName),
        undefined,
    ];
    const fields = { placement, propagateDeps: args.propagateDeps ?? true };
    const planned = plannedChanges(known.clusterIdentifier);
    if (planned.hasUnknownCluster) return;

    const live = { clusters, bindings, rules: rulesOf(gates) };
    const change = {
        ...fields,
        allowClaimDeletion: args.allowClaimDeletion,
        preserves: args.preserveResourcesOnDeletion,
        bindings: own,
    };
    const isError = ({ isWarning }: Problem): boolean => !isWarning;
    // In `up`, the policy may be written before a member that it does not depend on, so it must also be safe without it.
    const ifFirst = pulumi.runtime.isDryRun() ? [] : policyChangeProblems(live, change);
    const changed = withChanges(live, planned);
    refuse(subject, ifFirst.some(isError) ? ifFirst : policyChangeProblems(changed, change, planned.policies.keys()));
    for (const binding of own) if (binding) planned.policies.set(keyOf(binding.metadata), fields);
}

/** `otherChanges` are the keys of the bindings whose policies change in the same run. */
export function policyChangeProblems(
    fleet: Fleet,
    { placement, propagateDeps, allowClaimDeletion, preserves, bindings }: PolicyChange,
    otherChanges: Iterable<string> = [],
): Problem[] {
    const forecasts = bindings.map((binding) => ({ binding, ...forecast({ placement, binding }, fleet) }));
    const unplaced = forecasts.find(({ candidates }) => candidates.length === 0);
    if (unplaced) return [noMemberProblem({ placement, binding: unplaced.binding }, fleet)];

    const keys = bindings.flatMap((binding) => (binding ? [keyOf(binding.metadata)] : []));
    const after = withChanges(fleet, { policies: new Map(keys.map((key) => [key, { placement, propagateDeps }])) });
    const claims = lostClaims(after, new Set([...keys, ...otherChanges])).filter(({ binding: { metadata, spec } }) =>
        [metadata, ...(spec.requiredBy ?? [])].some((each) => keys.includes(keyOf(each))),
    );
    const removals = forecasts.flatMap(({ binding, ...rest }) => (binding ? [{ binding, ...rest }] : []));
    const stopsSending = !propagateDeps && bindings.some((binding) => binding?.spec.propagateDeps);
    return [
        ...weightProblems(
            placement,
            forecasts.flatMap(({ candidates }) => candidates),
            fleet,
        ),
        ...removalWarnings("placement", removals, preserves),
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
    if (members.length > 0 && unused.length > 0 && unused.length === weights.length)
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
