// The bindings that Karmada will have for a delivery's objects once the run has written them, before its scheduler acts.
import type { V1PodSpec } from "@kubernetes/client-node";
import { Binding, objectOf, Placement } from "../client/bindings";
import { hasPods, PlannedBinding } from "../scheduling/filters";
import { keyOf } from "../scheduling/forecast";
import type { DeliverySettings } from "./delivery";
import type { ObjectApi } from "./object-api";
import { bindingFinder } from "./policy-names";
import { groupKindOf, groupOf, KubernetesObject, Template } from "./templates";

interface Spec {
    replicas?: number;
    parallelism?: number;
    completions?: number;
    template?: { spec?: V1PodSpec };
}

/** At zero replicas, Karmada counts an object as a workload only if its pods ask for resources or for certain nodes. */
function hasRequirements({ template }: Spec): boolean {
    const {
        containers = [],
        initContainers = [],
        nodeSelector,
        affinity,
        tolerations,
        overhead,
    } = template?.spec ?? {};
    const amounts = [...containers, ...initContainers].flatMap(({ resources }) => [
        resources?.requests,
        resources?.limits,
    ]);
    const nodes = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    return [...amounts, overhead, nodeSelector, nodes, tolerations].some((each) => Object.keys(each ?? {}).length > 0);
}

/** How Karmada counts the replicas of Kubernetes' own kinds. `kept` is the count of an object that does not set one. */
const REPLICAS: Record<string, ((spec: Spec, kept: number) => number) | undefined> = {
    "Deployment.apps": ({ replicas }, kept) => replicas ?? kept,
    "ReplicaSet.apps": ({ replicas }, kept) => replicas ?? kept,
    "StatefulSet.apps": ({ replicas }, kept) => replicas ?? kept,
    "Job.batch": ({ parallelism, completions }) => Math.min(parallelism ?? 1, completions ?? Infinity),
    Pod: () => 1,
};

/** Without `templates`, which a preview may not know, each of `bindings` stands for an object. */
export async function planBindings(
    api: ObjectApi,
    { args, propagateDeps, isStaged }: DeliverySettings,
    placement: Placement,
    templates: Template[] | undefined,
    bindings: Binding[],
): Promise<PlannedBinding[]> {
    const { preserveResourcesOnDeletion, schedulerName } = args;
    const plan = (binding: Binding, replicas: object, assumesReplicas: boolean): PlannedBinding => ({
        ...binding,
        spec: { ...binding.spec, ...replicas, placement, propagateDeps, preserveResourcesOnDeletion, schedulerName },
        // A rollout narrows the placement for a while, which the scheduler takes for a change.
        change: { assumesReplicas, isRescheduled: isStaged },
    });
    if (!templates) return bindings.map((binding) => plan(binding, {}, hasPods(binding)));

    const bindingOf = bindingFinder(bindings);
    const specOf = (template: Template): Spec | undefined => template.content<Spec>().spec;
    const uncounted = templates.filter(
        (each) => REPLICAS[groupKindOf(each)] && bindingOf(each) && specOf(each)?.replicas === undefined,
    );
    const live = await api.readAll(uncounted);
    return templates.map((template) => {
        const binding = bindingOf(template) ?? newBinding(template);
        const [count, spec] = [REPLICAS[groupKindOf(template)], specOf(template)];
        if (count && spec) {
            const kept = losesCount(live[uncounted.indexOf(template)]) ? 1 : (binding.spec.replicas ?? 0);
            return plan(
                binding,
                { replicas: Number(count(spec, kept)), replicaRequirements: hasRequirements(spec) ? {} : undefined },
                false,
            );
        }
        // Karmada may have a rule that counts the replicas of a custom resource.
        const mayHavePods = !!count || /\.(?!k8s\.io$)[^.]+\.[^.]+$/.test(`.${groupOf(template)}`);
        const isOpen = !binding.spec.resource.uid && !!(placement.spreadConstraints ?? placement.clusterAffinities);
        return plan(binding, {}, hasPods(binding) || (mayHavePods && isOpen));
    });
}

/** A workload has one replica if it is new, or if the count that only Pulumi has written leaves the program. */
function losesCount(live: KubernetesObject | undefined): boolean {
    const writers = live?.metadata.managedFields?.filter(({ fieldsV1 }) => fieldsV1?.["f:spec"]?.["f:replicas"]) ?? [];
    return !live || (writers.length > 0 && writers.every(({ manager }) => manager.startsWith("pulumi")));
}

const newBinding = ({ apiVersion, kind, namespace, name }: Template): Binding => ({
    metadata: { namespace, name: `${name}-${kind}`.toLowerCase() },
    spec: { resource: { apiVersion, kind, name } },
});

/** The bindings of the objects that Pulumi will delete, each with no member left. `claimed` are those that the policies have now. */
export async function planDeletions(api: ObjectApi, claimed: Binding[], kept: Binding[]): Promise<PlannedBinding[]> {
    const keys = new Set(kept.map(({ metadata }) => keyOf(metadata)));
    const leaving = claimed.filter(({ metadata }) => !keys.has(keyOf(metadata)));
    const live = await api.readAll(leaving.map(objectOf));
    return leaving
        .filter((_, index) => live[index]?.metadata.annotations?.["helm.sh/resource-policy"] !== "keep")
        .map(({ metadata, spec }) => ({
            metadata,
            spec: { ...spec, placement: undefined, clusters: [], requiredBy: [] },
        }));
}
