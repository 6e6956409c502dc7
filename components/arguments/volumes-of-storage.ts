// The schemas of the volumes that a claim or a storage driver provides.
import type { core, meta } from "@pulumi/kubernetes/types/input";
import { amountOf, dnsLabel, labelValue, qualifiedName, quantity, SUBDOMAIN } from "../validation/kubernetes";
import {
    choice,
    kubernetesObject,
    listOf,
    mapOf,
    nonEmpty,
    notEmptyList,
    orEmpty,
    referencedName,
    relativePath,
    withRule,
} from "../validation/kubernetes-object";
import { boolean, integer, matching, verbatim } from "../validation/scalars";
import { labelSelector } from "./label-selector";

const sizes = mapOf(qualifiedName, quantity);
const dataSource = { apiGroup: verbatim, kind: nonEmpty, name: nonEmpty };

const claimSpec = kubernetesObject<core.v1.PersistentVolumeClaimSpec>(
    {
        accessModes: notEmptyList(choice("ReadWriteOnce", "ReadWriteOncePod", "ReadWriteMany", "ReadOnlyMany")),
        resources: kubernetesObject<core.v1.VolumeResourceRequirements>({ requests: sizes, limits: sizes }),
        storageClassName: withRule(
            verbatim,
            (name) => name !== "" && referencedName.safeParse(name).error?.issues[0].message,
        ),
        volumeAttributesClassName: orEmpty(referencedName),
        volumeMode: choice("Filesystem", "Block"),
        volumeName: verbatim,
        selector: labelSelector,
        dataSource: kubernetesObject<core.v1.TypedLocalObjectReference>(dataSource, ["kind", "name"]),
        dataSourceRef: kubernetesObject<core.v1.TypedObjectReference>({ ...dataSource, namespace: verbatim }, [
            "kind",
            "name",
        ]),
    },
    ["accessModes"],
    ({ accessModes = [], resources }) => [
        !amountOf(resources?.requests?.storage ?? "0") && [
            "resources",
            'must ask for a size. Write it as { requests: { storage: "1Gi" } }.',
        ],
        accessModes.includes("ReadWriteOncePod") &&
            new Set(accessModes).size > 1 && [
                "accessModes",
                "has ReadWriteOncePod, which goes with no other mode. Keep one.",
            ],
    ],
);

const claimTemplate = kubernetesObject<core.v1.PersistentVolumeClaimTemplate>(
    {
        // Kubernetes accepts no other metadata in a claim's template.
        metadata: kubernetesObject<Pick<meta.v1.ObjectMeta, "labels" | "annotations">>({
            labels: mapOf(qualifiedName, labelValue),
            annotations: mapOf(qualifiedName, verbatim),
        }),
        spec: claimSpec,
    },
    ["spec"],
);

const readOnly = boolean;
const fsType = verbatim;
const disk = { fsType, readOnly };
const smallNumber = integer(0, 255);
const iscsiName = matching(
    /^(iqn\.\d{4}-\d\d\.[-a-zA-Z0-9.]+:[^,;*&$|\s]+|eui.[a-zA-Z0-9]{16}|naa.[a-zA-Z0-9]{32})$/,
    'is not an iSCSI name. Write it as "iqn.2001-04.com.example:disk".',
);
const flexOption = withRule(
    nonEmpty,
    (key) => /^([^/]*\.)?(kubernetes|k8s)\.io(\/|$)/i.test(key) && "is a key that Kubernetes reserves. Choose another.",
);
const secretRef = kubernetesObject<core.v1.LocalObjectReference>({ name: referencedName }, ["name"]);

/** @internal */
export const storageVolumeShape = {
    persistentVolumeClaim: kubernetesObject<core.v1.PersistentVolumeClaimVolumeSource>(
        { claimName: referencedName, readOnly },
        ["claimName"],
    ),
    ephemeral: kubernetesObject<core.v1.EphemeralVolumeSource>({ volumeClaimTemplate: claimTemplate, readOnly }, [
        "volumeClaimTemplate",
    ]),
    csi: kubernetesObject<core.v1.CSIVolumeSource>(
        {
            driver: matching(
                new RegExp(SUBDOMAIN, "i"),
                "is not a driver's name. Take one from `kubectl get csidrivers`.",
                63,
            ),
            volumeAttributes: mapOf(nonEmpty, verbatim),
            nodePublishSecretRef: secretRef,
            ...disk,
        },
        ["driver"],
    ),
    nfs: kubernetesObject<core.v1.NFSVolumeSource>(
        {
            server: nonEmpty,
            path: withRule(verbatim, (path) => !path.startsWith("/") && 'is not an absolute path. Start it with "/".'),
            readOnly,
        },
        ["server", "path"],
    ),
    iscsi: kubernetesObject<core.v1.ISCSIVolumeSource>(
        {
            targetPortal: nonEmpty,
            portals: listOf(nonEmpty),
            iqn: iscsiName,
            lun: smallNumber,
            iscsiInterface: verbatim,
            initiatorName: iscsiName,
            chapAuthDiscovery: boolean,
            chapAuthSession: boolean,
            secretRef,
            ...disk,
        },
        ["targetPortal", "iqn"],
        (known) => [
            (known.chapAuthDiscovery || known.chapAuthSession) &&
                !known.secretRef && ["secretRef", "is needed for CHAP. Name the Secret with the credentials."],
        ],
    ),
    fc: kubernetesObject<core.v1.FCVolumeSource>(
        { targetWWNs: listOf(nonEmpty), lun: smallNumber, wwids: listOf(nonEmpty), ...disk },
        [],
        ({ targetWWNs = [], lun, wwids = [] }) => [
            (targetWWNs.length > 0 ? wwids.length > 0 || lun === undefined : wwids.length === 0) && [
                undefined,
                "must name its disk in one way. Give either targetWWNs and lun, or wwids.",
            ],
        ],
    ),
    flexVolume: kubernetesObject<core.v1.FlexVolumeSource>(
        { driver: nonEmpty, options: mapOf(flexOption, verbatim), secretRef, ...disk },
        ["driver"],
    ),

    // Kubernetes delegates these volume types to a CSI driver.
    awsElasticBlockStore: kubernetesObject<core.v1.AWSElasticBlockStoreVolumeSource>(
        { volumeID: nonEmpty, partition: smallNumber, ...disk },
        ["volumeID"],
    ),
    azureDisk: kubernetesObject<core.v1.AzureDiskVolumeSource>(
        {
            diskName: nonEmpty,
            diskURI: nonEmpty,
            cachingMode: choice("None", "ReadOnly", "ReadWrite"),
            kind: choice("Shared", "Dedicated", "Managed"),
            ...disk,
        },
        ["diskName", "diskURI"],
        ({ kind, diskURI }) => [
            !diskURI.startsWith(kind === "Managed" ? "/subscriptions/" : "https://") && [
                "diskURI",
                'does not fit the kind of disk. Start it with "/subscriptions/" for the kind Managed, and otherwise with "https://".',
            ],
        ],
    ),
    azureFile: kubernetesObject<core.v1.AzureFileVolumeSource>(
        { secretName: nonEmpty, shareName: nonEmpty, readOnly },
        ["secretName", "shareName"],
    ),
    cinder: kubernetesObject<core.v1.CinderVolumeSource>({ volumeID: nonEmpty, secretRef, ...disk }, ["volumeID"]),
    gcePersistentDisk: kubernetesObject<core.v1.GCEPersistentDiskVolumeSource>(
        { pdName: nonEmpty, partition: smallNumber, ...disk },
        ["pdName"],
    ),
    portworxVolume: kubernetesObject<core.v1.PortworxVolumeSource>({ volumeID: nonEmpty, ...disk }, ["volumeID"]),
    vsphereVolume: kubernetesObject<core.v1.VsphereVirtualDiskVolumeSource>(
        { volumePath: nonEmpty, storagePolicyID: verbatim, storagePolicyName: verbatim, fsType },
        ["volumePath"],
    ),

    // The API still accepts these volume types, although current kubelets have no driver for them.
    cephfs: kubernetesObject<core.v1.CephFSVolumeSource>(
        { monitors: notEmptyList(nonEmpty), path: verbatim, user: verbatim, secretFile: verbatim, secretRef, readOnly },
        ["monitors"],
    ),
    flocker: kubernetesObject<core.v1.FlockerVolumeSource>(
        { datasetName: matching(/^[^/]*$/, 'has a "/" in it. Give only the name.'), datasetUUID: verbatim },
        [],
        ({ datasetName, datasetUUID }) => [
            !datasetName === !datasetUUID && [
                undefined,
                "must name its dataset in one way. Give either datasetName or datasetUUID.",
            ],
        ],
    ),
    gitRepo: kubernetesObject<core.v1.GitRepoVolumeSource>(
        { repository: nonEmpty, revision: verbatim, directory: orEmpty(relativePath) },
        ["repository"],
    ),
    glusterfs: kubernetesObject<core.v1.GlusterfsVolumeSource>({ endpoints: nonEmpty, path: nonEmpty, readOnly }, [
        "endpoints",
        "path",
    ]),
    photonPersistentDisk: kubernetesObject<core.v1.PhotonPersistentDiskVolumeSource>({ pdID: nonEmpty, fsType }, [
        "pdID",
    ]),
    quobyte: kubernetesObject<core.v1.QuobyteVolumeSource>(
        {
            registry: matching(
                /^[^:,]*:\d+(,[^:,]*:\d+)*$/,
                'is not a list of servers. Write it as "a.example:7861,b.example:7861".',
            ),
            volume: nonEmpty,
            tenant: matching(/^/, "is too long. Use at most 64 characters.", 64),
            user: verbatim,
            group: verbatim,
            readOnly,
        },
        ["registry", "volume"],
    ),
    rbd: kubernetesObject<core.v1.RBDVolumeSource>(
        {
            monitors: notEmptyList(nonEmpty),
            image: nonEmpty,
            pool: verbatim,
            user: verbatim,
            keyring: verbatim,
            secretRef,
            ...disk,
        },
        ["monitors", "image"],
    ),
    scaleIO: kubernetesObject<core.v1.ScaleIOVolumeSource>(
        {
            gateway: nonEmpty,
            system: nonEmpty,
            volumeName: nonEmpty,
            protectionDomain: verbatim,
            storagePool: verbatim,
            storageMode: verbatim,
            sslEnabled: boolean,
            secretRef,
            ...disk,
        },
        ["gateway", "system", "volumeName"],
    ),
    storageos: kubernetesObject<core.v1.StorageOSVolumeSource>(
        { volumeName: dnsLabel, volumeNamespace: orEmpty(dnsLabel), secretRef, ...disk },
        ["volumeName"],
    ),
};
