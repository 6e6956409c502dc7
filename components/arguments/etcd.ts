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
    /** The size of each member's claim. It can grow if the class allows, and never shrinks. Default: `10Gi`. */
    size?: string;
    /** The StorageClass, or `""` for volumes without one. It cannot change. Default: the host's default class. */
    className?: pulumi.Input<string>;
    /** True keeps the data in the pod, and loses it with the pod. It cannot change. Default: false. */
    ephemeral?: boolean;
    /** True leaves the claims behind on `destroy`. It needs `encryption.key`, or encryption off. Default: false. */
    retainOnDelete?: boolean;
}

/** A scheduled Job that gives back unused space, where more than half of a member's file is free. */
export interface EtcdDefragmentationArgs {
    /** False leaves it to you. Default: true. */
    enabled?: boolean;
    /** A cron schedule in UTC. A member does not answer while it is worked on. Default: `30 3 * * *`. */
    schedule?: string;
    /** How long one run may take. Default: 3600, or the plane's `timeoutSeconds` if that is more. */
    timeoutSeconds?: number;
}

/** An etcd that you run. Give its TLS material either as the three PEM fields or as `secretName`. */
export interface ExternalEtcdArgs {
    /** Its client URLs, such as `https://etcd.example.com:2379`. */
    endpoints: pulumi.Input<pulumi.Input<string>[]>;
    /** What this plane's keys start with. Planes that share an etcd need one each. It cannot change. Default: `/registry`. */
    keyPrefix?: pulumi.Input<string>;
    /** The CA of its serving certificates, as PEM. */
    caCertificate?: pulumi.Input<string>;
    /** The client certificate, as PEM. */
    clientCertificate?: pulumi.Input<string>;
    /** The client's key, as PEM. */
    clientKey?: pulumi.Input<string>;
    /** A Secret in the plane's namespace with the keys `ca.crt`, `tls.crt` and `tls.key`. */
    secretName?: pulumi.Input<string>;
}

/** The store behind the Karmada API. `replicas` is 1, 3, 5 or 7. */
export interface EtcdArgs extends PartArgs {
    /** The port on which members listen for clients. Default: 2379. */
    clientPort?: number;
    /** The IP address that the client listener binds. Default: every address. */
    bindAddress?: string;
    /** The port on which members listen for each other. It cannot change. Default: 2380. */
    peerPort?: number;
    /** The IP address that the peer listener binds. Default: every address. */
    peerBindAddress?: string;
    /** The listener for metrics and probes. The default port is 2381. */
    metrics?: ListenerArgs;
    /** The Service that etcd's clients dial. The default port is 2379. */
    service?: ServiceArgs;
    /** Its volumes. */
    storage?: EtcdStorageArgs;
    /** The size at which etcd refuses writes; at most half of `storage.size`. Default: a quarter of that, up to `2Gi`. */
    quota?: string;
    /** How often the API server has etcd drop old revisions. Default: 5. */
    compactionIntervalMinutes?: number;
    /** Giving back the space that compaction frees. */
    defragmentation?: EtcdDefragmentationArgs;
    /** Takes snapshots on a schedule. */
    backup?: EtcdBackupArgs;
    /** Starts a new plane from a snapshot. */
    restore?: EtcdRestoreArgs;
    /** Uses your own etcd, and creates none. Whether it is given cannot change. Beside it, `image` names the image with `etcdctl`. */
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
    "Whoever reaches such an etcd can make themselves Karmada's admin. Start etcd with --cert-file, --key-file, --trusted-ca-file and --client-cert-auth, or leave out etcd.external so that the package runs etcd.",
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
