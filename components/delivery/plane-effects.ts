// Karmada keeps each template as a real object of its own API server. A webhook configuration that is meant for the members
// would block writes in the plane, and a binding would grant rights there. So the plane gets such an object without the
// fields that have an effect, and an override puts them back on the way to each member.
import type { PlaintextOverriderArgs } from "../arguments/overrides";
import { groupKindOf, KubernetesObject } from "./templates";

/** A field that has an effect in the plane. One that is required has a `harmless` value in its place. */
interface Effect {
    keys: string[];
    harmless?: string;
}

const WEBHOOKS: Effect[] = [{ keys: ["webhooks"] }];
const SUBJECTS: Effect[] = [{ keys: ["subjects"] }];
/** Kubernetes ignores a binding whose policy does not exist, and a policy that has no binding. */
const POLICY_NAME: Effect[] = [{ keys: ["spec", "policyName"], harmless: "karmada-pulumi-only-in-members" }];

const annotations = (...names: string[]): Effect[] =>
    names.map((name) => ({ keys: ["metadata", "annotations", name] }));

const EFFECTS: Record<string, Effect[] | undefined> = {
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
    "MutatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
    "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": POLICY_NAME,
    "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io": POLICY_NAME,
    "ClusterRoleBinding.rbac.authorization.k8s.io": SUBJECTS,
    "RoleBinding.rbac.authorization.k8s.io": SUBJECTS,
    "ClusterRole.rbac.authorization.k8s.io": [{ keys: ["rules"] }, { keys: ["aggregationRule"] }],
    "CustomResourceDefinition.apiextensions.k8s.io": [{ keys: ["spec", "conversion"] }],
    // The plane would write a default class into the objects of every team, for every member.
    "StorageClass.storage.k8s.io": annotations(
        "storageclass.kubernetes.io/is-default-class",
        "storageclass.beta.kubernetes.io/is-default-class",
    ),
    "IngressClass.networking.k8s.io": annotations("ingressclass.kubernetes.io/is-default-class"),
    "PriorityClass.scheduling.k8s.io": [{ keys: ["globalDefault"] }],
};

/** For each kind that has no harmless form, what it would do in the plane. */
export const NEVER_HARMLESS: Record<string, string | undefined> = {
    "APIService.apiregistration.k8s.io": "break the discovery of the plane's API",
    "FlowSchema.flowcontrol.apiserver.k8s.io": "change how the plane queues its requests",
    "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io": "change how the plane queues its requests",
};

type Fields = Record<string, unknown>;

function hasEffect(object: KubernetesObject, value: unknown): boolean {
    if (
        !value ||
        value === "false" ||
        (Array.isArray(value) && value.length === 0) ||
        (value as Fields).strategy === "None"
    )
        return false;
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
    for (const { keys, harmless: replacement } of EFFECTS[groupKindOf(object)] ?? []) {
        const value = keys.reduce<unknown>((within, key) => (within as Fields | undefined)?.[key], object);
        if (!hasEffect(object, value)) continue;
        restoring.push({ path: keys.map((key) => `/${key.replaceAll("/", "~1")}`).join(""), operator: "add", value });
        harmless = withValue(harmless, keys, replacement) as KubernetesObject;
    }
    return { harmless, restoring };
}

const withValue = (within: unknown, [key, ...rest]: string[], value: unknown): Fields => ({
    ...(within as Fields),
    [key]: rest.length > 0 ? withValue((within as Fields)[key], rest, value) : value,
});
