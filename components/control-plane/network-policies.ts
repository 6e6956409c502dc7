import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { Listener } from "../network/listener";
import { metadataOf, selectorOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { Problem, problemIf } from "../validation/problems";
import { isOn, switchedOffProblems } from "../validation/switches";
import { unlessEmpty } from "../workloads/pod";
import { ACTIVATION, BOOTSTRAP } from "./bootstrap/jobs";
import { REWRITE } from "./bootstrap/rewrite";
import { RESIZE } from "./etcd/cluster";
import { BACKUP, DEFRAGMENTATION } from "./etcd/maintenance";
import { apiServer } from "./parts/api-server";
import { etcd } from "./parts/etcd";
import type { Part, Plane } from "./parts/part";

type Peer = pulumi.Input<k8s.types.input.networking.v1.NetworkPolicyPeer>;

const ANYONE = Symbol("anyone");

export function createNetworkPolicies(scope: Scope, plane: Plane): void {
    if (!isOn(plane.args.networkPolicy)) return;
    for (const part of plane.parts) {
        const name = childName(scope, part.name);
        const ingress = part.listeners.flatMap((listener) => {
            const from = admitted(plane, part, listener);
            // By name, so that old and new pods are both reached while the port moves.
            const ports = [{ protocol: "TCP", port: listener.spec.name }];
            return from === ANYONE ? [{ ports }] : from.length > 0 ? [{ ports, from }] : [];
        });
        new k8s.networking.v1.NetworkPolicy(
            name,
            {
                metadata: metadataOf(scope, part.name, { name }),
                spec: {
                    podSelector: { matchLabels: selectorOf(scope, part.name) },
                    policyTypes: ["Ingress"],
                    ingress: unlessEmpty(ingress),
                },
            },
            optionsOf(scope),
        );
    }
}

/** The kubelet's probes need no rule: a pod's own node is always let in. */
function admitted(plane: Plane, part: Part, listener: Listener): Peer[] | typeof ANYONE {
    const { apiServerFrom, metricsFrom } = plane.args.networkPolicy ?? {};
    if (listener.spec.block === "metrics")
        return metricsFrom ?? (isOn(plane.monitoring) ? [{ namespaceSelector: {} }] : []);
    if (listener.spec.dialledByPeers) return podsOf(plane, [part.name]);
    if (listener !== part.service?.listener) return [];
    if (part.definition === apiServer) return apiServerFrom ? [...podsOf(plane), ...apiServerFrom] : ANYONE;
    const { type = "ClusterIP", externalIPs = [] } = part.service.args;
    // Calls that come back in from outside have lost their pod's address.
    if (part.args.advertise?.host !== undefined || type !== "ClusterIP" || externalIPs.length > 0) return ANYONE;
    return podsOf(plane, callersOf(plane, part));
}

function callersOf({ parts }: Plane, { definition }: Part): string[] {
    const namesWhere = (test: (other: Part) => unknown): string[] => parts.filter(test).map(({ name }) => name);
    if (definition === etcd)
        return [
            ...namesWhere((other) => other.definition.usesEtcd),
            etcd.name,
            RESIZE,
            BACKUP,
            DEFRAGMENTATION,
            REWRITE,
        ];
    return [
        apiServer.name,
        ...namesWhere((other) => other.definition.waitsFor?.parts.includes(definition)),
        ...(definition.apis ? [BOOTSTRAP, ACTIVATION] : []),
    ];
}

/** The plane's pods of the given components; all of them if none are named. */
function podsOf(plane: Plane, components?: string[]): Peer[] {
    const key = "app.kubernetes.io/component";
    const matchLabels = Object.fromEntries(Object.entries(selectorOf(plane, "")).filter(([label]) => label !== key));
    const matchExpressions = components && [{ key, operator: "In", values: components }];
    const nodes = onNodeNetwork(plane).some((name) => name === ANY_JOB || !components || components.includes(name));
    return [
        { podSelector: { matchLabels, matchExpressions } },
        ...(nodes ? (plane.args.networkPolicy?.nodeCidrs ?? []).map((cidr) => ({ ipBlock: { cidr } })) : []),
    ];
}

const ANY_JOB = "the Jobs";

function onNodeNetwork({ parts, defaults, args }: Plane): string[] {
    return [
        ...parts.filter(({ pod }) => pod.hostNetwork).map(({ name }) => name),
        ...(defaults?.hostNetwork ? [ANY_JOB] : []),
        ...(args.etcd?.backup?.hostNetwork ? [BACKUP] : []),
    ];
}

export function networkPolicyProblems(plane: Plane): Problem[] {
    const { networkPolicy } = plane.args;
    if (!isOn(networkPolicy)) return switchedOffProblems(networkPolicy, "networkPolicy");
    const onNodes = onNodeNetwork(plane);
    return problemIf(onNodes.length > 0 !== Boolean(networkPolicy?.nodeCidrs?.length), {
        path: "networkPolicy.nodeCidrs",
        value: networkPolicy?.nodeCidrs,
        message:
            onNodes.length > 0
                ? `is needed, because no selector matches pods on the node's network (${onNodes.join(", ")}). Give the ranges that the nodes call from.`
                : "has no effect, because no pod uses the node's network. Remove it.",
    });
}
