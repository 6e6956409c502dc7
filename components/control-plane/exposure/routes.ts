import * as k8s from "@pulumi/kubernetes";
import type { IngressArgs, TlsRouteArgs } from "../../arguments/api-server";
import { mergeMaps } from "../../inputs/inputs";
import { metadataOf, SKIP_AWAIT } from "../../resources/metadata";
import { optionsOf, Scope } from "../../resources/scope";
import { apiServer } from "../parts/api-server";
import { Plane, ServedPart, servedPart } from "../parts/part";

/** These annotations enable TLS passthrough. Each ingress controller reads its own and ignores the others. */
const PASSTHROUGH = {
    "nginx.ingress.kubernetes.io/ssl-passthrough": "true",
    "haproxy.org/ssl-passthrough": "true",
    "haproxy-ingress.github.io/ssl-passthrough": "true",
    "ingress.cilium.io/tls-passthrough": "enabled",
};

/** Creates the API server's Ingress and TLSRoute, if the arguments ask for them. */
export function createRoutes(scope: Scope, plane: Plane): void {
    const { ingress, tlsRoute } = plane.args.apiServer ?? {};
    if (ingress) createIngress(scope, servedPart(plane, apiServer), ingress);
    if (tlsRoute) createTlsRoute(scope, servedPart(plane, apiServer), tlsRoute);
}

function createIngress(scope: Scope, part: ServedPart, { host, className, labels, annotations }: IngressArgs): void {
    const { name, listener } = part.service;
    const backend = { service: { name, port: { name: listener.spec.name } } };
    // Pulumi must not wait for the Ingress, because many controllers never write an address into its status.
    const allAnnotations = mergeMaps(PASSTHROUGH, SKIP_AWAIT, annotations);
    const metadata = metadataOf(scope, part.name, { name, labels, annotations: allAnnotations });
    const rules = [{ host, http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }];
    new k8s.networking.v1.Ingress(name, { metadata, spec: { ingressClassName: className, rules } }, optionsOf(scope));
}

function createTlsRoute(scope: Scope, part: ServedPart, route: TlsRouteArgs): void {
    const { host, parentRefs, labels, annotations } = route;
    const { name, port } = part.service;
    const apiVersion = route.apiVersion ?? "gateway.networking.k8s.io/v1";
    const metadata = metadataOf(scope, part.name, { name, labels, annotations });
    const spec = { parentRefs, hostnames: [host], rules: [{ backendRefs: [{ name, port }] }] };
    new k8s.apiextensions.CustomResource(name, { apiVersion, kind: "TLSRoute", metadata, spec }, optionsOf(scope));
}
