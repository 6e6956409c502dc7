import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { EtcdRestoreArgs } from "../../arguments/snapshots";
import { valueOrRefuse } from "../../cluster/client";
import { deleteLeftover } from "../../cluster/leftovers";
import { derive, valueIfKnown } from "../../inputs/inputs";
import { httpsUrl } from "../../network/addresses";
import { EncryptionRing } from "../../pki/encryption";
import { selectorOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import type { Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { mountPath, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript, ScriptPlan } from "../../workloads/scripts";
import { listenerOf } from "../../workloads/workload";
import { etcdPeerListener, quotaBytes } from "../parts/etcd";
import type { Plane, ServedPart } from "../parts/part";
import { claimName, DATA_FOLDER } from "./claims";
import { FORMED_FILE, formedMount } from "./formed";
import { peerDomain } from "./members";
import { CIPHERS, readableKeysOf, releaseValues, REPLICA_KEYS } from "./scripts";
import { SNAPSHOT_FILE, storeScript } from "./snapshot-store";
import { DataSource } from "./source";

const [DOWNLOAD, RESTORE] = ["download", "restore"].map((name) => readScript(__dirname, `${name}.sh`));

const component = "etcd-restore";

export function snapshotSource(plane: Plane, restore: EtcdRestoreArgs): DataSource {
    const values = { SNAPSHOT: restore.snapshot, FORMED: FORMED_FILE };
    const fetch = (scope: Scope): ScriptPlan => {
        const script = storeScript(scope, plane, component, restore, { name: "download", script: DOWNLOAD, values });
        return { ...script, mounts: [...(script.mounts ?? []), formedMount(scope)] };
    };
    return { snapshot: { name: restore.snapshot, fetch, pod: restore } };
}

/** Fills the first member's claim before any member exists. Once the cluster is formed, a rerun does nothing. */
export function createRestoreJob(
    scope: Scope,
    plane: Plane,
    part: ServedPart,
    encryption: EncryptionRing,
    snapshot: Required<DataSource>["snapshot"],
): k8s.batch.v1.Job {
    const member = childName(scope, `${part.name}-0`);
    const peerPort = listenerOf(part, etcdPeerListener)?.port ?? etcdPeerListener.defaultPort;
    const data = {
        folder: DATA_FOLDER,
        source: { persistentVolumeClaim: { claimName: claimName(scope, 0) } },
        writable: true,
    };
    // When the Job runs again, it can mount the claim only on the node where the first member runs.
    const labelSelector = {
        matchLabels: { ...selectorOf(scope, part.name), "statefulset.kubernetes.io/pod-name": member },
    };
    const beside = { weight: 100, podAffinityTerm: { topologyKey: "kubernetes.io/hostname", labelSelector } };
    // The claim binds where this pod runs, so the pod is placed as etcd is.
    const { nodeSelector, tolerations, podSecurityContext } = part.pod;
    const affinity = derive(part.pod.affinity, (given) => ({
        nodeAffinity: given?.nodeAffinity,
        podAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [beside] },
    }));
    return createJob(scope, {
        component,
        pod: mergePodArgs({ ...plane.defaults, nodeSelector, tolerations, podSecurityContext, affinity }, snapshot.pod),
        images: plane.images,
        options: { deleteBeforeReplace: true, hooks: { beforeCreate: deleteEarlierJobs(scope) } },
        scripts: [
            snapshot.fetch(scope, part.image),
            {
                name: "restore",
                image: part.image,
                script: `${CIPHERS}\n${RESTORE}`,
                mounts: [WORK, formedMount(scope), data],
                values: {
                    SNAPSHOT: snapshot.name,
                    FORMED: FORMED_FILE,
                    FILE: SNAPSHOT_FILE,
                    DATA: mountPath(DATA_FOLDER),
                    MEMBER: member,
                    PEER_URL: derive(peerDomain(plane), (domain) => httpsUrl(`${member}.${domain}`, peerPort)),
                    READABLE_KEY: readableKeysOf(encryption),
                    ...releaseValues(plane),
                    REPLICA_KEYS,
                    IDENTIFIER: plane.args.etcd?.restore?.clusterIdentifier,
                    // A takeover has a report of its own.
                    REPORT: plane.args.etcd?.restore ? "/dev/termination-log" : "/dev/null",
                    QUOTA: quotaBytes(plane),
                    REPLACES_COPY: snapshot.replacesCopy ? "true" : undefined,
                },
            },
        ],
    });
}

/**
 * The Job of a killed `up` is in no state. It would write to the claim beside the new Job, and later block its deletion.
 * Pulumi deletes the state's own Job before it creates a replacement, so the hook never finds that one.
 */
export function deleteEarlierJobs(scope: Scope): pulumi.ResourceHook[] {
    return scope.hooks.create(childName(scope, "delete-earlier-restores"), async () => {
        const namespace = await valueIfKnown(scope.namespace);
        const need = { path: "etcd.restore", purpose: "to see whether an earlier Job still writes to etcd's volume" };
        const jobs = await scope.cluster.list("batch/v1", "Job", namespace, selectorOf(scope, component));
        for (const { metadata: { name = "", uid = "" } = {} } of valueOrRefuse(scope.subject, need, jobs) ?? []) {
            const reference = { apiVersion: "batch/v1", kind: "Job", metadata: { name, namespace } };
            await deleteLeftover(scope, reference, uid, "Foreground");
        }
    });
}
