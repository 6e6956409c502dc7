// A plane's alert rules. Each rule that reads a metric has a second one, which fires when that metric is missing.
import * as pulumi from "@pulumi/pulumi";
import { runsController } from "../karmada/controllers";
import { childName } from "../resources/names";
import { after, Scope } from "../resources/scope";
import { Problem, problemIf } from "../validation/problems";
import { longestGapInDays } from "../validation/times";
import { Alert, alertsOf, createAlertRules, podsOfDeployment, seriesMatching, seriesOfPods } from "../workloads/alerts";
import { reachableMetrics } from "../workloads/monitoring";
import { BACKUP } from "./etcd/maintenance";
import { controllerManager } from "./parts/controller-manager";
import { etcd } from "./parts/etcd";
import { findPart, PartDefinition, Plane } from "./parts/part";

const SECONDS_IN_HOUR = 3600;

/** The rules wait for `finished`, so that a renewal which fails to reach the pods does not silence the certificate alert. */
export function createPlaneAlerts(
    scope: Scope,
    plane: Plane,
    finished: pulumi.Resource,
    certificatesExpireAt: pulumi.Output<string>,
): void {
    if (!alertsOf(plane.monitoring)) return;
    const alerts = pulumi
        .all([plane.namespace, certificatesExpireAt])
        .apply(([namespace, expiry]) => [
            ...(isScraped(plane, etcd) ? etcdAlerts(plane, namespace) : []),
            ...(plane.args.etcd?.backup ? backupAlerts(plane, namespace) : []),
            ...(reportsMemberStatus(plane) ? memberAlerts(plane, namespace) : []),
            certificateAlert(plane, expiry),
        ]);
    const identity = { namespace: plane.namespace, plane: plane.prefix };
    createAlertRules(after(scope, finished), plane.monitoring, identity, alerts);
}

function isScraped(plane: Plane, definition: PartDefinition): boolean {
    const part = findPart(plane, definition);
    return part !== undefined && reachableMetrics(part) !== undefined;
}

function reportsMemberStatus(plane: Plane): boolean {
    const { controllers } = plane.args.controllerManager ?? {};
    return runsController("clusterStatus", controllers) && isScraped(plane, controllerManager);
}

function etcdAlerts(plane: Plane, namespace: string): Alert[] {
    const series = seriesOfPods(namespace, `${childName(plane, etcd.name)}-[0-9]+`);
    const percent = plane.monitoring?.alerts?.etcdQuotaPercent ?? 80;
    return [
        {
            name: "KarmadaEtcdNearQuota",
            expr: `100 * ${series("etcd_mvcc_db_total_size_in_bytes")} / ${series("etcd_server_quota_backend_bytes")} > ${percent}`,
            minutes: 5,
            severity: "warning",
            summary: 'An etcd member uses {{ $value | printf "%.0f" }}% of its quota.',
            description: "At its quota etcd refuses all writes. Raise etcd.quota, or delete objects and defragment.",
        },
        {
            name: "KarmadaEtcdRefusesWrites",
            expr: `max by (alarm_type) ${series("etcd_debugging_server_alarms")} > 0`,
            minutes: 1,
            severity: "critical",
            summary: "etcd refuses writes, because it has raised the alarm {{ $labels.alarm_type }}.",
            description: "For NOSPACE, raise etcd.quota and run the defragmentation Job, which clears the alarm.",
        },
        {
            name: "KarmadaEtcdNoLeader",
            expr: `${series("etcd_server_has_leader")} == 0`,
            minutes: 1,
            severity: "critical",
            summary: "An etcd member has no leader.",
            description: "etcd serves only while most of its members run and reach each other. Check its pods.",
        },
        {
            name: "KarmadaEtcdDown",
            expr: `absent${series("etcd_server_has_leader")}`,
            minutes: 5,
            severity: "critical",
            summary: "No etcd member reports metrics.",
            description: "Either etcd is down, or Prometheus does not scrape it. Check its pods and the targets.",
        },
    ];
}

/** One hour more than the schedule's longest gap, or than a month if all backups are started by hand. */
const defaultBackupAgeHours = (schedule = "@daily"): number => (longestGapInDays(schedule) ?? 31) * 24 + 1;

function backupAlerts(plane: Plane, namespace: string): Alert[] {
    const cronJob = childName(plane, BACKUP);
    // A scrape job without honor_labels renames the namespace label of kube-state-metrics.
    const series = seriesMatching(
        `namespace="${namespace}",exported_namespace="",cronjob="${cronJob}"`,
        `exported_namespace="${namespace}",cronjob="${cronJob}"`,
    );
    const hours = plane.monitoring?.alerts?.backupAgeHours ?? defaultBackupAgeHours(plane.args.etcd?.backup?.schedule);
    // Until a backup has succeeded, the age counts from the creation of the CronJob.
    const lastSuccess = `max${series("kube_cronjob_status_last_successful_time")} or max${series("kube_cronjob_created")}`;
    return [
        {
            name: "KarmadaBackupStale",
            expr: `time() - (${lastSuccess}) > ${hours * SECONDS_IN_HOUR}`,
            minutes: 5,
            severity: "warning",
            summary: "No backup of etcd has succeeded for {{ $value | humanizeDuration }}.",
            description: `Read the logs of the failed Jobs of the CronJob ${cronJob}, and check that it is not suspended.`,
        },
        {
            name: "KarmadaBackupUnknown",
            expr: `absent${series("kube_cronjob_created")}`,
            minutes: 15,
            severity: "warning",
            summary: "The age of etcd's last backup is unknown.",
            description: `Either the CronJob ${cronJob} is gone, or Prometheus does not scrape kube-state-metrics.`,
        },
    ];
}

function memberAlerts(plane: Plane, namespace: string): Alert[] {
    const series = seriesOfPods(namespace, podsOfDeployment(childName(plane, controllerManager.name)));
    return [
        {
            name: "KarmadaMemberNotReady",
            expr: `max by (member_cluster) ${series("cluster_ready_state")} == 0`,
            minutes: 5,
            severity: "warning",
            summary: "The member {{ $labels.member_cluster }} is not Ready.",
            description: "Run `kubectl describe cluster {{ $labels.member_cluster }}` against Karmada for the reason.",
        },
        {
            // A plane without push members has no cluster_ready_state, so this rule looks at the scrape itself.
            name: "KarmadaControllerManagerDown",
            expr: `absent(${series("up")} == 1)`,
            minutes: 5,
            severity: "critical",
            summary: "No controller manager reports metrics, so the state of the members is unknown.",
            description: "Either it is down, or Prometheus does not scrape it. Check its pods and the targets.",
        },
    ];
}

function certificateAlert({ monitoring, certificates }: Plane, expiry: string): Alert {
    // The default leaves a scheduled `up` the first half of the renewal period.
    const hours = monitoring?.alerts?.certificateHoursLeft ?? Math.min(certificates.renewBeforeHours / 2, 30 * 24);
    // Under mocks, `expiry` may be empty.
    const expirySeconds = Date.parse(expiry) / 1000 || 0;
    return {
        name: "KarmadaCertificateExpiring",
        expr: `vector(${expirySeconds}) - time() < ${hours * SECONDS_IN_HOUR}`,
        minutes: 5,
        severity: "warning",
        summary: `A certificate of the plane expires at ${expiry}.`,
        description: "Run `pulumi up` to renew it. If it is the CA in certificates.ca, reissue that first.",
    };
}

export function planeAlertProblems(plane: Plane): Problem[] {
    const { backupAgeHours, etcdQuotaPercent, certificateHoursLeft } = alertsOf(plane.monitoring) ?? {};
    const { renewBeforeHours } = plane.certificates;
    return [
        ...problemIf(backupAgeHours !== undefined && !plane.args.etcd?.backup, {
            path: "monitoring.alerts.backupAgeHours",
            value: backupAgeHours,
            message: "has no effect, because the plane takes no backups. Remove it, or set etcd.backup.",
            restsOn: ["etcd.backup"],
        }),
        ...problemIf(etcdQuotaPercent !== undefined && !isScraped(plane, etcd), {
            path: "monitoring.alerts.etcdQuotaPercent",
            value: etcdQuotaPercent,
            message:
                "has no effect, because Prometheus can scrape only a bundled etcd whose etcd.metrics is open and not on loopback. Remove it, or open that listener.",
        }),
        ...problemIf(certificateHoursLeft !== undefined && certificateHoursLeft > renewBeforeHours, {
            path: "monitoring.alerts.certificateHoursLeft",
            value: certificateHoursLeft,
            message: `is more than certificates.renewBeforeHours (${renewBeforeHours}), so the alert fires before \`up\` would renew anything. Lower it, or raise renewBeforeHours.`,
            restsOn: ["certificates.renewBeforeHours", "certificates.validityHours"],
            isWarning: true,
        }),
    ];
}
