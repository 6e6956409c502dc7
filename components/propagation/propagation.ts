import * as pulumi from "@pulumi/pulumi";
import type { KarmadaPropagationArgs, PlacedClusterInfo } from "../arguments/propagation";
import { ComponentRun } from "../resources/component-run";
import { createPolicy } from "./policy";
import { markHealthy } from "./rollout";
import { resolvePropagation } from "./settings";

/** Sends objects from Karmada to member clusters with one PropagationPolicy, and waits until they are healthy there. */
export class KarmadaPropagation extends pulumi.ComponentResource {
    /** The members that have the resources, sorted by name. It resolves only once the resources have been healthy. */
    declare readonly clusters: pulumi.Output<PlacedClusterInfo[]>;

    constructor(name: string, args: KarmadaPropagationArgs, opts?: pulumi.ComponentResourceOptions) {
        const propagation = resolvePropagation(name, args);
        const run = new ComponentRun();
        super("karmada:index:KarmadaPropagation", name, {}, run.options(opts));

        const scope = run.scopeOf(propagation);
        const outputs = { clusters: markHealthy(scope, propagation, createPolicy(scope, propagation)) };
        Object.assign(this, outputs);
        this.registerOutputs(run.finish(outputs));
    }
}
