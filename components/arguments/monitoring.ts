import type * as pulumi from "@pulumi/pulumi";
import { extraLabels } from "../validation/kubernetes";
import { boolean, integer, matching, oneOf, text } from "../validation/scalars";
import { block, input, map } from "../validation/shapes";

export const MonitoringMode = {
    /** Adds `prometheus.io/*` annotations to the pods. */
    Annotations: "Annotations",
    /** Creates a PodMonitor for each Karmada component. The cluster needs the Prometheus Operator's CRDs. */
    PodMonitor: "PodMonitor",
} as const;
/** How Prometheus discovers the metrics listeners. */
export type MonitoringMode = (typeof MonitoringMode)[keyof typeof MonitoringMode];

/** Prometheus alert rules. A control plane accepts every field. A pull member accepts only `enabled` and `labels`. */
export interface AlertsArgs {
    /** Whether the alert rules are created. Default: true when this block is given. */
    enabled?: boolean;
    /** Labels to add to every alert, such as `{ team: "platform" }`. Alertmanager can route by them. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** Alerts if the last backup is this many hours old. Default: 25, or more if `etcd.backup.schedule` skips days. */
    backupAgeHours?: number;
    /** Alerts when an etcd member uses more than this percentage of `etcd.quota`. Default: 80. */
    etcdQuotaPercent?: number;
    /** Alerts this many hours before a certificate expires. Default: half of `renewBeforeHours`, up to 720. */
    certificateHoursLeft?: number;
}

/** Lets Prometheus discover each `metrics` listener that is enabled and not bound to a loopback address. */
export interface MonitoringArgs {
    /** Whether monitoring is on. Default: true when this block is given. */
    enabled?: boolean;
    /** How Prometheus discovers the metrics listeners. Default: `Annotations`. */
    mode?: MonitoringMode;
    /** Labels for the PodMonitors and the object that holds the alert rules, so that your Prometheus selects them. */
    labels?: pulumi.Input<Record<string, pulumi.Input<string>>>;
    /** The scrape interval of each PodMonitor, in seconds. Default: the interval that Prometheus is configured with. */
    intervalSeconds?: number;
    /** Creates alert rules, as a PrometheusRule in `PodMonitor` mode and as a ConfigMap otherwise. Default: off. */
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
