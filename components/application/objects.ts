import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../arguments/application";
import type { Delivery } from "../delivery/delivery";
import { CRD, groupKindOf, identityOf, Template } from "../delivery/templates";
import { childName } from "../resources/names";
import { createChart } from "./chart";
import type { Plan } from "./plan";
import { Preparation, prepareObjects } from "./transform";

export interface CreatedObjects extends Pick<Preparation, "overrides"> {
    sent: Template[];
    /** The objects that stay in the plane. */
    unsent: Template[];
}

/**
 * Declares the chart, and one YAML resource for the files and the inline objects. The result resolves once all objects are
 * in Karmada. Call it only with a plane that answers, because the provider fails on either resource otherwise.
 */
export function createObjects(
    delivery: Delivery<KarmadaApplicationArgs>,
    plan: Plan,
    policies: pulumi.Resource[],
): pulumi.Output<CreatedObjects> {
    const { chart } = delivery.args;
    const { parent, provider } = delivery.scope;
    const { transform, sent, overrides } = prepareObjects(delivery, plan, policies);
    const listed = plan.templates.filter(({ path }) => path !== "chart");
    const steps = [
        (options: pulumi.ComponentResourceOptions) => chart && createChart(delivery, chart, options),
        (options: pulumi.ComponentResourceOptions) =>
            listed.length > 0 ? createGroup(delivery, listed, options) : undefined,
    ];
    // The provider must have seen a CRD before it can take an object of that kind from the other source.
    if (listed.some((each) => groupKindOf(each) === CRD)) steps.reverse();
    const sources: pulumi.Resource[] = [];
    for (const step of steps) {
        const source = step({ parent, provider, dependsOn: [...policies, ...sources], transforms: [transform] });
        if (source) sources.push(source);
    }
    return pulumi.all(sources.map(({ urn }) => urn)).apply(() => ({
        sent: plan.templates.filter((each) => sent.has(identityOf(each))),
        unsent: plan.templates.filter((each) => !sent.has(identityOf(each)) && groupKindOf(each) !== "Namespace"),
        overrides,
    }));
}

function createGroup(
    delivery: Delivery,
    templates: Template[],
    options: pulumi.ComponentResourceOptions,
): pulumi.Resource {
    const objects = templates.map(({ content, namespace }) => ({
        ...content(),
        metadata: { ...content().metadata, namespace },
    }));
    // Pulumi stores these inputs, and an object may be a Secret.
    const args = { objs: pulumi.secret(objects), resourcePrefix: delivery.prefix };
    return new k8s.yaml.v2.ConfigGroup(childName(delivery, "objects"), args, options);
}
