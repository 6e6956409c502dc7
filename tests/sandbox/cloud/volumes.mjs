// Provisions, grows and deletes volumes as a cloud's disk driver does. Each volume is a fresh directory.
import fs from "node:fs/promises";
import process from "node:process";
import { watch, write } from "./api.mjs";

const { SANDBOX_DIR, SANDBOX_NODES } = process.env;
const provisioner = "sandbox.test/directory";
const volumes = "/api/v1/persistentvolumes";

/** Where this process finds a node's volumes. Each node sees its own, and no others, in `$SANDBOX_DIR/volumes`. */
const diskOf = (node) => (SANDBOX_NODES === "1" ? `${SANDBOX_DIR}/volumes` : `${SANDBOX_DIR}/nodes/${node}/volumes`);

function createClass(name, isDefault) {
    return write("POST", "/apis/storage.k8s.io/v1/storageclasses", {
        metadata: { name, annotations: { "storageclass.kubernetes.io/is-default-class": String(isDefault) } },
        provisioner,
        volumeBindingMode: "WaitForFirstConsumer",
        allowVolumeExpansion: true,
    });
}

async function provision({ metadata: { name, namespace, uid }, spec }, node) {
    await fs.mkdir(`${diskOf(node)}/pvc-${uid}`, { recursive: true, mode: 0o755 });
    const onNode = { key: "kubernetes.io/hostname", operator: "In", values: [node] };
    await write("POST", volumes, {
        metadata: { name: `pvc-${uid}`, annotations: { "pv.kubernetes.io/provisioned-by": provisioner } },
        spec: {
            claimRef: { name, namespace, uid },
            storageClassName: spec.storageClassName,
            accessModes: spec.accessModes,
            capacity: spec.resources.requests,
            persistentVolumeReclaimPolicy: "Delete",
            local: { path: `${SANDBOX_DIR}/volumes/pvc-${uid}` },
            nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [onNode] }] } },
        },
    });
}

// The claim's capacity is raised before the volume's. If the kubelet saw a volume that is larger than its claim, it
// would try to grow the file system.
async function expand({ metadata: { name, namespace }, spec }) {
    const capacity = spec.resources.requests;
    const claim = `/api/v1/namespaces/${namespace}/persistentvolumeclaims/${name}`;
    await write("PATCH", `${claim}/status`, { status: { capacity } });
    await write("PATCH", `${volumes}/${spec.volumeName}`, { spec: { capacity } });
}

async function reconcileClaim(claim, event) {
    const { annotations = {}, deletionTimestamp } = claim.metadata;
    if (event === "DELETED" || deletionTimestamp) return;
    if (annotations["volume.kubernetes.io/storage-provisioner"] !== provisioner) return;
    const node = annotations["volume.kubernetes.io/selected-node"];
    if (!claim.spec.volumeName && node) {
        await provision(claim, node);
    } else if (claim.status.capacity && claim.status.capacity.storage !== claim.spec.resources.requests.storage) {
        await expand(claim);
    }
}

async function reclaimVolume({ metadata, spec, status }) {
    if (metadata.annotations?.["pv.kubernetes.io/provisioned-by"] !== provisioner) return;
    if (status.phase !== "Released" || spec.persistentVolumeReclaimPolicy !== "Delete") return;
    const [node] = spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values;
    await fs.rm(`${diskOf(node)}/${metadata.name}`, { recursive: true, force: true });
    await write("DELETE", `${volumes}/${metadata.name}`);
}

export async function serveVolumes() {
    await createClass("fast", false);
    await createClass("standard", true);
    await Promise.all([watch("/api/v1/persistentvolumeclaims", reconcileClaim), watch(volumes, reclaimVolume)]);
}
