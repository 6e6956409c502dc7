// The combinations of fields in a placement that Karmada would refuse during `up`, or accept and then ignore.
import type {
    ClusterAffinityTermArgs,
    PlacementArgs,
    ReplicaSchedulingArgs,
    SpreadConstraintArgs,
} from "../arguments/placement";
import type { Placement } from "../client/bindings";
import { strategyOf } from "../scheduling/filters";
import { firstRepeated } from "../validation/kubernetes-object";
import { Problem, problemIf } from "../validation/problems";

const SCHEDULING = "placement.replicaScheduling";
const SPREAD = "placement.spreadConstraints";

export function placementProblems(placement: PlacementArgs): Problem[] {
    const { clusterAffinity, clusterAffinities, spreadConstraints = [], replicaScheduling } = placement;
    const { affinity, antiAffinity } = placement.workloadAffinity ?? {};
    const repeatedName = firstRepeated((clusterAffinities ?? []).map(({ affinityName }) => affinityName));
    return [
        ...problemIf(clusterAffinity && clusterAffinities, {
            path: "placement.clusterAffinities",
            message: "cannot go with clusterAffinity. Remove one of the two.",
        }),
        ...problemIf(repeatedName, {
            path: "placement.clusterAffinities",
            value: repeatedName,
            message: "is the affinityName of two groups. Rename one.",
        }),
        ...(replicaScheduling ? schedulingProblems(replicaScheduling) : []),
        ...spreadProblems(spreadConstraints),
        ...(clusterAffinities ?? []).flatMap((group, index) => overflowProblems(group, index, replicaScheduling)),
        ...problemIf(affinity && affinity.groupByLabelKey === antiAffinity?.groupByLabelKey, {
            path: "placement.workloadAffinity.antiAffinity.groupByLabelKey",
            value: affinity?.groupByLabelKey,
            message: "is also the key of affinity, and no group can be both together and apart. Choose another key.",
        }),
        ...problemIf(spreadConstraints.length > 0 && replicaScheduling && hasFixedWeights(replicaScheduling), {
            path: SPREAD,
            message:
                'is ignored by Karmada when replicas are divided by fixed or equal weights. Remove it, or use "Duplicated", "Aggregated" or a dynamicWeight.',
            restsOn: ["replicaSchedulingType", "replicaDivisionPreference", "weightPreference.dynamicWeight"].map(
                (field) => `${SCHEDULING}.${field}`,
            ),
        }),
    ];
}

function overflowProblems(
    { affinityName, overflowAffinities, ...affinity }: ClusterAffinityTermArgs,
    index: number,
    scheduling: ReplicaSchedulingArgs = { replicaSchedulingType: "Duplicated" },
): Problem[] {
    if (!overflowAffinities) return [];
    const path = `placement.clusterAffinities[${index}].overflowAffinities`;
    const repeated = firstRepeated([affinityName, ...overflowAffinities.map((group) => group.affinityName)]);
    return [
        ...problemIf(scheduling.replicaSchedulingType === "Duplicated" || hasFixedWeights(scheduling), {
            path,
            message: 'needs replicas that are divided by the room in each member. Use "Aggregated" or a dynamicWeight.',
            restsOn: [SCHEDULING],
        }),
        ...problemIf(Object.keys(affinity).length === 0, {
            path,
            message: "would never be used, because its group selects every member. Narrow that group.",
        }),
        ...problemIf(repeated, { path, value: repeated, message: "is the affinityName of two groups. Rename one." }),
    ];
}

const hasFixedWeights = (replicaScheduling: ReplicaSchedulingArgs): boolean =>
    strategyOf({ replicaScheduling } as Placement) === "Fixed";

function schedulingProblems(scheduling: ReplicaSchedulingArgs): Problem[] {
    const { replicaSchedulingType, replicaDivisionPreference, weightPreference } = scheduling;
    if (replicaSchedulingType === "Duplicated") {
        return (["replicaDivisionPreference", "weightPreference"] as const).flatMap((field) =>
            problemIf(scheduling[field], {
                path: `${SCHEDULING}.${field}`,
                value: scheduling[field],
                message: 'has no effect on replicas that are "Duplicated". Remove it, or use "Divided".',
            }),
        );
    }
    if (!weightPreference) return [];
    const path = `${SCHEDULING}.weightPreference`;
    return [
        ...problemIf(replicaDivisionPreference === "Aggregated", {
            path,
            message: 'has no effect on an "Aggregated" division. Remove it, or use "Weighted".',
        }),
        ...problemIf(!weightPreference.staticWeightList === !weightPreference.dynamicWeight, {
            path,
            message: "needs exactly one of staticWeightList and dynamicWeight. Give one of the two.",
            restsOn: [`${path}.staticWeightList`, `${path}.dynamicWeight`],
        }),
    ];
}

function spreadProblems(constraints: SpreadConstraintArgs[]): Problem[] {
    const fields = constraints.map(({ spreadByField = "cluster" }) => spreadByField);
    return [
        ...constraints.flatMap(({ minGroups = 1, maxGroups }, index) =>
            problemIf(minGroups > maxGroups, {
                path: `${SPREAD}[${index}].minGroups`,
                value: minGroups,
                message: `is more than maxGroups, which is ${maxGroups}. Lower it, or raise maxGroups.`,
            }),
        ),
        ...problemIf(firstRepeated(fields), {
            path: SPREAD,
            value: firstRepeated(fields),
            message: "is the spreadByField of two constraints. Merge them.",
        }),
        ...problemIf(fields.length > 0 && !fields.includes("cluster"), {
            path: SPREAD,
            message:
                'limits the regions, so Karmada also needs a limit on the members. Add one with spreadByField "cluster".',
        }),
    ];
}
