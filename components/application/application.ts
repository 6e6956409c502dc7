import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { applicationSchema, KarmadaApplicationArgs } from "../arguments/application";
import type { PlacedClusterInfo } from "../arguments/policy";
import { Delivery, policyNameOf, resolveDelivery, startDelivery, unknown } from "../delivery/delivery";
import { markHealthy } from "../delivery/healthy";
import { createPolicies } from "../delivery/policies";
import { toPropagate } from "../delivery/selection";
import { CRD, groupKindOf, identityOf, namespacesOf } from "../delivery/templates";
import { ComponentRun } from "../resources/component-run";
import { childName } from "../resources/names";
import { ensureNamespace } from "../resources/namespace";
import { valueAtCreation } from "../resources/value-at-creation";
import { createChart } from "./chart";
import { Plan, planApplication } from "./plan";
import { sourceProblems } from "./sources";
import { prepareObjects } from "./transform";

/** Deploys a Helm chart, YAML files or inline objects to member clusters, and waits until they are healthy there. */
export class KarmadaApplication extends pulumi.ComponentResource {
    /** The members that have the objects, sorted by name. It resolves only once the objects have been healthy. */
    declare readonly clusters: pulumi.Output<PlacedClusterInfo[]>;

    constructor(name: string, args: KarmadaApplicationArgs, opts?: pulumi.ComponentResourceOptions) {
        const settings = resolveDelivery("KarmadaApplication", name, applicationSchema, args, sourceProblems);
        const run = new ComponentRun();
        super("karmada:index:KarmadaApplication", name, {}, run.options(opts));

        const root = run.scopeOf(settings);
        const delivery = startDelivery(root, settings);
        // The objects carry this name as their owner, so it must outlast a rename of the component.
        const policyName = valueAtCreation(root, "name", pulumi.output(policyNameOf(root)), {
            ignoreChanges: ["input"],
        }).value;
        const planned = planApplication(delivery, policyName);
        const plan = pulumi.output(planned.then((known) => known ?? unknown<Plan>())) as pulumi.Output<Plan>;

        // The policies come before the objects, so that no broader policy can claim an object and send it elsewhere.
        const selection = { templates: plan.apply(({ templates }) => toPropagate(templates)), policyName };
        const policies = createPolicies(delivery, selection, ensureNamespaces(delivery, plan));
        const prerequisites = policies.others.apply((others): pulumi.Resource[] => [policies.main, ...others]);
        const { transform, sent, overrides } = prepareObjects(delivery, planned, prerequisites);
        const sources = createSources(delivery, plan, prerequisites, transform);

        const afterSources = pulumi.all(sources.map(({ urn }) => urn)).apply(() => plan);
        const written = {
            policyName,
            policies,
            templates: afterSources.apply(({ templates }) => templates.filter((each) => sent.has(identityOf(each)))),
            unsent: afterSources.apply(({ templates }) =>
                templates.filter((each) => !sent.has(identityOf(each)) && each.kind !== "Namespace"),
            ),
            overrides: afterSources.apply(() => overrides),
        };
        const outputs = { clusters: markHealthy(delivery, written) };
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}

/** The namespaces of a team come from its KarmadaAccess. */
function ensureNamespaces({ scope, namespace }: Delivery, plan: pulumi.Output<Plan>): pulumi.Output<pulumi.Resource[]> {
    return pulumi.all([plan, namespace]).apply(([{ templates, isAdmin }, own]) => {
        const names = new Set(isAdmin ? [own, ...namespacesOf(templates)] : []);
        return [...names].flatMap((each) =>
            each ? ensureNamespace({ ...scope, namespace: each }, `namespace-${each}`) : [],
        );
    });
}

/** Declares the chart, and one YAML resource for the files and the inline objects. */
function createSources(
    delivery: Delivery<KarmadaApplicationArgs>,
    plan: pulumi.Output<Plan>,
    prerequisites: pulumi.Output<pulumi.Resource[]>,
    transform: pulumi.ResourceTransform,
): pulumi.Resource[] {
    const { chart, files, objects } = delivery.args;
    const { parent, provider } = delivery.scope;
    const listed = plan.apply(({ templates }) => templates.filter(({ path }) => path !== "chart"));
    const sources: { chart?: pulumi.Resource; group?: pulumi.Resource } = {};
    // The provider must have seen a CRD before it can take an object of that kind from the other source.
    const optionsFor = (source: keyof typeof sources): pulumi.ComponentResourceOptions => {
        const dependsOn = pulumi.all([prerequisites, listed]).apply(([policies, templates]) => {
            const first = templates.some((each) => groupKindOf(each) === CRD) ? "group" : "chart";
            const earlier = source === first ? undefined : sources[first];
            return earlier ? [...policies, earlier] : policies;
        });
        return { parent, provider, dependsOn, transforms: [transform] };
    };
    sources.chart = chart && createChart(delivery, chart, optionsFor("chart"));
    if (files?.length || objects) {
        const objs = listed.apply((templates) =>
            templates.map(({ content, namespace }) => ({
                ...content(),
                metadata: { ...content().metadata, namespace },
            })),
        );
        // Pulumi stores these inputs, and an object may be a Secret.
        const groupArgs = { objs: pulumi.secret(objs), resourcePrefix: delivery.prefix };
        sources.group = new k8s.yaml.v2.ConfigGroup(childName(delivery, "objects"), groupArgs, optionsFor("group"));
    }
    return Object.values(sources).filter(Boolean);
}
