// Valid pod settings of every kind.

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const selector = { matchLabels: { app: "a" }, matchExpressions: [{ key: "tier", operator: "In", values: ["a"] }] };
const podTerm = { topologyKey: "zone", labelSelector: selector, matchLabelKeys: ["team"], namespaces: ["a"] };
const nodeTerm = {
    matchExpressions: [
        { key: "size", operator: "Gt", values: ["4"] },
        { key: "disk", operator: "Exists" },
    ],
    matchFields: [{ key: "metadata.name", operator: "NotIn", values: ["node9"] }],
};
const items = [{ key: "a", path: "a/b", mode: 256 }];
const ownFields = [
    { path: "labels", fieldRef: { apiVersion: "v1", fieldPath: "metadata.labels" } },
    { path: "cpu", resourceFieldRef: { containerName: "wait", resource: "limits.cpu", divisor: "1m" } },
];
const secretRef = { name: "a" };
const claim = { accessModes: ["ReadWriteOnce"], storageClassName: "fast", resources: { requests: { storage: "1Gi" } } };

// prettier-ignore
const VOLUME_SOURCES = {
    emptyDir: { medium: "Memory", sizeLimit: "64Mi" },
    secret: { secretName: "a", items, defaultMode: 288, optional: true },
    configMap: { name: "a", items },
    downwardAPI: { items: ownFields },
    projected: { sources: [{ secret: { name: "a", items } }, { downwardAPI: { items: ownFields } }, { serviceAccountToken: { path: "token", expirationSeconds: 600 } }] },
    hostPath: { path: "/var/log", type: "Directory" },
    persistentVolumeClaim: { claimName: "a", readOnly: true },
    ephemeral: { volumeClaimTemplate: { metadata: { labels: { a: "b" } }, spec: claim } },
    csi: { driver: "secrets-store.csi.k8s.io", volumeAttributes: { a: "b" }, nodePublishSecretRef: secretRef },
    nfs: { server: "nfs.example", path: "/a" },
    iscsi: { targetPortal: "192.0.2.1:3260", iqn: "iqn.2001-04.com.example:disk", lun: 0, chapAuthSession: true, secretRef, initiatorName: "iqn.2001-04.com.example:a" },
    fc: { targetWWNs: ["500a0982991b8dc5"], lun: 2 },
    flexVolume: { driver: "example.com/a", options: { a: "b" } },
    awsElasticBlockStore: { volumeID: "vol-1", partition: 1 },
    azureDisk: { diskName: "a", diskURI: "/subscriptions/a", kind: "Managed", cachingMode: "None" },
    azureFile: { secretName: "a", shareName: "b" },
    cinder: { volumeID: "a", secretRef },
    gcePersistentDisk: { pdName: "a", readOnly: true },
    portworxVolume: { volumeID: "a" },
    vsphereVolume: { volumePath: "[store] a.vmdk" },
    cephfs: { monitors: ["192.0.2.1:6789"] },
    flocker: { datasetName: "a" },
    gitRepo: { repository: "https://git.example/a", directory: "a" },
    glusterfs: { endpoints: "a", path: "b" },
    photonPersistentDisk: { pdID: "a" },
    quobyte: { registry: "a.example:7861", volume: "a", tenant: "a" },
    rbd: { monitors: ["192.0.2.1:6789"], image: "a" },
    scaleIO: { gateway: "https://a.example", system: "a", volumeName: "a", secretRef },
    storageos: { volumeName: "a", volumeNamespace: "a" },
};

/** The API server accepts each of these settings. Fields that need a feature gate are left out. */
// prettier-ignore
export const VALID_SETTINGS: object[] = [
    { resources: { requests: { cpu: "250m", memory: "1Gi" }, limits: { cpu: "1", memory: "2Gi", "ephemeral-storage": "1Gi" } } },
    { resources: { requests: { "example.com/gpu": "1", "hugepages-2Mi": "4Mi" }, limits: { "example.com/gpu": "1", "hugepages-2Mi": "4Mi" } } },
    { nodeSelector: { "example.com/pool": "a" }, podLabels: { team: "a" } },
    { podAnnotations: { a: "b", "controller.kubernetes.io/pod-deletion-cost": "5", "seccomp.security.alpha.kubernetes.io/pod": "runtime/default" } },
    { tolerations: [{ key: "a", operator: "Equal", value: "b", effect: "NoExecute", tolerationSeconds: 30 }, { operator: "Exists" }] },
    { affinity: { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms: [nodeTerm] }, [PREFERRED]: [{ weight: 1, preference: nodeTerm }] } } },
    { affinity: { podAffinity: { [PREFERRED]: [{ weight: 100, podAffinityTerm: podTerm }] } } },
    { affinity: { podAntiAffinity: { [REQUIRED]: [{ ...podTerm, mismatchLabelKeys: ["tenant"], namespaceSelector: selector }] } } },
    { topologySpreadConstraints: [{ maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule", minDomains: 2, matchLabelKeys: ["team"], nodeTaintsPolicy: "Honor" }] },
    { topologySpreadConstraints: [{ maxSkew: 2, topologyKey: "rack", whenUnsatisfiable: "ScheduleAnyway", labelSelector: selector }] },
    { podSecurityContext: { runAsUser: 1000, runAsGroup: 1000, runAsNonRoot: true, fsGroup: 1000, fsGroupChangePolicy: "Always", supplementalGroups: [5] } },
    { podSecurityContext: { seccompProfile: { type: "Localhost", localhostProfile: "a.json" }, appArmorProfile: { type: "RuntimeDefault" }, seLinuxOptions: { level: "s0:c1" } } },
    { podSecurityContext: { sysctls: [{ name: "net.ipv4.tcp_syncookies", value: "1" }, { name: "kernel.shm_rmid_forced", value: "1" }] } },
    { hostNetwork: true },
    { env: [{ name: "A", value: "a" }, { name: "B", valueFrom: { fieldRef: { fieldPath: "metadata.labels['a']" } } }] },
    { env: [{ name: "C", valueFrom: { secretKeyRef: { name: "a", key: "b", optional: true } } }, { name: "D", valueFrom: { resourceFieldRef: { resource: "limits.memory", divisor: "1Mi" } } }] },
    { hostAliases: [{ ip: "192.0.2.1", hostnames: ["a.example"] }, { ip: "2001:db8::1", hostnames: ["b"] }] },
    { dnsConfig: { nameservers: ["192.0.2.53"], searches: ["a.example"], options: [{ name: "ndots", value: "2" }, { name: "edns0" }] } },
    { extraVolumes: [{ name: "a", emptyDir: {} }], extraVolumeMounts: [{ name: "a", mountPath: "/a", subPath: "b", readOnly: true, recursiveReadOnly: "IfPossible" }, { name: "a", mountPath: "/b", subPathExpr: "c", mountPropagation: "HostToContainer" }] },
    ...Object.entries(VOLUME_SOURCES).map(([kind, source]) => ({ extraVolumes: [{ name: kind.toLowerCase(), [kind]: source }] })),
];
