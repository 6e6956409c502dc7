import type * as pulumi from "@pulumi/pulumi";
import { ipAddress, port } from "../network/addresses";
import { objectName, quantity, SUBDOMAIN } from "../validation/kubernetes";
import { boolean, integer, textAs, tlsUrl } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { schedule } from "../validation/times";
import { etcdImage } from "./etcd-image";
import { ListenerArgs, listenerSchema, ServiceArgs, serviceSchema } from "./listeners";
import { PartArgs, partShape } from "./pod";
import { pemCertificates, pemPrivateKey } from "./security";
import { backupSchema, EtcdBackupArgs, EtcdRestoreArgs, restoreSchema, runSeconds } from "./snapshots";

/** Where etcd keeps its data. */
export interface EtcdStorageArgs {
    /** The size of each etcd pod's claim. You can increase it if the StorageClass allows, but not decrease it. Default: `10Gi`. */
    size?: string;
    /**
     * The StorageClass. Unlike in Karmada's Helm chart, `""` means none, so you must create a `ReadWriteOnce`
     * PersistentVolume for each claim. It cannot be changed later. Default: the host cluster's default class.
     */
    className?: pulumi.Input<string>;
    /** Keeps the data in the pod, so that it is lost with the pod. It cannot be changed later. Default: false. */
    ephemeral?: boolean;
    /**
     * Keeps the claims on `pulumi destroy`. A new plane reuses them if it has the same name, namespace, `version`,
     * `etcd.replicas`, `etcd.peerPort` and key. You must also set `encryption.key`, unless encryption is off. Default: false.
     */
    retainOnDelete?: boolean;
}

/** A CronJob that defragments each etcd member whose database file is more than half free space. */
export interface EtcdDefragmentationArgs {
    /** Whether the CronJob is created. Without it, you must defragment etcd yourself. Default: true. */
    enabled?: boolean;
    /** A cron schedule in UTC. A member does not answer while it is being defragmented. Default: `30 3 * * *`. */
    schedule?: string;
    /** How many seconds one run may take. Default: 3600, or the plane's `timeoutSeconds` if that is more. */
    timeoutSeconds?: number;
}

/** An etcd that you run yourself. Give its TLS credentials either in the three PEM fields or in `secretName`. */
export interface ExternalEtcdArgs {
    /** The client URLs of etcd, such as `https://etcd.example.com:2379`. */
    endpoints: pulumi.Input<pulumi.Input<string>[]>;
    /** The prefix of this plane's keys, unique among the planes in one etcd. It cannot change. Default: `/registry`. */
    keyPrefix?: pulumi.Input<string>;
    /** The CA that signed etcd's serving certificates, as PEM. */
    caCertificate?: pulumi.Input<string>;
    /** The client certificate with which the control plane logs in to etcd, as PEM. */
    clientCertificate?: pulumi.Input<string>;
    /** The private key of the client certificate, as PEM. */
    clientKey?: pulumi.Input<string>;
    /** The name of a Secret in the plane's namespace that has the keys `ca.crt`, `tls.crt` and `tls.key`. */
    secretName?: pulumi.Input<string>;
}

/** The etcd that stores Karmada's data. Its `replicas` must be 1, 3, 5 or 7. */
export interface EtcdArgs extends PartArgs {
    /** The port on which members listen for clients. Default: 2379. */
    clientPort?: number;
    /** The IP address that the client listener binds. Default: all addresses. */
    bindAddress?: string;
    /** The port on which members listen for each other. It cannot be changed later. Default: 2380. */
    peerPort?: number;
    /** The IP address that the peer listener binds. Default: all addresses. */
    peerBindAddress?: string;
    /** The listener for metrics and probes. The default port is 2381. */
    metrics?: ListenerArgs;
    /** The Service through which clients reach etcd. The default port is 2379. */
    service?: ServiceArgs;
    /** Where etcd keeps its data. Default: a `10Gi` PersistentVolumeClaim for each member. */
    storage?: EtcdStorageArgs;
    /**
     * The database size at which etcd refuses writes. It may be at most half of `storage.size`. Default: a quarter of
     * `storage.size`, up to `2Gi`.
     */
    quota?: string;
    /** How often, in minutes, the API server makes etcd drop old revisions. Default: 5. */
    compactionIntervalMinutes?: number;
    /** Reclaims the disk space that compaction frees. Default: daily at 03:30 UTC. */
    defragmentation?: EtcdDefragmentationArgs;
    /** Takes snapshots of etcd on a schedule. Default: no backups. */
    backup?: EtcdBackupArgs;
    /** Starts a new control plane from a snapshot of etcd. */
    restore?: EtcdRestoreArgs;
    /**
     * Uses an etcd that you run, instead of deploying one. It cannot be added or removed later. With it, `image` only
     * names the image that provides `etcdctl`. You must also set `encryption.key`, unless encryption is off.
     */
    external?: ExternalEtcdArgs;
}

/** @internal */
export const storageClassName = textAs(
    "is not the name of a StorageClass. Take one from `kubectl get storageclass`.",
    (text) => (text === "" || SUBDOMAIN.test(text) ? text : undefined),
);

const keyPrefix = textAs('is not a key prefix. Write it as "/karmada/production".', (text) =>
    /^\/?\w[-\w.]*(\/\w[-\w.]*)*\/?$/.test(text) ? `/${text.replace(/^\/|\/$/g, "")}` : undefined,
);

const endpoint = tlsUrl(
    "Whoever reaches an etcd without TLS can make themselves Karmada's admin. Start etcd with --cert-file, --key-file, --trusted-ca-file and --client-cert-auth, or leave out etcd.external so that the package runs etcd.",
);

const endpoints = list(
    input(endpoint.refine((text) => !text?.includes(","), "holds several URLs. Give each as an entry.")),
).refine((given) => given?.length !== 0, "is empty. Give at least one URL.");

/** @internal */
export const etcdSchema = block<EtcdArgs>({
    ...partShape,
    image: input(etcdImage),
    clientPort: port,
    bindAddress: ipAddress,
    peerPort: port,
    peerBindAddress: ipAddress,
    metrics: listenerSchema,
    service: serviceSchema,
    storage: block<EtcdStorageArgs>({
        size: quantity,
        className: input(storageClassName),
        ephemeral: boolean,
        retainOnDelete: boolean,
    }),
    quota: quantity,
    compactionIntervalMinutes: integer(1, 1440),
    defragmentation: block<EtcdDefragmentationArgs>({ enabled: boolean, schedule, timeoutSeconds: runSeconds }),
    backup: backupSchema,
    restore: restoreSchema,
    external: block<ExternalEtcdArgs>(
        {
            endpoints: input(endpoints),
            keyPrefix: input(keyPrefix),
            caCertificate: input(pemCertificates),
            clientCertificate: input(pemCertificates),
            clientKey: input(pemPrivateKey),
            secretName: input(objectName),
        },
        ["endpoints"],
    ),
});
