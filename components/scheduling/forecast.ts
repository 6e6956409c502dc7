// The package's one model of Karmada's scheduler. It is pure: it is given the Clusters and the bindings.
import type { Binding, Placement } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { groupsToTry, PlacedObject, SchedulerRules, whyNotFit } from "./filters";

/** A plane's Clusters and bindings, as they are or as a change would leave them. */
export interface Fleet {
    clusters: Cluster[];
    bindings: Binding[];
    rules: SchedulerRules;
}

/** What the scheduler will do with one object when it next places it. */
export interface Forecast {
    /** The members among which the scheduler will choose. If there are none, it deletes the object everywhere. */
    candidates: Cluster[];
    /** The members that have the object and will lose it. */
    leaves: string[];
    /** The members among which the scheduler will drop some, because they exceed a spread constraint. */
    mayLeave: string[];
}

/** Forecasts an object's own placement. A member whose share of the replicas falls to zero keeps the object. */
export function forecast(object: PlacedObject, { clusters, rules }: Fleet): Forecast {
    const { placement, binding } = object;
    const groups = groupsToTry(object).map((group) =>
        clusters.filter((cluster) => !whyNotFit(object, group, cluster, rules)),
    );
    const candidates = groups.find((members) => members.length > 0 && !isTooFew(placement, members)) ?? groups[0];
    const current = new Set(binding?.spec.clusters?.map(({ name }) => name));
    const kept = candidates.filter(({ metadata }) => current.has(metadata.name));
    for (const { metadata } of kept) current.delete(metadata.name);
    const mayLeave = isTooMany(placement, kept) ? kept.map(({ metadata }) => metadata.name) : [];
    return { candidates, leaves: [...current], mayLeave };
}

/** The scheduler counts only members and regions. */
const countBy = (field: string, members: Cluster[]): number =>
    field === "region" ? new Set(members.map(({ spec }) => spec.region)).size : members.length;

const isTooFew = ({ spreadConstraints = [] }: Placement, members: Cluster[]): boolean =>
    spreadConstraints.some(
        ({ spreadByField = "cluster", minGroups = 1 }) => countBy(spreadByField, members) < minGroups,
    );

const isTooMany = ({ spreadConstraints = [] }: Placement, members: Cluster[]): boolean =>
    spreadConstraints.some(
        ({ spreadByField = "cluster", maxGroups }) => maxGroups && countBy(spreadByField, members) > maxGroups,
    );

/** The kinds whose deletion in a member deletes stored data. A Namespace takes its claims with it. */
const KINDS_WITH_DATA = ["PersistentVolumeClaim", "PersistentVolume", "Namespace"];

export interface LostClaim {
    binding: Binding;
    members: string[];
}

export const keyOf = ({ namespace = "", name }: { namespace?: string; name: string }): string => `${namespace}/${name}`;

/**
 * The claims that the scheduler may delete in a member once it has placed the objects of `rescheduled` again. A claim
 * stays in a member while its own placement keeps it there, or a workload that depends on it stays.
 */
export function lostClaims(fleet: Fleet, rescheduled: Set<string>): LostClaim[] {
    const byKey = new Map(fleet.bindings.map((binding) => [keyOf(binding.metadata), binding]));
    const namesOf = (clusters: { name: string }[] = []): string[] => clusters.map(({ name }) => name);
    const keptOf = (binding: Binding | undefined, members: string[]): string[] => {
        const placement = binding?.spec.placement;
        if (!placement || !rescheduled.has(keyOf(binding.metadata))) return members;
        const { leaves, mayLeave } = forecast({ placement, binding }, fleet);
        return members.filter((name) => !leaves.includes(name) && !mayLeave.includes(name));
    };
    return fleet.bindings.flatMap((binding) => {
        const { resource, clusters, requiredBy = [], preserveResourcesOnDeletion } = binding.spec;
        if (resource.apiVersion !== "v1" || !KINDS_WITH_DATA.includes(resource.kind) || preserveResourcesOnDeletion)
            return [];
        const lost = new Set([clusters, ...requiredBy.map((user) => user.clusters)].flatMap(namesOf));
        const keptByWorkloads = requiredBy.flatMap((user) => {
            const workload = byKey.get(keyOf(user));
            return workload && !workload.spec.propagateDeps ? [] : keptOf(workload, namesOf(user.clusters));
        });
        for (const name of [...keptOf(binding, namesOf(clusters)), ...keptByWorkloads]) lost.delete(name);
        return lost.size > 0 ? [{ binding, members: [...lost] }] : [];
    });
}
