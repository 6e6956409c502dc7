import * as k8s from "@pulumi/kubernetes";
import type { IngressArgs, TlsRouteArgs } from "../../arguments/api-server";
import { mergeMaps } from "../../inputs/inputs";
import { metadataOf, SKIP_AWAIT } from "../../resources/metadata";
import { optionsOf, Scope } from "../../resources/scope";
import { apiServer } from "../parts/api-server";
import { Plane, ServedPart, servedPart } from "../parts/part";

/** Each controller reads its own and ignores the others. */
const PASSTHROUGH = {
    "nginx.ingress.kubernetes.io/ssl-passthrough": "true",
    "haproxy.org/ssl-passthrough": "true",
    "haproxy-ingress.github.io/ssl-passthrough": "true",
    "ingress.cilium.io/tls-passthrough": "enabled",
};

/** Makes the API server's Ingress and TLSRoute, where they are asked for. */
export function createRoutes(scope: Scope, plane: Plane): void {
    const { ingress, tlsRoute } = plane.args.apiServer ?? {};
    if (ingress) createIngress(scope, servedPart(plane, apiServer), ingress);
    if (tlsRoute) createTlsRoute(scope, servedPart(plane, apiServer), tlsRoute);
}

function createIngress(scope: Scope, part: ServedPart, { host, className, labels, annotations }: IngressArgs): void {
    const { name, listener } = part.service;
    const backend = { service: { name, port: { name: listener.spec.name } } };
    new k8s.networking.v1.Ingress(
        name,
        {
            // Not awaited: many controllers never write an address into its status.
            metadata: metadataOf(scope, part.name, {
                name,
                labels,
                annotations: mergeMaps(PASSTHROUGH, SKIP_AWAIT, annotations),
            }),
            spec: {
                ingressClassName: className,
                rules: [{ host, http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }],
            },
        },
        optionsOf(scope),
    );
}

function createTlsRoute(
    scope: Scope,
    part: ServedPart,
    { host, parentRefs, apiVersion, labels, annotations }: TlsRouteArgs,
): void {
    const { name, port } = part.service;
    new k8s.apiextensions.CustomResource(
        name,
        {
            apiVersion: apiVersion ?? "gateway.networking.k8s.io/v1",
            kind: "TLSRoute",
            metadata: metadataOf(scope, part.name, { name, labels, annotations }),
            spec: { parentRefs, hostnames: [host], rules: [{ backendRefs: [{ name, port }] }] },
        },
        optionsOf(scope),
    );
}
