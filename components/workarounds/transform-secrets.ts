// In an inline program or a plugin, the SDK keeps a run's settings in its asynchronous context, but sends a transform's result
// from outside it. It then reads the settings of the process, which say that the engine knows no secrets, and sends each secret
// Output as a plain value. The value would stand in clear in the diff and in the state.
//
// Upstream: no issue is known. An SDK that bound its callbacks to the run's context would end this.
import * as state from "@pulumi/pulumi/runtime/state";

/** Call it in each transform that returns properties. Every engine that the package supports has these features. */
export function keepSecretsInTransforms(): void {
    const { getGlobalStore } = state as unknown as { getGlobalStore(): object };
    Object.assign(getGlobalStore(), { supportsSecrets: true, supportsOutputValues: true });
}
