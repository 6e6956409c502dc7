// Repeats the filters of Karmada's scheduler, to learn before a policy is written whether any member fits it.
import type { core } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import type { ClusterAffinityArgs, PlacementArgs } from "../arguments/placement";
import type { Cluster } from "../client/clusters";
import type { Problem } from "../validation/problems";
import { Binding, bindingOf } from "./namespace-api";
import type { Template } from "./templates";

type Placement = pulumi.Unwrap<PlacementArgs>;
type Taint = NonNullable<Cluster["spec"]["taints"]>[number];

const MOST_MEMBERS_SHOWN = 10;

/** `templates` is undefined in a preview that does not know them. */
export function fitProblems(
    placement: Placement,
    clusters: Cluster[],
    templates: Template[] | undefined,
    bindings: Binding[],
): Problem[] {
    for (const template of templates ?? [undefined]) {
        const binding = template && bindingOf(bindings, template);
        const reasons = clusters.map(
            (cluster) =>
                whyNotSelected(placement, cluster) ?? (template && whyNotAdmitted(placement, cluster, binding)),
        );
        if (reasons.includes(undefined)) continue;
        const shown = clusters
            .slice(0, MOST_MEMBERS_SHOWN)
            .map(({ metadata }, index) => `${metadata.name} ${reasons[index]}`);
        if (clusters.length > shown.length) shown.push(`${clusters.length - shown.length} more do not fit either`);
        const message = `matches no member (${shown.join("; ") || "the plane has none"}), so Karmada would delete the resources from every member. Change the placement. If a member joins or changes in this run, name it in the \`dependsOn\` option.`;
        return [{ path: "placement", message }];
    }
    return [];
}

function whyNotSelected(
    { clusterAffinity = {}, clusterAffinities, spreadConstraints }: Placement,
    cluster: Cluster,
): string | undefined {
    if (cluster.metadata.deletionTimestamp) return "is leaving";
    if (!(clusterAffinities ?? [clusterAffinity]).some((affinity) => selects(affinity, cluster)))
        return "is not selected";
    const needsRegion = spreadConstraints?.some(({ spreadByField }) => spreadByField === "region");
    return needsRegion && !cluster.spec.region ? "has no region" : undefined;
}

/** The scheduler applies these two filters only to a member that does not have the resource yet. */
function whyNotAdmitted(
    { clusterTolerations = [] }: Placement,
    cluster: Cluster,
    binding: Binding | undefined,
): string | undefined {
    if (binding?.spec.clusters?.some(({ name }) => name === cluster.metadata.name)) return undefined;
    const taint = cluster.spec.taints?.find(
        (each) => !clusterTolerations.some((toleration) => tolerates(toleration, each)),
    );
    if (taint) return `has the taint ${taint.key}:${taint.effect}`;
    // A resource that runs nowhere has nothing to lose, and the CRD of its kind may still be on its way to the member.
    const apis = cluster.status?.apiEnablements;
    if (!apis || !binding?.spec.clusters?.length) return undefined;
    const { apiVersion, kind } = binding.spec.resource;
    const isServed = apis.some(
        ({ groupVersion, resources }) => groupVersion === apiVersion && resources?.some((each) => each.kind === kind),
    );
    return isServed ? undefined : `does not have the kind ${kind} of ${apiVersion}`;
}

function selects(
    { clusterNames, exclude, labelSelector, fieldSelector }: pulumi.Unwrap<ClusterAffinityArgs>,
    { metadata, spec }: Cluster,
): boolean {
    const { name, labels = {} } = metadata;
    const fields = { provider: [spec.provider], region: [spec.region], zone: spec.zones ?? [] };
    return (
        (clusterNames?.includes(name) ?? true) &&
        !exclude?.includes(name) &&
        Object.entries(labelSelector?.matchLabels ?? {}).every(([key, value]) => labels[key] === value) &&
        (labelSelector?.matchExpressions ?? []).every((each) => meets(each, [labels[each.key]])) &&
        (fieldSelector?.matchExpressions ?? []).every((each) => meets(each, fields[each.key]))
    );
}

function meets({ operator, values }: { operator: string; values?: string[] }, actual: (string | undefined)[]): boolean {
    const isListed = actual.some((value) => value !== undefined && (!values?.length || values.includes(value)));
    return operator === "In" || operator === "Exists" ? isListed : !isListed;
}

function tolerates({ key, operator, value = "", effect }: pulumi.Unwrap<core.v1.Toleration>, taint: Taint): boolean {
    return (
        (!effect || effect === taint.effect) &&
        (!key || key === taint.key) &&
        (operator === "Exists" || value === (taint.value ?? ""))
    );
}
