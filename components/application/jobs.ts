// A Job of an application runs once for each version of its pod, in the form that its overrides give that pod.
import type * as pulumi from "@pulumi/pulumi";
import { Delivery, inPlane } from "../delivery/delivery";
import { overridePolicyOf } from "../delivery/override-policies";
import type { Rule } from "../delivery/override-rules";
import type { KubernetesObject, ObjectName } from "../delivery/templates";
import { digestOf } from "../inputs/digest";

interface JobSpec {
    template?: { metadata?: { annotations?: object } };
}

/**
 * A Job that the plane had deleted after its `ttlSecondsAfterFinished` would run again after the next refresh, so it stays.
 * A member refuses any change to a Job's pods, so the digest has the provider replace the Job when its overrides change.
 */
export function asLastingJob(job: KubernetesObject, rules: Rule[]): KubernetesObject {
    const { template = {}, ...spec } = (job.spec ?? {}) as JobSpec;
    const annotations = { ...template.metadata?.annotations, "karmada-pulumi/overrides": digestOf(rules) };
    const marked = rules.length > 0 ? { ...template, metadata: { ...template.metadata, annotations } } : template;
    return { ...job, spec: { ...spec, template: marked, ttlSecondsAfterFinished: undefined } };
}

/** A Job that has lost its last override must not start with it, and the wait would delete that policy too late. */
export const removingOverride = (delivery: Delivery, job: ObjectName): pulumi.ResourceHook[] =>
    delivery.scope.hooks.create("remove-override", () =>
        inPlane(delivery, (api) => api.delete(overridePolicyOf(delivery.prefix, job))),
    );
