// Two changes can each be harmless, and together delete a workload. So each check also sees the changes that were
// checked before it in the same run, which a preview never writes, and which an `up` may not have written yet.
import type { Cluster } from "../client/clusters";
import { perRun } from "../inputs/per-run";
import type { PlannedBinding } from "./filters";
import { Fleet, keyOf } from "./forecast";

export interface Changes {
    /** For each member's name, what its Cluster will be, given what it is. A member that joins has no Cluster yet. */
    clusters?: Map<string, (live: Cluster | undefined) => Cluster>;
    bindings?: PlannedBinding[];
}

export interface PlannedChanges extends Required<Changes> {
    /** What the checks have read of the plane. */
    reads: Set<Fleet>;
    /** Whether a member changes in a way that the preview does not know. */
    hasUnknownCluster?: boolean;
}

/** By the planes' identifiers. */
export const changedPlanes = perRun(() => new Map<string, PlannedChanges>());

/** The changes to one plane that this run has checked so far. The caller adds its own. */
export function plannedChanges(installationId: string): PlannedChanges {
    const changes = changedPlanes().get(installationId) ?? { clusters: new Map(), bindings: [], reads: new Set() };
    changedPlanes().set(installationId, changes);
    return changes;
}

export function withChanges(fleet: Fleet, { clusters, bindings = [] }: Changes): Fleet {
    const byName = new Map(fleet.clusters.map((cluster) => [cluster.metadata.name, cluster]));
    for (const [name, change] of clusters ?? []) byName.set(name, change(byName.get(name)));
    const byKey = (all: PlannedBinding[]): PlannedBinding[] => [
        ...new Map(all.map((binding) => [keyOf(binding.metadata), binding])).values(),
    ];
    return {
        ...fleet,
        clusters: [...byName.values()],
        bindings: bindings.length > 0 ? byKey([...fleet.bindings, ...bindings]) : fleet.bindings,
    };
}
