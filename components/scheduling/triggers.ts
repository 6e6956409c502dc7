// Repeats when Karmada's scheduler places an object again.
import { isDeepStrictEqual } from "node:util";
import type { Placement } from "../client/bindings";
import { hasPods, PlacedObject, strategyOf } from "./filters";

export const replicasIn = (members: { replicas?: number }[] = []): number =>
    members.reduce((sum, { replicas = 0 }) => sum + replicas, 0);

/** Divided replicas stay where they are until their number or their placement changes. All else follows the members at once. */
export const followsMembers = ({ placement, binding }: PlacedObject): boolean =>
    !hasPods(binding) || strategyOf(placement) === "Duplicated";

/** Whether what has been written for an object makes the scheduler place it again, whatever its strategy is. */
export const isTriggered = (object: PlacedObject): boolean =>
    !!object.binding?.change?.isRescheduled ||
    hasNewPlacement(object) ||
    replicasIn(object.binding?.spec.clusters) !== (object.binding?.spec.replicas ?? 0);

const DEFAULTS: Record<string, unknown> = {
    minGroups: 1,
    spreadByField: "cluster",
    replicaSchedulingType: "Divided",
    replicaDivisionPreference: "Weighted",
};

/** Leaves out the defaults and the empty values, which Karmada adds to a placement or removes from it. */
function normalized(placement: Placement): Placement {
    const isEmpty = (key: string, value: unknown): boolean =>
        value === "" || value === null || isDeepStrictEqual(value, key === "matchLabels" ? {} : []);
    const drop = (key: string, value: unknown): unknown =>
        isEmpty(key, value) || DEFAULTS[key] === value ? undefined : value;
    return JSON.parse(JSON.stringify(placement, drop));
}

/** Whether the placement differs from the one that the scheduler used last. Of `clusterAffinities`, only the group in use counts. */
export function hasNewPlacement({ placement, binding }: PlacedObject): boolean {
    const applied = binding?.metadata.annotations?.["policy.karmada.io/applied-placement"];
    if (!applied) return true;
    const inUse = binding.status?.schedulerObservingAffinityName;
    const both = [JSON.parse(applied) as Placement, placement].map(normalized);
    const groups = both.map((each) => each.clusterAffinities?.find(({ affinityName }) => affinityName === inUse));
    const [old, next] = both.map((each, index) =>
        groups.every(Boolean) ? { ...each, clusterAffinities: groups[index], workloadAffinity: undefined } : each,
    );
    return !isDeepStrictEqual(old, next);
}
