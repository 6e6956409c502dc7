import * as pulumi from "@pulumi/pulumi";
import { derive, reveal } from "../inputs/inputs";
import { describeKeys, EncryptionRing } from "../pki/encryption";
import { formatRotation, generationsOf } from "../pki/rotation";
import { SuppliedAuthority } from "../pki/supplied-authority";
import { problemIf, refuse } from "../validation/problems";
import { listenerOf } from "../workloads/workload";
import { describeCrds } from "./bootstrap/crd-source";
import { endpointsDigest } from "./etcd/external";
import { storageOf } from "./etcd/storage";
import {
    DEFAULT_CLASS,
    DesiredStatus,
    GENERATED_CA,
    NO_SNAPSHOT,
    RECORD_SCHEMA,
    ROTATION_AT_CREATION,
} from "./lifecycle/status";
import { DEFAULT_KEY_PREFIX, etcd, etcdPeerListener } from "./parts/etcd";
import { findPart, isPaused, Plane } from "./parts/part";
import { describeTakeOver } from "./takeover/installers";

/** The status that a plane's arguments ask for. */
export function desiredStatus(plane: Plane, supplied: SuppliedAuthority[], encryption: EncryptionRing): DesiredStatus {
    const { version, kubernetesVersion, args } = plane;
    const [part, storage, external] = [findPart(plane, etcd), storageOf(plane), args.etcd?.external];
    const cas = mainCas(plane, supplied);
    const recorded = {
        rotation: formatRotation(plane.certificates.rotation),
        encryptionKeys: describeKeys(encryption.accepted),
        version,
        kubernetesVersion,
        crds: describeCrds(plane),
        etcdFormed: true,
        ...(external && { etcdEndpoints: endpointsDigest(external) }),
        ...(part && { etcdReplicas: part.replicas }),
        ...(storage && {
            etcdSnapshot: args.etcd?.restore?.snapshot ?? NO_SNAPSHOT,
            etcdSize: storage.size,
            etcdClass: derive(storage.className, (name) => name ?? DEFAULT_CLASS),
        }),
        ...(args.takeOver && { takeOver: describeTakeOver(args.takeOver) }),
        ...(args.standby && { standby: true }),
        ...(isPaused(plane) && { paused: true }),
        schema: RECORD_SCHEMA,
        encrypts: encryption.encrypts,
    };
    return {
        fixed: fixedFacts(plane, cas.find(({ generation }) => generation === 1)?.identity),
        laterCas: cas.filter(({ generation }) => generation > 1),
        recorded,
    };
}

/** The main CA of each generation that is in use. */
function mainCas(
    { certificates: { rotation }, subject }: Plane,
    supplied: SuppliedAuthority[],
): DesiredStatus["laterCas"] {
    const { accepted } = generationsOf(rotation);
    return accepted.map((generation, index) => {
        const ca = supplied.find((each) => each.generation === generation);
        const path = ca?.path ?? (index === 0 ? "certificates.ca" : "certificates.nextCa");
        const others = supplied.filter((other) => other.generation < generation).map(({ identity }) => identity);
        const identity = pulumi.all([ca?.identity ?? GENERATED_CA, pulumi.all(others)]).apply(([own, earlier]) => {
            const message =
                "has the same key as certificates.ca, so the rotation would revoke nothing. Give a CA with a new key.";
            // An identity ends with the hash of the CA's key.
            const hasOldKey = earlier.some((other) => other.split(" ").pop() === own.split(" ").pop());
            refuse(subject, problemIf(hasOldKey, { path, value: own, message }));
            return own;
        });
        return { generation, path, identity };
    });
}

/** Stacks store these keys, so none may be renamed. `firstCa` is absent once a rotation has deleted generation 1. */
function fixedFacts(plane: Plane, firstCa: pulumi.Input<string> | undefined): DesiredStatus["fixed"] {
    const { rotation } = plane.certificates;
    const bundled = findPart(plane, etcd);
    const peer = bundled && listenerOf(bundled, etcdPeerListener);
    return reveal(
        pulumi.output<Record<string, pulumi.Input<string | number | boolean>>>({
            namespace: plane.namespace,
            ...(firstCa && { "certificates.ca": firstCa }),
            ...(rotation.generation > 1 && { [ROTATION_AT_CREATION]: formatRotation(rotation) }),
            "etcd.external": !bundled,
            ...(!bundled && { "etcd.external.keyPrefix": plane.args.etcd?.external?.keyPrefix ?? DEFAULT_KEY_PREFIX }),
            ...(peer && {
                "etcd.storage.ephemeral": plane.args.etcd?.storage?.ephemeral ?? false,
                // These two are part of each member's URL, which etcd keeps in its data.
                "etcd.peerPort": peer.port,
                "hostCluster.clusterDomain": plane.clusterDomain,
            }),
            ...(plane.args.standby && { standby: true }),
        }),
    );
}
