import * as pulumi from "@pulumi/pulumi";
import { derive } from "../../inputs/inputs";
import { SYSTEM_NAMESPACE } from "../../karmada/api";
import { HTTPS_PORT, httpsUrl } from "../../network/addresses";
import { apiServer } from "../parts/api-server";
import { Plane, ServedPart, serviceUrl } from "../parts/part";
import { ipFamiliesOf, mayBeDualStack } from "./ip-families";
import type { LiveService } from "./services";

/** The address at which clients reach one of the plane's servers. */
export interface ServerAddress {
    url: pulumi.Input<string>;
    /** Every name and address that the server's certificate must cover, including the host of `url`. */
    hosts: pulumi.Input<string[]>;
}

type Host = pulumi.Input<string>;

const routeHosts = ({ args }: Plane, { definition }: ServedPart): Host[] =>
    definition === apiServer
        ? [args.apiServer?.ingress?.host, args.apiServer?.tlsRoute?.host].flatMap((host) => host ?? [])
        : [];

/** Whether the server's URL has a host other than the in-cluster DNS name of its Service. */
export function hasPublicHost(plane: Plane, part: ServedPart): boolean {
    if (part.args.advertise?.host !== undefined) return true;
    const { type, externalIPs = [] } = part.service.args;
    // The webhook's only client is the API server, which calls it in-cluster unless `advertise.host` is set.
    if (part.definition !== apiServer) return false;
    return routeHosts(plane, part).length > 0 || type === "LoadBalancer" || externalIPs.length > 0;
}

export function serverAddressOf(plane: Plane, part: ServedPart, live: LiveService): ServerAddress {
    const { advertise } = part.args;
    const { type, externalIPs = [] } = part.service.args;
    const named = [advertise?.host ?? [], routeHosts(plane, part)].flat();
    const isPublic = hasPublicHost(plane, part);
    // A load balancer's address can be unknown in a preview, so the certificate uses it only if no host is named.
    const discovered =
        isPublic && named.length === 0 && type === "LoadBalancer" ? balancerHosts(plane, part, live) : [];
    const publicHosts = derive([named, discovered, externalIPs], (known) => known.flat());
    const port = advertise?.port ?? externalPort(plane, part, live);
    const extra = part.definition === apiServer ? (plane.args.apiServer?.certSans ?? []) : [];
    return {
        url: isPublic
            ? derive({ publicHosts, port }, (known) => httpsUrl(known.publicHosts[0], known.port))
            : serviceUrl(part.service),
        hosts: derive([internalHosts(plane, part), publicHosts, extra], (known) => known.flat()),
    };
}

/**
 * Lists the load balancer's hostname before its IP address, because on some clouds that address changes. For a
 * single-stack Service we take only the first entry: some controllers list every node, and nodes come and go.
 */
function balancerHosts(plane: Plane, { service }: ServedPart, { loadBalancer }: LiveService): pulumi.Input<string[]> {
    const isDualStack = mayBeDualStack(ipFamiliesOf(plane, service.args));
    return derive(loadBalancer, (entries) => {
        const covered = isDualStack ? entries : entries.slice(0, 1);
        const hosts = covered.flatMap(({ hostname, ip }) => [hostname || [], ip || []].flat());
        // Pulumi waits until the Service has an address, so the list is empty only under mocks.
        return hosts.length > 0 ? hosts : [service.name];
    });
}

function externalPort(plane: Plane, part: ServedPart, live: LiveService): pulumi.Input<number> {
    const { port, listener, args } = part.service;
    if (routeHosts(plane, part).length > 0) return HTTPS_PORT;
    if (args.type === "LoadBalancer" || args.externalIPs?.length) return port;
    if (args.type === "NodePort") return derive(live.nodePort, (nodePort) => nodePort ?? port);
    return listener.hostNetwork ? listener.port : port;
}

function internalHosts(plane: Plane, { service, definition }: ServedPart): pulumi.Input<string[]> {
    return derive([plane.namespace, service.host], ([namespace, host]) => [
        ...[service.name, `${service.name}.${namespace}`, `${service.name}.${namespace}.svc`, host],
        // The API server verifies an extension server's certificate against the name of its Service in Karmada.
        ...(definition.apis ? [`${serviceNameInKarmada(definition.name)}.${SYSTEM_NAMESPACE}.svc`] : []),
        // These names let clients connect through `kubectl port-forward`.
        ...["localhost", "127.0.0.1", "::1"],
    ]);
}

/** The name of a part's Service inside Karmada. It is the same in every plane, so snapshots can move between them. */
export const serviceNameInKarmada = (part: string): string => `karmada-${part}`;

/** Warns if the API server is exposed on the nodes without `advertise.host`. We cannot discover a node's address. */
export function warnIfOnlyInternal(plane: Plane, part: ServedPart, component: pulumi.Resource): void {
    const exposure =
        part.service.args.type === "NodePort" ? "a node port" : part.pod.hostNetwork && "the node's network";
    if (!exposure || hasPublicHost(plane, part)) return;
    const advice = `Set ${part.pathOf("advertise.host")} to a name or address of the nodes.`;
    void pulumi.log.warn(
        `The API server is open on ${exposure}, but endpoint is its URL inside the host. ${advice}`,
        component,
    );
}
