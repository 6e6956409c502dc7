// A claim that only `propagateDeps` sends is in a member only while a workload there mounts it. This file refuses the
// change of `resources` that takes away the last such workload, or its volume.
import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { Binding } from "../client/bindings";
import { valueIfKnown } from "../inputs/inputs";
import { keyOf, LostClaim } from "../scheduling/forecast";
import { claimProblems, refuseUnchecked } from "../scheduling/messages";
import { refuse } from "../validation/problems";
import { bindingOf, connectToNamespace, POLICY_NAME } from "./namespace-api";
import type { Propagation } from "./settings";
import type { Template } from "./templates";

export const HOW_TO_KEEP_CLAIMS = " To keep a claim, first add it to `resources`, in an `up` of its own.";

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
    resources: (Template & { spec?: Spec })[],
): LostClaim[] {
    const mounted = resources.flatMap(({ spec }) => claimsIn(spec) ?? []);
    const unchanged = resources.filter(({ spec }) => !claimsIn(spec)).map((each) => bindingOf(bindings, each));
    const changing = bindings
        .filter((binding) => binding.metadata.annotations?.[POLICY_NAME] === policyName && !unchanged.includes(binding))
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
export async function checkMountedClaims(propagation: Propagation, policyName: string): Promise<void> {
    const { subject, args, templates } = propagation;
    const specs = pulumi
        .output(args.resources)
        .apply((resources) => pulumi.output(resources.map((each) => (each as { spec?: pulumi.Input<Spec> }).spec)));
    const known = await valueIfKnown({ templates, specs });
    const api = await connectToNamespace(propagation);
    if (!known || !api) return;
    const bindings = await api.bindings().catch((error: unknown) => refuseUnchecked(subject, "resources", error));
    const resources = known.templates.map((template, index) => ({ ...template, spec: known.specs[index] }));
    const claims = unmountedClaims(bindings, policyName, resources);
    refuse(subject, claimProblems("resources", claims, args.allowClaimDeletion, HOW_TO_KEEP_CLAIMS));
}
