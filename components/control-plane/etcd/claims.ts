import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { valueOrRefuse } from "../../cluster/client";
import { valueIfKnown } from "../../inputs/inputs";
import { metadataOf, selectorOf, SKIP_AWAIT } from "../../resources/metadata";
import { childName } from "../../resources/names";
import { after, optionsOf, Prerequisite, protectionOf, Scope } from "../../resources/scope";
import { ValueAtCreation, valueAtCreation } from "../../resources/value-at-creation";
import { refuse } from "../../validation/problems";
import { volumeName } from "../../workloads/mounts";
import { classChangeProblems } from "../lifecycle/storage-class";
import { etcd } from "../parts/etcd";
import { requireBinding } from "./claim-binding";
import { Claim, refuseNoDefaultClass, requireDefaultClass } from "./default-class";
import type { Storage } from "./storage";

export const DATA_FOLDER = "data";

export const claimName = (scope: Scope, ordinal: number): string =>
    `${volumeName(DATA_FOLDER)}-${childName(scope, `${etcd.name}-${ordinal}`)}`;

export interface Claims {
    /** A prerequisite that fails if the claims could never bind. */
    usable: Prerequisite;
    /** Whether the host provisions a new volume for the first claim. A named class may bind an existing volume. */
    isFresh: pulumi.Input<boolean>;
    template: k8s.types.input.core.v1.PersistentVolumeClaim;
    /** The Stash that holds the template's first values. */
    templateStash: pulumi.Resource;
}

/**
 * Creates etcd's claims under the names that the StatefulSet would give them, so that Pulumi can grow, retain and delete
 * them. The StatefulSet's claim template keeps its first values, because changing it would replace the StatefulSet.
 */
export function createClaims(scope: Scope, subject: string, replicas: number, storage: Storage): Claims {
    // A bound claim holds data, so its class is compared with the template's before the claim can change. Until it is
    // bound, the user may still correct the class, so the template is then stored only once the claims are usable.
    const isBound = isFirstClaimBound(scope);
    const keepsClass = isBound.then(async (bound) => {
        const known = bound && (await valueIfKnown({ first: first.value, className: storage.className }));
        if (known) refuse(subject, classChangeProblems(known.first.className, known.className));
        return [];
    });
    const hasClass =
        storage.className === undefined ? isBound.then((bound) => (bound ? [] : refuseNoDefaultClass(scope))) : [];
    const claims = Array.from({ length: replicas }, (_, ordinal) =>
        createClaim(after(scope, keepsClass, hasClass), ordinal, storage),
    );
    const byName = new Map(claims.map((claim, ordinal) => [claimName(scope, ordinal), claim]));
    const usable =
        storage.className === undefined
            ? requireDefaultClass(scope, claims)
            : requireBinding(scope, subject, storage, byName);
    const first: ValueAtCreation<{ size: string; className?: string }> = valueAtCreation(
        after(scope, pulumi.output(isBound).apply((bound) => (bound ? [] : usable)) as Prerequisite),
        "etcd-claim-template",
        pulumi.output({ size: storage.size, className: storage.className }),
    );
    return {
        usable,
        isFresh:
            storage.className === undefined &&
            (claims[0].status as pulumi.Output<{ phase?: string }>).apply((status) => status?.phase === "Pending"),
        templateStash: first.resource,
        template: {
            metadata: { name: volumeName(DATA_FOLDER), labels: selectorOf(scope, etcd.name) },
            spec: claimSpec(
                first.value.size,
                storage.className === undefined ? undefined : first.value.apply(({ className }) => className as string),
            ),
        },
    };
}

export async function isFirstClaimBound(scope: Scope): Promise<boolean> {
    // The host may be one of the component's dependencies, which its URN waits for.
    const known = await valueIfKnown({ namespace: scope.namespace, urn: scope.parent.urn });
    if (!known) return false;
    const metadata = { name: claimName(scope, 0), namespace: known.namespace };
    const claim = await scope.cluster.lookUp({ apiVersion: "v1", kind: "PersistentVolumeClaim", metadata });
    const need = { path: "etcd.storage", purpose: "to see whether this change keeps etcd's volume" };
    return valueOrRefuse(scope.subject, need, claim)?.status?.phase === "Bound";
}

function claimSpec(
    size: pulumi.Input<string>,
    className: pulumi.Input<string> | undefined,
): k8s.types.input.core.v1.PersistentVolumeClaimSpec {
    return { accessModes: ["ReadWriteOnce"], storageClassName: className, resources: { requests: { storage: size } } };
}

const OWNED = "kubernetes:core/v1:PersistentVolumeClaim";

function createClaim(scope: Scope, ordinal: number, { size, className, retainOnDelete }: Storage): Claim {
    const role = childName(scope, `${etcd.name}-${ordinal}`);
    // Most classes bind only once a pod uses the claim.
    const annotations = SKIP_AWAIT;
    const args = {
        metadata: metadataOf(scope, etcd.name, { name: claimName(scope, ordinal), annotations }),
        spec: claimSpec(size, className),
    };
    // Member 0 always has all the data. A resize deletes the other members' claims, which `protect` would refuse.
    const protection = ordinal === 0 ? protectionOf(scope) : {};
    // A retained claim may exist already, so it is a patch. The aliases keep the claim when `retainOnDelete` changes.
    return retainOnDelete
        ? new k8s.core.v1.PersistentVolumeClaimPatch(
              role,
              args,
              optionsOf(scope, { ...protection, retainOnDelete, aliases: [{ type: OWNED }] }),
          )
        : new k8s.core.v1.PersistentVolumeClaim(
              role,
              args,
              optionsOf(scope, { ...protection, aliases: [{ type: `${OWNED}Patch` }] }),
          );
}
