// Checks a change to a member before it is written, because Karmada deletes an object wherever its placement no longer
// fits. The check covers every binding in the plane, whoever wrote its policy.
import { isDeepStrictEqual } from "node:util";
import * as pulumi from "@pulumi/pulumi";
import { listAllBindings } from "../client/bindings";
import { Cluster, isKarmadaTaint, listClusters } from "../client/clusters";
import { connectToPlane } from "../client/karmada-api";
import { deadlineIn } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import { rulesOf } from "../scheduling/filters";
import { Fleet, forecast } from "../scheduling/forecast";
import { claimProblems, describeBinding, inWords, refuseUnchecked } from "../scheduling/messages";
import { lostClaims, memberChangesOf } from "../scheduling/moves";
import { plannedChanges, withChanges } from "../scheduling/planned-changes";
import { leaveOutOfForecast } from "../scheduling/preview";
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

/** A member that joins has no Cluster before. */
function changedArguments(before: Cluster | undefined, after: Cluster): string {
    if (!before) return "clusterName";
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
const planes = perRun(() => new Map<string, { clusters: Promise<Cluster[]>; fleet?: Promise<Fleet> }>());

/**
 * `patch` holds the member's name and its selectable fields, and `previous` those of the last `up`, if it had one. A
 * preview that does not know the plane or the new values leaves the check to `up`.
 */
export async function checkRemovals(
    { subject, args, plane, timeoutSeconds }: Member,
    patch: Cluster | undefined,
    previous: Cluster | undefined,
): Promise<void> {
    const { kubeconfig, installationId, version, featureGates } = plane;
    const identifier = await valueIfKnown(installationId);
    const known = await valueIfKnown({ kubeconfig, version, featureGates });
    if (identifier === undefined) return leaveOutOfForecast(subject);
    const planned = plannedChanges(identifier);
    if (!patch) planned.hasUnknownCluster = true;
    if (!patch || !known) return leaveOutOfForecast(subject);
    const { name } = patch.metadata;
    const change = (live: Cluster | undefined): Cluster => patched(live, patch, previous);
    const earlier = { clusters: new Map(planned.clusters), bindings: planned.bindings };
    planned.clusters.set(name, change);

    const isPreview = pulumi.runtime.isDryRun();
    const deadline = deadlineIn(isPreview ? 0 : timeoutSeconds);
    const api = connectToPlane(subject, known.kubeconfig, deadline);
    const read = planes().get(identifier) ?? { clusters: listClusters(subject, api, deadline) };
    planes().set(identifier, read);
    const clusters = await read.clusters.catch((error: unknown) => {
        const path = previous ? changedArguments(previous, patch) : "";
        // The `up` of this preview may be what opens the plane, and it reads the plane before it writes the Cluster.
        return isPreview && !path ? undefined : refuseUnchecked(subject, path || "clusterName", error);
    });
    if (!clusters) return leaveOutOfForecast(subject);
    const live = clusters.find(({ metadata }) => metadata.name === name);
    const path = changedArguments(live, change(live));
    if (!path) return;
    const rules = rulesOf(known);
    read.fleet ??= listAllBindings(subject, api, deadline).then((bindings) => ({ clusters, bindings, rules }));
    const fleet = await read.fleet.catch((error: unknown) => refuseUnchecked(subject, path, error));
    planned.reads.add(fleet);

    // Pulumi may write this change before the others of the run, or after them. It must be safe in both orders.
    const judge = (before: Fleet): Problem[] => memberChangeProblems(before, change(live), args.allowClaimDeletion);
    const ifFirst = judge(fleet);
    const ifLast = judge(withChanges(fleet, earlier));
    const isError = ({ isWarning }: Problem): boolean => !isWarning;
    refuse(subject, !ifFirst.some(isError) && ifLast.some(isError) ? ifLast : ifFirst);
}

/** What speaks against a Cluster of the fleet becoming `changed`, or joining as that. */
export function memberChangeProblems(before: Fleet, changed: Cluster, allowClaimDeletion?: boolean): Problem[] {
    const { name } = changed.metadata;
    const old = before.clusters.find(({ metadata }) => metadata.name === name);
    const after = withChanges(before, { clusters: new Map([[name, () => changed]]) });
    const path = changedArguments(old, changed);
    const unplaced = (old ? before.bindings.filter(memberChangesOf(before, after)) : [])
        .filter((binding) => {
            const { placement, clusters } = binding.spec;
            const hasMember = (fleet: Fleet): boolean =>
                !!placement && forecast({ placement, binding }, fleet).candidates.length > 0;
            return clusters?.length && !hasMember(after) && hasMember(before);
        })
        .map(describeBinding);
    const message = `leaves no member for objects that Karmada would then delete everywhere: ${inWords(unplaced)}. First give them another member or another placement, or delete them, in an \`up\` of its own. To rename a label, add the new one and change the placements, and remove the old one in a later \`up\`.`;
    return [
        ...problemIf(unplaced.length > 0, { path, message }),
        ...claimProblems(path, lostClaims(before, after), allowClaimDeletion),
    ];
}
