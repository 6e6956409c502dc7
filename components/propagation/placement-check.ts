// Checks a policy before it is written, because Karmada deletes an object wherever its placement no longer fits.
import * as pulumi from "@pulumi/pulumi";
import type { Binding, Placement } from "../client/bindings";
import { valueIfKnown } from "../inputs/inputs";
import { isGateOnInPlane, PlaneGates } from "../karmada/feature-gates";
import { groupsToTry, PlacedObject, rulesOf, whyNotFit } from "../scheduling/filters";
import { Fleet, forecast, keyOf, lostClaims } from "../scheduling/forecast";
import { claimProblems, inWords, refuseUnchecked, removalWarnings } from "../scheduling/messages";
import { plannedChanges, withChanges } from "../scheduling/planned-changes";
import { Problem, problemIf, refuse } from "../validation/problems";
import { placementWithFailover } from "./failover";
import { HOW_TO_KEEP_CLAIMS } from "./mounted-claims";
import { bindingOf, connectToNamespace, POLICY_NAME } from "./namespace-api";
import type { Propagation } from "./settings";

/** What a policy is about to say. */
export interface PolicyChange {
    placement: Placement;
    propagateDeps: boolean;
    allowClaimDeletion?: boolean;
    /** The binding of each resource, or undefined for one that has none yet. */
    bindings: (Binding | undefined)[];
}

/** A preview that does not know the plane, the placement or a member's new settings leaves the check to `up`. */
export async function checkPlacement(propagation: Propagation, policyName: string): Promise<void> {
    const { subject, args, plane } = propagation;
    const { clusterIdentifier, version, featureGates } = plane;
    // The toleration for failover depends on the resources, which a preview may not know.
    const written = (await valueIfKnown(placementWithFailover(propagation))) as Placement | undefined;
    const placement = written ?? (await valueIfKnown(args.placement ?? {}));
    const known = await valueIfKnown({ clusterIdentifier, version, featureGates });
    if (known) refuse(subject, dependencyGateProblems(args.propagateDeps, known));
    const api = await connectToNamespace(propagation);
    if (!placement || !known || !api) return;
    const [clusters, bindings] = await Promise.all([api.clusters(), api.bindings()]).catch((error: unknown) =>
        refuseUnchecked(subject, "placement", error),
    );
    const templates = await valueIfKnown(propagation.templates);
    const own = templates?.map((template) => bindingOf(bindings, template)) ?? [
        ...bindings.filter(({ metadata }) => metadata.annotations?.[POLICY_NAME] === policyName),
        undefined,
    ];
    const fields = { placement, propagateDeps: args.propagateDeps ?? true };
    const planned = plannedChanges(known.clusterIdentifier);
    if (planned.hasUnknownCluster) return;

    const live = { clusters, bindings, rules: rulesOf(known) };
    const change = { ...fields, allowClaimDeletion: args.allowClaimDeletion, bindings: own };
    const isError = ({ isWarning }: Problem): boolean => !isWarning;
    // In `up`, the policy may be written before a member that it does not depend on, so it must also be safe without it.
    const ifFirst = pulumi.runtime.isDryRun() ? [] : policyChangeProblems(live, change);
    const changed = withChanges(live, planned);
    refuse(subject, ifFirst.some(isError) ? ifFirst : policyChangeProblems(changed, change, planned.policies.keys()));
    for (const binding of own) if (binding) planned.policies.set(keyOf(binding.metadata), fields);
}

/** Without its feature gate, Karmada stores `propagateDeps` in the policy, and sends no dependency. */
function dependencyGateProblems(value: boolean | undefined, plane: PlaneGates): Problem[] {
    return problemIf(value && !isGateOnInPlane(plane, "PropagateDeps"), {
        path: "propagateDeps",
        value,
        message:
            "has no effect, because the plane's feature gate PropagateDeps is off. Switch that gate on, or remove this argument and list the dependencies in resources.",
    });
}

/** `otherChanges` are the keys of the bindings whose policies change in the same run. */
export function policyChangeProblems(
    fleet: Fleet,
    { placement, propagateDeps, allowClaimDeletion, bindings }: PolicyChange,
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
        ...removalWarnings("placement", removals),
        ...(stopsSending
            ? claimProblems("propagateDeps", claims, allowClaimDeletion, HOW_TO_KEEP_CLAIMS)
            : claimProblems("placement", claims, allowClaimDeletion)),
    ];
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
