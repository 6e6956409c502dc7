// After an update, the provider checks `pulumi.com/waitFor` against a cache, and stores the first copy that matches as the
// resource's outputs. It skips an outdated copy only by its `generation`, and a Service has none. If the address
// were the only condition, the state could get the Service as it was before the update.
//
// Upstream: pulumi/pulumi-kubernetes#3980 added that check. Comparing the `resourceVersion` instead would end this.
import * as pulumi from "@pulumi/pulumi";
import { digestOf } from "../inputs/digest";
import type { StringMap } from "../inputs/inputs";

const INPUTS_DIGEST = "karmada-pulumi/inputs-digest";

/**
 * The annotations that make the provider wait until a LoadBalancer Service has these inputs and an address. By default it
 * waits for ready pods too. That would deadlock, because the pods' certificate needs the address.
 */
export function awaitAddress(inputs: object): StringMap {
    const digest = digestOf(inputs);
    const conditions = [
        "jsonpath={.status.loadBalancer.ingress[0]}",
        pulumi.interpolate`jsonpath={.metadata.annotations['${INPUTS_DIGEST}']}=${digest}`,
    ];
    return { [INPUTS_DIGEST]: digest, "pulumi.com/waitFor": pulumi.jsonStringify(conditions) };
}
