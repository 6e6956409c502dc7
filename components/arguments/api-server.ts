import type * as pulumi from "@pulumi/pulumi";
import { cidrs, dnsName, port, subjectAltName } from "../network/addresses";
import { portRange } from "../network/port-ranges";
import { annotations, dnsLabel, extraLabels, objectName } from "../validation/kubernetes";
import { matching } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { AuditArgs, auditSchema, OidcArgs, oidcSchema } from "./access";
import {
    AdvertiseArgs,
    advertiseSchema,
    ExposedServiceArgs,
    exposedServiceSchema,
    ServerArgs,
    serverShape,
} from "./listeners";

/** An Ingress that passes TLS through to the API server, so that client certificates arrive. */
export interface IngressArgs {
    /** The DNS name that leads to the ingress controller. */
    host: pulumi.Input<string>;
    /** The IngressClass. Default: the host's default class. */
    className?: pulumi.Input<string>;
    /** More annotations. Those that switch on passthrough for ingress-nginx, HAProxy and Cilium are already set. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** More labels for the Ingress. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** A Gateway with a TLS listener in `Passthrough` mode. */
export interface GatewayReferenceArgs {
    /** The Gateway's name. */
    name: pulumi.Input<string>;
    /** The Gateway's namespace. Default: the plane's. */
    namespace?: pulumi.Input<string>;
    /** The name of one of its listeners. Default: every one that fits. */
    sectionName?: pulumi.Input<string>;
    /** Selects its listeners by port. If that is not 443, also set `advertise.port`. */
    port?: number;
}

/** A Gateway API TLSRoute to the API server. */
export interface TlsRouteArgs {
    /** The DNS name that leads to the Gateway. */
    host: pulumi.Input<string>;
    /** The Gateways to attach to; at least one. */
    parentRefs: GatewayReferenceArgs[];
    /** The TLSRoute version that the host serves. Default: `gateway.networking.k8s.io/v1`. */
    apiVersion?: string;
    /** Annotations of the route. */
    annotations?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** More labels for the route. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** The Karmada API: a kube-apiserver. It listens on 5443 by default. */
export interface ApiServerArgs extends ServerArgs {
    /** Its Service. The default port is 5443. */
    service?: ExposedServiceArgs;
    /** The address in `endpoint` and `kubeconfig`. Default: that of the Ingress, route, load balancer or external IP. */
    advertise?: AdvertiseArgs;
    /** More DNS names and IP addresses for the serving certificate. */
    certSans?: pulumi.Input<pulumi.Input<string>[]>;
    /** Exposes it through an ingress controller. */
    ingress?: IngressArgs;
    /** Exposes it through a Gateway. */
    tlsRoute?: TlsRouteArgs;
    /** Lets users log in through an OpenID Connect provider. */
    oidc?: OidcArgs;
    /** Logs requests. Off unless given. */
    audit?: AuditArgs;
    /** The cluster IP range of Services made in Karmada, or an IPv4 and an IPv6 range with a comma between them. Default: `10.96.0.0/12`, or `fd00:10:96::/112` on an IPv6 host. */
    serviceSubnet?: string;
    /** The node ports of Services made in Karmada, within `allowedPorts`. Default: `30000-32767`. */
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
