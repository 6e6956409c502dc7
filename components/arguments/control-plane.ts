import type * as pulumi from "@pulumi/pulumi";
import { karmadaVersion, kubernetesVersion } from "../karmada/releases";
import { dnsName } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { dnsLabel } from "../validation/kubernetes";
import { boolean, integer, oneOf, text } from "../validation/scalars";
import { block, input, list, map } from "../validation/shapes";
import { BootstrapTokenArgs, bootstrapTokenSchema } from "./access";
import {
    DeschedulerArgs,
    deschedulerSchema,
    MetricsAdapterArgs,
    metricsAdapterSchema,
    SchedulerArgs,
    schedulerSchema,
    SearchArgs,
    searchSchema,
} from "./add-ons";
import { ApiServerArgs, apiServerSchema } from "./api-server";
import { EtcdArgs, etcdSchema } from "./etcd";
import { FailoverArgs, failoverSchema } from "./failover";
import {
    AdvertiseArgs,
    advertiseSchema,
    ControllerArgs,
    controllerShape,
    ExposedServiceArgs,
    exposedServiceSchema,
    ExtensionServerArgs,
    extensionServerShape,
    IpFamily,
    ListenerArgs,
    listenerSchema,
    SecurePartArgs,
    securePartShape,
    ServerArgs,
    serverShape,
} from "./listeners";
import { MonitoringArgs, monitoringSchema } from "./monitoring";
import { childNamePrefix } from "./name-prefix";
import { NetworkPolicyArgs, networkPolicySchema } from "./network-policy";
import { PodArgs, podShape } from "./pod";
import { CertificatesArgs, certificatesSchema, EncryptionArgs, encryptionSchema } from "./security";
import { CrdsArgs, crdsSchema, ImagesArgs, imagesSchema } from "./sources";

/** Facts about the cluster that runs the plane's pods. */
export interface HostClusterArgs {
    /** Its DNS domain. Default: `cluster.local`. */
    clusterDomain?: pulumi.Input<string>;
    /** The node ports that it hands out. Default: `30000-32767`. */
    nodePortRange?: string;
    /** The family of the plane's Services and default bind addresses. Default: the host's first family, bound as IPv4. */
    ipFamily?: IpFamily;
}

/** Karmada's admission and conversion webhook. It listens on 8443 by default. */
export interface WebhookArgs extends ServerArgs {
    /** Its Service. The default port is 443. */
    service?: ExposedServiceArgs;
    /** Off unless given, because upstream answers every path there with 404. The default port is 8000. */
    health?: ListenerArgs;
    /** The Prometheus listener. The default port is 8080. */
    metrics?: ListenerArgs;
    /** The address at which the API server calls it. Default: its Service. */
    advertise?: AdvertiseArgs;
}

/** Karmada's controller manager. Its health listener is on 10357 by default. */
export interface ControllerManagerArgs extends ControllerArgs {
    /** Which controllers run: `*` for the usual ones, `name` to add one, `-name` to drop one. Default: `["*"]`. */
    controllers?: string[];
}

/** The arguments of a control plane. `{}` gives a complete, durable and secure one. */
export interface KarmadaControlPlaneArgs {
    /** What the names of its children start with. It cannot change. To rename the component, set this to its old name. Default: its name. */
    namePrefix?: string;
    /** The host namespace of the plane's pods. It cannot change. Default: `karmada-system`. */
    namespace?: pulumi.Input<string>;
    /** Creates the namespace if it is missing. It is never deleted. Default: true. */
    createNamespace?: boolean;
    /** The Karmada release, 1.16 or later. The default, `v1.18.4`, follows this package, so pin it in production. */
    version?: string;
    /** The release of the Karmada API's kube-apiserver, 1.28 or later. Default: the one that Karmada ships with. */
    kubernetesVersion?: string;
    /** Changes defaults only: two replicas of each part, and three etcd members, each on a node of its own. Default: false. */
    highAvailability?: boolean;
    /** Puts Pulumi's `protect` on etcd, its first claim, the CAs, and the token and encryption keys. Default: false. */
    protectData?: boolean;
    /** Facts about the host. */
    hostCluster?: HostClusterArgs;
    /** The ports that listeners, Services and node ports may use, such as `["443", "1024-29999"]`. Default: all. */
    allowedPorts?: string[];
    /** How long `up` waits for a part, a Job or a load balancer before it fails. Default: 600. */
    timeoutSeconds?: number;
    /** Where images come from. */
    images?: ImagesArgs;
    /** Where Karmada's CRDs come from. */
    crds?: CrdsArgs;
    /** Lifetimes, keys and your own CA. */
    certificates?: CertificatesArgs;
    /** Encryption of Secrets at rest. */
    encryption?: EncryptionArgs;
    /** Karmada's feature gates, such as `{ PriorityBasedScheduling: true }`. Each binary that takes them gets them. */
    featureGates?: Record<string, boolean>;
    /** Moves workloads off a member that is down. Off unless given. */
    failover?: FailoverArgs;
    /** Scheduling and pod settings for every pod, Jobs included. */
    defaults?: PodArgs;
    /** NetworkPolicies for the plane's pods. Off unless given. */
    networkPolicy?: NetworkPolicyArgs;
    /** Tells Prometheus of the metrics listeners. Off unless given. */
    monitoring?: MonitoringArgs;
    /** A token for `karmadactl register`. Off unless given. */
    bootstrapToken?: BootstrapTokenArgs;
    /** The Karmada API, and how it is reached. */
    apiServer?: ApiServerArgs;
    /** The store behind the Karmada API. */
    etcd?: EtcdArgs;
    /** The admission and conversion webhook. */
    webhook?: WebhookArgs;
    /** The server of the Cluster API and the cluster proxy. It listens on 7443 by default. */
    aggregatedApiServer?: ExtensionServerArgs;
    /** Kubernetes' controller manager, for namespaces, garbage collection and signing. It listens on 10257 by default. */
    kubeControllerManager?: SecurePartArgs;
    /** Karmada's controller manager. */
    controllerManager?: ControllerManagerArgs;
    /** Karmada's scheduler. Its health listener is on 10351 by default. */
    scheduler?: SchedulerArgs;
    /** The descheduler. Off unless given. */
    descheduler?: DeschedulerArgs;
    /** The search server. Off unless given. */
    search?: SearchArgs;
    /** The metrics adapter. Off unless given. */
    metricsAdapter?: MetricsAdapterArgs;
}

/** @internal */
export const controlPlaneSchema = block<KarmadaControlPlaneArgs>({
    namePrefix: childNamePrefix,
    namespace: input(dnsLabel),
    createNamespace: boolean,
    version: karmadaVersion,
    kubernetesVersion,
    highAvailability: boolean,
    protectData: boolean,
    hostCluster: block<HostClusterArgs>({
        clusterDomain: input(dnsName),
        nodePortRange: portRange,
        ipFamily: oneOf(IpFamily),
    }),
    allowedPorts: list(portRange),
    timeoutSeconds: integer(10, 86400),
    images: imagesSchema,
    crds: crdsSchema,
    certificates: certificatesSchema,
    encryption: encryptionSchema,
    featureGates: map(text, boolean),
    failover: failoverSchema,
    defaults: block<PodArgs>(podShape),
    networkPolicy: networkPolicySchema,
    monitoring: monitoringSchema,
    bootstrapToken: bootstrapTokenSchema,
    apiServer: apiServerSchema,
    etcd: etcdSchema,
    webhook: block<WebhookArgs>({
        ...serverShape,
        service: exposedServiceSchema,
        health: listenerSchema,
        metrics: listenerSchema,
        advertise: advertiseSchema,
    }),
    aggregatedApiServer: block<ExtensionServerArgs>(extensionServerShape),
    kubeControllerManager: block<SecurePartArgs>(securePartShape),
    controllerManager: block<ControllerManagerArgs>({ ...controllerShape, controllers: list(text) }),
    scheduler: schedulerSchema,
    descheduler: deschedulerSchema,
    search: searchSchema,
    metricsAdapter: metricsAdapterSchema,
});
