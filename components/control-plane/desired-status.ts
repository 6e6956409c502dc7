import * as pulumi from "@pulumi/pulumi";
import { derive, reveal } from "../inputs/inputs";
import { encryptionKeyName } from "../pki/encryption";
import { SuppliedAuthority } from "../pki/supplied-authority";
import { listenerOf } from "../workloads/workload";
import { describeCrds } from "./bootstrap/crd-source";
import { endpointsDigest } from "./etcd/external";
import { storageOf } from "./etcd/storage";
import { DEFAULT_CLASS, DesiredStatus, NO_SNAPSHOT } from "./lifecycle/status";
import { DEFAULT_KEY_PREFIX, etcd, etcdPeerListener } from "./parts/etcd";
import { findPart, Plane } from "./parts/part";

/** The status that a plane's arguments ask for. Stacks store the order of these fields, so new ones go last. */
export function desiredStatus(plane: Plane, supplied: SuppliedAuthority | undefined): DesiredStatus {
    const { version, kubernetesVersion, args } = plane;
    const [part, storage, external] = [findPart(plane, etcd), storageOf(plane), args.etcd?.external];
    return {
        fixed: fixedFacts(plane, supplied),
        encryptionKey: derive(args.encryption?.key, (key) => key && encryptionKeyName(key)),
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
    };
}

/** Stacks store these keys, so none may be renamed. */
function fixedFacts(plane: Plane, supplied: SuppliedAuthority | undefined): DesiredStatus["fixed"] {
    const bundled = findPart(plane, etcd);
    const peer = bundled && listenerOf(bundled, etcdPeerListener);
    return reveal(
        pulumi.output<Record<string, pulumi.Input<string | number | boolean>>>({
            namespace: plane.namespace,
            "certificates.ca": supplied?.identity ?? "generated",
            "etcd.external": !bundled,
            ...(!bundled && { "etcd.external.keyPrefix": plane.args.etcd?.external?.keyPrefix ?? DEFAULT_KEY_PREFIX }),
            ...(peer && {
                "etcd.storage.ephemeral": plane.args.etcd?.storage?.ephemeral ?? false,
                // These two are part of each member's URL, which etcd keeps in its data.
                "etcd.peerPort": peer.port,
                "hostCluster.clusterDomain": plane.clusterDomain,
            }),
        }),
    );
}
