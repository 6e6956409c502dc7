import { createPrivateKey, X509Certificate } from "node:crypto";
import type { EtcdArgs, ExternalEtcdArgs } from "../../arguments/etcd";
import type { S3Args, SnapshotStoreArgs } from "../../arguments/snapshots";
import { KEY_ROLE } from "../../pki/encryption";
import { childName } from "../../resources/names";
import { amountOf } from "../../validation/kubernetes";
import { Problem, problemIf } from "../../validation/problems";
import { suggest } from "../../validation/spelling";
import { switchedOffProblems } from "../../validation/switches";
import { scheduleProblems } from "../../validation/times";
import { DEFAULT_VOLUME_SIZE } from "../parts/etcd";
import type { Plane } from "../parts/part";
import { S3_PROVIDERS, s3ProviderOf } from "./s3-providers";

const MEMBER_COUNTS = [1, 3, 5, 7];
/** etcd allocates two log files of 64 MB before it stores anything. */
const SMALLEST_VOLUME = "256Mi";
/** Karmada's CRDs and Kubernetes' own roles take a few megabytes. */
const SMALLEST_QUOTA = "16Mi";

export function etcdProblems(plane: Plane): Problem[] {
    const { etcd = {} } = plane.args;
    if (etcd.external) {
        return [
            ...bundledOnlyProblems(etcd),
            ...externalTlsProblems(etcd.external),
            ...ownKeyProblems(plane, "etcd.external"),
        ];
    }
    return [
        ...replicaProblems(etcd),
        ...storageProblems(etcd),
        ...(etcd.storage?.retainOnDelete ? ownKeyProblems(plane, "etcd.storage.retainOnDelete", true) : []),
        ...switchedOffProblems(etcd.defragmentation, "etcd.defragmentation"),
        ...scheduleProblems("etcd.defragmentation.schedule", etcd.defragmentation?.schedule),
        ...scheduleProblems("etcd.backup.schedule", etcd.backup?.schedule),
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

/** Data that outlives the stack needs a key of the user's, because a generated key is deleted with the stack. */
function ownKeyProblems(plane: Plane, path: string, value?: unknown): Problem[] {
    const { enabled = true, key } = plane.args.encryption ?? {};
    // The command reads the state, because a program that is refused cannot export the encryptionKey output first.
    const stash = `select(.urn | endswith("pulumi:index:Stash::${childName(plane, KEY_ROLE)}"))`;
    const command = `pulumi stack export --show-secrets | jq -er '.deployment.resources[] | ${stash} | .outputs.output.plaintext | fromjson' | pulumi config set --secret encryptionKey`;
    return problemIf(enabled && key === undefined, {
        path,
        value,
        message: `is for data that outlives a stack, but a generated key is lost with the stack. Set encryption.key, and keep a copy of it elsewhere. For new data, make one with \`openssl rand -base64 32\`. Data that exists needs the key of the plane that wrote it. In that plane's stack, \`${command}\` stores that key, for config.requireSecret("encryptionKey").`,
        restsOn: ["encryption.key", "encryption.enabled"],
    });
}

function storeProblems(plane: Plane, path: string, store: SnapshotStoreArgs | undefined): Problem[] {
    if (!store) return [];
    const { accessKeyId, secretAccessKey, credentialsSecretName } = store.s3 ?? {};
    return [
        ...ownKeyProblems(plane, path),
        ...(store.s3 ? serviceProblems(plane, `${path}.s3`, store.s3) : []),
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

function serviceProblems({ args }: Plane, path: string, s3: S3Args): Problem[] {
    const { provider, endpoint, caCertificate } = s3;
    return [
        // The user's own image may be a newer rclone, which knows more providers.
        ...problemIf(!S3_PROVIDERS.includes(s3ProviderOf(s3)) && args.images?.rclone === undefined, {
            path: `${path}.provider`,
            value: provider,
            message: `is not an S3 provider that rclone knows. ${suggest(provider ?? "", S3_PROVIDERS)}`,
            restsOn: ["images.rclone"],
        }),
        ...problemIf(s3ProviderOf(s3) !== "AWS" && endpoint === undefined, {
            path: `${path}.endpoint`,
            message: `is missing, so requests for the provider "${provider}" would go to AWS. Give the URL of the service.`,
        }),
        ...problemIf(caCertificate !== undefined && typeof endpoint === "string" && /^http:/i.test(endpoint), {
            path: `${path}.caCertificate`,
            message: `has no effect, because ${path}.endpoint uses no TLS. Start the endpoint with https://, or remove the CA.`,
        }),
    ];
}

/** `image` is for the Job that checks the external etcd. */
const USED_WITH_EXTERNAL = ["external", "compactionIntervalMinutes", "image"];

function bundledOnlyProblems(etcd: EtcdArgs): Problem[] {
    return Object.entries(etcd).flatMap(([field, value]) =>
        problemIf(!USED_WITH_EXTERNAL.includes(field), {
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
