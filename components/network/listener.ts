import { hostAndPort } from "./addresses";

/** The HTTP paths of the liveness and readiness probes. A probe without a path only checks that the port is open. */
export interface ProbePaths {
    liveness?: string;
    readiness?: string;
}

/** Describes a socket that a binary can listen on, before the user's arguments are applied. */
export interface ListenerSpec {
    /** The listener's name. It is also the name of the container port, which Services and probes target. */
    name: string;
    defaultPort: number;
    scheme: "HTTP" | "HTTPS";
    /** The key of its settings, such as `metrics` in `scheduler.metrics.port`. Without one, it is always on. */
    block?: "health" | "metrics";
    /** The names of the listener's arguments, if they are not `port` and `bindAddress`. */
    keys?: { port: string; bindAddress: string };
    offUnlessGiven?: boolean;
    /** The default port of the Service that forwards to this listener. Undefined if no Service does. */
    defaultServicePort?: number;
    /** Whether other pods connect to it directly, and not through a Service port. */
    dialledByPeers?: boolean;
    /** Whether the binary may bind a port below 1024 without being root. */
    bindsLowPorts?: boolean;
    probes?: ProbePaths;
    /** The flags that open the listener at `address`, or that disable it if `address` is undefined. */
    flags(address: Address | undefined): Record<string, string | number | undefined>;
}

export interface Address {
    port: number;
    bindAddress: string;
}

/** An enabled listener. Its flags, container port, probes, Service target and `ports` entry all derive from this. */
export interface Listener extends Address {
    spec: ListenerSpec;
    /** The Karmada component that listens, such as `apiserver`. */
    component: string;
    hostNetwork: boolean;
    /** The path of the argument that sets each value, for error messages. */
    paths: { port: string; bindAddress: string; hostNetwork: string; enabled?: string };
}

/** A socket that a Karmada component listens on, with the details that a firewall rule needs. */
export interface PortInfo {
    /** The Karmada component that listens, such as `apiserver`. */
    component: string;
    /** The listener's name within that component, such as `https` or `metrics`. */
    name: string;
    /** The port that the process listens on. */
    port: number;
    /** The address that the process binds. */
    bindAddress: string;
    /** Whether the socket is on the node's own network. */
    hostNetwork: boolean;
    /** The port of the Service that forwards to this socket, if there is one. */
    servicePort?: number;
    /** The node port that forwards to this socket, if there is one. */
    nodePort?: number;
    /** The node port on which the Service's load balancer checks the nodes, if there is one. */
    healthCheckNodePort?: number;
}

export function describeListener({ component, spec, port, bindAddress, hostNetwork }: Listener): PortInfo {
    return { component, name: spec.name, port, bindAddress, hostNetwork };
}

/** The HTTPS listener of a Kubernetes-style server. */
export function secureListener(spec: Omit<ListenerSpec, "name" | "scheme" | "flags">): ListenerSpec {
    return {
        ...spec,
        name: "https",
        scheme: "HTTPS",
        flags: (address) => ({ "bind-address": address?.bindAddress, "secure-port": address?.port }),
    };
}

function plainListener(name: "health" | "metrics", flag: string, defaultPort: number): ListenerSpec {
    return {
        name,
        block: name,
        defaultPort,
        scheme: "HTTP",
        flags: (address) => ({ [flag]: address ? hostAndPort(address.bindAddress, address.port) : "0" }),
    };
}

/** The health listener of a Karmada binary. Both probes use `/healthz`, because no binary serves `/readyz` there. */
export function healthListener(defaultPort: number): ListenerSpec {
    const probes = { liveness: "/healthz", readiness: "/healthz" };
    return { ...plainListener("health", "health-probe-bind-address", defaultPort), probes };
}

export const metricsListener: ListenerSpec = plainListener("metrics", "metrics-bind-address", 8080);
