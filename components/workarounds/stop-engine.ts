// At the end of an `up`, Pulumi deletes each resource that the program has not registered. It does so after a refusal too,
// in two cases: with `--continue-on-error` if a hook has refused, and in an inline program of the Automation API, whose SDK
// reports the program as finished before it looks at uncaught errors. A refused rename would so delete the very resources
// that the refusal is there to keep.
//
// Upstream: the SDK's early report came with pulumi/pulumi#20143. No issue is known for either case.
import * as pulumi from "@pulumi/pulumi";

/** Ends the run. The engine stops at a resource whose parent it does not know, before it looks at flags such as `--target`. */
export function stopEngine(): void {
    const parent = new pulumi.DependencyResource(
        `urn:pulumi:${pulumi.getStack()}::${pulumi.getProject()}::karmada:index:Refusal::stop-after-the-error-above`,
    );
    new pulumi.ComponentResource("karmada:index:Refusal", "stop", {}, { parent });
}
