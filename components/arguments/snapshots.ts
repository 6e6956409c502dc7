import type * as pulumi from "@pulumi/pulumi";
import { objectName } from "../validation/kubernetes";
import { integer, matching, text, textAs, url } from "../validation/scalars";
import { block, input, secret, Shape } from "../validation/shapes";
import { schedule } from "../validation/times";
import { PodArgs, podShape } from "./pod";
import { pemCertificates } from "./security";

/** A bucket in S3 or an S3-compatible service. Without credentials, the pod's workload identity is used. */
export interface S3Args {
    /** The name of an existing bucket. One that is encrypted with SSE-KMS needs no further setting. */
    bucket: pulumi.Input<string>;
    /** The folder within the bucket. Default: the bucket's root. */
    prefix?: pulumi.Input<string>;
    /** The URL of an S3-compatible service. Default: AWS S3. */
    endpoint?: pulumi.Input<string>;
    /** rclone's name for the service, such as `GCS`, `Minio` or `Ceph`. Default: `AWS`, or `Other` with an `endpoint`. */
    provider?: string;
    /** The CA of the service's certificate, as PEM. If given, it is the only CA trusted. Default: the public CAs. */
    caCertificate?: pulumi.Input<string>;
    /** The bucket's region. Default: `us-east-1`. */
    region?: pulumi.Input<string>;
    /** The access key ID. Give it together with `secretAccessKey`. */
    accessKeyId?: pulumi.Input<string>;
    /** The secret access key that belongs to `accessKeyId`. */
    secretAccessKey?: pulumi.Input<string>;
    /** The name of a Secret in the plane's namespace with the keys `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`. */
    credentialsSecretName?: pulumi.Input<string>;
}

/** A volume for snapshots. You create it yourself, so that `pulumi destroy` does not delete it. */
export interface SnapshotVolumeArgs {
    /** The name of a PersistentVolumeClaim in the control plane's namespace. */
    claimName: pulumi.Input<string>;
}

/** Where snapshots are stored, which is either `s3` or `volume`, and the settings of the pod that transfers them. */
export interface SnapshotStoreArgs extends PodArgs {
    /** The S3 bucket that holds the snapshots. Give either this or `volume`. */
    s3?: S3Args;
    /** The volume that holds the snapshots. Give either this or `s3`. */
    volume?: SnapshotVolumeArgs;
}

/** Scheduled snapshots of etcd. They need `encryption.key`, unless encryption is off. */
export interface EtcdBackupArgs extends SnapshotStoreArgs {
    /** When to take a snapshot, as a cron schedule in UTC. Default: every five minutes. */
    schedule?: string;
    /**
     * How many of the newest snapshots to keep. Of the older ones, one for each of 24 hours and one for each of 8 days stay too,
     * unless both this and `schedule` are given. Default: 12, or 28 with a `schedule`.
     */
    keep?: number;
    /** How many seconds one backup may take. Default: 3600, or the plane's `timeoutSeconds` if that is more. */
    timeoutSeconds?: number;
}

/**
 * The snapshot that a new control plane starts from. While this argument is given, the plane is paused: it serves its API, and
 * changes nothing in any member. Removing the argument makes it live.
 */
export interface EtcdRestoreArgs extends SnapshotStoreArgs {
    /** The snapshot's file name, or `latest` for the newest one in that place. */
    snapshot: pulumi.Input<string>;
    /** The old plane's `clusterIdentifier`, for a snapshot that does not record it. Default: a new identifier in that case. */
    clusterIdentifier?: pulumi.Input<string>;
}

/** What a paused control plane has restored, and what going live would do. */
export interface RestoreReport {
    /** The snapshot's file name. */
    snapshot: string;
    /** When the snapshot was taken, in RFC 3339. Absent if its name does not say. */
    takenAt?: string;
    /** The Karmada release of the old plane. Absent if the snapshot does not record it. */
    version?: string;
    /** What going live would do in each member, as of the last `up`. Absent if the plane could not be read. */
    members?: MemberRestoreReport[];
}

/** What going live would do in one member. Each object is written as `namespace/Kind/name`. */
export interface MemberRestoreReport {
    /** The member's name in Karmada. */
    name: string;
    /** Whether the plane could read the member. If not, `creates` and `changes` are empty, and `deletes` may list too much. */
    isRead: boolean;
    /** The objects that the member lacks. */
    creates: string[];
    /** The objects that the member has in another form. */
    changes: string[];
    /** The objects that the member would lose. */
    deletes: string[];
}

const folder = textAs('is not a folder. Write it as "backups/karmada".', (given) =>
    /\p{Cc}|(^|\/)\.\.?(\/|$)/u.test(given) ? undefined : given.replace(/^\/+|\/+$/g, ""),
);

const storeShape: Shape<SnapshotStoreArgs> = {
    ...podShape,
    s3: block<S3Args>(
        {
            bucket: input(
                matching(/^[a-zA-Z0-9][-\w.]+$/, "is not a bucket's name. Give only the name, and a folder as prefix."),
            ),
            prefix: input(folder),
            endpoint: input(url("https", "http")),
            provider: text,
            caCertificate: input(pemCertificates),
            region: input(matching(/^[-\w]+$/, 'is not a region. Write it as "eu-west-1".')),
            accessKeyId: input(secret(text)),
            secretAccessKey: input(secret(text)),
            credentialsSecretName: input(objectName),
        },
        ["bucket"],
    ),
    volume: block<SnapshotVolumeArgs>({ claimName: input(objectName) }, ["claimName"]),
};

/** @internal */
export const runSeconds = integer(10, 86400);

/** @internal */
export const backupSchema = block<EtcdBackupArgs>({
    ...storeShape,
    schedule,
    keep: integer(1, 10000),
    timeoutSeconds: runSeconds,
});

/** @internal */
export const restoreSchema = block<EtcdRestoreArgs>(
    {
        ...storeShape,
        snapshot: input(matching(/^\w[^/\s]*$/, "is not a file name. Give only the name, and a folder as s3.prefix.")),
        clusterIdentifier: input(
            matching(/^[-\w.]{8,63}$/, "is not an identifier. Give the old plane's clusterIdentifier output."),
        ),
    },
    ["snapshot"],
);
