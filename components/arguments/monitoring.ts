import type * as pulumi from "@pulumi/pulumi";
import { extraLabels } from "../validation/kubernetes";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block } from "../validation/shapes";

export const MonitoringMode = {
    /** `prometheus.io/*` annotations on the pods. */
    Annotations: "Annotations",
    /** A PodMonitor for each part. The cluster needs the Prometheus Operator's CRDs. */
    PodMonitor: "PodMonitor",
} as const;
/** How Prometheus learns of the metrics listeners. */
export type MonitoringMode = (typeof MonitoringMode)[keyof typeof MonitoringMode];

/** Tells Prometheus of each `metrics` listener that is open and not on loopback. */
export interface MonitoringArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** Default: `Annotations`. */
    mode?: MonitoringMode;
    /** Labels by which your Prometheus selects PodMonitors. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** How often a PodMonitor is scraped. Default: as Prometheus is set. */
    intervalSeconds?: number;
}

/** @internal */
export const monitoringSchema = block<MonitoringArgs>({
    enabled: boolean,
    mode: oneOf(MonitoringMode),
    labels: extraLabels,
    intervalSeconds: integer(1, 3600),
});
