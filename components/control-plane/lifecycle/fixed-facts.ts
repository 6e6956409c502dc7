import * as pulumi from "@pulumi/pulumi";
import * as random from "@pulumi/random";
import { reveal } from "../../inputs/inputs";
import type { SuppliedAuthority } from "../../pki/supplied-authority";
import { childName } from "../../resources/names";
import { protectionOf, Scope } from "../../resources/scope";
import { valueAtCreation } from "../../resources/value-at-creation";
import { Problem, problemIf } from "../../validation/problems";
import { listenerOf } from "../../workloads/workload";
import { DEFAULT_KEY_PREFIX, etcd, etcdPeerListener } from "../parts/etcd";
import { findPart, Plane } from "../parts/part";

export const HOW_TO_MOVE =
    "Set it back. To move, back up, make a new plane and restore into it. If this plane never came up, destroy it and start again.";

/** What a guard finds once it knows the earlier values. */
export interface Verdict {
    problems: pulumi.Output<Problem[]>;
}

/** What a plane is created with and keeps, by the argument that sets it. Stacks store this, so keys never change. */
function fixedFacts(
    plane: Plane,
    authority: SuppliedAuthority | undefined,
): pulumi.Output<Record<string, string | number | boolean>> {
    const bundled = findPart(plane, etcd);
    const peer = bundled && listenerOf(bundled, etcdPeerListener);
    return reveal(
        pulumi.output<Record<string, pulumi.Input<string | number | boolean>>>({
            namespace: plane.namespace,
            "certificates.ca": authority?.identity ?? "generated",
            "etcd.external": !bundled,
            ...(!bundled && { "etcd.external.keyPrefix": plane.args.etcd?.external?.keyPrefix ?? DEFAULT_KEY_PREFIX }),
            ...(peer && {
                "etcd.storage.ephemeral": plane.args.etcd?.storage?.ephemeral ?? false,
                // Both are part of each member's URL, which etcd keeps in its data.
                "etcd.peerPort": peer.port,
                "hostCluster.clusterDomain": plane.clusterDomain,
            }),
        }),
    );
}

export function compareFixedFacts(scope: Scope, plane: Plane, authority: SuppliedAuthority | undefined): Verdict {
    const now = fixedFacts(plane, authority);
    const problems = pulumi.all([valueAtCreation(scope, "fixed-facts", now).value, now]).apply(([first, current]) =>
        Object.entries(current).flatMap(([path, value]) =>
            problemIf(path in first && first[path] !== value, {
                path,
                value,
                message: `was ${JSON.stringify(first[path])} when the plane was created, and cannot change. ${HOW_TO_MOVE}`,
            }),
        ),
    );
    return { problems };
}

/** The key that the plane was created with, given or generated. It exists even while encryption is off. */
export function keepEncryptionKey(scope: Scope, plane: Plane): Verdict & { key: pulumi.Output<string> } {
    const generated = new random.RandomBytes(
        childName(scope, "encryption-key"),
        { length: 32 },
        { parent: scope.parent, ...protectionOf(scope) },
    );
    const given = plane.args.encryption?.key;
    const offered = pulumi.secret(given ?? generated.base64.apply((bytes: string | undefined) => bytes ?? ""));
    const key = pulumi.secret(
        valueAtCreation(scope, "encryption-key", offered, {
            additionalSecretOutputs: ["input", "output"],
            ...protectionOf(scope),
        }).value,
    );
    const problems = pulumi.all([key, given]).apply(([first, current]) =>
        problemIf(current !== undefined && current !== first, {
            path: "encryption.key",
            message: `is not the key that the plane was created with, so its Secrets would be lost. The encryptionKey output has that key. ${HOW_TO_MOVE}`,
        }),
    );
    return { key, problems: reveal(problems) };
}
