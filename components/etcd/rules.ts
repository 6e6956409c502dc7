import { createPrivateKey, X509Certificate } from "node:crypto";
import type { EtcdArgs, ExternalEtcdArgs } from "../arguments/etcd";
import type { SnapshotStoreArgs } from "../arguments/snapshots";
import { DEFAULT_VOLUME_SIZE } from "../parts/etcd";
import type { Plane } from "../parts/part";
import { amountOf } from "../validation/kubernetes";
import { Problem, problemIf } from "../validation/problems";
import { switchedOffProblems } from "../validation/switches";
import { podProblems } from "../workloads/pod-rules";
import { mergePodArgs } from "../workloads/pod-settings";

const MEMBER_COUNTS = [1, 3, 5, 7];
/** etcd sets aside two log files of 64 MB before it stores anything. */
const SMALLEST_VOLUME = "256Mi";
/** Karmada's CRDs and Kubernetes' own roles take a few megabytes. */
const SMALLEST_QUOTA = "16Mi";

export function etcdProblems(plane: Plane): Problem[] {
    const { etcd = {} } = plane.args;
    if (etcd.external) return [...bundledOnlyProblems(etcd), ...externalTlsProblems(etcd.external)];
    return [
        ...replicaProblems(etcd),
        ...storageProblems(etcd),
        ...(etcd.storage?.retainOnDelete ? ownKeyProblems(plane, "etcd.storage.retainOnDelete", true) : []),
        ...switchedOffProblems(etcd.defragmentation, "etcd.defragmentation"),
        ...storeProblems(plane, "etcd.backup", etcd.backup),
        ...storeProblems(plane, "etcd.restore", etcd.restore),
    ];
}

function replicaProblems({ replicas = 1 }: EtcdArgs): Problem[] {
    const reason =
        replicas % 2 === 0
            ? "an even count survives no more failures than one member fewer"
            : "more members only slow down writes";
    return problemIf(!MEMBER_COUNTS.includes(replicas), {
        path: "etcd.replicas",
        value: replicas,
        message: `is no size for etcd: ${reason}. Use one of: ${MEMBER_COUNTS.join(", ")}.`,
    });
}

function storageProblems({ storage = {}, quota, restore }: EtcdArgs): Problem[] {
    const { size = DEFAULT_VOLUME_SIZE, ephemeral } = storage;
    return [
        ...problemIf(amountOf(size) < amountOf(SMALLEST_VOLUME), {
            path: "etcd.storage.size",
            value: size,
            message: `is too small for etcd's log. Use at least ${SMALLEST_VOLUME}, with a unit, such as "10Gi".`,
        }),
        ...problemIf(
            quota &&
                (amountOf(quota) < amountOf(SMALLEST_QUOTA) || (!ephemeral && amountOf(quota) > amountOf(size) / 2)),
            {
                path: "etcd.quota",
                value: quota,
                message: `must be from ${SMALLEST_QUOTA} to half of etcd.storage.size (${size}), because defragmentation writes a second copy. Change one of the two.`,
                restsOn: ["etcd.storage.size"],
            },
        ),
        ...(["size", "className", "retainOnDelete"] as const).flatMap((field) =>
            problemIf(ephemeral && storage[field] !== undefined && storage[field] !== false, {
                path: `etcd.storage.${field}`,
                value: storage[field],
                message: "describes a claim, and ephemeral storage has none. Remove it, or etcd.storage.ephemeral.",
            }),
        ),
        ...problemIf(ephemeral && restore, {
            path: "etcd.restore",
            message: "fills a claim, and ephemeral storage has none. Remove it, or etcd.storage.ephemeral.",
        }),
    ];
}

/** For what outlives the stack, and with it a generated key. */
function ownKeyProblems({ args: { encryption = {} } }: Plane, path: string, value?: unknown): Problem[] {
    return problemIf(encryption.enabled !== false && encryption.key === undefined, {
        path,
        value,
        message:
            "is for data that outlives a stack, and with it a generated key. Set encryption.key (for data that exists, to its plane's encryptionKey output), or turn encryption off.",
        restsOn: ["encryption.key", "encryption.enabled"],
    });
}

function storeProblems(plane: Plane, path: string, store: SnapshotStoreArgs | undefined): Problem[] {
    if (!store) return [];
    const { accessKeyId, secretAccessKey, credentialsSecretName } = store.s3 ?? {};
    return [
        ...ownKeyProblems(plane, path),
        ...podProblems(store, mergePodArgs(plane.defaults, store), (field) => `${path}.${field}`),
        ...problemIf(!store.s3 === !store.volume, {
            path,
            message: "needs exactly one place for snapshots. Give either s3 or volume.",
            restsOn: [`${path}.s3`, `${path}.volume`],
        }),
        ...problemIf((accessKeyId === undefined) !== (secretAccessKey === undefined), {
            path: `${path}.s3.${accessKeyId === undefined ? "accessKeyId" : "secretAccessKey"}`,
            message: "is missing. Give both accessKeyId and secretAccessKey, or neither.",
        }),
        ...problemIf(accessKeyId !== undefined && credentialsSecretName !== undefined, {
            path: `${path}.s3.credentialsSecretName`,
            value: credentialsSecretName,
            message: "is a second set of credentials. Remove it, or accessKeyId and secretAccessKey.",
        }),
    ];
}

function bundledOnlyProblems(etcd: EtcdArgs): Problem[] {
    return Object.entries(etcd).flatMap(([field, value]) =>
        problemIf(field !== "external" && field !== "compactionIntervalMinutes", {
            path: `etcd.${field}`,
            value,
            message: "is for the bundled etcd, and with etcd.external there is none. Remove one of the two.",
        }),
    );
}

function externalTlsProblems(external: ExternalEtcdArgs): Problem[] {
    const { secretName, clientCertificate, clientKey } = external;
    const isMismatch =
        typeof clientCertificate === "string" &&
        typeof clientKey === "string" &&
        !new X509Certificate(clientCertificate).checkPrivateKey(createPrivateKey(clientKey));
    return [
        ...(["caCertificate", "clientCertificate", "clientKey"] as const).flatMap((field) =>
            problemIf((external[field] === undefined) === (secretName === undefined), {
                path: `etcd.external.${field}`,
                message: `is ${secretName === undefined ? "missing" : "given beside secretName"}. Give either caCertificate, clientCertificate and clientKey, or secretName.`,
                restsOn: ["etcd.external.secretName"],
            }),
        ),
        ...problemIf(isMismatch, {
            path: "etcd.external.clientKey",
            message: "does not belong to etcd.external.clientCertificate. Give the key that it was made with.",
        }),
    ];
}
