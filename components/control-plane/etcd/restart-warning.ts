import { isDeepStrictEqual } from "node:util";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../../inputs/inputs";
import { childName } from "../../resources/names";
import type { Scope } from "../../resources/scope";

const WARNING =
    "This update restarts etcd's only member. Its storage is ephemeral, so all data in Karmada will be lost. To keep the data, first raise etcd.replicas to 3 in an update that changes nothing else.";

/**
 * A hook for the StatefulSet of an ephemeral etcd. It compares the pod template that Pulumi has stored with the new
 * one, so it notices every cause of a restart: an argument, a renewal, a transform or a new version of this package.
 */
export function warnOfLostData(scope: Scope): pulumi.ResourceHook[] {
    const compare: pulumi.ResourceHookFunction = async ({ oldInputs, newInputs }) => {
        const [before, after] = await Promise.all([oldInputs, newInputs].map((inputs) => valueIfKnown(inputs?.spec)));
        // A `spec` that holds an unknown value is undefined here, and counts as changed.
        const replicas = [before?.replicas, await valueIfKnown(newInputs?.spec?.replicas)];
        if (replicas.includes(1) && !isDeepStrictEqual(before?.template, after?.template)) {
            await pulumi.log.warn(WARNING, scope.parent);
        }
    };
    return scope.hooks.create(childName(scope, "etcd-restart"), compare, { onDryRun: true });
}
