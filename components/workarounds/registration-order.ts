// Pulumi's engine works on only `--parallel` resources at a time (8 on two cores), and a pod that waits for another one
// keeps its place. If such pods came in any order, they could fill every place before the pod that they need was sent.
//
// Upstream: no issue is known. An engine that did not count a waiting resource would end this.
import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";

/** The engine does not acknowledge a registration, so each one gets this time to arrive before the next is sent. */
const GAP_MILLISECONDS = 25;

/** Hands resources to the engine in the order in which they were enqueued, without waiting for any to finish. */
export class RegistrationOrder {
    private last: Promise<unknown> = Promise.resolve();

    /**
     * Takes a resource's inputs and dependencies, and returns a promise for its `dependsOn`. That resolves once the resource
     * before this one has been sent. It is no Output, because an Output would add its own resources as dependencies.
     */
    enqueue(inputs: object, dependsOn: pulumi.Output<pulumi.Resource[]>): Promise<pulumi.Resource[]> {
        const turn = this.last.then(() => []);
        // A URN resolves when the engine is done with its resource.
        const isReady = valueIfKnown([inputs, dependsOn.apply((all) => pulumi.all(all.map(({ urn }) => urn)))]);
        if (isApplying()) this.last = Promise.allSettled([turn, isReady]).then(() => delay(GAP_MILLISECONDS));
        return turn;
    }
}
