import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import type { Scope } from "../../resources/scope";
import { createCronJob } from "../../workloads/job";
import { Mount, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import { isPaused, Plane, ServedPart } from "../parts/part";
import type { Identity } from "./identity";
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
    identity: pulumi.Output<Identity>,
): void {
    const backup = plane.args.etcd?.backup;
    if (!backup) return;
    const series = derive(plane.namespace, (namespace) => `${namespace}_${plane.prefix}`);
    // A plane in another host, or a later one, may have the same namespace and name. Neither may prune these snapshots.
    const owner = identity.apply(({ clusterIdentifier, restored }) =>
        [clusterIdentifier.slice(-8), restored?.restoredAt].filter(Boolean).join("-"),
    );
    const { schedule = "*/5 * * * *", keep = backup.schedule ? 28 : 12, timeoutSeconds } = backup;
    const [hours, days] = backup.schedule && backup.keep ? [0, 0] : [24, 8];
    const values = { SERIES: series, OWNER: owner, KEEP: keep, HOURS: hours, DAYS: days };
    createCronJob(
        scope,
        // A paused plane may be only a trial, whose snapshots must not become the `latest`.
        { schedule, timeoutSeconds, suspend: isPaused(plane) || undefined },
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
