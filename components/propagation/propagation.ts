import * as pulumi from "@pulumi/pulumi";
import type { PlacedClusterInfo } from "../arguments/policy";
import { KarmadaPropagationArgs, propagationSchema } from "../arguments/propagation";
import { Delivery, policyNameOf, resolveDelivery, startDelivery } from "../delivery/delivery";
import { markHealthy, Written } from "../delivery/healthy";
import { createOverridePolicy } from "../delivery/override-policies";
import { resolveRules, rulesFor } from "../delivery/override-rules";
import { placementCheckOf } from "../delivery/placement-check";
import { createPolicies } from "../delivery/policies";
import { identityOf, Template } from "../delivery/templates";
import { ComponentRun } from "../resources/component-run";
import { resolveTemplates } from "./resources";

/** Sends objects that the program has declared in Karmada to member clusters, and waits until they are healthy there. */
export class KarmadaPropagation extends pulumi.ComponentResource {
    /** The members that have the resources, sorted by name. It resolves only once the resources have been healthy. */
    declare readonly clusters: pulumi.Output<PlacedClusterInfo[]>;

    constructor(name: string, args: KarmadaPropagationArgs, opts?: pulumi.ComponentResourceOptions) {
        const settings = resolveDelivery("KarmadaPropagation", name, propagationSchema, args);
        const run = new ComponentRun();
        super("karmada:index:KarmadaPropagation", name, {}, run.options(opts));

        const delivery = startDelivery(run.scopeOf(settings), settings);
        const selection = {
            templates: resolveTemplates(delivery),
            policyName: pulumi.output(policyNameOf(delivery.scope)),
        };
        const overrides = selection.templates.apply((templates) => createOverrides(delivery, templates));
        const check = placementCheckOf(delivery, selection);
        // The overrides come first, so that no member gets a new object without them.
        const policies = createPolicies(delivery, selection, check, overrides.apply(Object.values));
        const outputs = { clusters: markHealthy(delivery, { ...selection, policies, overrides }, { check }) };
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}

async function createOverrides(
    delivery: Delivery,
    templates: Template[],
): Promise<pulumi.Unwrap<Written["overrides"]>> {
    const given = await resolveRules(delivery.args.overrides);
    // Pulumi deletes an override before its object, and a copy that is to be preserved would then lose the override.
    const options = { retainOnDelete: delivery.args.preserveResourcesOnDeletion };
    return Object.fromEntries(
        templates.flatMap((template) => {
            const rules = rulesFor(template, templates, given);
            return rules.length > 0
                ? [[identityOf(template), createOverridePolicy(delivery, template, rules, options)]]
                : [];
        }),
    );
}
