import type { ExposedServiceArgs } from "../../arguments/listeners";
import { policyProblems } from "../../network/listener-rules";
import { covers } from "../../network/port-ranges";
import { Problem, problemIf } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { isServed, Plane, ServedPart } from "../parts/part";
import { hasPublicHost } from "./addresses";
import { ipFamilyProblems } from "./ip-families";
import { checksNodeHealth, takesNodePort } from "./node-ports";
import { serviceSubnetProblems } from "./service-subnet";

export function exposureProblems(plane: Plane): Problem[] {
    const served = plane.parts.filter(isServed);
    const { tlsRoute, serviceNodePortRange } = plane.args.apiServer ?? {};
    return [
        ...served.flatMap((part) => [
            ...policyProblems(plane.args.allowedPorts, part.pathOf("service.port"), part.service.port),
            ...ignoredFieldProblems(part),
            ...nodePortPolicyProblems(plane, part),
            ...advertiseProblems(plane, part),
            ...ipFamilyProblems(plane, part),
        ]),
        ...serviceSubnetProblems(plane),
        ...chosenNodePortProblems(plane, served),
        ...policyProblems(plane.args.allowedPorts, "apiServer.serviceNodePortRange", serviceNodePortRange),
        ...problemIf(tlsRoute?.parentRefs.length === 0, {
            path: "apiServer.tlsRoute.parentRefs",
            value: [],
            message: "attaches the route to nothing. Name at least one Gateway.",
        }),
    ];
}

const isLoadBalancer = ({ type }: ExposedServiceArgs): boolean => type === "LoadBalancer";
const mayHaveNodePort = (args: ExposedServiceArgs): boolean => isLoadBalancer(args) || args.type === "NodePort";

const BALANCER_ONLY = { appliesTo: isLoadBalancer, needs: 'type "LoadBalancer"' };

/** The fields that have an effect only on some kinds of Service. */
const CONDITIONAL_FIELDS: Partial<Record<keyof ExposedServiceArgs, typeof BALANCER_ONLY>> = {
    nodePort: { appliesTo: mayHaveNodePort, needs: 'type "NodePort" or "LoadBalancer"' },
    loadBalancerClass: BALANCER_ONLY,
    loadBalancerSourceRanges: BALANCER_ONLY,
    allocateLoadBalancerNodePorts: BALANCER_ONLY,
    externalTrafficPolicy: {
        appliesTo: (args) => mayHaveNodePort(args) || Boolean(args.externalIPs?.length),
        needs: 'type "NodePort" or "LoadBalancer", or externalIPs',
    },
    healthCheckNodePort: {
        appliesTo: checksNodeHealth,
        needs: 'type "LoadBalancer" and externalTrafficPolicy "Local"',
    },
};

function ignoredFieldProblems({ service: { args }, pathOf }: ServedPart): Problem[] {
    return Object.entries(CONDITIONAL_FIELDS).flatMap(([field, { appliesTo, needs }]) => {
        const value = args[field as keyof ExposedServiceArgs];
        return problemIf(value !== undefined && !appliesTo(args), {
            path: pathOf(`service.${field}`),
            value,
            message: `means nothing to this ${args.type ?? "ClusterIP"} Service. Remove it, or set ${needs}.`,
            restsOn: ["type", "externalTrafficPolicy", "externalIPs"].map((other) => pathOf(`service.${other}`)),
        });
    });
}

/** The node ports that the user chose for a part's Service. */
function chosenNodePorts({ service, pathOf }: ServedPart): { path: string; value: number }[] {
    return (["nodePort", "healthCheckNodePort"] as const).flatMap((field) => {
        const value = service.args[field];
        return value === undefined ? [] : [{ path: pathOf(`service.${field}`), value }];
    });
}

function nodePortPolicyProblems({ args: { allowedPorts }, nodePortRange }: Plane, part: ServedPart): Problem[] {
    const { service, pathOf, definition } = part;
    const { args } = service;
    if (!allowedPorts || covers(allowedPorts, nodePortRange)) return [];
    const picks = `lets the host pick a node port in ${nodePortRange}, which allowedPorts does not cover.`;
    const alternatives = [
        'type "LoadBalancer" with allocateLoadBalancerNodePorts: false',
        pathOf("hostNetwork"),
        pathOf("service.externalIPs"),
        ...(definition === apiServer ? [pathOf("ingress"), pathOf("tlsRoute")] : []),
    ];
    const fields = ["nodePort", "healthCheckNodePort", "allocateLoadBalancerNodePorts"];
    const restsOn = ["hostCluster.nodePortRange", ...fields.map((field) => pathOf(`service.${field}`))];
    const advice = `These ways need no node port: ${alternatives.join("; ")}.`;
    return [
        ...problemIf(takesNodePort(args) && args.nodePort === undefined, {
            path: pathOf("service.type"),
            value: args.type,
            message: `${picks} Name an allowed nodePort, if there is one. ${advice}`,
            restsOn,
        }),
        ...problemIf(checksNodeHealth(args) && args.healthCheckNodePort === undefined, {
            path: pathOf("service.externalTrafficPolicy"),
            value: args.externalTrafficPolicy,
            message: `${picks} It serves the load balancer's health checks. Use "Cluster", or name an allowed healthCheckNodePort. ${advice}`,
            restsOn,
        }),
        ...chosenNodePorts(part)
            .flatMap(({ path, value }) => policyProblems(allowedPorts, path, value))
            .map((problem) => ({ ...problem, message: `${problem.message} ${advice}` })),
    ];
}

function chosenNodePortProblems({ nodePortRange, parts }: Plane, served: ServedPart[]): Problem[] {
    const chosen = served.flatMap(chosenNodePorts);
    const onNodes = parts
        .flatMap(({ listeners }) => listeners.filter(({ hostNetwork }) => hostNetwork))
        .map(({ paths, port }) => ({ path: paths.port, value: port }));
    return chosen.flatMap((own, index) => [
        ...problemIf(!covers([nodePortRange], own.value), {
            ...own,
            message: `is outside the host's node port range, ${nodePortRange}. Choose one within it, or set hostCluster.nodePortRange if the host has another.`,
            restsOn: ["hostCluster.nodePortRange"],
        }),
        ...[...chosen.slice(0, index), ...onNodes]
            .filter(({ value }) => value === own.value)
            .map(({ path }) => ({
                ...own,
                message: `is also ${path}, on the same nodes. Move one of them.`,
                restsOn: [path],
            })),
    ]);
}

function advertiseProblems(plane: Plane, part: ServedPart): Problem[] {
    const port = part.args.advertise?.port;
    return problemIf(port !== undefined && !hasPublicHost(plane, part), {
        path: part.pathOf("advertise.port"),
        value: port,
        message: `has no host to go with it, so clients would still dial the Service. Set ${part.pathOf("advertise.host")}, or move ${part.pathOf("service.port")}.`,
        restsOn: ["advertise.host", "ingress", "tlsRoute", "service.type", "service.externalIPs"].map(part.pathOf),
    });
}
