// Each object has at most one override policy, with all its rules. Karmada applies every rule of a policy to every object
// that the policy selects, and with several policies for one object, a member could get half of a change.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { sha256 } from "../inputs/digest";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf } from "../resources/scope";
import { refuse } from "../validation/problems";
import type { Delivery, DeliverySettings } from "./delivery";
import type { ObjectApi } from "./object-api";
import type { Rule } from "./override-rules";
import { POLICY_API, selectorOf } from "./policy-names";
import { restoredAnnotation } from "./restored";
import { describeTemplate, identityOf, ObjectName, Template } from "./templates";

export const overridePolicyOf = (prefix: string, object: ObjectName): ObjectName => ({
    apiVersion: POLICY_API,
    kind: object.namespace ? "OverridePolicy" : "ClusterOverridePolicy",
    namespace: object.namespace,
    name: `${prefix}-${sha256(identityOf(object)).slice(0, 12)}`,
});

export function createOverridePolicy(
    { scope, changes, plane }: Delivery,
    object: ObjectName,
    rules: pulumi.Input<Rule[]>,
    options: pulumi.CustomResourceOptions = {},
): k8s.apiextensions.CustomResource {
    const { apiVersion, kind, namespace, name } = overridePolicyOf(scope.prefix, object);
    return new k8s.apiextensions.CustomResource(
        childName(scope, `override:${identityOf(object)}`),
        {
            apiVersion,
            kind,
            metadata: { ...metadataOf(scope, "override", { name, annotations: restoredAnnotation(plane) }), namespace },
            spec: {
                resourceSelectors: [selectorOf(object)],
                overrideRules: object.kind === "Secret" ? pulumi.secret(rules) : rules,
            },
        },
        optionsOf(scope, { hooks: changes.hooks, ...options }),
    );
}

/**
 * Deletes the policies of the objects that have lost their last rule, so that the wait covers that change. Pulumi would delete
 * them only at the end of the run. Refuses the objects that should have a policy and do not. `overridden` has their `identityOf`.
 */
export async function settleOverrides(
    api: ObjectApi,
    { subject, prefix }: DeliverySettings,
    objects: Template[],
    overridden: string[],
    beforeDeleting?: () => Promise<void>,
): Promise<void> {
    const names = objects.map((object) => overridePolicyOf(prefix, object));
    const policies = await api.readAll(names);
    const isWanted = objects.map((object) => overridden.includes(identityOf(object)));
    const unwanted = names.filter((_, index) => policies[index] && !isWanted[index]);
    if (unwanted.length > 0) await beforeDeleting?.();
    await Promise.all(unwanted.map((name) => api.delete(name)));
    const lacking = objects.filter((_, index) => isWanted[index] && !policies[index]);
    const message = "has lost its override policy. Run `pulumi up --refresh`.";
    refuse(
        subject,
        lacking.map((object) => ({ path: object.path, value: describeTemplate(object), message })),
    );
}
