import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { AlertsArgs, MonitoringArgs } from "../arguments/monitoring";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { isOn } from "../validation/switches";
import { monitoringModeOf } from "./monitoring";

export interface Alert {
    name: string;
    /** The condition, in PromQL. */
    expr: string;
    /** How long the condition must hold before the alert fires. */
    minutes: number;
    severity: "warning" | "critical";
    summary: string;
    /** Tells the operator what to do when the alert fires. */
    description: string;
}

/** The alert arguments, if alerts are on. */
export const alertsOf = (monitoring: MonitoringArgs | undefined): AlertsArgs | undefined =>
    isOn(monitoring) && isOn(monitoring?.alerts) ? monitoring?.alerts : undefined;

/** Returns a PromQL expression for the series of a metric that belong to one object or one set of pods. */
export type SeriesOf = (metric: string) => string;

/** Selects the series that match any of the label matchers. */
export function seriesMatching(...matchers: string[]): SeriesOf {
    return (metric) => `(${matchers.map((each) => `${metric}{${each}}`).join(" or ")})`;
}

/** PodMonitors and current scrape jobs set `namespace` and `pod`. Older scrape jobs use the longer names. */
export function seriesOfPods(namespace: string, podPattern: string): SeriesOf {
    return seriesMatching(
        `namespace="${namespace}",pod=~"${podPattern}"`,
        `kubernetes_namespace="${namespace}",kubernetes_pod_name=~"${podPattern}"`,
    );
}

/** Kubernetes cuts a generated name to this length before it adds five random characters. */
const LONGEST_NAME_PREFIX = 58;

/** A pattern for the names of a Deployment's pods. */
export const podsOfDeployment = (name: string): string =>
    `${`${name}-`.slice(0, LONGEST_NAME_PREFIX)}([a-z0-9]+-?)?[a-z0-9]{5}`;

/** Escapes "{{". Prometheus reads label values as templates, and refuses every rule if one template is broken. */
const withoutTemplates = (labels: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, value.replaceAll("{{", '{{ "{{" }}')]));

/** Creates a PrometheusRule or a ConfigMap, depending on `monitoring.mode`. Each alert gets the `identity` labels. */
export function createAlertRules(
    scope: Scope,
    monitoring: MonitoringArgs | undefined,
    identity: Record<string, pulumi.Input<string>>,
    alerts: pulumi.Input<Alert[]>,
): void {
    const name = childName(scope, "alerts");
    const groups = pulumi
        .all([pulumi.output(alerts), pulumi.output(identity), pulumi.output(monitoring?.alerts?.labels ?? {})])
        .apply(([known, ownLabels, userLabels]) => {
            const rules = known.map(({ name: alert, expr, minutes, severity, summary, description }) => ({
                alert,
                expr,
                for: `${minutes}m`,
                labels: { severity, ...ownLabels, ...withoutTemplates(userLabels) },
                annotations: { summary, description },
            }));
            return [{ name, rules }];
        });
    const metadata = metadataOf(scope, "alerts", { name, labels: monitoring?.labels });
    if (monitoringModeOf(monitoring) === "PodMonitor") {
        const rule = { apiVersion: "monitoring.coreos.com/v1", kind: "PrometheusRule", metadata, spec: { groups } };
        new k8s.apiextensions.CustomResource(name, rule, optionsOf(scope));
    } else {
        // JSON is valid YAML.
        const data = { "rules.yaml": pulumi.jsonStringify({ groups }, undefined, 2) };
        new k8s.core.v1.ConfigMap(name, { metadata, data }, optionsOf(scope));
    }
}
