// Checks a change to a member before it is written, because Karmada deletes an object wherever its placement no longer
// fits. The check covers every binding in the plane, whoever wrote its policy.
import { isDeepStrictEqual } from "node:util";
import * as pulumi from "@pulumi/pulumi";
import { Binding, listAllBindings } from "../client/bindings";
import { Cluster, isKarmadaTaint, listClusters } from "../client/clusters";
import { connectToPlane } from "../client/karmada-api";
import { deadlineIn } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import { groupsToTry, rulesOf, whyNotFit } from "../scheduling/filters";
import { Fleet, forecast, keyOf, lostClaims } from "../scheduling/forecast";
import { claimProblems, describeBinding, inWords, refuseUnchecked, removalWarnings } from "../scheduling/messages";
import { plannedChanges, withChanges } from "../scheduling/planned-changes";
import { Problem, problemIf, refuse } from "../validation/problems";
import type { Member } from "./settings";

/** The arguments of a member that a placement can select by. */
export interface Selectable {
    labels?: Record<string, string>;
    cloudProvider?: string;
    region?: string;
    zones?: string[];
    taints?: Cluster["spec"]["taints"];
}

const selectableOf = ({ metadata, spec }: Cluster): Selectable => ({
    labels: metadata.labels ?? {},
    cloudProvider: spec.provider,
    region: spec.region,
    zones: spec.zones ?? [],
    taints: (spec.taints ?? []).filter((taint) => !isKarmadaTaint(taint)).map(withoutTime),
});

type Taint = NonNullable<Selectable["taints"]>[number];

const withoutTime = ({ key, value = "", effect }: Taint): Taint => ({ key, value, effect });

function changedArguments(before: Cluster, after: Cluster): string {
    const [old, next] = [before, after].map(selectableOf);
    const paths = Object.keys(next) as (keyof Selectable)[];
    return paths.filter((path) => !isDeepStrictEqual(old[path], next[path])).join(", ");
}

/**
 * A Cluster once `patch` has taken the place of `previous`, the patch of the last `up`. What other tools have written
 * stays, unless the patch overwrites it. A member's first `up` also removes the taints that it does not declare.
 */
export function patched(live: Cluster | undefined, patch: Cluster, previous?: Cluster): Cluster {
    if (!live) return patch;
    const others = Object.entries(live.metadata.labels ?? {}).filter(
        ([key]) => previous?.metadata.labels?.[key] === undefined,
    );
    const field = <Name extends keyof Cluster["spec"]>(name: Name): Cluster["spec"][Name] =>
        patch.spec[name] ?? (previous?.spec[name] === undefined ? live.spec[name] : undefined);
    const liveTaints = live.spec.taints ?? [];
    const declared = ((previous ? field("taints") : patch.spec.taints) ?? []).map(
        (taint) => liveTaints.find((each) => isDeepStrictEqual(withoutTime(each), withoutTime(taint))) ?? taint,
    );
    return {
        metadata: { ...live.metadata, labels: { ...Object.fromEntries(others), ...patch.metadata.labels } },
        spec: {
            provider: field("provider"),
            region: field("region"),
            zones: field("zones"),
            taints: [...new Set([...declared, ...liveTaints.filter(isKarmadaTaint)])],
        },
        status: live.status,
    };
}

/** Each plane is read at most once in a run, however many members change. Its bindings are read only if needed. */
const planes = perRun(() => new Map<string, { clusters: Promise<Cluster[]>; bindings?: Promise<Binding[]> }>());

/**
 * `patch` holds the member's name and its selectable fields, and `previous` those of the last `up`, if it had one. A
 * preview that does not know the plane or the new values leaves the check to `up`.
 */
export async function checkRemovals(
    { subject, args, plane, timeoutSeconds }: Member,
    patch: Cluster | undefined,
    previous: Cluster | undefined,
): Promise<void> {
    const { kubeconfig, clusterIdentifier, version, featureGates } = plane;
    const identifier = await valueIfKnown(clusterIdentifier);
    const known = await valueIfKnown({ kubeconfig, version, featureGates });
    if (identifier === undefined) return;
    const planned = plannedChanges(identifier);
    if (!patch) planned.hasUnknownCluster = true;
    if (!patch || !known) return;
    const { name } = patch.metadata;
    const change = (live: Cluster | undefined): Cluster => patched(live, patch, previous);
    const earlier = { clusters: new Map(planned.clusters), policies: planned.policies };
    planned.clusters.set(name, change);

    const isPreview = pulumi.runtime.isDryRun();
    const deadline = deadlineIn(isPreview ? 0 : timeoutSeconds);
    const api = connectToPlane(subject, known.kubeconfig, deadline);
    const read = planes().get(identifier) ?? { clusters: listClusters(subject, api, deadline) };
    planes().set(identifier, read);
    const clusters = await read.clusters.catch((error: unknown) => {
        const path = previous ? changedArguments(previous, patch) : "";
        // The `up` of this preview may be what opens the plane, and it reads the plane before it writes the Cluster.
        return isPreview && !path ? [] : refuseUnchecked(subject, path || "clusterName", error);
    });
    const live = clusters.find(({ metadata }) => metadata.name === name);
    const path = live && changedArguments(live, change(live));
    if (!path) return;
    read.bindings ??= listAllBindings(subject, api, deadline);
    const bindings = await read.bindings.catch((error: unknown) => refuseUnchecked(subject, path, error));

    // Pulumi may write this change before the others of the run, or after them. It must be safe in both orders.
    const fleet = { clusters, bindings, rules: rulesOf(known) };
    const judge = (before: Fleet): Problem[] => memberChangeProblems(before, change(live), args.allowClaimDeletion);
    const ifFirst = judge(fleet);
    const ifLast = judge(withChanges(fleet, earlier));
    const isError = ({ isWarning }: Problem): boolean => !isWarning;
    refuse(subject, !ifFirst.some(isError) && ifLast.some(isError) ? ifLast : ifFirst);
}

/** What happens to the objects of a fleet when one of its Clusters becomes `changed`. */
export function memberChangeProblems(before: Fleet, changed: Cluster, allowClaimDeletion?: boolean): Problem[] {
    const { name } = changed.metadata;
    const old = before.clusters.find(({ metadata }) => metadata.name === name) ?? changed;
    const after = withChanges(before, { clusters: new Map([[name, () => changed]]) });
    const affected = before.bindings.flatMap((binding) => {
        const { placement, clusters } = binding.spec;
        if (!placement || !clusters?.length) return [];
        const object = { placement, binding };
        const fitsDifferently = groupsToTry(object).some(
            (group) =>
                !whyNotFit(object, group, old, before.rules) !== !whyNotFit(object, group, changed, before.rules),
        );
        if (!fitsDifferently && (old.spec.region === changed.spec.region || !placement.spreadConstraints)) return [];
        const [was, is] = [forecast(object, before), forecast(object, after)];
        return {
            binding,
            losesLastMember: was.candidates.length > 0 && is.candidates.length === 0,
            leaves: is.leaves.filter((member) => !was.leaves.includes(member)),
            mayLeave: is.mayLeave.filter((member) => !was.mayLeave.includes(member)),
        };
    });
    if (affected.length === 0) return [];

    // A workload that shares a claim with these may have been deselected earlier, so all bindings count as rescheduled.
    const all = new Set(before.bindings.map(({ metadata }) => keyOf(metadata)));
    const lostAnyway = new Map(lostClaims(before, all).map(({ binding, members }) => [binding, members]));
    const claims = lostClaims(after, all).flatMap(({ binding, members }) => {
        const lost = members.filter((member) => !lostAnyway.get(binding)?.includes(member));
        return lost.length > 0 ? [{ binding, members: lost }] : [];
    });
    const path = changedArguments(old, changed);
    const unplaced = affected.filter((each) => each.losesLastMember).map(({ binding }) => describeBinding(binding));
    const message = `leaves no member for objects that Karmada would then delete everywhere: ${inWords(unplaced)}. First give them another member or another placement, or delete them, in an \`up\` of its own. To rename a label, add the new one and change the placements, and remove the old one in a later \`up\`.`;
    return [
        ...removalWarnings(path, affected),
        ...problemIf(unplaced.length > 0, { path, message }),
        ...claimProblems(path, claims, allowClaimDeletion),
    ];
}
