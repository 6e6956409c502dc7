import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { ExposedServiceArgs } from "../../arguments/listeners";
import { mergeMaps } from "../../inputs/inputs";
import type { ServiceInfo } from "../../network/service-info";
import { metadataOf, selectorOf, SKIP_AWAIT } from "../../resources/metadata";
import { awaitedOptionsOf, Scope } from "../../resources/scope";
import type { Plane, ServedPart } from "../parts/part";
import { ipFamiliesOf } from "./ip-families";

/** Each value is unknown at preview only if the host has yet to choose it. */
export interface LiveService {
    resource: k8s.core.v1.Service;
    nodePort: pulumi.Input<number | undefined>;
    /** The names and addresses in the status of a LoadBalancer Service. */
    loadBalancer: pulumi.Input<{ hostname?: string; ip?: string }[]>;
}

export function takesNodePort({ type, allocateLoadBalancerNodePorts }: ExposedServiceArgs): boolean {
    return type === "NodePort" || (type === "LoadBalancer" && allocateLoadBalancerNodePorts !== false);
}

// The provider's own wait is for ready pods, and those wait for a certificate that waits for the address.
const AWAIT_ADDRESS = { "pulumi.com/waitFor": "jsonpath={.status.loadBalancer.ingress[0]}" };

export function createService(scope: Scope, plane: Plane, part: ServedPart): LiveService {
    const { name, port, listener, args } = part.service;
    const isBalanced = args.type === "LoadBalancer";
    const annotations = mergeMaps(args.annotations, isBalanced ? AWAIT_ADDRESS : SKIP_AWAIT);
    const resource = new k8s.core.v1.Service(
        name,
        {
            metadata: metadataOf(scope, part.name, { name, labels: args.labels, annotations }),
            spec: {
                type: args.type ?? "ClusterIP",
                selector: selectorOf(scope, part.name),
                // By name, so that old and new pods both serve while the listening port moves.
                ports: [
                    {
                        name: listener.spec.name,
                        protocol: "TCP",
                        port,
                        targetPort: listener.spec.name,
                        nodePort: args.nodePort,
                    },
                ],
                ...ipFamiliesOf(plane, args),
                publishNotReadyAddresses: part.definition.servesBeforeReady,
                loadBalancerClass: args.loadBalancerClass,
                loadBalancerSourceRanges: args.loadBalancerSourceRanges,
                allocateLoadBalancerNodePorts: isBalanced ? args.allocateLoadBalancerNodePorts !== false : undefined,
                externalTrafficPolicy: args.externalTrafficPolicy,
                healthCheckNodePort: args.healthCheckNodePort,
                externalIPs: args.externalIPs?.length ? args.externalIPs : undefined,
            },
        },
        awaitedOptionsOf(scope, args),
    );
    if (isBalanced) explainLongWait(scope, part, resource);
    const live = isBalanced || takesNodePort(args) ? liveStateOf(scope, name, resource) : undefined;
    return {
        resource,
        nodePort:
            args.nodePort ??
            (takesNodePort(args) ? live?.apply(([spec]) => unknownAtPreview(spec.ports[0].nodePort)) : undefined),
        loadBalancer: isBalanced && live ? live.apply(([, status]) => unknownAtPreview(ingressOf(status)) ?? []) : [],
    };
}

type LiveState = [k8s.types.output.core.v1.ServiceSpec, k8s.types.output.core.v1.ServiceStatus];

function ingressOf(status: LiveState[1] | undefined): k8s.types.output.core.v1.LoadBalancerIngress[] | undefined {
    return status?.loadBalancer?.ingress?.length ? status.loadBalancer.ingress : undefined;
}

/**
 * A previewed update has no answer from the host when the provider makes no dry run, or may not. The Service is then
 * read, because an unknown address would show the API server's certificate as reissued.
 */
function liveStateOf(scope: Scope, name: string, resource: k8s.core.v1.Service): pulumi.Output<LiveState> {
    const reread = (id: string): k8s.core.v1.Service =>
        k8s.core.v1.Service.get(`${name}-live`, id, { parent: scope.parent });
    // The uid is taken alone, because an unknown annotation makes `metadata` unknown as a whole.
    const isAnswered = resource.metadata.uid.apply((uid) => Boolean(uid) || !pulumi.runtime.isDryRun());
    return pulumi.all([resource.id, isAnswered]).apply(([id, answered]) => {
        const { spec, status } = answered ? resource : reread(id);
        return pulumi.all([spec, status]);
    });
}

/** The provider's own message names only the path that it waits on. */
function explainLongWait(scope: Scope, { service, pathOf }: ServedPart, resource: k8s.core.v1.Service): void {
    if (pulumi.runtime.isDryRun()) return;
    const message = `The load balancer of the Service ${service.name} has no address yet, and \`up\` fails after ${scope.timeoutSeconds} seconds. Check that the host has a load balancer controller, and read the Service's events; or change ${pathOf("service.type")}.`;
    let isDone = false;
    resource.urn.apply(() => (isDone = true));
    pulumi.output(scope.prerequisites).apply(() => {
        setTimeout(
            () => isDone || void pulumi.log.warn(message, scope.parent),
            0.8 * scope.timeoutSeconds * 1000,
        ).unref();
    });
}

/** A dry run that changes a Service's type comes back without what the new type will get. */
function unknownAtPreview<T>(value: T | undefined): T | undefined {
    return value === undefined && pulumi.runtime.isDryRun() ? (pulumi.unknown as T) : value;
}

export function describeService(
    plane: Plane,
    { service }: ServedPart,
    { nodePort, loadBalancer }: LiveService,
): pulumi.Output<ServiceInfo> {
    return pulumi
        .all([plane.namespace, nodePort, loadBalancer])
        .apply(([namespace, knownNodePort, [{ hostname, ip } = {}]]) => ({
            name: service.name,
            namespace,
            type: service.args.type ?? "ClusterIP",
            port: service.port,
            portName: service.listener.spec.name,
            ...(knownNodePort && { nodePort: knownNodePort }),
            ...(hostname && { loadBalancerHostname: hostname }),
            ...(ip && { loadBalancerIp: ip }),
        }));
}
