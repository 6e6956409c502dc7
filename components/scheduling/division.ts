// Repeats how Karmada's scheduler divides a workload's replicas among the members that it has chosen.
import type { Cluster } from "../client/clusters";
import { PlacedObject, SchedulerRules, selects } from "./filters";
import { anyOf, Doubt, exactly, isExact, Outcome, Presence, Shares } from "./shares";

interface Weight {
    name: string;
    weight: number;
}

/** Webster's method. A tie goes to the member with fewer replicas, and then to the first name, or to the last. */
function apportion(replicas: number, weights: Weight[], prefersLastName: boolean): Shares {
    const sum = weights.reduce((total, { weight }) => total + weight, 0);
    // Each member starts just below its result, so that the loop is short for any number of replicas.
    const perWeight = Math.max(replicas - weights.length, 0) / (sum || 1);
    const rows = weights.map((each) => ({ ...each, count: Math.floor(each.weight * perWeight) }));
    rows.sort((a, b) => (a.name < b.name === prefersLastName ? 1 : -1));
    const claimOf = ({ weight, count }: (typeof rows)[number]): number => weight / (2 * count + 1);
    for (let given = rows.reduce((total, { count }) => total + count, 0); given < replicas; given++) {
        const next = rows.reduce((best, each) =>
            (claimOf(each) - claimOf(best) || best.count - each.count) > 0 ? each : best,
        );
        next.count++;
    }
    return new Map(rows.map(({ name, count }) => [name, exactly(count)]));
}

/** Karmada takes the direction of ties from the lowest bit of the uid's FNV-1a hash, which is 1 if the bytes' sum is even. */
function byWeights({ binding }: PlacedObject, weights: Weight[]): Outcome {
    const { replicas = 0, resource } = binding?.spec ?? {};
    const hasEvenSum = (uid: string): boolean => Buffer.from(uid).reduce((sum, byte) => sum + byte, 0) % 2 === 0;
    const directions = resource?.uid ? [hasEvenSum(resource.uid)] : [true, false];
    const shares = anyOf(directions.map((direction) => apportion(replicas, weights, direction)));
    return { shares, doubts: isExact(shares) ? [] : [Doubt.Tie] };
}

export function divideByFixedWeights(object: PlacedObject, members: Cluster[], rules: SchedulerRules): Outcome {
    const given = object.placement.replicaScheduling?.weightPreference?.staticWeightList ?? [];
    const weights = members.map((member) => ({
        name: member.metadata.name,
        weight: Math.max(0, ...given.map((each) => (selects(each.targetCluster, member, rules) ? each.weight : 0))),
    }));
    const isEqual = weights.every(({ weight }) => weight === 0);
    return byWeights(object, isEqual ? weights.map(({ name }) => ({ name, weight: 1 })) : weights);
}

/** For `Aggregated` and for a dynamic weight. The room counts only for the replicas that the members do not have yet. */
export function divideByRoom(object: PlacedObject, members: Cluster[]): Outcome {
    const { replicas = 0, clusters = [] } = object.binding?.spec ?? {};
    const current = members.map(({ metadata: { name } }) => ({
        name,
        weight: clusters.find((each) => each.name === name)?.replicas ?? 0,
    }));
    const missing = current.reduce((rest, { weight }) => rest - weight, replicas);
    const between = (bounds: (count: number) => [number, number]): Shares =>
        new Map(
            current.map(({ name, weight }) => {
                const [least, most] = bounds(weight);
                return [name, { presence: Presence.Sure, least, most }];
            }),
        );
    if (missing >= 0) {
        const shares = between((count) => [members.length > 1 ? count : replicas, count + missing]);
        return { shares, doubts: isExact(shares) ? [] : [Doubt.ByRoom], needsRoom: missing > 0 };
    }
    if (object.placement.replicaScheduling?.replicaDivisionPreference !== "Aggregated")
        return byWeights(object, current);

    // Only the largest shares that together suffice keep any replicas.
    const largest = current.sort((a, b) => b.weight - a.weight);
    let [count, sum] = [0, 0];
    while (sum < replicas) sum += largest[count++].weight;
    if (count > 0 && largest[count]?.weight === largest[count - 1].weight)
        return { shares: between((had) => [0, Math.min(had, replicas)]), doubts: [Doubt.Tie] };
    return byWeights(
        object,
        largest.map(({ name, weight }, index) => ({ name, weight: index < count ? weight : 0 })),
    );
}
