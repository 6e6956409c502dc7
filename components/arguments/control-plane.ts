import type * as pulumi from "@pulumi/pulumi";
import { karmadaVersion, kubernetesVersion } from "../karmada/releases";
import { dnsName } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { dnsLabel } from "../validation/kubernetes";
import { boolean, integer, oneOf, text } from "../validation/scalars";
import { block, input, list, map } from "../validation/shapes";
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
import { EncryptionArgs, encryptionSchema } from "./encryption";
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
import { BootstrapTokenArgs, bootstrapTokenSchema } from "./login-and-audit";
import { MonitoringArgs, monitoringSchema } from "./monitoring";
import { childNamePrefix } from "./name-prefix";
import { NetworkPolicyArgs, networkPolicySchema } from "./network-policy";
import { PodArgs, podShape } from "./pod";
import { RotationArgs, rotationSchema } from "./rotation";
import { CertificatesArgs, certificatesSchema } from "./security";
import { CrdsArgs, crdsSchema, ImagesArgs, imagesSchema } from "./sources";
import { TakeOverArgs, takeOverSchema } from "./take-over";

/** Describes the host cluster, which is the Kubernetes cluster that runs the control plane's pods. */
export interface HostClusterArgs {
    /** The host cluster's DNS domain. Default: `cluster.local`. */
    clusterDomain?: pulumi.Input<string>;
    /** The range from which the host cluster allocates node ports. Default: `30000-32767`. */
    nodePortRange?: string;
    /**
     * The IP family of the control plane's Services and default bind addresses. Default: Services use the host
     * cluster's first family, and listeners bind `0.0.0.0`.
     */
    ipFamily?: IpFamily;
}

/** Karmada's admission and conversion webhook. It listens on port 8443 by default. */
export interface WebhookArgs extends ServerArgs {
    /** The webhook's Service. Default: a `ClusterIP` Service on port 443. */
    service?: ExposedServiceArgs;
    /** The health listener, on port 8000 by default. It is off unless given, because it answers every path with 404. */
    health?: ListenerArgs;
    /** The listener for Prometheus metrics. The default port is 8080. */
    metrics?: ListenerArgs;
    /** The address at which the API server calls the webhook. Default: the webhook's Service. */
    advertise?: AdvertiseArgs;
}

/** Karmada's controller manager, which propagates workloads to members. Its default health port is 10357. */
export interface ControllerManagerArgs extends ControllerArgs {
    /** The controllers to run: `*` for the default set, `name` to add one, `-name` to drop one. Default: `["*"]`. */
    controllers?: string[];
}

/** The arguments of `KarmadaControlPlane`. All are optional: `{}` gives a complete, durable and secure plane. */
export interface KarmadaControlPlaneArgs {
    /**
     * The prefix of the child resources' names. It cannot be changed later, so set it to the old name when you rename
     * the component. Default: the component's name.
     */
    namePrefix?: string;
    /** The host cluster's namespace for the plane's pods. It cannot be changed later. Default: `karmada-system`. */
    namespace?: pulumi.Input<string>;
    /** Whether to create the namespace if it is missing. The package never deletes it. Default: true. */
    createNamespace?: boolean;
    /** The Karmada version, 1.16 or later. Pin it in production, as a new package may raise it. Default: `v1.19.2`. */
    version?: string;
    /** The version of the plane's kube-apiserver, 1.28 or later. Default: the version that Karmada ships with. */
    kubernetesVersion?: string;
    /** Defaults to three etcd members on separate nodes, and two replicas of every other component. Default: false. */
    highAvailability?: boolean;
    /**
     * Sets Pulumi's `protect` on the plane's data, keys and address, so that Pulumi refuses to delete the plane. To delete
     * it, first run `up` with false. Default: true, unless the storage is ephemeral or the plane is a standby.
     */
    protectData?: boolean;
    /** Describes the host cluster, which runs the control plane's pods. */
    hostCluster?: HostClusterArgs;
    /** The ports that listeners, Services and node ports may use, such as `["443", "1024-29999"]`. Default: all. */
    allowedPorts?: string[];
    /** How many seconds `pulumi up` waits for a workload, a Job or a load balancer before it fails. Default: 600. */
    timeoutSeconds?: number;
    /** Where container images are pulled from. Default: each image's public registry. */
    images?: ImagesArgs;
    /** Where Karmada's CRDs come from. Default: the Karmada release on GitHub. */
    crds?: CrdsArgs;
    /** The lifetime and key algorithm of the certificates, and optionally your own CA. */
    certificates?: CertificatesArgs;
    /** Encrypts Karmada's objects in etcd. Default: on, with a generated key. */
    encryption?: EncryptionArgs;
    /** Replaces every CA and the token-signing key. Default: generation 1, finished. */
    rotation?: RotationArgs;
    /** Starts a new plane from the data and the main CA of another installer's Karmada. Remove it afterwards. */
    takeOver?: TakeOverArgs;
    /** Rehearses `takeOver` or `etcd.restore` on a copy that runs no controller and can never go live. Default: false. */
    standby?: boolean;
    /**
     * Karmada's feature gates, such as `{ WorkloadAffinity: true }`, for every binary that accepts gates. `AllAlpha` and
     * `AllBeta` set each gate of that stage that has no value of its own, and an upgrade can change which those are.
     * `AllBeta: false` includes `PropagateDeps`, without which no workload brings its ConfigMaps and Secrets along.
     */
    featureGates?: Record<string, boolean>;
    /** Moves workloads away from a member that is down. Default: off. */
    failover?: FailoverArgs;
    /** Default scheduling and pod settings for all of the control plane's pods, including those of Jobs. */
    defaults?: PodArgs;
    /** Creates NetworkPolicies for the control plane's pods. Default: off. */
    networkPolicy?: NetworkPolicyArgs;
    /** Lets Prometheus discover the control plane's metrics. Default: off. */
    monitoring?: MonitoringArgs;
    /** Creates a bootstrap token for `karmadactl register`. Default: off. */
    bootstrapToken?: BootstrapTokenArgs;
    /** The API server that serves the Karmada API, and how clients reach it. */
    apiServer?: ApiServerArgs;
    /**
     * The etcd that stores Karmada's data. An `image` of your own needs etcd 3.6, and should have 3.6.11 or later, which
     * can add a member while another is down. Default: one member on a persistent volume.
     */
    etcd?: EtcdArgs;
    /** Karmada's admission and conversion webhook. */
    webhook?: WebhookArgs;
    /** The server for Karmada's Cluster objects and its cluster proxy. It listens on port 7443 by default. */
    aggregatedApiServer?: ExtensionServerArgs;
    /** kube-controller-manager, for namespaces, garbage collection and certificate signing. Default port: 10257. */
    kubeControllerManager?: SecurePartArgs;
    /** Karmada's controller manager, which propagates workloads to members. */
    controllerManager?: ControllerManagerArgs;
    /** Karmada's scheduler, which assigns workloads to members. Its default health port is 10351. */
    scheduler?: SchedulerArgs;
    /** Deploys the descheduler, which moves replicas that a member cannot schedule. Default: off. */
    descheduler?: DeschedulerArgs;
    /** Deploys the search server, which searches the objects of all members. Default: off. */
    search?: SearchArgs;
    /** Deploys the metrics adapter, which serves the members' metrics to FederatedHPAs. Default: off. */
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
    rotation: rotationSchema,
    takeOver: takeOverSchema,
    standby: boolean,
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
