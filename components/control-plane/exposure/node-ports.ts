// Kubernetes keeps a Service's node ports until it is told otherwise, so the arguments alone do not say which are open.
import type { V1Service } from "@kubernetes/client-node";
import type * as pulumi from "@pulumi/pulumi";
import type { ExposedServiceArgs } from "../../arguments/listeners";
import { Lookup, valueIfFound } from "../../cluster/client";
import { valueIfKnown } from "../../inputs/inputs";
import type { PortInfo } from "../../network/listener";
import { covers } from "../../network/port-ranges";
import type { Prerequisite, Scope } from "../../resources/scope";
import { Problem, problemIf, refuse } from "../../validation/problems";
import type { Plane, ServedPart } from "../parts/part";

export function takesNodePort({ type, allocateLoadBalancerNodePorts }: ExposedServiceArgs): boolean {
    return type === "NodePort" || (type === "LoadBalancer" && allocateLoadBalancerNodePorts !== false);
}

/** Whether the Service has a second node port, for its load balancer's health checks. */
export const checksNodeHealth = ({ type, externalTrafficPolicy }: ExposedServiceArgs): boolean =>
    type === "LoadBalancer" && externalTrafficPolicy === "Local";

async function readService(scope: Scope, name: string): Promise<Lookup<V1Service>> {
    const namespace = await valueIfKnown(scope.namespace);
    if (namespace === undefined) return { state: "absent" };
    return scope.cluster.lookUp({ apiVersion: "v1", kind: "Service", metadata: { name, namespace } });
}

/**
 * Closes the node port of a load balancer that should have none. Leaving `nodePort` out would keep the one that it has,
 * and 0 releases it. The 0 is sent only while there may be a port, because Kubernetes does not store it, so Pulumi would
 * show it as a change in every run. For the same reason, this must come after the transformation that digests `spec`.
 */
export function releaseNodePort(
    scope: Scope,
    { service: { name, args } }: ServedPart,
): pulumi.ResourceTransformation[] {
    if (args.type !== "LoadBalancer" || takesNodePort(args) || args.nodePort !== undefined) return [];
    const nodePort = readService(scope, name).then((live) =>
        live.state === "unreadable" || valueIfFound(live)?.spec?.ports?.some((port) => port.nodePort) ? 0 : undefined,
    );
    return [
        ({ props, opts }) => ({
            props: { ...props, spec: { ...props.spec, ports: [{ ...props.spec.ports[0], nodePort }] } },
            opts,
        }),
    ];
}

/** Says how to move the health checks' port. The host refuses such a change too, but not in every preview. */
export function requireSameHealthCheckPort(scope: Scope, { service, pathOf }: ServedPart): Prerequisite {
    const value = service.args.healthCheckNodePort;
    if (value === undefined) return [];
    return readService(scope, service.name).then((live) => {
        const current = valueIfFound(live)?.spec?.healthCheckNodePort;
        const message = `cannot replace ${current}, because Kubernetes does not move that port. Run one \`up\` without it and with externalTrafficPolicy "Cluster", which closes ${current}, and then set both again.`;
        refuse(
            scope.subject,
            problemIf(current && current !== value, { path: pathOf("service.healthCheckNodePort"), value, message }),
        );
        return [];
    });
}

/** Finds the node ports that the host has picked outside `allowedPorts`, because its range is or was another one. */
export function pickedPortProblems(
    { args: { allowedPorts }, parts, nodePortRange }: Plane,
    ports: PortInfo[],
): Problem[] {
    return ports.flatMap((info) =>
        (["nodePort", "healthCheckNodePort"] as const).flatMap((field) => {
            const [port, part] = [info[field], parts.find(({ name }) => name === info.component)];
            if (!allowedPorts || !port || !part || covers(allowedPorts, port)) return [];
            const message = `is left to the host, which has opened ${port}, outside allowedPorts. Name an allowed port, and check that hostCluster.nodePortRange (${nodePortRange}) is the host's range.`;
            return [{ path: part.pathOf(`service.${field}`), message }];
        }),
    );
}
