import * as pulumi from "@pulumi/pulumi";
import { childName } from "../resources/names";
import type { Scope } from "../resources/scope";
import { ArgumentError } from "../validation/problems";
import { failIfUpdating } from "../workarounds/run-program";

/**
 * Deals with the error of a plane that could not be read. It stops an `up`, and any other run goes on with a warning: the
 * `up` of a preview may be what opens the plane, and `destroy --run-program` must not need a living one.
 */
export async function stopIfUpdating(scope: Scope, error: unknown): Promise<undefined> {
    if (!(error instanceof ArgumentError)) throw error;
    if (!pulumi.runtime.isDryRun()) await failIfUpdating(childName(scope, "needs-plane"), scope, error);
    await pulumi.log.warn(error.message);
}
