import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import type { Scope } from "../../resources/scope";
import { createCronJob } from "../../workloads/job";
import { Mount, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import type { Plane, ServedPart } from "../parts/part";
import { COMPACTION, etcdScript } from "./scripts";
import { SNAPSHOT_FILE, storeScript } from "./snapshot-store";

const [SNAPSHOT, UPLOAD, DEFRAGMENT] = ["snapshot", "upload", "defragment"].map((name) =>
    readScript(__dirname, `${name}.sh`),
);

export const BACKUP = "etcd-backup";
export const DEFRAGMENTATION = "etcd-defrag";

export function scheduleBackup(
    scope: Scope,
    plane: Plane,
    part: ServedPart,
    pki: Mount,
    clusterIdentifier: pulumi.Output<string>,
): void {
    const backup = plane.args.etcd?.backup;
    if (!backup) return;
    const series = derive(plane.namespace, (namespace) => `${namespace}_${plane.prefix}`);
    // A plane in another host, or a later one, may have the same namespace and name. Neither may prune these snapshots.
    const owner = clusterIdentifier.apply((identifier) => identifier.slice(-8));
    const values = { SERIES: series, OWNER: owner, KEEP: backup.keep ?? 28 };
    const { schedule = "0 0,6,12,18 * * *", timeoutSeconds } = backup;
    createCronJob(
        scope,
        { schedule, timeoutSeconds },
        {
            component: BACKUP,
            pod: mergePodArgs(plane.defaults, backup),
            images: plane.images,
            steps: [
                etcdScript(part, pki, {
                    name: "snapshot",
                    script: SNAPSHOT,
                    mounts: [WORK],
                    values: { FILE: SNAPSHOT_FILE },
                }),
            ],
            scripts: [storeScript(scope, plane, BACKUP, backup, { name: "upload", script: UPLOAD, values })],
        },
    );
}

export function scheduleDefragmentation(scope: Scope, plane: Plane, part: ServedPart, pki: Mount): void {
    const { enabled = true, schedule = "30 3 * * *", timeoutSeconds } = plane.args.etcd?.defragmentation ?? {};
    if (!enabled) return;
    createCronJob(
        scope,
        { schedule, timeoutSeconds },
        {
            component: DEFRAGMENTATION,
            pod: mergePodArgs(plane.defaults),
            images: plane.images,
            scripts: [etcdScript(part, pki, { name: "defragment", script: `${COMPACTION}\n${DEFRAGMENT}` })],
        },
    );
}
