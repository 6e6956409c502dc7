import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { mergeMaps } from "../../inputs/inputs";
import type { ServiceInfo } from "../../network/service-info";
import { metadataOf, selectorOf, SKIP_AWAIT } from "../../resources/metadata";
import { after, awaitedOptionsOf, protectionOf, Scope } from "../../resources/scope";
import { awaitAddress } from "../../workarounds/load-balancers";
import { apiServer } from "../parts/api-server";
import type { Plane, ServedPart } from "../parts/part";
import { ipFamiliesOf } from "./ip-families";
import { checksNodeHealth, closeNodePort, pickedPort, requireSameHealthCheckPort, takesNodePort } from "./node-ports";

/** A Service and the values that the host assigns to it. A preview knows each value once the host has assigned it. */
export interface LiveService {
    resource: k8s.core.v1.Service;
    nodePort: pulumi.Input<number | undefined>;
    healthCheckNodePort: pulumi.Input<number | undefined>;
    /** The names and addresses in the status of a LoadBalancer Service. */
    loadBalancer: pulumi.Input<{ hostname?: string; ip?: string }[]>;
}

export function createService(scope: Scope, plane: Plane, part: ServedPart): LiveService {
    const { name, port, listener, args } = part.service;
    const portName = listener.spec.name;
    const isLoadBalancer = args.type === "LoadBalancer";
    const spec: k8s.types.input.core.v1.ServiceSpec = {
        type: args.type ?? "ClusterIP",
        selector: selectorOf(scope, part.name),
        // A named target port lets both old and new pods get traffic while the container port changes.
        ports: [{ name: portName, protocol: "TCP", port, targetPort: portName, nodePort: args.nodePort }],
        ...ipFamiliesOf(plane, args),
        publishNotReadyAddresses: part.definition.servesBeforeReady,
        loadBalancerClass: args.loadBalancerClass,
        loadBalancerSourceRanges: args.loadBalancerSourceRanges,
        allocateLoadBalancerNodePorts: isLoadBalancer ? takesNodePort(args) : undefined,
        externalTrafficPolicy: args.externalTrafficPolicy,
        healthCheckNodePort: args.healthCheckNodePort,
        externalIPs: args.externalIPs?.length ? args.externalIPs : undefined,
    };
    const waiting = isLoadBalancer ? awaitAddress([args.labels, args.annotations, spec]) : SKIP_AWAIT;
    const annotations = mergeMaps(args.annotations, waiting);
    const options = awaitedOptionsOf(after(scope, requireSameHealthCheckPort(scope, part)), args);
    const resource = new k8s.core.v1.Service(
        name,
        { metadata: metadataOf(scope, part.name, { name, labels: args.labels, annotations }), spec },
        {
            ...options,
            // A new Service would have a new address, which every kubeconfig and every pull member would lack.
            ...(part.definition === apiServer && protectionOf(scope)),
        },
    );
    if (isLoadBalancer) warnIfAddressIsLate(scope, part, resource);
    const live = isLoadBalancer || takesNodePort(args) ? liveStateOf(scope, name, resource) : undefined;
    const picked = (read: (spec: LiveState[0]) => number | undefined): pulumi.Input<number | undefined> =>
        live &&
        pickedPort(
            scope,
            name,
            live.apply(([spec]) => read(spec)),
        );
    const unnamedNodePort = (): pulumi.Input<number | undefined> => {
        if (takesNodePort(args)) return picked((spec) => spec.ports[0].nodePort);
        return isLoadBalancer ? closeNodePort(scope, part, resource) : undefined;
    };
    return {
        resource,
        nodePort: args.nodePort ?? unnamedNodePort(),
        healthCheckNodePort:
            args.healthCheckNodePort ??
            (checksNodeHealth(args) ? picked((spec) => spec.healthCheckNodePort) : undefined),
        loadBalancer:
            isLoadBalancer && live ? live.apply(([, status]) => unknownAtPreview(ingressOf(status)) ?? []) : [],
    };
}

type LiveState = [k8s.types.output.core.v1.ServiceSpec, k8s.types.output.core.v1.ServiceStatus];

function ingressOf(status: LiveState[1] | undefined): k8s.types.output.core.v1.LoadBalancerIngress[] | undefined {
    return status?.loadBalancer?.ingress?.length ? status.loadBalancer.ingress : undefined;
}

/**
 * In a preview, an updated Service has no state from the host if the provider skips its dry run or is not allowed one.
 * We then read the Service, because an unknown address would show the API server's certificate as reissued.
 */
function liveStateOf(scope: Scope, name: string, resource: k8s.core.v1.Service): pulumi.Output<LiveState> {
    const reread = (id: string): k8s.core.v1.Service =>
        k8s.core.v1.Service.get(`${name}-live`, id, { parent: scope.parent });
    // We read only the uid, because one unknown annotation would make all of `metadata` unknown.
    const hasHostState = resource.metadata.uid.apply((uid) => Boolean(uid) || !pulumi.runtime.isDryRun());
    return pulumi.all([resource.id, hasHostState]).apply(([id, hasState]) => {
        const { spec, status } = hasState ? resource : reread(id);
        return pulumi.all([spec, status]);
    });
}

/** Explains a missing load balancer address shortly before the timeout. The provider's error names only a JSONPath. */
function warnIfAddressIsLate(scope: Scope, { service, pathOf }: ServedPart, resource: k8s.core.v1.Service): void {
    if (pulumi.runtime.isDryRun()) return;
    const message = `The load balancer of the Service ${service.name} has no address yet, and \`up\` fails after ${scope.timeoutSeconds} seconds. Check that the host has a load balancer controller, and read the Service's events; or change ${pathOf("service.type")}.`;
    let isDone = false;
    resource.urn.apply(() => (isDone = true));
    const warn = (): unknown => isDone || void pulumi.log.warn(message, scope.parent);
    pulumi.output(scope.prerequisites).apply(() => void setTimeout(warn, 0.8 * scope.timeoutSeconds * 1000).unref());
}

/** A dry run that changes a Service's type returns no address yet, so a preview treats it as unknown. */
function unknownAtPreview<T>(value: T | undefined): T | undefined {
    return value === undefined && pulumi.runtime.isDryRun() ? (pulumi.unknown as T) : value;
}

export function describeService(
    plane: Plane,
    { service }: ServedPart,
    { nodePort, healthCheckNodePort, loadBalancer }: LiveService,
): pulumi.Output<ServiceInfo> {
    return pulumi
        .all([plane.namespace, nodePort, healthCheckNodePort, loadBalancer])
        .apply(([namespace, knownNodePort, healthPort, [{ hostname, ip } = {}]]) => ({
            name: service.name,
            namespace,
            type: service.args.type ?? "ClusterIP",
            port: service.port,
            portName: service.listener.spec.name,
            ...(knownNodePort && { nodePort: knownNodePort }),
            ...(healthPort && { healthCheckNodePort: healthPort }),
            ...(hostname && { loadBalancerHostname: hostname }),
            ...(ip && { loadBalancerIp: ip }),
        }));
}
