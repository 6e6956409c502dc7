import type { Problem } from "../validation/problems";
import { isLoopback, isWildcard } from "./addresses";
import type { Listener } from "./listener";
import { covers } from "./port-ranges";

const FIRST_UNPRIVILEGED_PORT = 1024;

/** Checks that each listener can bind its address, is reachable, is within `allowedPorts`, and has its own port. */
export function listenerProblems(listeners: Listener[], allowedPorts: string[] | undefined): Problem[] {
    return listeners.flatMap((listener, index) => [
        ...lowPortProblems(listener),
        ...bindAddressProblems(listener),
        ...policyProblems(allowedPorts, listener.paths.port, listener.port),
        ...listeners.slice(0, index).flatMap((earlier) => collisionProblems(earlier, listener)),
    ]);
}

export function policyProblems(allowedPorts: string[] | undefined, path: string, ports?: number | string): Problem[] {
    if (!allowedPorts || ports === undefined || covers(allowedPorts, ports)) return [];
    const message = `is outside allowedPorts (${allowedPorts.join(", ")}). Set it to what is allowed, or widen allowedPorts.`;
    return [{ path, value: ports, message }];
}

function lowPortProblems({ spec, port, paths }: Listener): Problem[] {
    if (port >= FIRST_UNPRIVILEGED_PORT || spec.bindsLowPorts) return [];
    const viaService = spec.defaultServicePort ? ` Clients can still use ${port}: set it as service.port.` : "";
    const message = `cannot be bound, because the process does not run as root. Use ${FIRST_UNPRIVILEGED_PORT} or above.`;
    return [{ path: paths.port, value: port, message: message + viaService }];
}

function bindAddressProblems(listener: Listener): Problem[] {
    const message = whyUnreachable(listener);
    const { paths, bindAddress } = listener;
    return message ? [{ path: paths.bindAddress, value: bindAddress, message, restsOn: [paths.hostNetwork] }] : [];
}

function whyUnreachable({ spec, bindAddress, hostNetwork, paths }: Listener): string | undefined {
    if (isWildcard(bindAddress)) return undefined;
    if (!isLoopback(bindAddress)) {
        if (hostNetwork) return undefined;
        return `is not an address of the pod, which gets a new one each time. Leave it out, or set ${paths.hostNetwork}.`;
    }
    if (spec.defaultServicePort || spec.dialledByPeers) {
        return "is loopback, which the part's Service cannot reach. Leave it out to listen on every address.";
    }
    if (!spec.probes || hostNetwork) return undefined;
    const orDisable = paths.enabled ? `, or set ${paths.enabled} to false` : "";
    return `is loopback, which the kubelet's probes reach only on the node's network. Leave it out, set ${paths.hostNetwork}${orDisable}.`;
}

function collisionProblems(earlier: Listener, later: Listener): Problem[] {
    const samePod = earlier.component === later.component;
    if (earlier.port !== later.port || !(samePod || (earlier.hostNetwork && later.hostNetwork))) return [];
    const where = samePod ? "in the same pod" : "and both use the node's network";
    const orDisable = later.paths.enabled ? `, or set ${later.paths.enabled} to false` : "";
    const message = `is also ${earlier.paths.port}, ${where}. Move one of them${orDisable}.`;
    const restsOn = [earlier, later].flatMap(({ paths }) => [paths.port, paths.enabled ?? paths.port]);
    return [{ path: later.paths.port, value: later.port, message, restsOn }];
}
