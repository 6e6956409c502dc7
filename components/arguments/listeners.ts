import type * as pulumi from "@pulumi/pulumi";
import { cidr, host, ipAddress, port } from "../network/addresses";
import { annotations, extraLabels, qualifiedName } from "../validation/kubernetes";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { PartArgs, partShape } from "./pod";

/** A health or metrics listener. */
export interface ListenerArgs {
    /** The port that the process listens on. Default: the binary's own default port. */
    port?: number;
    /** The IP address to bind, without a port. Default: all addresses. */
    bindAddress?: string;
    /** Whether the listener is open. Closing it also removes the probes that use it. Default: true. */
    enabled?: boolean;
}

/** A Service that is used only inside the host cluster. */
export interface ServiceArgs {
    /** The port of the Service. It is independent of the port that the process listens on. */
    port?: number;
    /** Annotations for the Service. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Extra labels for the Service. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

export const ServiceType = {
    /** The Service is reachable inside the host cluster, and through `externalIPs`. */
    ClusterIP: "ClusterIP",
    /** The Service also opens a port on every node. */
    NodePort: "NodePort",
    /** The host cluster provides a load balancer for the Service. */
    LoadBalancer: "LoadBalancer",
} as const;
/** How a Service is reached. */
export type ServiceType = (typeof ServiceType)[keyof typeof ServiceType];

export const ExternalTrafficPolicy = {
    /** Any node forwards to any pod. */
    Cluster: "Cluster",
    /** A node forwards only to its own pods, which preserves the client's IP address. */
    Local: "Local",
} as const;
/** How nodes forward traffic that comes from outside the cluster. */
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
    /** The Service has an address of each family that the host cluster supports. */
    PreferDualStack: "PreferDualStack",
    /** The Service has an address of each family. A single-stack host cluster rejects the Service. */
    RequireDualStack: "RequireDualStack",
} as const;
/** Whether a Service has addresses of one IP family or of both. */
export type IpFamilyPolicy = (typeof IpFamilyPolicy)[keyof typeof IpFamilyPolicy];

/** A Service that can be exposed outside the host cluster. */
export interface ExposedServiceArgs extends ServiceArgs {
    /** The type of the Service. Default: `ClusterIP`. */
    type?: ServiceType;
    /** The port to open on every node, within `hostCluster.nodePortRange`. Default: Kubernetes picks a fixed one. */
    nodePort?: number;
    /** Selects the controller that provides the load balancer. Kubernetes does not let it change later. */
    loadBalancerClass?: pulumi.Input<string>;
    /** The CIDR ranges of the clients that the load balancer admits. Default: all clients. */
    loadBalancerSourceRanges?: pulumi.Input<pulumi.Input<string>[]>;
    /** Whether a load balancer gets a node port. Without one, it must send traffic directly to pods. Default: true. */
    allocateLoadBalancerNodePorts?: boolean;
    /** How nodes route outside traffic. `Local` gives a load balancer a health-check node port. Default: `Cluster`. */
    externalTrafficPolicy?: ExternalTrafficPolicy;
    /**
     * The node port for a load balancer's health checks. To change it, close it in one `up` with
     * `externalTrafficPolicy: "Cluster"`, and open the new one in the next. Default: Kubernetes picks one.
     */
    healthCheckNodePort?: number;
    /** Extra IP addresses on which the Service answers. Your network must route them to the nodes. */
    externalIPs?: pulumi.Input<string>[];
    /** Single or dual stack. Default: `SingleStack`, or `RequireDualStack` if `ipFamilies` lists both families. */
    ipFamilyPolicy?: IpFamilyPolicy;
    /**
     * The Service's IP families, in order. To change the first, delete the Service and run `pulumi up --refresh`, which
     * may give a load balancer a new address. Default: `hostCluster.ipFamily` first, or the host's with `PreferDualStack`.
     */
    ipFamilies?: IpFamily[];
}

/** The address that clients are told to use. Set it if the package cannot derive it, as with your own DNS name. */
export interface AdvertiseArgs {
    /** The DNS name or IP address that clients use. It is added to the serving certificate. */
    host?: pulumi.Input<string>;
    /** The port that clients use. Default: the port that the Ingress, TLSRoute, Service or node exposes. */
    port?: pulumi.Input<number>;
}

/** A Karmada component that has one HTTPS listener. */
export interface SecurePartArgs extends PartArgs {
    /** The port that the process listens on. Changing it does not affect the clients of a Service. */
    port?: number;
    /** The IP address to bind, without a port. Default: all addresses. */
    bindAddress?: string;
}

/** A Karmada component that serves requests through a Service. */
export interface ServerArgs extends SecurePartArgs {
    /** How many seconds a terminating pod keeps serving, so that proxies and load balancers can drop it. Default: 3. */
    shutdownDelaySeconds?: number;
}

/** An extension API server, which only the Karmada API server calls. */
export interface ExtensionServerArgs extends ServerArgs {
    /** The server's Service. The default port is 443. */
    service?: ServiceArgs;
}

/** A Karmada component that listens only for health checks and metrics. */
export interface ControllerArgs extends PartArgs {
    /** The health listener, which the liveness and readiness probes use. */
    health?: ListenerArgs;
    /** The listener for Prometheus metrics. The default port is 8080. */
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
