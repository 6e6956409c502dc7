import type * as pulumi from "@pulumi/pulumi";
import { extraLabels } from "../validation/kubernetes";
import { boolean, integer, matching, oneOf, text } from "../validation/scalars";
import { block, input, map } from "../validation/shapes";

export const MonitoringMode = {
    /** `prometheus.io/*` annotations on the pods. */
    Annotations: "Annotations",
    /** A PodMonitor for each part. The cluster needs the Prometheus Operator's CRDs. */
    PodMonitor: "PodMonitor",
} as const;
/** How Prometheus learns of the metrics listeners. */
export type MonitoringMode = (typeof MonitoringMode)[keyof typeof MonitoringMode];

/** Prometheus alert rules. A plane takes every field, and a pull member takes `enabled` and `labels`. */
export interface AlertsArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** Labels on every alert, for Alertmanager's routes, such as `{ team: "platform" }`. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** The age at which the last backup is stale. Default: 25, or more if `etcd.backup.schedule` skips days. */
    backupAgeHours?: number;
    /** How much of `etcd.quota` a member may use before the alert fires. Default: 80. */
    etcdQuotaPercent?: number;
    /** How long before a certificate expires the alert fires. Default: half of `renewBeforeHours`, and at most 720. */
    certificateHoursLeft?: number;
}

/** Tells Prometheus of each `metrics` listener that is open and not on loopback. */
export interface MonitoringArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** Default: `Annotations`. */
    mode?: MonitoringMode;
    /** Labels by which your Prometheus selects PodMonitors, and the object that holds the alert rules. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** How often a PodMonitor is scraped. Default: as Prometheus is set. */
    intervalSeconds?: number;
    /** Alert rules, as a PrometheusRule in mode `PodMonitor` and as a ConfigMap otherwise. Off unless given. */
    alerts?: AlertsArgs;
}

const alertLabelName = matching(
    /^(?!__|alertname$)[a-zA-Z_]\w*$/,
    'is not a label that an alert can be given. Use letters, digits and "_", start with a letter, and avoid "alertname".',
);

const HOURS_IN_TEN_YEARS = 87_660;

/** @internal */
export const monitoringSchema = block<MonitoringArgs>({
    enabled: boolean,
    mode: oneOf(MonitoringMode),
    labels: extraLabels,
    intervalSeconds: integer(1, 3600),
    alerts: block<AlertsArgs>({
        enabled: boolean,
        labels: input(map(alertLabelName, input(text))),
        backupAgeHours: integer(1, HOURS_IN_TEN_YEARS),
        etcdQuotaPercent: integer(1, 99),
        certificateHoursLeft: integer(1, HOURS_IN_TEN_YEARS),
    }),
});
