/** One of the admission or conversion webhooks that karmada-webhook serves. */
export interface Hook {
    /** The kind in lower case, as in the webhook's URL. */
    kind: string;
    group: string;
    resource: string;
    scope: "Namespaced" | "Cluster" | "*";
    /** Default: `kind`. */
    name?: string;
    /** Default: create and update. */
    operations?: string[];
    /** The fields in which its entry in the webhook configuration differs from the usual one. */
    entry?: Record<string, unknown>;
}

const hook = (scope: Hook["scope"], group: string, kind: string, resource: string): Hook => ({
    scope,
    group: `${group}.karmada.io`,
    kind,
    resource,
});

const policy = hook("Namespaced", "policy", "propagationpolicy", "propagationpolicies");
const clusterPolicy = hook("Cluster", "policy", "clusterpropagationpolicy", "clusterpropagationpolicies");
const overridePolicy = hook("Namespaced", "policy", "overridepolicy", "overridepolicies");
const binding = hook("Namespaced", "work", "resourcebinding", "resourcebindings");
const clusterBinding = hook("Cluster", "work", "clusterresourcebinding", "clusterresourcebindings");
const autoscaler = hook("Namespaced", "autoscaling", "federatedhpa", "federatedhpas");
const service = hook("Namespaced", "networking", "multiclusterservice", "multiclusterservices");

export const MUTATING_HOOKS: Hook[] = [
    policy,
    clusterPolicy,
    overridePolicy,
    { ...binding, operations: ["CREATE"] },
    { ...clusterBinding, operations: ["CREATE"] },
    hook("Namespaced", "work", "work", "works"),
    { ...autoscaler, name: "autoscaling" },
    service,
];

export const VALIDATING_HOOKS: Hook[] = [
    policy,
    clusterPolicy,
    overridePolicy,
    hook("Cluster", "policy", "clusteroverridepolicy", "clusteroverridepolicies"),
    {
        ...hook(
            "Cluster",
            "config",
            "resourceinterpreterwebhookconfiguration",
            "resourceinterpreterwebhookconfigurations",
        ),
        name: "config",
    },
    {
        ...hook("Cluster", "config", "resourceinterpretercustomization", "resourceinterpretercustomizations"),
        entry: { timeoutSeconds: 10 },
    },
    hook("Namespaced", "policy", "federatedresourcequota", "federatedresourcequotas"),
    hook("Namespaced", "networking", "multiclusteringress", "multiclusteringresses"),
    autoscaler,
    hook("Namespaced", "autoscaling", "cronfederatedhpa", "cronfederatedhpas"),
    service,
    {
        kind: "resourcedeletionprotection",
        group: "*",
        resource: "*",
        scope: "*",
        operations: ["DELETE"],
        // Without this selector, no delete of any kind would work while the webhook is down.
        entry: {
            objectSelector: {
                matchExpressions: [{ key: "resourcetemplate.karmada.io/deletion-protected", operator: "Exists" }],
            },
        },
    },
    { ...binding, entry: { sideEffects: "NoneOnDryRun" } },
    hook("Cluster", "policy", "clustertaintpolicy", "clustertaintpolicies"),
];

/** The kinds whose CRDs have two versions. */
export const CONVERSION_HOOKS: Hook[] = [binding, clusterBinding];
