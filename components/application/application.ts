import * as pulumi from "@pulumi/pulumi";
import { applicationSchema, KarmadaApplicationArgs } from "../arguments/application";
import type { PlacedClusterInfo } from "../arguments/policy";
import { Delivery, policyNameOf, resolveDelivery, startDelivery, unknown } from "../delivery/delivery";
import { markHealthy } from "../delivery/healthy";
import { placementCheckOf } from "../delivery/placement-check";
import { createPolicies } from "../delivery/policies";
import { toPropagate } from "../delivery/selection";
import { namespacesOf } from "../delivery/templates";
import { once } from "../inputs/once";
import { ComponentRun } from "../resources/component-run";
import { ensureNamespace } from "../resources/namespace";
import { valueAtCreation } from "../resources/value-at-creation";
import { deleteRestoredLeftovers } from "./leftovers";
import { createObjects } from "./objects";
import { Plan, planApplication } from "./plan";
import { rolloutArgumentProblems } from "./rollout/limits";
import { startRollout } from "./rollout/rollout";
import { sourceProblems } from "./sources";

/** Deploys a Helm chart, YAML files or inline objects to member clusters, and waits until they are healthy there. */
export class KarmadaApplication extends pulumi.ComponentResource {
    /** The members that have the objects, sorted by name. It resolves only once the objects have been healthy. */
    declare readonly clusters: pulumi.Output<PlacedClusterInfo[]>;

    constructor(name: string, args: KarmadaApplicationArgs, opts?: pulumi.ComponentResourceOptions) {
        const settings = resolveDelivery("KarmadaApplication", name, applicationSchema, args, (known) => [
            ...sourceProblems(known),
            ...rolloutArgumentProblems(known),
        ]);
        const run = new ComponentRun();
        super("karmada:index:KarmadaApplication", name, {}, run.options(opts));

        const root = run.scopeOf(settings);
        const delivery = startDelivery(root, settings);
        // The objects carry this name as their owner, so it must outlast a rename of the component.
        const policyName = valueAtCreation(root, "name", pulumi.output(policyNameOf(root)), {
            ignoreChanges: ["input"],
        }).value;
        const plan = pulumi.output(
            planApplication(delivery, policyName).then((known) => known ?? unknown<Plan>()),
        ) as pulumi.Output<Plan>;

        // The policies come before the objects, so that no broader policy can claim an object and send it elsewhere.
        const selection = {
            templates: plan.apply(({ templates }) => toPropagate(templates)),
            policyName,
            ownsObjects: true,
        };
        const check = placementCheckOf(delivery, selection);
        const policies = createPolicies(delivery, selection, check, ensureNamespaces(delivery, plan));
        const rollout = startRollout(delivery, plan, check);
        delivery.changes.beforeEach.push(once(() => deleteRestoredLeftovers(delivery, check)));
        const created = pulumi
            .all([plan, policies.others])
            .apply(([known, others]) => createObjects(delivery, known, [policies.main, ...others]));
        const written = {
            policyName,
            policies,
            templates: created.sent,
            unsent: created.unsent,
            overrides: created.overrides,
        };
        const outputs = { clusters: markHealthy(delivery, written, rollout) };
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
