import type * as k8s from "@pulumi/kubernetes";
import { isWildcard } from "../network/addresses";
import type { Listener } from "../network/listener";

type Probe = k8s.types.input.core.v1.Probe;

export type Probes = Pick<k8s.types.input.core.v1.Container, "livenessProbe" | "readinessProbe">;

const SLOWEST_START_SECONDS = 300;

/** Both timings mark a pod as not ready after 9 s of failed probes, or after at most 18 s without an answer. */
const REQUEST_TIMING: Probe = { periodSeconds: 1, timeoutSeconds: 2, failureThreshold: 9 };
const COMMAND_TIMING: Probe = { periodSeconds: 3, timeoutSeconds: 5, failureThreshold: 3 };

/** The pods have no startup probe, because it would delay the first readiness probe by up to a second. */
export function probesFrom(liveness: Probe, readiness: Probe, timing?: Probe): Probes {
    return {
        // An exec probe costs too much CPU to run every second.
        readinessProbe: { ...readiness, ...(readiness.exec ? COMMAND_TIMING : REQUEST_TIMING), ...timing },
        livenessProbe: {
            ...liveness,
            initialDelaySeconds: SLOWEST_START_SECONDS,
            periodSeconds: 10,
            timeoutSeconds: 10,
            failureThreshold: 8,
            ...(timing && { timeoutSeconds: timing.timeoutSeconds }),
        },
    };
}

/** `readinessQuery` is added to the path of the readiness probe. */
export function probesOf(listeners: Listener[], readinessQuery = ""): Probes {
    const listener = listeners.find(({ spec }) => spec.probes);
    if (!listener) return {};
    const { spec, bindAddress } = listener;
    const target = { port: spec.name, host: isWildcard(bindAddress) ? undefined : bindAddress };
    const probeAt = (path: string | undefined, query = ""): Probe =>
        path ? { httpGet: { ...target, path: path + query, scheme: spec.scheme } } : { tcpSocket: target };
    return probesFrom(probeAt(spec.probes?.liveness), probeAt(spec.probes?.readiness, readinessQuery));
}
