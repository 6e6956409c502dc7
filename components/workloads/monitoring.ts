import * as k8s from "@pulumi/kubernetes";
import type { MonitoringArgs, MonitoringMode } from "../arguments/monitoring";
import { isLoopback } from "../network/addresses";
import type { Listener } from "../network/listener";
import { metadataOf, selectorOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { Problem, problemIf } from "../validation/problems";
import { isOn, switchedOffProblems } from "../validation/switches";
import type { Workload } from "./workload";

const PATH = "/metrics";

export const monitoringModeOf = (monitoring: MonitoringArgs | undefined): MonitoringMode | undefined =>
    isOn(monitoring) ? (monitoring?.mode ?? "Annotations") : undefined;

/** The metrics listener, if it is open and Prometheus can reach it. */
export function reachableMetrics({ listeners }: Workload): Listener | undefined {
    return listeners.find(({ spec, bindAddress }) => spec.block === "metrics" && !isLoopback(bindAddress));
}

function scrapedListener(workload: Workload, mode: MonitoringMode): Listener | undefined {
    return monitoringModeOf(workload.monitoring) === mode ? reachableMetrics(workload) : undefined;
}

export function scrapeAnnotations(workload: Workload): Record<string, string> | undefined {
    const listener = scrapedListener(workload, "Annotations");
    if (!listener) return undefined;
    return { "prometheus.io/scrape": "true", "prometheus.io/port": String(listener.port), "prometheus.io/path": PATH };
}

export function createPodMonitor(scope: Scope, workload: Workload): void {
    const listener = scrapedListener(workload, "PodMonitor");
    if (!listener) return;
    const { labels, intervalSeconds } = workload.monitoring ?? {};
    const name = childName(scope, workload.name);
    const endpoint = { port: listener.spec.name, path: PATH, interval: intervalSeconds && `${intervalSeconds}s` };
    const metadata = metadataOf(scope, workload.name, { name, labels });
    const spec = { selector: { matchLabels: selectorOf(scope, workload.name) }, podMetricsEndpoints: [endpoint] };
    const monitor = { apiVersion: "monitoring.coreos.com/v1", kind: "PodMonitor", metadata, spec };
    new k8s.apiextensions.CustomResource(name, monitor, optionsOf(scope));
}

export function monitoringProblems(monitoring: MonitoringArgs | undefined): Problem[] {
    const { labels, intervalSeconds, alerts } = monitoring ?? {};
    const hasNoPodMonitors = monitoringModeOf(monitoring) === "Annotations";
    const unused = (field: string, value: unknown, usedBy: string, ...restsOn: string[]): Problem[] =>
        problemIf(hasNoPodMonitors && value !== undefined, {
            path: `monitoring.${field}`,
            value,
            message: `is for ${usedBy}. Remove it, or set monitoring.mode to "PodMonitor".`,
            restsOn: ["monitoring.mode", ...restsOn],
        });
    return [
        ...switchedOffProblems(monitoring, "monitoring"),
        ...switchedOffProblems(alerts, "monitoring.alerts"),
        ...(isOn(alerts) ? [] : unused("labels", labels, "PodMonitors and alert rules", "monitoring.alerts")),
        ...unused("intervalSeconds", intervalSeconds, "PodMonitors"),
    ];
}
