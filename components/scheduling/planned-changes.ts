// Two changes can each be harmless, and together delete a workload. So each check also sees the changes that were
// checked before it in the same run, which a preview never writes, and which an `up` may not have written yet.
import type { PolicySpec } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { perRun } from "../inputs/per-run";
import { Fleet, keyOf } from "./forecast";

export interface PlannedChanges {
    /** For each member's name, what its Cluster will be, given what it is. A member that joins has no Cluster yet. */
    clusters: Map<string, (live: Cluster | undefined) => Cluster>;
    /** For each binding's key, the fields that its policy will give it. */
    policies: Map<string, PolicySpec>;
    /** Whether a member changes in a way that the preview does not know. */
    hasUnknownCluster?: boolean;
}

const planes = perRun(() => new Map<string, PlannedChanges>());

/** The changes to one plane that this run has checked so far. The caller adds its own. */
export function plannedChanges(clusterIdentifier: string): PlannedChanges {
    const changes = planes().get(clusterIdentifier) ?? { clusters: new Map(), policies: new Map() };
    planes().set(clusterIdentifier, changes);
    return changes;
}

export function withChanges(fleet: Fleet, { clusters, policies }: Partial<PlannedChanges>): Fleet {
    const byName = new Map(fleet.clusters.map((cluster) => [cluster.metadata.name, cluster]));
    for (const [name, change] of clusters ?? []) byName.set(name, change(byName.get(name)));
    const bindings = !policies?.size
        ? fleet.bindings
        : fleet.bindings.map((binding) => {
              const fields = policies.get(keyOf(binding.metadata));
              return fields ? { ...binding, spec: { ...binding.spec, ...fields } } : binding;
          });
    return { ...fleet, clusters: [...byName.values()], bindings };
}
