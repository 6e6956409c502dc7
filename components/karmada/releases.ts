import { readVersion, versionFrom } from "./versions";

export const DEFAULT_VERSION = "v1.18.4";

/** Values of a field that a release no longer accepts, although earlier releases may have stored them. */
export interface Removal {
    /** Each kind that has the field, as `plural.version.group`, with the field's path. */
    places: { resource: string; field: string }[];
    /** Each removed value, and the one that means the same. */
    replacements: Record<string, string>;
}

interface Release {
    /** The kube-apiserver that it ships with. */
    kubernetesVersion: string;
    /** The feature gates that it adds to those of the release before. */
    newGates: string[];
    removals?: Removal[];
}

const POLICIES = ["propagationpolicies", "clusterpropagationpolicies"].map(
    (plural) => `${plural}.v1alpha1.policy.karmada.io`,
);
const BINDINGS = ["resourcebindings", "clusterresourcebindings"].map((plural) => `${plural}.v1alpha2.work.karmada.io`);

// `spec.failover.cluster.purgeMode` never took the old values.
const OLD_PURGE_MODES: Removal = {
    places: [
        ...[...POLICIES, ...BINDINGS].map((resource) => ({ resource, field: "spec.failover.application.purgeMode" })),
        ...BINDINGS.map((resource) => ({ resource, field: "spec.gracefulEvictionTasks[*].purgeMode" })),
    ],
    replacements: { Immediately: "Directly", Graciously: "Gracefully" },
};

/** The known releases, by minor version. A later one is treated as the last of them. */
const RELEASES: Record<number, Release> = {
    16: {
        kubernetesVersion: "v1.34.1",
        newGates: [
            "ContextualLogging",
            "ControllerPriorityQueue",
            "CustomizedClusterResourceModeling",
            "Failover",
            "FederatedQuotaEnforcement",
            "GracefulEviction",
            "LoggingAlphaOptions",
            "LoggingBetaOptions",
            "MultiClusterService",
            "MultiplePodTemplatesScheduling",
            "PriorityBasedScheduling",
            "PropagateDeps",
            "PropagationPolicyPreemption",
            "ResourceQuotaEstimate",
            "StatefulFailoverInjection",
        ],
    },
    17: { kubernetesVersion: "v1.35.2", newGates: ["WorkloadAffinity"] },
    18: { kubernetesVersion: "v1.35.2", newGates: ["SchedulingOvercommitProtection"] },
    19: { kubernetesVersion: "v1.36.2", newGates: [], removals: [OLD_PURGE_MODES] },
};

const minors = Object.keys(RELEASES).map(Number);

export const NEWEST_KARMADA_MINOR = Math.max(...minors);
export const NEWEST_KUBERNETES_MINOR = readVersion(RELEASES[NEWEST_KARMADA_MINOR].kubernetesVersion).minor;

export const karmadaVersion = versionFrom(Math.min(...minors), DEFAULT_VERSION);
// The Jobs run the kubectl image of the same release, and Kubernetes publishes that image from 1.28 on.
export const kubernetesVersion = versionFrom(28, kubernetesVersionOf(DEFAULT_VERSION));

export function kubernetesVersionOf(version: string): string {
    return RELEASES[Math.min(readVersion(version).minor, NEWEST_KARMADA_MINOR)].kubernetesVersion;
}

/** What the releases up to `version` have removed, each with the minor version that removed it. */
export function removalsUpTo(version: string): (Removal & { minor: number })[] {
    return minorsUpTo(version).flatMap((minor) => (RELEASES[minor].removals ?? []).map((each) => ({ ...each, minor })));
}

const minorsUpTo = (version: string): number[] => minors.filter((minor) => minor <= readVersion(version).minor);

export function featureGatesOf(version: string): string[] {
    return minorsUpTo(version).flatMap((minor) => RELEASES[minor].newGates);
}

/** The controller manager's controllers, the same in every known release. */
export const CONTROLLERS = [
    "agentcsrapproving",
    "applicationFailover",
    "binding",
    "bindingStatus",
    "cluster",
    "clusterStatus",
    "clustertaintpolicy",
    "cronFederatedHorizontalPodAutoscaler",
    "deploymentReplicasSyncer",
    "endpointSlice",
    "endpointsliceCollect",
    "endpointsliceDispatch",
    "execution",
    "federatedHorizontalPodAutoscaler",
    "federatedResourceQuotaEnforcement",
    "federatedResourceQuotaStatus",
    "federatedResourceQuotaSync",
    "gracefulEviction",
    "hpaScaleTargetMarker",
    "multiclusterservice",
    "namespace",
    "remedy",
    "serviceExport",
    "serviceImport",
    "unifiedAuth",
    "workStatus",
    "workloadRebalancer",
];
