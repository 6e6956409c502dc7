import type * as pulumi from "@pulumi/pulumi";
import { cidr, host, ipAddress, port } from "../network/addresses";
import { annotations, extraLabels, qualifiedName } from "../validation/kubernetes";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { PartArgs, partShape } from "./pod";

/** A health or metrics listener. */
export interface ListenerArgs {
    /** The port that the process listens on. Default: upstream's. */
    port?: number;
    /** The IP address to bind, without a port. Default: every address. */
    bindAddress?: string;
    /** False closes the listener, and drops the probes that use it. Default: true. */
    enabled?: boolean;
}

/** A Service that only the host's own pods use. */
export interface ServiceArgs {
    /** The port that clients of the Service dial. It does not follow the listening port. */
    port?: number;
    /** Annotations of the Service. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** More labels for the Service. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

export const ServiceType = {
    /** Reached inside the host, and through `externalIPs`. */
    ClusterIP: "ClusterIP",
    /** Also opens a port on every node. */
    NodePort: "NodePort",
    /** Asks the host for a load balancer. */
    LoadBalancer: "LoadBalancer",
} as const;
/** How a Service is reached. */
export type ServiceType = (typeof ServiceType)[keyof typeof ServiceType];

export const ExternalTrafficPolicy = {
    /** Any node forwards to any pod. */
    Cluster: "Cluster",
    /** A node forwards only to its own pods, which keeps the client's address. */
    Local: "Local",
} as const;
/** Which nodes take traffic from outside. */
export type ExternalTrafficPolicy = (typeof ExternalTrafficPolicy)[keyof typeof ExternalTrafficPolicy];

export const IpFamily = {
    /** Pods and Services have IPv4 addresses. */
    IPv4: "IPv4",
    /** Pods and Services have IPv6 addresses. */
    IPv6: "IPv6",
} as const;
/** A version of the Internet Protocol. */
export type IpFamily = (typeof IpFamily)[keyof typeof IpFamily];

export const IpFamilyPolicy = {
    /** The Service has an address of one family. */
    SingleStack: "SingleStack",
    /** The Service has an address of each family that the host has. */
    PreferDualStack: "PreferDualStack",
    /** The Service has an address of each family. A host with only one family refuses it. */
    RequireDualStack: "RequireDualStack",
} as const;
/** Whether a Service has addresses of one IP family or of both. */
export type IpFamilyPolicy = (typeof IpFamilyPolicy)[keyof typeof IpFamilyPolicy];

/** A Service that may be reached from outside the host. */
export interface ExposedServiceArgs extends ServiceArgs {
    /** The kind of Service. Default: `ClusterIP`. */
    type?: ServiceType;
    /** The port to open on every node, within `hostCluster.nodePortRange`. Default: the host picks one and keeps it. */
    nodePort?: number;
    /** Which controller provides the load balancer. Kubernetes does not let it change later. */
    loadBalancerClass?: pulumi.Input<string>;
    /** The CIDR ranges that the load balancer admits. Default: all. */
    loadBalancerSourceRanges?: pulumi.Input<pulumi.Input<string>[]>;
    /** False keeps a load balancer from taking a node port; it must then reach pods directly. Default: true. */
    allocateLoadBalancerNodePorts?: boolean;
    /** Default: `Cluster`. With `Local`, a load balancer takes a node port for its health checks. */
    externalTrafficPolicy?: ExternalTrafficPolicy;
    /** That health-check node port. Default: the host picks one. Kubernetes does not let it change later. */
    healthCheckNodePort?: number;
    /** Addresses that your network routes to the nodes, on which the Service also answers. */
    externalIPs?: pulumi.Input<string>[];
    /** Default: `SingleStack`, or `RequireDualStack` if `ipFamilies` lists both families. */
    ipFamilyPolicy?: IpFamilyPolicy;
    /** The Service's IP families, in order. Kubernetes does not let the first change later. Default: `hostCluster.ipFamily` comes first. */
    ipFamilies?: IpFamily[];
}

/** The address that clients are told, where it is not the one that the package can work out. */
export interface AdvertiseArgs {
    /** A DNS name or an IP address. It goes into the serving certificate. */
    host?: pulumi.Input<string>;
    /** Default: the port that the chosen exposure opens. */
    port?: pulumi.Input<number>;
}

/** A part with one HTTPS listener. */
export interface SecurePartArgs extends PartArgs {
    /** The port that the process listens on. Clients of a Service do not see it. */
    port?: number;
    /** The IP address to bind, without a port. Default: every address. */
    bindAddress?: string;
}

/** A part that serves requests through a Service. */
export interface ServerArgs extends SecurePartArgs {
    /** How long a stopping pod goes on serving, while proxies and load balancers drop it. Default: 3. */
    shutdownDelaySeconds?: number;
}

/** A server that only the API server calls. */
export interface ExtensionServerArgs extends ServerArgs {
    /** Its Service. The default port is 443. */
    service?: ServiceArgs;
}

/** A part that serves nothing but its health and metrics. */
export interface ControllerArgs extends PartArgs {
    /** The listener that the probes use. */
    health?: ListenerArgs;
    /** The Prometheus listener. The default port is 8080. */
    metrics?: ListenerArgs;
}

/** @internal */
export const listenerSchema = block<ListenerArgs>({ port, bindAddress: ipAddress, enabled: boolean });

const serviceShape: Shape<ServiceArgs> = { port, annotations, labels: extraLabels };

/** @internal */
export const serviceSchema = block<ServiceArgs>(serviceShape);

/** @internal */
export const exposedServiceSchema = block<ExposedServiceArgs>({
    ...serviceShape,
    type: oneOf(ServiceType),
    nodePort: port,
    loadBalancerClass: input(qualifiedName),
    loadBalancerSourceRanges: input(list(input(cidr))),
    allocateLoadBalancerNodePorts: boolean,
    externalTrafficPolicy: oneOf(ExternalTrafficPolicy),
    healthCheckNodePort: port,
    externalIPs: list(input(ipAddress)),
    ipFamilyPolicy: oneOf(IpFamilyPolicy),
    ipFamilies: list(oneOf(IpFamily)),
});

/** @internal */
export const advertiseSchema = block<AdvertiseArgs>({ host: input(host), port: input(port) });

/** @internal */
export const securePartShape: Shape<SecurePartArgs> = { ...partShape, port, bindAddress: ipAddress };
/** @internal */
export const serverShape: Shape<ServerArgs> = { ...securePartShape, shutdownDelaySeconds: integer(0, 600) };
/** @internal */
export const extensionServerShape: Shape<ExtensionServerArgs> = { ...serverShape, service: serviceSchema };
/** @internal */
export const controllerShape: Shape<ControllerArgs> = { ...partShape, health: listenerSchema, metrics: listenerSchema };
