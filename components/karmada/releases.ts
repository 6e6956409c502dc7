import { Access, AGENT_ACCESS, PART_ACCESS } from "./access";
import { kubernetesImage, PublishedImage } from "./images";
import { readVersion, versionFrom } from "./versions";
import { CONVERSION_HOOKS, Hook, MUTATING_HOOKS, VALIDATING_HOOKS } from "./webhooks";

export const DEFAULT_VERSION = "v1.19.2";

/** Values of a field that a release no longer accepts, although earlier releases may have stored them. */
export interface RemovedValues {
    /** The minor version of the first release without them. */
    minor: number;
    /** Each kind that has the field, as `plural.version.group`, with the field's path. */
    places: { resource: string; field: string }[];
    /** Each removed value, and the one that means the same. */
    replacements: Record<string, string>;
}

export interface FeatureGate {
    stage: "Alpha" | "Beta";
    isOnByDefault: boolean;
}

const ALPHA: FeatureGate = { stage: "Alpha", isOnByDefault: false };
const BETA: FeatureGate = { stage: "Beta", isOnByDefault: true };

/**
 * Everything that can differ between two releases of Karmada. tests/e2e/karmada-releases.test.ts compares it with the
 * programs and the source of each release that the sandbox builds.
 */
export interface Release {
    /** The version of the kube-apiserver that it ships with. */
    kubernetesVersion: string;
    etcdImage: PublishedImage;
    featureGates: Partial<Record<string, FeatureGate>>;
    /** The names that the controller manager's `--controllers` takes. */
    controllers: string[];
    webhooks: { mutating: Hook[]; validating: Hook[] };
    conversions: Hook[];
    /** The RBAC rights of each program that calls the Karmada API, such as the scheduler, by its name. */
    access: Record<string, Access>;
    agentAccess: typeof AGENT_ACCESS;
    /** Whether `zone In [...]` in a placement selects a member only if it lists all the member's zones, and not just one. */
    zoneSelectorNeedsAllZones: boolean;
    /** Whether a group of `clusterAffinities` takes `overflowAffinities`. */
    hasOverflowAffinities: boolean;
    /** What this release and all earlier ones have removed. */
    removals: RemovedValues[];
}

const POLICIES = ["propagationpolicies", "clusterpropagationpolicies"].map(
    (plural) => `${plural}.v1alpha1.policy.karmada.io`,
);
const BINDINGS = ["resourcebindings", "clusterresourcebindings"].map((plural) => `${plural}.v1alpha2.work.karmada.io`);

// `spec.failover.cluster.purgeMode` is not listed, because it never accepted the old values.
const OLD_PURGE_MODES: RemovedValues = {
    minor: 19,
    places: [
        ...[...POLICIES, ...BINDINGS].map((resource) => ({ resource, field: "spec.failover.application.purgeMode" })),
        ...BINDINGS.map((resource) => ({ resource, field: "spec.gracefulEvictionTasks[*].purgeMode" })),
    ],
    replacements: { Immediately: "Directly", Graciously: "Gracefully" },
};

const KARMADA_1_16: Release = {
    kubernetesVersion: "v1.34.1",
    // Karmada 1.16's own default, 3.6.0-0, has no etcdutl and holds etcd 3.5 on arm64.
    etcdImage: kubernetesImage("etcd", "3.6.17-0"),
    featureGates: {
        ContextualLogging: BETA,
        ControllerPriorityQueue: ALPHA,
        CustomizedClusterResourceModeling: BETA,
        Failover: { stage: "Beta", isOnByDefault: false },
        FederatedQuotaEnforcement: ALPHA,
        GracefulEviction: BETA,
        LoggingAlphaOptions: ALPHA,
        LoggingBetaOptions: BETA,
        MultiClusterService: ALPHA,
        MultiplePodTemplatesScheduling: ALPHA,
        PriorityBasedScheduling: ALPHA,
        PropagateDeps: BETA,
        PropagationPolicyPreemption: ALPHA,
        ResourceQuotaEstimate: ALPHA,
        StatefulFailoverInjection: ALPHA,
    },
    controllers: [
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
    ],
    webhooks: { mutating: MUTATING_HOOKS, validating: VALIDATING_HOOKS },
    conversions: CONVERSION_HOOKS,
    access: PART_ACCESS,
    agentAccess: AGENT_ACCESS,
    zoneSelectorNeedsAllZones: true,
    hasOverflowAffinities: false,
    removals: [],
};

const KARMADA_1_17: Release = {
    ...KARMADA_1_16,
    kubernetesVersion: "v1.35.2",
    featureGates: { ...KARMADA_1_16.featureGates, ControllerPriorityQueue: BETA, WorkloadAffinity: ALPHA },
};

const KARMADA_1_18: Release = {
    ...KARMADA_1_17,
    featureGates: { ...KARMADA_1_17.featureGates, SchedulingOvercommitProtection: ALPHA },
    zoneSelectorNeedsAllZones: false,
    hasOverflowAffinities: true,
};

const KARMADA_1_19: Release = {
    ...KARMADA_1_18,
    kubernetesVersion: "v1.36.2",
    featureGates: { ...KARMADA_1_18.featureGates, PriorityBasedScheduling: BETA },
    removals: [OLD_PURGE_MODES],
};

/** The known releases, by minor version. Each is the one before it, with its differences. */
export const RELEASES: Record<number, Release> = {
    16: KARMADA_1_16,
    17: KARMADA_1_17,
    18: KARMADA_1_18,
    19: KARMADA_1_19,
};

const minors = Object.keys(RELEASES).map(Number);

export const NEWEST_KARMADA_MINOR = Math.max(...minors);
export const NEWEST_KUBERNETES_MINOR = readVersion(RELEASES[NEWEST_KARMADA_MINOR].kubernetesVersion).minor;

export const karmadaVersion = versionFrom(Math.min(...minors), DEFAULT_VERSION);
export const kubernetesVersion = versionFrom(28, releaseOf(DEFAULT_VERSION).kubernetesVersion);

/** A version that this package does not know is treated as the newest release that it does know. */
export function releaseOf(version: string): Release {
    return RELEASES[readVersion(version).minor] ?? RELEASES[NEWEST_KARMADA_MINOR];
}
