// Kubernetes keeps a Service's node ports until it is told otherwise, so the arguments alone do not say which are open.
import type { V1Service } from "@kubernetes/client-node";
import * as pulumi from "@pulumi/pulumi";
import type { ExposedServiceArgs } from "../../arguments/listeners";
import { describeObject, ObjectReference, valueIfFound, valueOrRefuse } from "../../cluster/client";
import { valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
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

const referenceTo = (name: string, namespace: string): ObjectReference => ({
    apiVersion: "v1",
    kind: "Service",
    metadata: { name, namespace },
});

const nodePortOf = (service: V1Service | undefined): number | undefined =>
    service?.spec?.ports?.find(({ nodePort }) => nodePort)?.nodePort;

/**
 * A node port that the host has picked, as the Service's resource reports it. A preview knows it only if the Service has
 * it already, because a dry run gives no port, or a made-up one just above the host's range.
 */
export function pickedPort(
    scope: Scope,
    name: string,
    reported: pulumi.Output<number | undefined>,
): pulumi.Output<number | undefined> {
    if (!pulumi.runtime.isDryRun()) return reported;
    return pulumi.all([scope.namespace, reported]).apply(async ([namespace, port]) => {
        const lookup = await scope.cluster.lookUp<V1Service>(referenceTo(name, namespace));
        const live = valueIfFound(lookup);
        const isMadeUp =
            !isMocked() &&
            lookup.state !== "unreadable" &&
            ![nodePortOf(live), live?.spec?.healthCheckNodePort].includes(port);
        return port === undefined || isMadeUp ? (pulumi.unknown as unknown as number) : port;
    });
}

/**
 * Closes the node port of a load balancer that should have none, once Pulumi has updated `resource`. It gives the port
 * that is still open, which is none unless the run left the Service out.
 *
 * Pulumi cannot do this itself. No field manager owns a port that the host picked, so leaving it out keeps it, and the
 * provider drops `nodePort: 0` before it sends the Service.
 */
export function closeNodePort(
    scope: Scope,
    { service, pathOf }: ServedPart,
    resource: pulumi.Resource,
): pulumi.Output<number | undefined> {
    const argument = { path: pathOf("service.allocateLoadBalancerNodePorts"), value: false };
    return pulumi.all([scope.namespace, resource.urn]).apply(async ([namespace]) => {
        const reference = referenceTo(service.name, namespace);
        const lookup = await scope.cluster.lookUp<V1Service>(reference);
        const live = valueOrRefuse(scope.subject, { ...argument, purpose: "to close its node port" }, lookup);
        const port = nodePortOf(live);
        if (!live?.spec || !port) return undefined;
        const isPreview = pulumi.runtime.isDryRun();
        if (!isPreview && live.spec.allocateLoadBalancerNodePorts !== false) return port;
        await pulumi.log.info(
            `This update closes the node port ${port} of ${describeObject(reference)}.`,
            scope.parent,
        );
        if (isPreview) return undefined;
        const ports = live.spec.ports?.map((each) => ({ ...each, nodePort: undefined }));
        const left = nodePortOf(await scope.cluster.patch<V1Service>(reference, { spec: { ports } }));
        const message = `has no effect, because the host keeps the node port ${left}. Check its admission webhooks.`;
        refuse(scope.subject, problemIf(left, { ...argument, message }));
        return undefined;
    });
}

/** Says how to move the health checks' port. The host refuses such a change too, but not in every preview. */
export function requireSameHealthCheckPort(scope: Scope, { service, pathOf }: ServedPart): Prerequisite {
    const value = service.args.healthCheckNodePort;
    if (value === undefined) return [];
    return valueIfKnown(scope.namespace).then(async (namespace) => {
        if (namespace === undefined) return [];
        const live = await scope.cluster.lookUp<V1Service>(referenceTo(service.name, namespace));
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
