// A restored plane keeps the `clusterIdentifier` of the plane whose snapshot it has, so that no user's provider replaces anything.
import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { reveal, valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { protectionOf, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { ArgumentError } from "../../validation/problems";
import { readTerminationMessage } from "../../workloads/termination-message";

export interface Identity {
    clusterIdentifier: string;
    /** `version` is empty if the snapshot does not record it. `restoredAt` is written as in a snapshot's name. */
    restored?: { snapshot: string; version: string; restoredAt: string };
}

/** Every plane has this Stash, because what `restore.sh` has found outlasts the argument `etcd.restore`. */
export function storeIdentity(
    scope: Scope,
    installationId: pulumi.Output<string>,
    restore?: k8s.batch.v1.Job,
): pulumi.Output<Identity> {
    const own = installationId.apply((clusterIdentifier): Identity => ({ clusterIdentifier }));
    const found =
        !restore || isMocked()
            ? own
            : pulumi
                  .all([own, restore.metadata, restore.id])
                  .apply(([fallback, job]) => readIdentity(scope, fallback, job));
    const input = reveal(pulumi.all([found, own]).apply(([identity, fallback]) => identity ?? fallback));
    const options = {
        ignoreChanges: ["input"],
        hooks: { beforeCreate: restore ? requireFound(scope, found) : [] },
        ...protectionOf(scope),
    };
    return valueAtCreation({ ...scope, prerequisites: [] }, "identity", input, options).value;
}

/** Only a new Stash needs the Job's pod, which may be deleted later. */
function requireFound(scope: Scope, found: pulumi.Output<Identity | undefined>): pulumi.ResourceHook[] {
    const isFound = found.apply((identity) => identity !== undefined);
    return scope.hooks.guard("check-restored-identity", async () => {
        if ((await valueIfKnown(isFound)) !== false) return;
        const message =
            "has lost its Job's pod, which says what was restored. Delete that Job, and run `pulumi up --refresh`.";
        throw new ArgumentError(scope.subject, [{ path: "etcd.restore", message }]);
    });
}

async function readIdentity(
    scope: Scope,
    own: Identity,
    job: { namespace: string; name: string },
): Promise<Identity | undefined> {
    const message = await readTerminationMessage(scope, job, {
        path: "etcd.restore",
        purpose: "to see what was restored",
    });
    if (!message) return undefined;
    const { clusterIdentifier, ...restored } = JSON.parse(message);
    return { clusterIdentifier: clusterIdentifier || own.clusterIdentifier, restored };
}
