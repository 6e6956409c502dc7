import type * as k8s from "@pulumi/kubernetes";
import { isWildcard } from "../network/addresses";
import type { Listener } from "../network/listener";

type Probe = k8s.types.input.core.v1.Probe;

export interface Probes {
    livenessProbe?: Probe;
    readinessProbe?: Probe;
}

const SLOWEST_START_SECONDS = 300;

/** Each takes a pod out of its Service after 9 s of refusals, and after at most 18 s of silence. */
const REQUEST_PACE: Probe = { periodSeconds: 1, timeoutSeconds: 2, failureThreshold: 9 };
const COMMAND_PACE: Probe = { periodSeconds: 3, timeoutSeconds: 5, failureThreshold: 3 };

/** There is no startup probe: after one has passed, the kubelet takes up to a second more to ask for readiness. */
export function probesFrom(lives: Probe, serves: Probe, pace?: Probe): Probes {
    return {
        // A command is too costly to run every second.
        readinessProbe: { ...serves, ...(serves.exec ? COMMAND_PACE : REQUEST_PACE), ...pace },
        livenessProbe: {
            ...lives,
            initialDelaySeconds: SLOWEST_START_SECONDS,
            periodSeconds: 10,
            timeoutSeconds: 10,
            failureThreshold: 8,
            ...(pace && { timeoutSeconds: pace.timeoutSeconds }),
        },
    };
}

export function probesOf(listeners: Listener[]): Probes {
    const listener = listeners.find(({ spec }) => spec.probes);
    if (!listener) return {};
    const { spec, bindAddress } = listener;
    const target = { port: spec.name, host: isWildcard(bindAddress) ? undefined : bindAddress };
    const ask = (path: string | undefined): Probe =>
        path ? { httpGet: { ...target, path, scheme: spec.scheme } } : { tcpSocket: target };
    return probesFrom(ask(spec.probes?.liveness), ask(spec.probes?.readiness));
}
