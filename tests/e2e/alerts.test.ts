// One plane goes from healthy to dead, and a real Prometheus scrapes its pods and evaluates its rules. The sandbox has no
// kube-state-metrics, so the test serves that program's two series itself, from the real CronJob.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane, KarmadaMember } from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertSettled,
    describeChanges,
    etcdctl,
    eventually,
    host,
    onCleanup,
    removeMemberOnCleanup,
    runCronJob,
    startSecondCluster,
    temporaryFolder,
    TestPlane,
} from "./support";
import { Prometheus, ScrapeTarget, serveSeries, startPrometheus } from "./support/prometheus";
import type { SecondCluster } from "./support/services";

const [PULLED, PUSHED] = ["alerts-pull", "alerts-push"];
const CRON_JOB = "karmada-etcd-backup";
const TEAM = 'the "core" team {{ not a template';
const HOUR = 3600;

/** Installs the Prometheus Operator's CRDs, without their schemas. */
async function installOperatorKinds(): Promise<void> {
    const group = "monitoring.coreos.com";
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    for (const kind of ["PodMonitor", "PrometheusRule"]) {
        const plural = `${kind.toLowerCase()}s`;
        const versions = [{ name: "v1", served: true, storage: true, schema }];
        await host.apply({
            apiVersion: "apiextensions.k8s.io/v1",
            kind: "CustomResourceDefinition",
            metadata: { name: `${plural}.${group}` },
            spec: { group, scope: "Namespaced", names: { kind, plural }, versions },
        });
        onCleanup(() => host.kubectl("delete", "crd", `${plural}.${group}`));
    }
}

/** Lists a pod twice: with the labels of PodMonitors and current scrape jobs, and with those of older jobs. */
function targetsOf({ metadata: { name, namespace }, spec, status }: any): ScrapeTarget[] {
    const port = spec.containers[0].ports?.find((each: any) => each.name === "metrics");
    if (!port) return [];
    const targets = [`${status.podIP}:${port.containerPort}`];
    return [
        { targets, labels: { namespace, pod: name } },
        { targets, labels: { kubernetes_namespace: namespace, kubernetes_pod_name: name } },
    ];
}

describe("alert rules", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let prometheus: Prometheus;
    let cronJobSeries: string[] = [];

    function alongside({ connection: controlPlane }: KarmadaControlPlane): void {
        const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
        new KarmadaMember(PUSHED, { controlPlane, apiEndpoint: second.endpoint }, { providers });
        new KarmadaMember(PULLED, { controlPlane, mode: "Pull", monitoring: { mode: "PodMonitor", alerts: {} } });
    }

    /** Serves the CronJob's kube-state-metrics series, with its times moved back by the given hours. */
    async function reportCronJob({ createdAgo = 0, succeededAgo = 0, label = "namespace" } = {}): Promise<void> {
        const { metadata, status } = await plane.host.get("cronjob", CRON_JOB);
        const line = (metric: string, time: string | undefined, hours: number) =>
            time
                ? [
                      `${metric}{${label}="${plane.namespace}",cronjob="${CRON_JOB}"} ${Date.parse(time) / 1000 - hours * HOUR}`,
                  ]
                : [];
        cronJobSeries = [
            ...line("kube_cronjob_created", metadata.creationTimestamp, createdAgo),
            ...line("kube_cronjob_status_last_successful_time", status.lastSuccessfulTime, succeededAgo),
        ];
    }

    /** Fakes failing planes: one with the same name in another namespace, and two with similar names in this one. */
    async function sickNeighbours(): Promise<ScrapeTarget[]> {
        const address = await serveSeries(() => [
            "etcd_server_has_leader 0",
            "etcd_mvcc_db_total_size_in_bytes 100",
            "etcd_server_quota_backend_bytes 100",
            'etcd_debugging_server_alarms{alarm_type="CORRUPT"} 1',
            'cluster_ready_state{member_cluster="foreign"} 0',
        ]);
        const neighbours = [
            ["elsewhere", "karmada"],
            [plane.namespace, "karmada-etcd"],
            [plane.namespace, "my-karmada"],
        ];
        return neighbours.flatMap(([namespace, name]) =>
            [`${name}-etcd-0`, `${name}-controller-manager-5d9c7b6f4d-x2x4z`].map((pod) => ({
                targets: [address],
                labels: { namespace, pod },
            })),
        );
    }

    async function ruleFiles(): Promise<string[]> {
        const { data } = await plane.host.get("configmap", "karmada-alerts");
        const { spec } = await host.in("karmada-cluster").get("prometheusrule", `${PULLED}-alerts`);
        return [data["rules.yaml"], JSON.stringify(spec)];
    }

    /** Loads the rules with each `for` in seconds instead of minutes, so that alerts fire quickly. */
    const loadQuickRules = async () =>
        prometheus.loadRules(...(await ruleFiles()).map((text) => text.replace(/("for": ?"\d+)m"/g, '$1s"')));

    const activeAlerts = async (): Promise<any[]> => (await prometheus.get("alerts")).alerts;

    const assertQuiet = () => eventually(async () => assert.deepEqual(await activeAlerts(), []));

    /** Waits until `count` alerts with this name fire, and returns them. */
    const firing = (name: string, count = 1): Promise<any[]> =>
        eventually(
            async () => {
                const alerts = await activeAlerts();
                const found = alerts.filter(({ labels, state }) => labels.alertname === name && state === "firing");
                assert.equal(found.length, count, `${name} among ${JSON.stringify(alerts)}`);
                return found;
            },
            { seconds: 240 },
        );

    before(async () => {
        removeMemberOnCleanup(PULLED);
        [second] = await Promise.all([startSecondCluster(), installOperatorKinds()]);
        plane = await TestPlane.declare(
            {
                monitoring: { alerts: { labels: { team: TEAM }, backupAgeHours: 12 } },
                encryption: { key: ENCRYPTION_KEY },
                etcd: { quota: "32Mi", backup: { volume: { claimName: "snapshots" }, schedule: "0 0 30 2 *" } },
            },
            { alongside },
        );
        await plane.host.apply({
            apiVersion: "v1",
            kind: "PersistentVolumeClaim",
            metadata: { name: "snapshots" },
            spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
        });
        await plane.up();
        const pods = [
            ...(await plane.host.list("pods")),
            ...(await host.in("karmada-cluster").list("pods", `--selector=app.kubernetes.io/instance=${PULLED}`)),
        ];
        const staleNeighbour = `kube_cronjob_created{namespace="elsewhere",cronjob="${CRON_JOB}"} 1`;
        await reportCronJob();
        prometheus = await startPrometheus(19091, [
            ...pods.flatMap(targetsOf),
            ...(await sickNeighbours()),
            { targets: [await serveSeries(() => [...cronJobSeries, staleNeighbour])] },
        ]);
    });

    it("load as they are, and are quiet on a healthy plane beside sick ones", async () => {
        await eventually(async () =>
            assert.deepEqual((await prometheus.get("query?query=min(up)")).result[0].value[1], "1"),
        );
        await prometheus.loadRules(...(await ruleFiles()));
        await eventually(async () => {
            const rules = (await prometheus.get("rules")).groups.flatMap((group: any) => group.rules);
            assert.deepEqual(
                rules.map(({ health, state }: any) => `${health} ${state}`),
                Array(10).fill("ok inactive"),
            );
        });
        await loadQuickRules();
    });

    it("fire when no backup has ever succeeded, when the last is old, and when that is unknown", async () => {
        await reportCronJob({ createdAgo: 13 });
        const [{ labels, annotations }] = await firing("KarmadaBackupStale");
        const identity = { namespace: plane.namespace, plane: "karmada" };
        assert.deepEqual(labels, { alertname: "KarmadaBackupStale", severity: "warning", team: TEAM, ...identity });
        assert.match(annotations.summary, /has succeeded for 13h/);

        assert.ok((await runCronJob(plane.host, CRON_JOB)).succeeded);
        await reportCronJob({ createdAgo: 100, succeededAgo: 11 });
        await assertQuiet();
        await reportCronJob({ createdAgo: 100, succeededAgo: 13, label: "exported_namespace" });
        await firing("KarmadaBackupStale");

        cronJobSeries = [];
        await firing("KarmadaBackupUnknown");
        await reportCronJob();
        await assertQuiet();
    });

    it("fire thirty days before a certificate expires, or when `certificateHoursLeft` says", async () => {
        const [{ rules }] = JSON.parse((await ruleFiles())[0]).groups;
        const query = encodeURIComponent(rules.find(({ alert }: any) => alert === "KarmadaCertificateExpiring").expr);
        const holdsAt = async (hoursLeft: number) => {
            const time = Date.parse(plane.outputs.certificatesExpireAt) / 1000 - hoursLeft * HOUR;
            return (await prometheus.get(`query?query=${query}&time=${time}`)).result.length > 0;
        };
        assert.deepEqual(await Promise.all([721, 719, -1].map(holdsAt)), [false, true, true]);

        const up = await plane.up({ monitoring: { alerts: { certificateHoursLeft: 9000 } } });
        assert.deepEqual(describeChanges(up), ["replace ConfigMap karmada-alerts"]);
        assert.match(up.text, /warning.*certificateHoursLeft = 9000/s);
        await assertSettled(plane.stack);
        await loadQuickRules();
        const [{ annotations }] = await firing("KarmadaCertificateExpiring");
        assert.ok(annotations.summary.includes(plane.outputs.certificatesExpireAt));
    });

    it("fire for a push member that has died", async () => {
        second.kill();
        const [{ labels }] = await firing("KarmadaMemberNotReady");
        assert.equal(labels.member_cluster, PUSHED);
    });

    it("fire in a pull member whose agent is gone", async () => {
        await host.in("karmada-cluster").kubectl("scale", "deployment", `${PULLED}-agent`, "--replicas=0");
        const alerts = await firing("KarmadaMemberNotReady", 2);
        assert.deepEqual(alerts.map(({ labels }) => labels.member_cluster).sort(), [PULLED, PUSHED]);
    });

    it("fire when etcd nears its quota, and when it is full", async () => {
        const file = join(temporaryFolder(), "filler");
        writeFileSync(file, "x".repeat(1_000_000));
        let count = 0;
        const fill = () =>
            plane.karmada
                .in("karmada-system")
                .kubectl("create", "configmap", `filler-${count++}`, `--from-file=${file}`);
        const size = async () =>
            JSON.parse(await etcdctl(plane.host, ["endpoint", "status", "-w", "json"]))[0].Status.dbSize;
        while ((await size()) < 0.81 * 32 * 2 ** 20) await fill();
        const [{ annotations }] = await firing("KarmadaEtcdNearQuota", 2);
        assert.match(annotations.summary, /uses [89]\d% of its quota/);
        await firing("KarmadaEtcdRefusesWrites", 0);

        await assert.rejects(async () => {
            while (count < 40) await fill();
        }, /database space exceeded/);
        const [{ labels }] = await firing("KarmadaEtcdRefusesWrites");
        assert.equal(labels.alarm_type, "NOSPACE");
    });

    it("fire when etcd has lost its quorum", async () => {
        // After a second voting member is added that never starts, the first member is no longer a majority.
        await etcdctl(plane.host, ["member", "add", "absent", "--peer-urls=https://127.0.0.1:1"]);
        await firing("KarmadaEtcdNoLeader", 2);
    });

    it("fire when etcd and the controller manager report nothing", async () => {
        await firing("KarmadaEtcdDown", 0);
        await plane.host.kubectl(
            "scale",
            "statefulset/karmada-etcd",
            "deployment/karmada-controller-manager",
            "--replicas=0",
        );
        await firing("KarmadaEtcdDown");
        await firing("KarmadaControllerManagerDown");
    });
});
