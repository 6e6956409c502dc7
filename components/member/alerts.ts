import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { childName } from "../resources/names";
import type { Scope } from "../resources/scope";
import { Problem, problemIf } from "../validation/problems";
import { Alert, alertsOf, createAlertRules, podsOfDeployment, seriesOfPods } from "../workloads/alerts";
import { reachableMetrics } from "../workloads/monitoring";
import type { Workload } from "../workloads/workload";

/** Only its agent reports whether a pull member is Ready, so the rule for that is stored in the member. */
export function createAgentAlerts(inMember: Scope, agent: Workload, clusterName: pulumi.Input<string>): void {
    if (!alertsOf(agent.monitoring)) return;
    const pods = podsOfDeployment(childName(inMember, agent.name));
    const alerts = derive(inMember.namespace, (namespace): Alert[] => [
        {
            name: "KarmadaMemberNotReady",
            // An agent that cannot reach the plane loses its lease and exits, and then the series is missing.
            expr: `absent(${seriesOfPods(namespace, pods)("cluster_ready_state")} == 1)`,
            minutes: 5,
            severity: "warning",
            summary: "No agent reports this member as Ready.",
            description: "Read the agent's log, and check that Prometheus scrapes it.",
        },
    ]);
    createAlertRules(
        inMember,
        agent.monitoring,
        { namespace: inMember.namespace, member_cluster: clusterName },
        alerts,
    );
}

/** The agent shares the type of `monitoring` with the plane, but most fields of `alerts` are for the plane's rules. */
export function agentAlertProblems(workload: Workload): Problem[] {
    const alerts = alertsOf(workload.monitoring);
    if (!alerts) return [];
    const path = "monitoring.alerts";
    return [
        ...problemIf(!reachableMetrics(workload), {
            path,
            value: alerts,
            message:
                "needs the agent's metrics, and agent.metrics is closed or on loopback. Open that listener, or remove the alerts.",
        }),
        ...Object.entries(alerts).flatMap(([field, value]) =>
            problemIf(field !== "enabled" && field !== "labels", {
                path: `${path}.${field}`,
                value,
                message: "is for a rule of the plane. Move it to the KarmadaControlPlane.",
            }),
        ),
    ];
}
