import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";

/** The engine does not acknowledge a registration, so each one gets this time to arrive before the next is sent. */
const GAP_MILLISECONDS = 25;

/** The URNs of resources. Each resolves when the engine is done with its resource. */
const urnsOf = (resources: pulumi.Output<pulumi.Resource[]>): pulumi.Output<string[]> =>
    resources.apply((all) => pulumi.all(all.map(({ urn }) => urn)));

/**
 * Hands resources to Pulumi's engine in the order in which they were enqueued, without waiting for any to finish.
 *
 * The engine works on only `--parallel` resources at a time (8 on two cores). If pods that wait for each other came in
 * any order, they could fill every slot while the pod that they need has not been sent.
 *
 * All waits here are promises, because an Output in `dependsOn` would add its resources as dependencies.
 */
export class RegistrationOrder {
    private last: Promise<unknown> = Promise.resolve();
    private closeFirstStages?: (sent: Promise<[]>) => void;
    /** Resolves once everything that was enqueued before `giveHeadStart` has been sent. */
    readonly afterFirstStages = new Promise<[]>((resolve) => (this.closeFirstStages = resolve));

    /** Holds back whatever is enqueued from now on until `leaders` are done, or for `seconds` at most. */
    giveHeadStart(leaders: pulumi.Output<pulumi.Resource[]>, seconds: number): void {
        this.closeFirstStages?.(this.last.then(() => []));
        if (!isApplying()) return;
        const done = Promise.allSettled([valueIfKnown(urnsOf(leaders))]);
        this.last = this.last.then(() => Promise.race([done, delay(seconds * 1000, undefined, { ref: false })]));
    }

    /** Takes all that a resource waits for before it is sent. Gives one more prerequisite, which is met at its turn. */
    enqueue(inputs: object, dependsOn: pulumi.Output<pulumi.Resource[]>): Promise<pulumi.Resource[]> {
        const turn = this.last.then(() => []);
        const isReady = valueIfKnown([inputs, urnsOf(dependsOn)]);
        if (isApplying()) this.last = Promise.allSettled([turn, isReady]).then(() => delay(GAP_MILLISECONDS));
        return turn;
    }
}
