import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { isApplying } from "../inputs/engine";

/** Time for one request to reach the engine before the next is sent. */
const GAP_MILLISECONDS = 25;

/**
 * Hands resources to the engine in the order in which they join, without waiting for any to finish.
 *
 * Pulumi works on only `--parallel` resources at a time (8 on two cores), first come first served. If pods that wait
 * for each other came in any order, they could hold every slot while the one that they need is still outside.
 */
export class Line {
    private last: Promise<unknown> = Promise.resolve();

    /** Takes all that a resource waits for before it is sent. Gives one more prerequisite: its turn. */
    join(inputs: object, dependsOn: pulumi.Output<pulumi.Resource[]>): Promise<pulumi.Resource[]> {
        const turn = this.last.then(() => []);
        const urns = dependsOn.apply((resources) => pulumi.all(resources.map(({ urn }) => urn)));
        // Only as a promise that settles with the Output. The Output itself would pass on its dependencies.
        const isReady = pulumi.isSecret(pulumi.all([inputs, urns]));
        if (isApplying()) this.last = Promise.allSettled([turn, isReady]).then(() => delay(GAP_MILLISECONDS));
        return turn;
    }
}
