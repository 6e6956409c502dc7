import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { isApplying } from "../inputs/engine";

/** Time for one request to reach the engine before the next is sent. */
const GAP_MILLISECONDS = 25;

/** A promise that settles with the Outputs in a value. They themselves would pass on their dependencies. */
const settling = (value: unknown): Promise<unknown> => pulumi.isSecret(pulumi.output(value));

/** A resource's URN resolves when the engine is done with it. */
const urnsOf = (resources: pulumi.Output<pulumi.Resource[]>): pulumi.Output<string[]> =>
    resources.apply((all) => pulumi.all(all.map(({ urn }) => urn)));

/**
 * Hands resources to the engine in the order in which they join, without waiting for any to finish.
 *
 * Pulumi works on only `--parallel` resources at a time (8 on two cores), first come first served. If pods that wait
 * for each other came in any order, they could hold every slot while the one that they need is still outside.
 */
export class Line {
    private last: Promise<unknown> = Promise.resolve();
    private front: Promise<unknown> = Promise.resolve();

    /** A prerequisite for work that can wait until the front of the line is sent. Met at once until there is a front. */
    get behindFront(): Promise<pulumi.Resource[]> {
        return this.front.then(() => []);
    }

    /** Makes a front of all who have joined. Later ones wait until `leaders` are done, or for `seconds` at most. */
    giveHeadStart(leaders: pulumi.Output<pulumi.Resource[]>, seconds: number): void {
        if (!isApplying()) return;
        const done = Promise.allSettled([settling(urnsOf(leaders))]);
        this.front = this.last;
        this.last = this.front.then(() => Promise.race([done, delay(seconds * 1000, undefined, { ref: false })]));
    }

    /** Takes all that a resource waits for before it is sent. Gives one more prerequisite: its turn. */
    join(inputs: object, dependsOn: pulumi.Output<pulumi.Resource[]>): Promise<pulumi.Resource[]> {
        const turn = this.last.then(() => []);
        const isReady = settling([inputs, urnsOf(dependsOn)]);
        if (isApplying()) this.last = Promise.allSettled([turn, isReady]).then(() => delay(GAP_MILLISECONDS));
        return turn;
    }
}
