// Repeats the filters of Karmada's scheduler, which decide whether one member may have one object.
import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import type { Affinity, Binding, Placement } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { matchesLabels, meets } from "../cluster/selectors";
import { isGateOnInPlane, PlaneGates } from "../karmada/feature-gates";
import { releaseOf } from "../karmada/releases";

type Taint = NonNullable<Cluster["spec"]["taints"]>[number];
type Toleration = pulumi.Unwrap<core.v1.Toleration>;

/** What differs between the schedulers of two planes. */
export interface SchedulerRules {
    /** Whether `zone In [...]` selects a member only if it lists all the member's zones. */
    needsAllZones: boolean;
    /** Whether a `NoExecute` taint removes the objects that a member has already. */
    evicts: boolean;
}

/** The rules of the plane whose connection has this version and these feature gates. */
export const rulesOf = (plane: PlaneGates): SchedulerRules => ({
    needsAllZones: releaseOf(plane.version).zoneSelectorNeedsAllZones,
    evicts: isGateOnInPlane(plane, "Failover"),
});

/** A binding as it is, or as a change of this run will leave it. One for a new object has no uid and no members. */
export interface PlannedBinding extends Binding {
    /** It is given if the run writes the object or its policy. */
    change?: {
        /** Whether `spec.replicas` is only the earlier count, because the package cannot read the new one. */
        assumesReplicas?: boolean;
        /** Whether the scheduler places the object again even if its placement and its replicas stay. */
        isRescheduled?: boolean;
    };
}

/** An object to place. It has no binding if a preview does not know it. */
export interface PlacedObject {
    placement: Placement;
    binding?: PlannedBinding;
}

/** Whether Karmada counts the object as a workload. A DaemonSet is none, because it has no replicas. */
export const hasPods = (binding?: Binding): boolean =>
    !!(binding?.spec.replicas || binding?.spec.replicaRequirements || binding?.spec.components?.length);

/** `Fixed` divides the replicas by static or equal weights, and `ByRoom` is `Aggregated` or a dynamic weight. */
export function strategyOf({ replicaScheduling: scheduling }: Placement): "Duplicated" | "Fixed" | "ByRoom" {
    if (!scheduling || scheduling.replicaSchedulingType === "Duplicated") return "Duplicated";
    const isByRoom =
        scheduling.replicaDivisionPreference === "Aggregated" || scheduling.weightPreference?.dynamicWeight;
    return isByRoom ? "ByRoom" : "Fixed";
}

/**
 * The groups of members that the scheduler will try, in order. A member is in a group if one of the group's affinities
 * selects it. The scheduler starts at the group that it used last, and never goes back to an earlier one.
 */
export function groupsToTry({ placement, binding }: PlacedObject): Affinity[][] {
    const { clusterAffinity = {}, clusterAffinities: groups } = placement;
    if (!groups?.length) return [[clusterAffinity]];
    const inUse = groups.findIndex(
        ({ affinityName }) => affinityName === binding?.status?.schedulerObservingAffinityName,
    );
    return groups
        .slice(Math.max(inUse, 0))
        .map((group) => [group, ...((hasPods(binding) && group.overflowAffinities) || [])]);
}

/** Why a member cannot have the object while the scheduler tries `group`, or undefined if it can. */
export function whyNotFit(
    object: PlacedObject,
    group: Affinity[],
    cluster: Cluster,
    rules: SchedulerRules,
): string | undefined {
    const { metadata, spec } = cluster;
    if (metadata.deletionTimestamp) return "is leaving";
    if (!group.some((affinity) => selects(affinity, cluster, rules))) return "is not selected";
    const lacks: Record<string, boolean> = {
        provider: !spec.provider,
        region: !spec.region,
        zone: !spec.zones?.length,
    };
    const spread = object.placement.spreadConstraints?.find(({ spreadByField = "cluster" }) => lacks[spreadByField]);
    if (spread) return `has no ${spread.spreadByField}`;
    const hasObject = object.binding?.spec.clusters?.some(({ name }) => name === metadata.name);
    return hasObject ? whyEvicted(object, cluster, rules) : whyNotAdmitted(object, cluster);
}

export function whyEvicted(
    { placement }: PlacedObject,
    cluster: Cluster,
    { evicts }: SchedulerRules,
): string | undefined {
    // A time limit that is running already ends whatever the change is, so only one that the change starts counts.
    const isTolerated = (taint: Taint): boolean | undefined =>
        placement.clusterTolerations?.some(
            (each) => tolerates(each, taint) && (each.tolerationSeconds === undefined || taint.timeAdded),
        );
    const taint = evicts && cluster.spec.taints?.find((each) => each.effect === "NoExecute" && !isTolerated(each));
    return taint ? hasTaint(taint) : undefined;
}

/** The scheduler applies these filters only to a member that does not have the object yet. */
function whyNotAdmitted({ placement, binding }: PlacedObject, cluster: Cluster): string | undefined {
    const taint = cluster.spec.taints?.find(
        (each) => !placement.clusterTolerations?.some((toleration) => tolerates(toleration, each)),
    );
    if (taint) return hasTaint(taint);
    if (binding?.spec.gracefulEvictionTasks?.some(({ fromCluster }) => fromCluster === cluster.metadata.name))
        return "is still evicting it";
    // An object that runs nowhere has nothing to lose, and the CRD of its kind may still be on its way to the member.
    if (!binding?.spec.clusters?.length || servesKind(cluster, binding)) return undefined;
    return `does not have the kind ${binding.spec.resource.kind} of ${binding.spec.resource.apiVersion}`;
}

/** A member that has not reported its kinds yet counts as having all. */
export const servesKind = ({ status }: Cluster, { spec: { resource } }: Binding): boolean =>
    status?.apiEnablements?.some(
        ({ groupVersion, resources }) =>
            groupVersion === resource.apiVersion && resources?.some(({ kind }) => kind === resource.kind),
    ) ?? true;

const hasTaint = ({ key, effect }: Taint): string => `has the taint ${key}:${effect}`;

export function selects(
    { clusterNames, exclude, labelSelector, fieldSelector }: Affinity,
    { metadata, spec }: Cluster,
    { needsAllZones }: SchedulerRules,
): boolean {
    const { name, labels = {} } = metadata;
    const fields = {
        provider: [spec.provider || undefined],
        region: [spec.region || undefined],
        zone: spec.zones ?? [],
    };
    const lacksZone = ({ key, operator, values }: { key: string; operator: string; values: string[] }): boolean =>
        needsAllZones && key === "zone" && operator === "In" && fields.zone.some((zone) => !values.includes(zone));
    return (
        (!clusterNames?.length || clusterNames.includes(name)) &&
        !exclude?.includes(name) &&
        matchesLabels(labelSelector ?? {}, labels) &&
        (fieldSelector?.matchExpressions ?? []).every((each) => meets(each, fields[each.key]) && !lacksZone(each))
    );
}

function tolerates({ key, operator, value = "", effect }: Toleration, taint: Taint): boolean {
    return (
        (!effect || effect === taint.effect) &&
        (!key || key === taint.key) &&
        (operator === "Exists" || value === (taint.value ?? ""))
    );
}
