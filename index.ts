export { KarmadaAccess } from "./components/access/access";
export { KarmadaApplication } from "./components/application/application";
export type { ChartArgs, KarmadaApplicationArgs, RolloutArgs } from "./components/arguments/application";
export { AuditLevel } from "./components/arguments/login-and-audit";
export type { AuditArgs, BootstrapTokenArgs, OidcArgs } from "./components/arguments/login-and-audit";
export type {
    DeschedulerArgs,
    EstimatorsArgs,
    MetricsAdapterArgs,
    SchedulerArgs,
    SearchArgs,
} from "./components/arguments/add-ons";
export type { ApiServerArgs, GatewayReferenceArgs, IngressArgs, TlsRouteArgs } from "./components/arguments/api-server";
export type { EstimatorConnection, KarmadaConnection, RotationConnection } from "./components/arguments/connection";
export type {
    ControllerManagerArgs,
    HostClusterArgs,
    KarmadaControlPlaneArgs,
    WebhookArgs,
} from "./components/arguments/control-plane";
export { EncryptionProvider } from "./components/arguments/encryption";
export type { EncryptionArgs, ReadKeyArgs } from "./components/arguments/encryption";
export type { EtcdArgs, EtcdDefragmentationArgs, EtcdStorageArgs, ExternalEtcdArgs } from "./components/arguments/etcd";
export type { FailoverArgs } from "./components/arguments/failover";
export { AccessRole } from "./components/arguments/karmada-access";
export type { KarmadaAccessArgs } from "./components/arguments/karmada-access";
export { ExternalTrafficPolicy, IpFamily, IpFamilyPolicy, ServiceType } from "./components/arguments/listeners";
export type {
    AdvertiseArgs,
    ControllerArgs,
    ExposedServiceArgs,
    ExtensionServerArgs,
    ListenerArgs,
    SecurePartArgs,
    ServiceArgs,
} from "./components/arguments/listeners";
export { MemberMode, TaintEffect } from "./components/arguments/member";
export type { KarmadaMemberArgs, KarmadaSchedulerEstimatorArgs, TaintArgs } from "./components/arguments/member";
export { MonitoringMode } from "./components/arguments/monitoring";
export type { AlertsArgs, MonitoringArgs } from "./components/arguments/monitoring";
export type { NetworkPolicyArgs } from "./components/arguments/network-policy";
export {
    ClusterField,
    DynamicWeight,
    FieldOperator,
    ReplicaDivisionPreference,
    ReplicaSchedulingType,
    SpreadField,
} from "./components/arguments/placement";
export type {
    ClusterAffinityArgs,
    ClusterAffinityTermArgs,
    FieldRequirementArgs,
    FieldSelectorArgs,
    OverflowAffinityArgs,
    PlacementArgs,
    ReplicaSchedulingArgs,
    SpreadConstraintArgs,
    StaticWeightArgs,
    WeightPreferenceArgs,
    WorkloadAffinityArgs,
    WorkloadAffinityTermArgs,
} from "./components/arguments/placement";
export type { PodArgs, ResourcesArgs } from "./components/arguments/pod";
export { ImageComponent, OverrideOperator } from "./components/arguments/overrides";
export type {
    CommandArgsOverriderArgs,
    FieldOverriderArgs,
    ImageOverriderArgs,
    ImagePredicateArgs,
    LabelAnnotationOverriderArgs,
    OverriddenResourceArgs,
    OverridersArgs,
    OverrideRuleArgs,
    PatchOperationArgs,
    PlaintextOverriderArgs,
} from "./components/arguments/overrides";
export { ConflictResolution, Preemption } from "./components/arguments/policy";
export type { PlacedClusterInfo, PolicyArgs, SchedulePriorityArgs } from "./components/arguments/policy";
export { PurgeMode } from "./components/arguments/policy-failover";
export type {
    ApplicationFailoverArgs,
    ClusterFailoverArgs,
    DecisionConditionsArgs,
    PolicyFailoverArgs,
    StatePreservationArgs,
    StatePreservationRuleArgs,
} from "./components/arguments/policy-failover";
export type {
    KarmadaPropagationArgs,
    PropagatedMetadataArgs,
    PropagatedResourceArgs,
} from "./components/arguments/propagation";
export { RotationPhase } from "./components/arguments/rotation";
export type { RotationArgs, RotationInfo } from "./components/arguments/rotation";
export { KeyAlgorithm } from "./components/arguments/security";
export type { CertificateAuthorityArgs, CertificatesArgs, CertManagerArgs } from "./components/arguments/security";
export type {
    EtcdBackupArgs,
    EtcdRestoreArgs,
    MemberRestoreReport,
    RestoreReport,
    S3Args,
    SnapshotVolumeArgs,
} from "./components/arguments/snapshots";
export { ImagePullPolicy } from "./components/arguments/sources";
export type { CrdsArgs, ImagePullArgs, ImagesArgs } from "./components/arguments/sources";
export { Installer } from "./components/arguments/take-over";
export type { StandbyReport, TakeOverArgs } from "./components/arguments/take-over";
export { KarmadaControlPlane } from "./components/control-plane/control-plane";
export { KarmadaSchedulerEstimator } from "./components/estimator/estimator";
export { KarmadaMember } from "./components/member/member";
export type { PortInfo } from "./components/network/listener";
export type { ServiceInfo } from "./components/network/service-info";
export { propagated } from "./components/delivery/propagated";
export { KarmadaPropagation } from "./components/propagation/propagation";
