// Karmada overwrites a member's copy with the whole template, and so undoes what the member has filled in. These
// customizations of its interpreter keep the fields that belong to the member, for the kinds where Karmada does not.
import { RETAIN_REPLICAS } from "../../karmada/api";
import type { KarmadaObject } from "./objects";

const WEBHOOK_BUNDLES = `
for _, wanted in ipairs(desired.webhooks or {}) do
  for _, live in ipairs(observed.webhooks or {}) do
    if live.name == wanted.name then keepBundle(wanted, live) end
  end
end`;

const CONVERSION_BUNDLE = `
local wanted, live = desired.spec.conversion or {}, observed.spec.conversion or {}
if wanted.webhook and live.webhook then keepBundle(wanted.webhook, live.webhook) end`;

/** A CA that the template has itself takes precedence over one that was injected in the member. */
const KEEP_BUNDLE = `
local function keepBundle(wanted, live)
  if (wanted.clientConfig.caBundle or "") == "" then wanted.clientConfig.caBundle = live.clientConfig.caBundle end
end`;

/** A customization takes the place of Karmada's own rule, which keeps `volumeName`. */
const CLAIM_FIELDS = `
desired.spec.volumeName = observed.spec.volumeName or desired.spec.volumeName
desired.spec.storageClassName = desired.spec.storageClassName or observed.spec.storageClassName`;

const AGGREGATED_RULES = `
if desired.aggregationRule then desired.rules = observed.rules end`;

/** Karmada has the same rule for a Deployment. */
const SCALED_REPLICAS = `
if (desired.metadata.labels or {})["${RETAIN_REPLICAS}"] == "true" then
  desired.spec.replicas = observed.spec.replicas
end`;

const RULES: [apiVersion: string, kind: string, lua: string][] = [
    ["admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", KEEP_BUNDLE + WEBHOOK_BUNDLES],
    ["admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", KEEP_BUNDLE + WEBHOOK_BUNDLES],
    ["apiextensions.k8s.io/v1", "CustomResourceDefinition", KEEP_BUNDLE + CONVERSION_BUNDLE],
    ["rbac.authorization.k8s.io/v1", "ClusterRole", AGGREGATED_RULES],
    ["apps/v1", "StatefulSet", SCALED_REPLICAS],
    ["v1", "PersistentVolumeClaim", CLAIM_FIELDS],
];

export const RETENTION_OBJECTS: KarmadaObject[] = RULES.map(([apiVersion, kind, lua]) => ({
    apiVersion: "config.karmada.io/v1alpha1",
    kind: "ResourceInterpreterCustomization",
    metadata: { name: `karmada-pulumi-${kind.toLowerCase()}` },
    spec: {
        target: { apiVersion, kind },
        customizations: { retention: { luaScript: `function Retain(desired, observed)${lua}\nreturn desired\nend` } },
    },
}));
