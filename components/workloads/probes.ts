import type * as k8s from "@pulumi/kubernetes";
import { isWildcard } from "../network/addresses";
import type { Listener } from "../network/listener";

type Probe = k8s.types.input.core.v1.Probe;

export interface Probes {
    startupProbe?: Probe;
    livenessProbe?: Probe;
    readinessProbe?: Probe;
}

const SLOWEST_START_SECONDS = 900;

/**
 * The startup probe asks every second, and the kubelet runs the readiness probe as soon as that one passes. So a pod
 * is ready at once, and is asked less often from then on.
 */
export function probesFrom(lives: Probe, serves: Probe): Probes {
    return {
        startupProbe: { ...serves, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: SLOWEST_START_SECONDS },
        readinessProbe: { ...serves, periodSeconds: 3, timeoutSeconds: 5, failureThreshold: 3 },
        livenessProbe: { ...lives, periodSeconds: 10, timeoutSeconds: 10, failureThreshold: 8 },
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
