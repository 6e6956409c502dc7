import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { S3Args, SnapshotStoreArgs } from "../arguments/snapshots";
import { derive } from "../inputs/inputs";
import type { Plane } from "../parts/part";
import { literal } from "../workloads/flags";
import { createSecret, mountPath, WORK } from "../workloads/mounts";
import type { Scope } from "../workloads/scope";
import type { ScriptPlan } from "../workloads/scripts";

type Variable = k8s.types.input.core.v1.EnvVar;

export const SNAPSHOT_FILE = mountPath(WORK.folder, "snapshot.db");

const FOLDER = "snapshots";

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
    return {
        ...plan,
        image: plane.images.rclone,
        values: { STORE: store, FILE: SNAPSHOT_FILE, ...plan.values },
        env: [{ name: "RCLONE_CONFIG", value: "/dev/null" }, ...(s3 ? s3Variables(scope, component, s3) : [])],
        mounts: [
            WORK,
            ...(volume ? [{ folder: FOLDER, source: { persistentVolumeClaim: volume }, writable: true }] : []),
        ],
    };
}

function s3Variables(scope: Scope, component: string, s3: S3Args): Variable[] {
    const settings = {
        PROVIDER: s3.endpoint === undefined ? "AWS" : "Other",
        ENDPOINT: s3.endpoint,
        REGION: s3.region,
        ENV_AUTH: "true",
        // Otherwise it would try to create the bucket.
        NO_CHECK_BUCKET: "true",
    };
    return [
        ...Object.entries(settings).flatMap(([name, value]) =>
            value === undefined ? [] : [{ name: `RCLONE_S3_${name}`, value: derive(value, literal) }],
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
