import type * as pulumi from "@pulumi/pulumi";
import { cidrs, dnsName, port, subjectAltName } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { annotations, dnsLabel, extraLabels, objectName } from "../validation/kubernetes";
import { matching } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import {
    AdvertiseArgs,
    advertiseSchema,
    ExposedServiceArgs,
    exposedServiceSchema,
    ServerArgs,
    serverShape,
} from "./listeners";
import { AuditArgs, auditSchema, OidcArgs, oidcSchema } from "./login-and-audit";

/** An Ingress for the API server. It passes TLS through, because clients log in with certificates. */
export interface IngressArgs {
    /** The DNS name that clients use. It must resolve to the ingress controller. */
    host: pulumi.Input<string>;
    /** The name of the IngressClass. Default: the host cluster's default class. */
    className?: pulumi.Input<string>;
    /** Extra annotations. The package already sets those for TLS passthrough in ingress-nginx, HAProxy and Cilium. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Extra labels for the Ingress. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** A Gateway with a TLS listener in `Passthrough` mode. */
export interface GatewayReferenceArgs {
    /** The Gateway's name. */
    name: pulumi.Input<string>;
    /** The Gateway's namespace. Default: the control plane's namespace. */
    namespace?: pulumi.Input<string>;
    /** The name of the Gateway listener to attach to. Default: every listener that accepts the route. */
    sectionName?: pulumi.Input<string>;
    /** Attaches the route only to the Gateway's listeners on this port. If it is not 443, also set `advertise.port`. */
    port?: number;
}

/** A Gateway API TLSRoute to the API server. */
export interface TlsRouteArgs {
    /** The DNS name that clients use. It must resolve to the Gateway. */
    host: pulumi.Input<string>;
    /** The Gateways that the route attaches to. Give at least one. */
    parentRefs: GatewayReferenceArgs[];
    /** The API version of TLSRoute that the host cluster serves. Default: `gateway.networking.k8s.io/v1`. */
    apiVersion?: string;
    /** Annotations for the TLSRoute. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Extra labels for the TLSRoute. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** The kube-apiserver that serves the Karmada API. It listens on port 5443 by default. */
export interface ApiServerArgs extends ServerArgs {
    /** The API server's Service. Default: a `ClusterIP` Service on port 5443. */
    service?: ExposedServiceArgs;
    /**
     * The address in `endpoint` and `kubeconfig`. Default: that of the Ingress, TLSRoute, load balancer or external IP,
     * or else the Service's name inside the host cluster.
     */
    advertise?: AdvertiseArgs;
    /** Extra DNS names and IP addresses for the API server's serving certificate. */
    certSans?: pulumi.Input<pulumi.Input<string>[]>;
    /** Exposes the API server through an ingress controller. Default: no Ingress. */
    ingress?: IngressArgs;
    /** Exposes the API server through a Gateway. Default: no TLSRoute. */
    tlsRoute?: TlsRouteArgs;
    /** Lets users log in through an OpenID Connect provider. Default: off. */
    oidc?: OidcArgs;
    /** Writes an audit log of the requests to the Karmada API. Default: off. */
    audit?: AuditArgs;
    /**
     * The cluster IP range for Services that are created in Karmada. For dual stack, give an IPv4 and an IPv6 range,
     * separated by a comma. Default: `10.96.0.0/12`, or `fd00:10:96::/112` if `hostCluster.ipFamily` is `IPv6`.
     * You can add a second range later, but must not change the first.
     */
    serviceSubnet?: string;
    /**
     * The node port range for Services in Karmada. It opens no port in the host. Karmada asks each member for the same
     * port, so it must be within the range of every member, and within `allowedPorts`. Default: `30000-32767`.
     */
    serviceNodePortRange?: string;
}

const gatewayReference = block<GatewayReferenceArgs>(
    { name: input(objectName), namespace: input(dnsLabel), sectionName: input(objectName), port },
    ["name"],
);

/** @internal */
export const apiServerSchema = block<ApiServerArgs>({
    ...serverShape,
    service: exposedServiceSchema,
    advertise: advertiseSchema,
    certSans: input(list(input(subjectAltName))),
    ingress: block<IngressArgs>(
        { host: input(dnsName), className: input(objectName), annotations, labels: extraLabels },
        ["host"],
    ),
    tlsRoute: block<TlsRouteArgs>(
        {
            host: input(dnsName),
            parentRefs: list(gatewayReference),
            apiVersion: matching(
                /^gateway\.networking\.k8s\.io\/v1(alpha[23])?$/,
                "is not a version of TLSRoute. Use gateway.networking.k8s.io/v1, /v1alpha3 or /v1alpha2.",
            ),
            annotations,
            labels: extraLabels,
        },
        ["host", "parentRefs"],
    ),
    oidc: oidcSchema,
    audit: auditSchema,
    serviceSubnet: cidrs,
    serviceNodePortRange: portRange,
});
