// Karmada keeps each template as a real object of its own API server. A webhook configuration that is meant for the members
// would block writes in the plane, and a binding would grant rights there. So the plane gets such an object without the
// fields that have an effect, and an override puts them back on the way to each member.
import type { PlaintextOverriderArgs } from "../arguments/overrides";
import { groupKindOf, KubernetesObject } from "./templates";

/** A field that has an effect in the plane. One that is required has a `harmless` value in its place. */
interface Effect {
    field: string;
    inSpec?: boolean;
    harmless?: string;
}

const WEBHOOKS: Effect[] = [{ field: "webhooks" }];
const SUBJECTS: Effect[] = [{ field: "subjects" }];
/** Kubernetes ignores a binding whose policy does not exist, and a policy that has no binding. */
const POLICY_NAME: Effect[] = [{ field: "policyName", inSpec: true, harmless: "karmada-pulumi-only-in-members" }];

const EFFECTS: Record<string, Effect[] | undefined> = {
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
    "MutatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
    "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": POLICY_NAME,
    "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io": POLICY_NAME,
    "ClusterRoleBinding.rbac.authorization.k8s.io": SUBJECTS,
    "RoleBinding.rbac.authorization.k8s.io": SUBJECTS,
    "ClusterRole.rbac.authorization.k8s.io": [{ field: "rules" }, { field: "aggregationRule" }],
    "CustomResourceDefinition.apiextensions.k8s.io": [{ field: "conversion", inSpec: true }],
};

/** For each kind that has no harmless form, what it would do in the plane. */
export const NEVER_HARMLESS: Record<string, string | undefined> = {
    "APIService.apiregistration.k8s.io": "break the discovery of the plane's API",
    "FlowSchema.flowcontrol.apiserver.k8s.io": "change how the plane queues its requests",
    "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io": "change how the plane queues its requests",
};

type Fields = Record<string, unknown>;

function hasEffect(object: KubernetesObject, value: unknown): boolean {
    if (!value || (Array.isArray(value) && value.length === 0) || (value as Fields).strategy === "None") return false;
    // Any other ClusterRole does nothing until something binds it.
    const isAggregated =
        object.aggregationRule || Object.keys(object.metadata.labels ?? {}).some((key) => key.includes("aggregate"));
    return object.kind !== "ClusterRole" || !!isAggregated;
}

/** Splits an object into the form for the plane, and the overriders that restore it. Most objects need none. */
export function withoutEffects(object: KubernetesObject): {
    harmless: KubernetesObject;
    restoring: PlaintextOverriderArgs[];
} {
    let harmless = object;
    const restoring: PlaintextOverriderArgs[] = [];
    for (const { field, inSpec, harmless: replacement } of EFFECTS[groupKindOf(object)] ?? []) {
        const value = ((inSpec ? object.spec : object) as Fields | undefined)?.[field];
        if (!hasEffect(object, value)) continue;
        restoring.push({ path: `${inSpec ? "/spec" : ""}/${field}`, operator: "add", value });
        const change = { [field]: replacement };
        harmless = { ...harmless, ...(inSpec ? { spec: { ...(harmless.spec as Fields), ...change } } : change) };
    }
    return { harmless, restoring };
}
