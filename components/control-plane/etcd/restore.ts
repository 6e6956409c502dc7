import * as pulumi from "@pulumi/pulumi";
import { derive, reveal } from "../../inputs/inputs";
import { httpsUrl } from "../../network/addresses";
import { EncryptionRing, storedPrefixOf } from "../../pki/encryption";
import { selectorOf } from "../../resources/metadata";
import { childName } from "../../resources/names";
import type { Scope } from "../../resources/scope";
import { createJob } from "../../workloads/job";
import { mountPath, WORK } from "../../workloads/mounts";
import { mergePodArgs } from "../../workloads/pod-settings";
import { readScript } from "../../workloads/scripts";
import { listenerOf } from "../../workloads/workload";
import { etcdPeerListener, quotaBytes } from "../parts/etcd";
import type { Plane, ServedPart } from "../parts/part";
import { claimName, DATA_FOLDER } from "./claims";
import { FORMED_FILE, formedMount } from "./formed";
import { peerDomain } from "./members";
import { SNAPSHOT_FILE, storeScript } from "./snapshot-store";

const [DOWNLOAD, RESTORE] = ["download", "restore"].map((name) => readScript(__dirname, `${name}.sh`));

/** Fills the first member's claim before any member exists. Once the cluster is formed, a rerun does nothing. */
export function createRestoreJob(
    scope: Scope,
    plane: Plane,
    part: ServedPart,
    encryption: EncryptionRing,
): pulumi.Resource | undefined {
    const restore = plane.args.etcd?.restore;
    if (!restore) return undefined;
    const component = "etcd-restore";
    const member = childName(scope, `${part.name}-0`);
    const peerPort = listenerOf(part, etcdPeerListener)?.port ?? etcdPeerListener.defaultPort;
    const formed = formedMount(scope);
    const values = { SNAPSHOT: restore.snapshot, FORMED: FORMED_FILE };
    const download = storeScript(scope, plane, component, restore, { name: "download", script: DOWNLOAD, values });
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
    const readableKeys = pulumi.all(encryption.accepted).apply((keys) => keys.map(storedPrefixOf));
    return createJob(scope, {
        component,
        pod: mergePodArgs({ ...plane.defaults, nodeSelector, tolerations, podSecurityContext, affinity }, restore),
        images: plane.images,
        scripts: [
            { ...download, mounts: [...(download.mounts ?? []), formed] },
            {
                name: "restore",
                image: part.image,
                script: RESTORE,
                mounts: [WORK, formed, data],
                values: {
                    ...values,
                    FILE: SNAPSHOT_FILE,
                    DATA: mountPath(DATA_FOLDER),
                    MEMBER: member,
                    PEER_URL: derive(peerDomain(plane), (domain) => httpsUrl(`${member}.${domain}`, peerPort)),
                    READABLE_KEY: reveal(readableKeys.apply((prefixes) => prefixes.join("\n"))),
                    QUOTA: quotaBytes(plane),
                },
            },
        ],
    });
}
