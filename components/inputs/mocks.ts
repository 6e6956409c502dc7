import * as pulumi from "@pulumi/pulumi";

/** Whether the program runs on Pulumi's mocks, as in a user's unit test. */
export const isMocked = (): boolean => !pulumi.runtime.getEngine();

/** Whether this run changes real clusters: it is neither a preview nor a test on mocks. */
export const isApplying = (): boolean => !isMocked() && !pulumi.runtime.isDryRun();

/** Mocks that only echo their inputs leave a resource's outputs undefined. The fallback never applies in a real run. */
export function whenMocked<T>(output: pulumi.Output<T>, fallback: pulumi.Input<T>): pulumi.Output<T> {
    return isMocked() ? (output.apply((value) => value ?? fallback) as pulumi.Output<T>) : output;
}
