import { AsyncResource } from "node:async_hooks";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "./inputs";
import { isMocked } from "./mocks";

/**
 * Makes resource hooks. Each method gives the list that the `hooks` option takes.
 *
 * The package binds no delete or error hooks. Pulumi stores their names and needs them in `destroy`, which does not run
 * the program: a delete hook would block it, and an error hook would hide the cause of a failed deletion.
 */
export interface Hooks {
    /** A hook that does a step's work, or waits for it. If it throws, only that step fails. */
    create(
        purpose: string,
        callback: pulumi.ResourceHookFunction,
        options?: pulumi.ResourceHookOptions,
    ): pulumi.ResourceHook[];
    /** A hook that may refuse a change. It runs in previews too. If it throws, the run ends, even with `--continue-on-error`. */
    guard(purpose: string, callback: pulumi.ResourceHookFunction): pulumi.ResourceHook[];
}

/** Finds out whether this run creates one resource, or in a preview would create it. */
export interface CreationWatch {
    /** For the option `hooks.beforeCreate` of that resource. */
    beforeCreate: pulumi.ResourceHook[];
    /** Resolves once the engine has dealt with the resource. Under mocks, every resource is new. */
    wasCreated(resource: pulumi.Resource): Promise<boolean>;
}

export function watchCreation(hooks: Hooks): CreationWatch {
    let isCreated = isMocked();
    return {
        beforeCreate: hooks.create("note-creation", () => void (isCreated = true), { onDryRun: true }),
        wasCreated: ({ urn }) => valueIfKnown(urn).then(() => isCreated),
    };
}

let hooksCreated = 0;

/** Under mocks there are no hooks: no engine would call them, and their server would keep a test's process alive. */
export function createHooks(onRefusal: () => void): Hooks {
    const create: Hooks["create"] = (purpose, callback, options) => {
        if (isMocked()) return [];
        // In an inline program or a plugin, the SDK keeps a run's settings in its asynchronous context, and calls hooks
        // outside it. Unbound, a hook would take a preview for an `up`, and its log would not reach the engine.
        const inRun = AsyncResource.bind(callback);
        // Names must be unique in a run, and two components may have the same name under different parents.
        return [new pulumi.ResourceHook(`${purpose}-${++hooksCreated}`, inRun, options)];
    };
    const guard: Hooks["guard"] = (purpose, callback) => {
        const check: pulumi.ResourceHookFunction = async (args) => {
            try {
                await callback(args);
            } catch (error) {
                onRefusal();
                throw error;
            }
        };
        return create(purpose, check, { onDryRun: true });
    };
    return { create, guard };
}
