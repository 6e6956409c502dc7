import { hostAndPort } from "./addresses";

/** The paths that tell whether a process lives and whether it serves. Without one, the open port is the sign. */
export interface ProbePaths {
    liveness?: string;
    readiness?: string;
}

/** What a binary offers to listen on, before the user's choices. */
export interface ListenerSpec {
    /** Also the name of the container port, which Services and probes target. */
    name: string;
    defaultPort: number;
    scheme: "HTTP" | "HTTPS";
    /** The block of the part's arguments that holds its settings. A listener with a block can be switched off. */
    block?: "health" | "metrics";
    /** The names of its arguments, where they are not `port` and `bindAddress`. */
    keys?: { port: string; bindAddress: string };
    offUnlessGiven?: boolean;
    /** Set when the part's Service leads to this listener. */
    defaultServicePort?: number;
    /** Whether other pods dial it without a Service port in between. */
    dialledByPeers?: boolean;
    /** Whether the binary may bind a port below 1024 without being root. */
    bindsLowPorts?: boolean;
    probes?: ProbePaths;
    /** The flags that open it at an address, or that keep it shut when there is none. */
    flags(address: Address | undefined): Record<string, string | number | undefined>;
}

export interface Address {
    port: number;
    bindAddress: string;
}

/** One open socket. Its flags, container port, probes, Service target, checks and `ports` row all come from here. */
export interface Listener extends Address {
    spec: ListenerSpec;
    /** The part that opens it. */
    component: string;
    hostNetwork: boolean;
    /** The arguments behind each value, for messages. */
    paths: { port: string; bindAddress: string; hostNetwork: string; enabled?: string };
}

/** One socket that a component opens, in the form that a firewall request needs. */
export interface PortInfo {
    /** The part that listens, such as `apiserver`. */
    component: string;
    /** The listener's name within the part, such as `https` or `metrics`. */
    name: string;
    /** The port that the process listens on. */
    port: number;
    /** The address that the process binds. */
    bindAddress: string;
    /** Whether the socket is on the node's own network. */
    hostNetwork: boolean;
    /** The port of the Service that leads to it, if there is one. */
    servicePort?: number;
    /** The node port that leads to it, if there is one. */
    nodePort?: number;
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

/** The health listener of a Karmada binary. None of them answers `/readyz` there. */
export function healthListener(defaultPort: number): ListenerSpec {
    const probes = { liveness: "/healthz", readiness: "/healthz" };
    return { ...plainListener("health", "health-probe-bind-address", defaultPort), probes };
}

export const metricsListener: ListenerSpec = plainListener("metrics", "metrics-bind-address", 8080);
