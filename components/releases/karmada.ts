import { readVersion, versionBetween } from "./versions";

export const DEFAULT_VERSION = "v1.18.2";

interface Release {
    /** The kube-apiserver that it ships with. */
    kubernetesVersion: string;
    /** The feature gates that it adds to those of the release before. */
    newGates: string[];
}

/** The supported releases, by minor version. */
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
};

const minors = Object.keys(RELEASES).map(Number);

export const karmadaVersion = versionBetween(Math.min(...minors), Math.max(...minors), DEFAULT_VERSION);
// 1.27 brought the flag that drains watches on shutdown.
export const kubernetesVersion = versionBetween(27, 35, kubernetesVersionOf(DEFAULT_VERSION));

export function kubernetesVersionOf(version: string): string {
    return RELEASES[readVersion(version).minor].kubernetesVersion;
}

export function featureGatesOf(version: string): string[] {
    return minors.filter((minor) => minor <= readVersion(version).minor).flatMap((minor) => RELEASES[minor].newGates);
}

/** The controller manager's controllers, the same in every supported release. */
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
