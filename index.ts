export type { ApiServerArgs, GatewayReferenceArgs, IngressArgs, TlsRouteArgs } from "./components/arguments/api-server";
export type { KarmadaConnection } from "./components/arguments/connection";
export { IpFamily } from "./components/arguments/control-plane";
export type {
    ControllerManagerArgs,
    HostClusterArgs,
    KarmadaControlPlaneArgs,
    WebhookArgs,
} from "./components/arguments/control-plane";
export type { EtcdArgs, EtcdStorageArgs } from "./components/arguments/etcd";
export { ExternalTrafficPolicy, ServiceType } from "./components/arguments/listeners";
export type {
    AdvertiseArgs,
    ControllerArgs,
    ExposedServiceArgs,
    ExtensionServerArgs,
    ListenerArgs,
    SecurePartArgs,
    ServiceArgs,
} from "./components/arguments/listeners";
export type { PodArgs, ResourcesArgs } from "./components/arguments/pod";
export { KeyAlgorithm } from "./components/arguments/security";
export type { CertificateAuthorityArgs, CertificatesArgs, EncryptionArgs } from "./components/arguments/security";
export { ImagePullPolicy } from "./components/arguments/sources";
export type { CrdsArgs, ImagesArgs } from "./components/arguments/sources";
export { KarmadaControlPlane } from "./components/control-plane/control-plane";
export type { ServiceInfo } from "./components/exposure/services";
export type { PortInfo } from "./components/network/listener";
