import * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import { SYSTEM_NAMESPACE } from "../../karmada/api";
import { HTTPS_PORT, httpsUrl } from "../../network/addresses";
import { apiServer } from "../parts/api-server";
import { Plane, ServedPart, serviceUrl } from "../parts/part";
import { ipFamiliesOf, mayBeDualStack } from "./ip-families";
import type { LiveService } from "./services";

/** How one server is reached. */
export interface ServerAddress {
    url: pulumi.Input<string>;
    /** Every name and address that its certificate must cover, that of `url` included. */
    hosts: pulumi.Input<string[]>;
}

type Host = pulumi.Input<string>;

const routeHosts = ({ args }: Plane, { definition }: ServedPart): Host[] =>
    definition === apiServer
        ? [args.apiServer?.ingress?.host, args.apiServer?.tlsRoute?.host].flatMap((host) => host ?? [])
        : [];

/** Whether clients are told some other host than the Service's own name. */
export function hasPublicHost(plane: Plane, part: ServedPart): boolean {
    if (part.args.advertise?.host !== undefined) return true;
    const { type, externalIPs = [] } = part.service.args;
    // The API server is the webhook's only client, and sits beside it unless told otherwise.
    return (
        part.definition === apiServer &&
        (routeHosts(plane, part).length > 0 || type === "LoadBalancer" || externalIPs.length > 0)
    );
}

export function serverAddressOf(plane: Plane, part: ServedPart, live: LiveService): ServerAddress {
    const { advertise } = part.args;
    const { type, externalIPs = [] } = part.service.args;
    const named = [...(advertise?.host === undefined ? [] : [advertise.host]), ...routeHosts(plane, part)];
    const isPublic = hasPublicHost(plane, part);
    // A discovered address can be unknown at preview, so the certificate depends on one only where it must.
    const discovered =
        isPublic && named.length === 0 && type === "LoadBalancer" ? balancerHosts(plane, part, live) : [];
    const publicHosts = derive({ named, discovered, externalIPs }, (known) => [
        ...known.named,
        ...known.discovered,
        ...known.externalIPs,
    ]);
    const port = advertise?.port ?? openedPort(plane, part, live);
    const extra = part.definition === apiServer ? (plane.args.apiServer?.certSans ?? []) : [];
    return {
        url: isPublic
            ? derive({ publicHosts, port }, (known) => httpsUrl(known.publicHosts[0], known.port))
            : serviceUrl(part.service),
        hosts: derive({ internal: internalHosts(plane, part), publicHosts, extra }, (known) =>
            Object.values(known).flat(),
        ),
    };
}

/**
 * The name comes first, because on some clouds the addresses behind it change. A single-stack Service gives only its
 * first entry: some controllers list every node, and each new node would reissue the certificate.
 */
function balancerHosts(plane: Plane, { service }: ServedPart, { loadBalancer }: LiveService): pulumi.Input<string[]> {
    const isDualStack = mayBeDualStack(ipFamiliesOf(plane, service.args));
    return derive(loadBalancer, (entries) => {
        const covered = isDualStack ? entries : entries.slice(0, 1);
        const hosts = covered.flatMap(({ hostname, ip }) => [hostname || [], ip || []].flat());
        // The Service's wait ensures an address, so only mocks give none.
        return hosts.length > 0 ? hosts : [service.name];
    });
}

function openedPort(plane: Plane, part: ServedPart, live: LiveService): pulumi.Input<number> {
    const { port, listener, args } = part.service;
    if (routeHosts(plane, part).length > 0) return HTTPS_PORT;
    if (args.type === "LoadBalancer" || args.externalIPs?.length) return port;
    if (args.type === "NodePort") return derive(live.nodePort, (nodePort) => nodePort ?? port);
    return listener.hostNetwork ? listener.port : port;
}

function internalHosts(plane: Plane, { service, definition }: ServedPart): pulumi.Input<string[]> {
    return derive([plane.namespace, service.host], ([namespace, host]) => [
        ...[service.name, `${service.name}.${namespace}`, `${service.name}.${namespace}.svc`, host],
        // The API server checks an extension server against the name of the Service inside Karmada.
        ...(definition.apis ? [`${serviceNameInKarmada(definition.name)}.${SYSTEM_NAMESPACE}.svc`] : []),
        // For `kubectl port-forward`.
        ...["localhost", "127.0.0.1", "::1"],
    ]);
}

/** It holds no name of the plane, so that a snapshot fits a plane with another name. */
export const serviceNameInKarmada = (part: string): string => `karmada-${part}`;

/** A node's address cannot be known from here. */
export function warnIfOnlyInternal(plane: Plane, part: ServedPart, component: pulumi.Resource): void {
    const exposure =
        part.service.args.type === "NodePort" ? "a node port" : part.pod.hostNetwork && "the node's network";
    if (!exposure || hasPublicHost(plane, part)) return;
    const cure = `Set ${part.pathOf("advertise.host")} to a name or address of the nodes.`;
    void pulumi.log.warn(
        `The API server is open on ${exposure}, but endpoint is its URL inside the host. ${cure}`,
        component,
    );
}
