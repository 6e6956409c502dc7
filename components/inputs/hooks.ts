import { AsyncResource } from "node:async_hooks";
import * as pulumi from "@pulumi/pulumi";
import { isMocked } from "./mocks";

let hooksCreated = 0;

/**
 * A resource hook, as the list that the `hooks` option takes. Under mocks the list is empty, because no engine would
 * call the hook, and its server would keep a user's test process alive.
 *
 * The package binds no delete or error hooks. Pulumi stores their names and needs them in `destroy`, which does not run
 * the program: a delete hook would block it, and an error hook would hide the cause of a failed deletion.
 */
export function createHook(
    purpose: string,
    callback: pulumi.ResourceHookFunction,
    options?: pulumi.ResourceHookOptions,
): pulumi.ResourceHook[] {
    if (isMocked()) return [];
    // In an inline program or a plugin, the SDK keeps a run's settings in its asynchronous context, and calls hooks
    // outside it. Unbound, a hook would take a preview for an `up`, and its log would not reach the engine.
    const inRun = AsyncResource.bind(callback);
    // Names must be unique in a run, and two components may have the same name under different parents.
    return [new pulumi.ResourceHook(`${purpose}-${++hooksCreated}`, inRun, options)];
}
