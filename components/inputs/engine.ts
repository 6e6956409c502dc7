import * as pulumi from "@pulumi/pulumi";

export const isMocked = (): boolean => !pulumi.runtime.getEngine();

/** Whether this run changes real clusters: neither a preview nor a test on mocks. */
export const isApplying = (): boolean => !isMocked() && !pulumi.runtime.isDryRun();

/**
 * Declares resources without the stack trace that Pulumi's SDK takes, and maps to its sources, for each property. Only
 * its search for leaked promises reads them, and they are most of a constructor's time.
 */
export function withoutStackTraces<T>(declare: () => T): T {
    const { stackTraceLimit } = Error;
    if (!process.env.PULUMI_DEBUG_PROMISE_LEAKS) Error.stackTraceLimit = 0;
    try {
        return declare();
    } finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
