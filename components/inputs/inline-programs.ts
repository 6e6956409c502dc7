// In an inline program of the Automation API, Pulumi's SDK tells the engine that the program has finished even after an
// uncaught error, unless a stack output depends on what failed. The engine then deletes every resource that was not
// registered. A refused change would so delete the very resources that the refusal is there to keep.
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "./inputs";
import { isApplying } from "./mocks";

/** Pulumi's language host sets this variable for a program that it runs. A plugin has no stack resource. */
const isInline = (): boolean => !process.env.PULUMI_NODEJS_MONITOR && pulumi.runtime.getStackResource() !== undefined;

/** Stops the `up` of an inline program before it deletes anything, if a component's output or child fails. */
export class InlineFailureGuard {
    private readonly isNeeded = isApplying() && isInline();
    /** The component, and then its children. */
    private readonly resources: pulumi.Resource[] = [];

    /** Wraps the options for the component's `super` call. */
    options(opts: pulumi.ComponentResourceOptions = {}): pulumi.ComponentResourceOptions {
        const note: pulumi.ResourceTransformation = ({ resource }) => void this.resources.push(resource);
        return this.isNeeded ? { ...opts, transformations: [...(opts.transformations ?? []), note] } : opts;
    }

    /** Wraps the outputs for `registerOutputs`. The SDK does not end the program while that call is waiting. */
    outputs(outputs: pulumi.Inputs): pulumi.Inputs | Promise<pulumi.Inputs> {
        if (!this.isNeeded) return outputs;
        return valueIfKnown([outputs, this.resources.map(({ urn }) => urn)]).then(
            () => outputs,
            async (error: Error) => {
                // Once the engine has stopped, it no longer prints the SDK's own report of the error.
                await pulumi.log.error(error.message);
                // The engine stops at a resource that fails its check, as a Stash without an input does.
                new pulumi.Stash("stop-after-the-error-above", { input: undefined });
                return {};
            },
        );
    }
}
