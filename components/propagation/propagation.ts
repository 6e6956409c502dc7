import * as pulumi from "@pulumi/pulumi";
import type { KarmadaPropagationArgs, PlacedClusterInfo } from "../arguments/propagation";
import { InlineFailureGuard } from "../inputs/inline-programs";
import { requireSupportedPulumi } from "../validation/pulumi-version";
import { markHealthy } from "./healthy";
import { createPolicy } from "./policy";
import { resolvePropagation } from "./settings";

/** Sends objects from Karmada to member clusters with one PropagationPolicy, and waits until they are healthy there. */
export class KarmadaPropagation extends pulumi.ComponentResource {
    /** The members that have the resources, sorted by name. It resolves only once the resources have been healthy. */
    declare readonly clusters: pulumi.Output<PlacedClusterInfo[]>;

    constructor(name: string, args: KarmadaPropagationArgs, opts?: pulumi.ComponentResourceOptions) {
        const propagation = resolvePropagation(name, args);
        const guard = new InlineFailureGuard();
        super("karmada:index:KarmadaPropagation", name, {}, guard.options(opts));
        requireSupportedPulumi();

        const { prefix, namespace, timeoutSeconds } = propagation;
        const scope = { parent: this, prefix, namespace, timeoutSeconds, prerequisites: [] };
        const outputs = { clusters: markHealthy(scope, propagation, createPolicy(scope, propagation)) };
        Object.assign(this, outputs);
        this.registerOutputs(guard.outputs(outputs));
    }
}
