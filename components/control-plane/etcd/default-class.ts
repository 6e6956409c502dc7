// Without a class, and without a default one in the host, etcd's pod would wait for its volume until the time-out.
import type { V1StorageClass } from "@kubernetes/client-node";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { valueIfFound } from "../../cluster/client";
import { childName } from "../../resources/names";
import type { Prerequisite, Scope } from "../../resources/scope";
import { problemIf, refuse } from "../../validation/problems";

export type Claim = k8s.core.v1.PersistentVolumeClaim | k8s.core.v1.PersistentVolumeClaimPatch;

const PATH = "etcd.storage.className";
const NEEDED =
    'is needed, because the host has no default StorageClass. Take one from `kubectl get storageclass`, or give "" for volumes without a class.';

const isDefault = ({ metadata }: V1StorageClass): boolean =>
    ["", ".beta"].some(
        (old) => metadata?.annotations?.[`storageclass${old}.kubernetes.io/is-default-class`] === "true",
    );

/**
 * Refuses before the claims exist, because giving a protected claim a class would replace it. A preview only warns, as the
 * same program may create the class.
 */
export async function refuseNoDefaultClass({ subject, cluster }: Scope): Promise<[]> {
    const classes = valueIfFound(await cluster.list<V1StorageClass>("storage.k8s.io/v1", "StorageClass"));
    const message = `${NEEDED} If this program creates the default class, name it in the \`dependsOn\` option.`;
    refuse(
        subject,
        problemIf(classes && !classes.some(isDefault), { path: PATH, message, isWarning: pulumi.runtime.isDryRun() }),
    );
    return [];
}

/** For credentials that may not list classes. The host writes its default class into a new claim, so the claim tells too. */
export function requireDefaultClass(scope: Scope, claims: Claim[]): Prerequisite {
    const lacksClass = (claim: Claim): pulumi.Output<boolean> =>
        pulumi
            .all([claim.spec, claim.status])
            .apply(([spec, status]) => status?.phase === "Pending" && !spec.storageClassName);
    const [first] = claims;
    // The claim is read again, because the host may have got a default class since the state was written.
    const reread = (id: string): Claim =>
        k8s.core.v1.PersistentVolumeClaim.get(childName(scope, "etcd-0-live"), id, { parent: scope.parent });
    return pulumi
        .all([lacksClass(first), first.id])
        .apply(([lacks, id]) => lacks && lacksClass(reread(id)))
        .apply((lacks) => {
            const message = `${NEEDED} A claim's class cannot change, so first delete the plane's Pending claims, and run \`pulumi refresh\`.`;
            refuse(scope.subject, problemIf(lacks, { path: PATH, message }));
            return claims;
        });
}
