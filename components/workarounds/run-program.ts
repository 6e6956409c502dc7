// A program cannot ask whether it runs in an `up`, in `refresh --run-program` or in `destroy --run-program`. The engine
// shows the difference in one way: only an `up` creates a new resource, and calls its hook.
//
// Upstream: no issue is known. A field for the operation in the engine's `GetDeploymentInfo` would end this.
import * as pulumi from "@pulumi/pulumi";
import type { Hooks } from "../inputs/hooks";
import { valueIfKnown } from "../inputs/inputs";

/** Throws `error` in an `up`, and does nothing in any other run. The resource that it declares is never created. */
export async function failIfUpdating(
    name: string,
    { parent, hooks }: { parent: pulumi.Resource; hooks: Hooks },
    error: Error,
): Promise<void> {
    await new Promise((resolve, reject) => {
        const beforeCreate = hooks.guard(name, () => {
            reject(error);
            throw error;
        });
        valueIfKnown(new pulumi.Stash(name, { input: "" }, { parent, hooks: { beforeCreate } }).urn).then(
            resolve,
            reject,
        );
    });
}
