import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { S3Args, SnapshotStoreArgs } from "../../arguments/snapshots";
import { derive } from "../../inputs/inputs";
import type { Scope } from "../../resources/scope";
import { literal } from "../../workloads/flags";
import { configMount, createSecret, mountPath, WORK } from "../../workloads/mounts";
import type { ScriptPlan } from "../../workloads/scripts";
import type { Plane } from "../parts/part";
import { s3ProviderOf } from "./s3-providers";

type Variable = k8s.types.input.core.v1.EnvVar;

export const SNAPSHOT_FILE = mountPath(WORK.folder, "snapshot.db");

const FOLDER = "snapshots";
const CA_FOLDER = "s3-ca";
const CA_FILE = "ca.crt";

/** A script in the rclone image, for which `PLANE_STORE` is the folder of snapshots, in a bucket or on a volume. */
export function storeScript(
    scope: Scope,
    plane: Plane,
    component: string,
    { s3, volume }: SnapshotStoreArgs,
    plan: Pick<ScriptPlan, "name" | "script" | "values">,
): ScriptPlan {
    const store = s3
        ? derive([s3.bucket, s3.prefix], (path) => `:s3:${path.filter(Boolean).join("/")}`)
        : mountPath(FOLDER);
    const authority =
        s3?.caCertificate === undefined
            ? []
            : [configMount(scope, component, CA_FOLDER, { data: { [CA_FILE]: s3.caCertificate } })];
    return {
        ...plan,
        image: plane.images.rclone,
        values: { STORE: store, FILE: SNAPSHOT_FILE, ...plan.values },
        env: [{ name: "RCLONE_CONFIG", value: "/dev/null" }, ...(s3 ? s3Variables(scope, component, s3) : [])],
        mounts: [
            WORK,
            ...authority,
            ...(volume ? [{ folder: FOLDER, source: { persistentVolumeClaim: volume }, writable: true }] : []),
        ],
    };
}

function s3Variables(scope: Scope, component: string, s3: S3Args): Variable[] {
    const settings = {
        S3_PROVIDER: s3ProviderOf(s3),
        S3_ENDPOINT: s3.endpoint,
        S3_REGION: s3.region,
        S3_ENV_AUTH: "true",
        // Otherwise rclone would try to create the bucket.
        S3_NO_CHECK_BUCKET: "true",
        CA_CERT: s3.caCertificate === undefined ? undefined : mountPath(CA_FOLDER, CA_FILE),
        // Under SSE-KMS an ETag is no MD5, and rclone would take every copy for corrupt. The data is still checked: an
        // upload is read back and compared, and a restore checks the snapshot's own sum.
        IGNORE_CHECKSUM: "true",
        S3_USE_MULTIPART_ETAG: "false",
    };
    return [
        ...Object.entries(settings).flatMap(([name, value]) =>
            value === undefined ? [] : [{ name: `RCLONE_${name}`, value: derive(value, literal) }],
        ),
        ...credentialVariables(scope, component, s3),
    ];
}

function credentialVariables(
    scope: Scope,
    component: string,
    { accessKeyId, secretAccessKey, credentialsSecretName }: S3Args,
): Variable[] {
    const files = {
        AWS_ACCESS_KEY_ID: pulumi.secret(accessKeyId ?? ""),
        AWS_SECRET_ACCESS_KEY: pulumi.secret(secretAccessKey ?? ""),
    };
    const name = accessKeyId === undefined ? credentialsSecretName : createSecret(scope, component, "s3", files);
    return name === undefined
        ? []
        : Object.keys(files).map((key) => ({ name: key, valueFrom: { secretKeyRef: { name, key } } }));
}
