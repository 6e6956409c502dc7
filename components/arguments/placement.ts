import type { core, meta } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { labelValue, qualifiedName } from "../validation/kubernetes";
import { choice, kubernetesObject, orEmpty, withRule } from "../validation/kubernetes-object";
import { integer, oneOf, scalarAs } from "../validation/scalars";
import { block, input, list, Schema, Shape } from "../validation/shapes";
import { labelSelector } from "./label-selector";
import { clusterName } from "./member";

export const ClusterField = {
    /** The member's `cloudProvider`. */
    Provider: "provider",
    /** The member's `region`. */
    Region: "region",
    /** The member's `zones`. `In` must list one of them, and before Karmada 1.18 all of them. */
    Zone: "zone",
} as const;
/** A field of a member that a placement can select by. */
export type ClusterField = (typeof ClusterField)[keyof typeof ClusterField];

export const FieldOperator = {
    /** The field has one of the values. */
    In: "In",
    /** The field has none of the values, or is not set. */
    NotIn: "NotIn",
} as const;
/** How a member's field is compared with a list of values. */
export type FieldOperator = (typeof FieldOperator)[keyof typeof FieldOperator];

export const SpreadField = {
    /** Each member is a group of its own. */
    Cluster: "cluster",
    /** The members of one region are a group. */
    Region: "region",
} as const;
/** What a spread constraint groups the members by. Karmada's scheduler supports no other grouping. */
export type SpreadField = (typeof SpreadField)[keyof typeof SpreadField];

export const ReplicaSchedulingType = {
    /** Each member runs all the replicas. */
    Duplicated: "Duplicated",
    /** The members share the replicas. */
    Divided: "Divided",
} as const;
/** Whether each member runs all of a workload's replicas, or a share of them. */
export type ReplicaSchedulingType = (typeof ReplicaSchedulingType)[keyof typeof ReplicaSchedulingType];

export const ReplicaDivisionPreference = {
    /** The replicas go to as few members as have room for them. */
    Aggregated: "Aggregated",
    /** The replicas are divided by `weightPreference`, or equally without it. */
    Weighted: "Weighted",
} as const;
/** How replicas are divided among the members. */
export type ReplicaDivisionPreference = (typeof ReplicaDivisionPreference)[keyof typeof ReplicaDivisionPreference];

/**
 * The measures from which Karmada can compute each member's weight. There is no type of this name, because older
 * versions of Pulumi's SDK cannot make a schema for other languages from a type that has only one value.
 */
export const DynamicWeight = {
    /** A member's weight is the number of replicas that it has room for. */
    AvailableReplicas: "AvailableReplicas",
} as const;

/** A condition on one field of a member. */
export interface FieldRequirementArgs {
    /** The field to compare. */
    key: ClusterField;
    /** How to compare it. */
    operator: FieldOperator;
    /** The values to compare it with. */
    values: pulumi.Input<pulumi.Input<string>[]>;
}

/** Selects members by their cloud provider, region and zones. */
export interface FieldSelectorArgs {
    /** The conditions, all of which must hold. */
    matchExpressions: FieldRequirementArgs[];
}

/** Selects the members that meet every condition that is given. */
export interface ClusterAffinityArgs {
    /** The names of the members to select. Default: any name. */
    clusterNames?: pulumi.Input<pulumi.Input<string>[]>;
    /** The names of members that are never selected. Default: none. */
    exclude?: pulumi.Input<pulumi.Input<string>[]>;
    /** Selects members by their `labels`. Default: any labels. */
    labelSelector?: pulumi.Input<meta.v1.LabelSelector>;
    /** Selects members by their cloud provider, region and zones. Default: any. */
    fieldSelector?: FieldSelectorArgs;
}

/** A named group of members. */
export interface ClusterAffinityTermArgs extends ClusterAffinityArgs {
    /** The group's name, which must be unique in the placement. */
    affinityName: string;
    /**
     * Further groups that get the replicas for which this one has no room. They need Karmada 1.18, and replicas that are
     * `Aggregated` or have a `dynamicWeight`. At zero replicas, a workload that requests no resources leaves these
     * groups. Default: none.
     */
    overflowAffinities?: OverflowAffinityArgs[];
}

/** A group of members for the replicas that the groups before it have no room for. */
export interface OverflowAffinityArgs extends ClusterAffinityArgs {
    /** The group's name, which must differ from those of the groups before it. */
    affinityName: string;
}

/** Workloads that have the same value under a label form a group. */
export interface WorkloadAffinityTermArgs {
    /** The key of that label. */
    groupByLabelKey: string;
}

/** Places workloads with or apart from other workloads of their namespace. It needs the feature gate `WorkloadAffinity`. */
export interface WorkloadAffinityArgs {
    /** The workloads of a group run in the same members. */
    affinity?: WorkloadAffinityTermArgs;
    /** The workloads of a group run in different members. */
    antiAffinity?: WorkloadAffinityTermArgs;
}

/** Limits the number of members, or of regions, that a workload runs in. */
export interface SpreadConstraintArgs {
    /** What to count. Default: `cluster`. */
    spreadByField?: SpreadField;
    /** The smallest number of members or regions. Default: 1. */
    minGroups?: number;
    /** The largest number of members or regions. */
    maxGroups: number;
}

/** The weight of each member in a group. */
export interface StaticWeightArgs {
    /** The members that have this weight. */
    targetCluster: ClusterAffinityArgs;
    /** A member's share of the replicas is its weight divided by the sum of all weights. */
    weight: number;
}

/** The weights by which replicas are divided. Give one of the two fields. */
export interface WeightPreferenceArgs {
    /** Fixed weights. A member that has no weight gets the workload with no replicas. */
    staticWeightList?: StaticWeightArgs[];
    /** Has Karmada compute the weights. The only choice is `AvailableReplicas`: the replicas that a member has room for. */
    dynamicWeight?: string;
}

/** How many replicas each member runs. */
export interface ReplicaSchedulingArgs {
    /** Whether each member runs all the replicas, or a share. Default: `Divided`. */
    replicaSchedulingType?: ReplicaSchedulingType;
    /** How `Divided` replicas are divided. Default: `Weighted`. */
    replicaDivisionPreference?: ReplicaDivisionPreference;
    /** The weights of a `Weighted` division. Default: equal weights. */
    weightPreference?: WeightPreferenceArgs;
}

/** Which members get the resources. The fields have the names and meanings of those in a PropagationPolicy. */
export interface PlacementArgs {
    /** The members to choose from. Default: all members. */
    clusterAffinity?: ClusterAffinityArgs;
    /**
     * Groups of members. Karmada uses the first that fits, and moves on when that one no longer does, but it never goes back
     * to an earlier group. Give this or `clusterAffinity`, not both.
     */
    clusterAffinities?: ClusterAffinityTermArgs[];
    /** The members' taints that the resources tolerate. Default: none. */
    clusterTolerations?: pulumi.Input<pulumi.Input<core.v1.Toleration>[]>;
    /** Limits on the number of members and regions. Default: no limits. */
    spreadConstraints?: SpreadConstraintArgs[];
    /** How many replicas each member runs. Default: each member runs all the replicas. */
    replicaScheduling?: ReplicaSchedulingArgs;
    /** Keeps workloads together or apart. Default: each is placed alone. */
    workloadAffinity?: WorkloadAffinityArgs;
}

/** @internal */
export const someOf = <T>(item: Schema<T>, ifEmpty = "is empty. Give at least one entry."): Schema<T[]> =>
    withRule(list(item), (entries) => entries.length === 0 && ifEmpty);

const fieldRequirement = block<FieldRequirementArgs>(
    { key: oneOf(ClusterField), operator: oneOf(FieldOperator), values: input(someOf(input(labelValue))) },
    ["key", "operator", "values"],
);

const affinityShape: Shape<ClusterAffinityArgs> = {
    clusterNames: input(
        someOf(input(clusterName), "is empty, which Karmada reads as every member. Name a member, or leave it out."),
    ),
    exclude: input(list(input(clusterName))),
    labelSelector: input(labelSelector),
    fieldSelector: block<FieldSelectorArgs>({ matchExpressions: someOf(fieldRequirement) }, ["matchExpressions"]),
};

/** @internal */
export const clusterAffinitySchema = block(affinityShape);

const affinityName = withRule(qualifiedName, (name) => name.length > 32 && "is too long. Use at most 32 characters.");

const seconds = scalarAs("must be a whole number. Give the seconds without a unit.", (text) =>
    /^-?\d{1,18}$/.test(text) ? Number(text) : undefined,
);

/** Karmada has fewer operators and effects than Kubernetes. */
const clusterToleration = kubernetesObject<core.v1.Toleration>(
    {
        key: orEmpty(qualifiedName),
        operator: orEmpty(choice("Equal", "Exists")),
        value: labelValue,
        effect: orEmpty(choice("NoSchedule", "NoExecute")),
        tolerationSeconds: seconds,
    },
    [],
    ({ key, operator, value, effect, tolerationSeconds }) => [
        !key &&
            operator !== "Exists" && ["key", "is missing. Give it, or tolerate every taint with the operator Exists."],
        operator === "Exists" && !!value && ["value", "cannot go with the operator Exists. Remove it, or use Equal."],
        tolerationSeconds !== undefined &&
            effect !== "NoExecute" && [
                "tolerationSeconds",
                "needs the effect NoExecute. Set that effect, or remove it.",
            ],
    ],
);

const count = integer(1, 2 ** 31 - 1);

const staticWeight = block<StaticWeightArgs>({ targetCluster: clusterAffinitySchema, weight: count }, [
    "targetCluster",
    "weight",
]);

const overflowAffinities = someOf(block<OverflowAffinityArgs>({ ...affinityShape, affinityName }, ["affinityName"]));

const workloadAffinityTerm = block<WorkloadAffinityTermArgs>({ groupByLabelKey: qualifiedName }, ["groupByLabelKey"]);

/** @internal */
export const placementSchema = block<PlacementArgs>({
    clusterAffinity: clusterAffinitySchema,
    clusterAffinities: someOf(
        block<ClusterAffinityTermArgs>({ ...affinityShape, affinityName, overflowAffinities }, ["affinityName"]),
    ),
    clusterTolerations: input(list(input(clusterToleration))),
    spreadConstraints: list(
        block<SpreadConstraintArgs>({ spreadByField: oneOf(SpreadField), minGroups: count, maxGroups: count }, [
            "maxGroups",
        ]),
    ),
    replicaScheduling: block<ReplicaSchedulingArgs>({
        replicaSchedulingType: oneOf(ReplicaSchedulingType),
        replicaDivisionPreference: oneOf(ReplicaDivisionPreference),
        weightPreference: block<WeightPreferenceArgs>({
            staticWeightList: someOf(staticWeight),
            dynamicWeight: oneOf(DynamicWeight),
        }),
    }),
    workloadAffinity: block<WorkloadAffinityArgs>({
        affinity: workloadAffinityTerm,
        antiAffinity: workloadAffinityTerm,
    }),
});
