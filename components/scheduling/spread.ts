// Repeats how Karmada's scheduler chooses among the members that fit, when a placement has spread constraints.
import type { Placement } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { hasPods, PlacedObject, strategyOf } from "./filters";

/** The members that the scheduler will surely choose, and those among which the free room decides. */
export interface Choice {
    sure: Cluster[];
    maybe: Cluster[];
}

interface Limits {
    minGroups: number;
    maxGroups: number;
}

/** The scheduler ignores the constraints when the weights are fixed. */
function limitsOf(placement: Placement, field: string): Limits | undefined {
    const constraint = placement.spreadConstraints?.find(({ spreadByField = "cluster" }) => spreadByField === field);
    return constraint && strategyOf(placement) !== "Fixed"
        ? { minGroups: constraint.minGroups || 1, maxGroups: constraint.maxGroups ?? Infinity }
        : undefined;
}

const regionsOf = (members: Cluster[]): (string | undefined)[] => [...new Set(members.map(({ spec }) => spec.region))];

export function isTooFew(placement: Placement, members: Cluster[]): boolean {
    const { minGroups: leastMembers = 1 } = limitsOf(placement, "cluster") ?? {};
    const { minGroups: leastRegions = 1, maxGroups: mostRegions } = limitsOf(placement, "region") ?? {};
    const sizes = regionsOf(members).map((region) => members.filter(({ spec }) => spec.region === region).length);
    const largest = sizes.sort((a, b) => b - a).slice(0, mostRegions);
    return sizes.length < leastRegions || largest.reduce((sum, size) => sum + size, 0) < leastMembers;
}

/**
 * The scheduler prefers the members that have the object already, then those with the most room, and then the first by name.
 * `overflows` says that it would first sort the members by their overflow groups.
 */
export function choose(object: PlacedObject, members: Cluster[], overflows: boolean): Choice {
    const { placement, binding } = object;
    const { maxGroups: most = Infinity } = limitsOf(placement, "cluster") ?? {};
    const { minGroups: leastRegions } = limitsOf(placement, "region") ?? {};
    const current = new Set(binding?.spec.clusters?.map(({ name }) => name));
    const [kept, others] = [true, false].map((has) =>
        members.filter(({ metadata }) => current.has(metadata.name) === has),
    );
    const open = { sure: [], maybe: members };
    // The scheduler takes more regions than it must only if their scores say so.
    if (leastRegions && regionsOf(members).length > leastRegions) return open;
    if (members.length <= most) return { sure: members, maybe: [] };
    // Each region gets one member, whatever the order is.
    if (overflows || (leastRegions && (regionsOf(kept).length < leastRegions || kept.length > most))) return open;
    if (!hasPods(binding)) {
        const byName = (some: Cluster[]): Cluster[] =>
            some.sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
        return { sure: [...byName(kept), ...byName(others)].slice(0, most), maybe: [] };
    }
    if (kept.length > most) return { sure: [], maybe: kept };
    return { sure: kept, maybe: kept.length < most ? others : [] };
}
