import * as pulumi from "@pulumi/pulumi";
import type { KarmadaObject } from "./objects";

interface Hook {
    /** As its path has it. */
    kind: string;
    group: string;
    resource: string;
    scope: "Namespaced" | "Cluster" | "*";
    /** Default: `kind`. */
    name?: string;
    /** Default: create and update. */
    operations?: string[];
    /** Fields in which its entry differs from the others. */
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

const MUTATING: Hook[] = [
    policy,
    clusterPolicy,
    overridePolicy,
    { ...binding, operations: ["CREATE"] },
    { ...clusterBinding, operations: ["CREATE"] },
    hook("Namespaced", "work", "work", "works"),
    { ...autoscaler, name: "autoscaling" },
    service,
];

const VALIDATING: Hook[] = [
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
        // Without this, no delete of any kind would work while the webhook is down.
        entry: {
            objectSelector: {
                matchExpressions: [{ key: "resourcetemplate.karmada.io/deletion-protected", operator: "Exists" }],
            },
        },
    },
    { ...binding, entry: { sideEffects: "NoneOnDryRun" } },
    hook("Cluster", "policy", "clustertaintpolicy", "clustertaintpolicies"),
];

/** Stands for the CA until the Job fills it in: two dozen copies would bury every diff. */
export const CA_BUNDLE = "@CA_BUNDLE@";

// A URL, because a Service reference would be looked up inside Karmada.
const clientConfig = (url: pulumi.Input<string>, path: string): object => ({
    url: pulumi.interpolate`${url}/${path}`,
    caBundle: CA_BUNDLE,
});

export function admissionObjects(url: pulumi.Input<string>): KarmadaObject[] {
    const configuration = (kind: string, name: string, verb: string, hooks: Hook[]): KarmadaObject => ({
        apiVersion: "admissionregistration.k8s.io/v1",
        kind,
        metadata: { name, labels: { app: "karmada-webhook" } },
        webhooks: hooks.map(
            ({ kind, name = kind, group, resource, scope, operations = ["CREATE", "UPDATE"], entry }) => ({
                name: `${name}.karmada.io`,
                clientConfig: clientConfig(url, `${verb}-${kind}`),
                rules: [{ operations, apiGroups: [group], apiVersions: ["*"], resources: [resource], scope }],
                failurePolicy: "Fail",
                sideEffects: "None",
                timeoutSeconds: 3,
                admissionReviewVersions: ["v1"],
                ...entry,
            }),
        ),
    });
    return [
        configuration("MutatingWebhookConfiguration", "mutating-config", "mutate", MUTATING),
        configuration("ValidatingWebhookConfiguration", "validating-config", "validate", VALIDATING),
    ];
}

/** Only the one field of the two CRDs that have two versions. The archive gives the rest. */
export function conversionObjects(url: pulumi.Input<string>): KarmadaObject[] {
    return [binding, clusterBinding].map(({ resource, group }) => ({
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        metadata: { name: `${resource}.${group}` },
        spec: {
            conversion: {
                strategy: "Webhook",
                webhook: { conversionReviewVersions: ["v1"], clientConfig: clientConfig(url, "convert") },
            },
        },
    }));
}
