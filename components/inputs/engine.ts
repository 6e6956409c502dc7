import * as pulumi from "@pulumi/pulumi";

export const isMocked = (): boolean => !pulumi.runtime.getEngine();

/** Whether this run changes real clusters: neither a preview nor a test on mocks. */
export const isApplying = (): boolean => !isMocked() && !pulumi.runtime.isDryRun();
