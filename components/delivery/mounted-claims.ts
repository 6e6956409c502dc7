// A claim that only `propagateDeps` sends is in a member only while a workload there mounts it. This file refuses the
// change of `resources` that takes away the last such workload, or its volume.
import type * as k8s from "@pulumi/kubernetes";
import type { Binding } from "../client/bindings";
import { valueIfKnown } from "../inputs/inputs";
import { keyOf } from "../scheduling/forecast";
import { claimProblems, refuseUnchecked } from "../scheduling/messages";
import type { Loss } from "../scheduling/moves";
import { refuse } from "../validation/problems";
import { connect, DeliverySettings, Selection } from "./delivery";
import { bindingFinder, claimantOf } from "./policy-names";
import { namespacesOf, ObjectName } from "./templates";

export const HOW_TO_KEEP_CLAIMS =
    " To keep a claim, first add it to the objects that this component sends, in an `up` of its own.";

/** The `spec` of a Pod, of a workload with a pod template, or of a CronJob. */
interface Spec extends Partial<Pick<k8s.types.output.core.v1.PodSpec, "containers" | "volumes">> {
    template?: { spec?: Spec };
    jobTemplate?: { spec?: Spec };
}

/** The names of the claims that an object's pods mount. Undefined if `spec` does not show its pods. */
function claimsIn(spec: Spec | undefined): string[] | undefined {
    if (!spec) return undefined;
    if (!spec.containers) return claimsIn((spec.jobTemplate ?? spec.template)?.spec);
    return (spec.volumes ?? []).flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []);
}

/** The claims that a member loses once the policy has these resources. A resource without `spec` counts as unchanged. */
export function unmountedClaims(
    bindings: Binding[],
    policyName: string,
    resources: (ObjectName & { spec?: Spec })[],
): Loss[] {
    const mounted = resources.flatMap(({ spec }) => claimsIn(spec) ?? []);
    const unchanged = resources.filter(({ spec }) => !claimsIn(spec)).map(bindingFinder(bindings));
    const changing = bindings
        .filter((binding) => claimantOf(binding.metadata)?.name === policyName && !unchanged.includes(binding))
        .map(({ metadata }) => keyOf(metadata));
    return bindings.flatMap((binding) => {
        const { resource, clusters, requiredBy = [], preserveResourcesOnDeletion } = binding.spec;
        if (resource.kind !== "PersistentVolumeClaim" || mounted.includes(resource.name) || preserveResourcesOnDeletion)
            return [];
        const others = requiredBy.filter((workload) => !changing.includes(keyOf(workload)));
        const kept = membersOf([{ clusters }, ...others]);
        const members = membersOf(requiredBy).filter((member) => !kept.includes(member));
        return members.length > 0 ? [{ binding, members }] : [];
    });
}

const membersOf = (placed: { clusters?: { name: string }[] }[]): string[] => [
    ...new Set(placed.flatMap(({ clusters = [] }) => clusters.map(({ name }) => name))),
];

/** A preview that does not know the plane or the resources leaves the check to `up`. */
export async function checkMountedClaims(
    delivery: DeliverySettings,
    { templates, policyName }: Selection,
): Promise<void> {
    const { subject, args } = delivery;
    const path = "resources" in args ? "resources" : "(arguments)";
    const known = await valueIfKnown({ templates, policyName, namespace: delivery.namespace });
    const api = await connect(delivery);
    if (!known || !api) return;
    const inNamespaces = [...new Set([known.namespace, ...namespacesOf(known.templates)])].map(async (namespace) => {
        const bindings = await api
            .bindings([namespace])
            .catch((error: unknown) => refuseUnchecked(subject, path, error));
        const own = known.templates.filter((each) => each.namespace === namespace);
        return unmountedClaims(
            bindings,
            known.policyName,
            own.map((each) => ({ ...each, spec: each.content<Spec>().spec })),
        );
    });
    refuse(
        subject,
        claimProblems(path, (await Promise.all(inNamespaces)).flat(), args.allowClaimDeletion, HOW_TO_KEEP_CLAIMS),
    );
}
