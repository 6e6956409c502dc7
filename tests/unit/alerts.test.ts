import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { parse } from "yaml";
import { resolvePlane } from "../../components/control-plane/settings";
import { resolveEstimator } from "../../components/estimator/settings";
import { resolveMember } from "../../components/member/settings";
import { podsOfDeployment } from "../../components/workloads/alerts";
import { itRefuses, refusalOf, warningsOf } from "./support/problems";
import { render } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const withAlerts = (alerts: object = {}) => ({ monitoring: { alerts } });
const withBackup = (schedule?: string) => ({
    encryption: { key: ENCRYPTION_KEY },
    etcd: { backup: { volume: { claimName: "snapshots" }, schedule } },
});
const external = { endpoints: ["https://etcd.example.com:2379"], keyPrefix: "/karmada", secretName: "etcd" };

async function rulesOf(args: object): Promise<Record<string, any>> {
    const { data } = (await render({ ...withAlerts(), ...args })).get("ConfigMap", "karmada-alerts");
    return Object.fromEntries(parse(data["rules.yaml"]).groups[0].rules.map((rule: any) => [rule.alert, rule]));
}

describe("a plane's alerts", () => {
    const ETCD = ["EtcdNearQuota", "EtcdRefusesWrites", "EtcdNoLeader", "EtcdDown"];
    const MEMBERS = ["MemberNotReady", "ControllerManagerDown"];
    const cases: [string, object, string[]][] = [
        ["by default", {}, [...ETCD, ...MEMBERS]],
        ["with backups", withBackup(), [...ETCD, "BackupStale", "BackupUnknown", ...MEMBERS]],
        ["with an external etcd", { etcd: { external }, encryption: { key: ENCRYPTION_KEY } }, MEMBERS],
        ["with etcd's metrics closed", { etcd: { metrics: { enabled: false } } }, MEMBERS],
        ["with metrics on loopback", { controllerManager: { metrics: { bindAddress: "127.0.0.1" } } }, ETCD],
        ["without the status controller", { controllerManager: { controllers: ["*", "-clusterStatus"] } }, ETCD],
    ];
    for (const [title, args, names] of cases) {
        it(`are only those that can fire, ${title}`, async () => {
            const expected = [...names, "CertificateExpiring"].map((name) => `Karmada${name}`);
            assert.deepEqual(Object.keys(await rulesOf(args)), expected);
        });
    }

    it("are all in the manual, with their severities and waits", async () => {
        const manual = readFileSync(join(__dirname, "../../docs/availability.md"), "utf8");
        const rows = [...manual.matchAll(/^\| `(Karmada\w+)` *\|[^|]*\| (\d+) min *\| (\w+)/gm)];
        assert.deepEqual(
            rows.map(([, name, minutes, severity]) => [name, `${minutes}m`, severity]),
            Object.values(await rulesOf(withBackup())).map((rule) => [rule.alert, rule.for, rule.labels.severity]),
        );
    });

    it("are off unless given", async () => {
        for (const args of [{ monitoring: {} }, withAlerts({ enabled: false })]) {
            const { resources } = await render(args);
            assert.ok(!resources.some(({ name }) => name === "karmada-alerts"));
        }
    });

    it("are the same rules in a PrometheusRule, which has the labels of the PodMonitors", async () => {
        const alerts = { labels: { team: pulumi.output("core"), severity: "page" } };
        const namespace = pulumi.output("planes");
        const plane = await render({ namespace, monitoring: { mode: "PodMonitor", labels: { release: "p" }, alerts } });
        const { metadata, spec } = plane.get("PrometheusRule", "karmada-alerts");
        assert.equal(metadata.labels.release, "p");
        assert.ok(!plane.all("ConfigMap").some(({ name }) => name === "karmada-alerts"));
        const { rules } = spec.groups[0];
        const inFile = Object.values(await rulesOf({ namespace, monitoring: { labels: { a: "b" }, alerts } }));
        // The last rule holds an expiry time, which differs between the two runs.
        assert.deepEqual(rules.slice(0, -1), inFile.slice(0, -1));
        assert.deepEqual(rules[0].labels, { severity: "page", namespace: "planes", plane: "karmada", team: "core" });
    });

    it("take their thresholds from the arguments", async () => {
        const thresholds = { backupAgeHours: 2, etcdQuotaPercent: 60, certificateHoursLeft: 3 };
        const rules = await rulesOf({ ...withBackup(), ...withAlerts(thresholds) });
        assert.match(rules.KarmadaBackupStale.expr, / > 7200$/);
        assert.match(rules.KarmadaEtcdNearQuota.expr, / > 60$/);
        assert.match(rules.KarmadaCertificateExpiring.expr, / < 10800$/);
    });

    it("wait for half of a short renewal period", async () => {
        const rules = await rulesOf({ certificates: { validityHours: 24 } });
        assert.match(rules.KarmadaCertificateExpiring.expr, / < 14400$/);
    });

    for (const [schedule, hours] of Object.entries({
        "0 3 * * *": 25,
        "0 3 * * sun": 169,
        "@weekly": 169,
        "0 3 1 * *": 745,
        "@monthly": 745,
        "@hourly": 25,
        "0 3 * * mon-fri": 3 * 24 + 1,
        "0 3 1 * sun": 169,
        "0 3 31 * *": 61 * 24 + 1,
        "0 3 1 */3 *": 92 * 24 + 1,
        "@yearly": 366 * 24 + 1,
        "@annually": 366 * 24 + 1,
        "0 3 29 2 *": 1461 * 24 + 1,
        "0 0 30 2 *": 745,
    })) {
        it(`call a backup of "${schedule}" stale after ${hours} hours`, async () => {
            assert.ok((await rulesOf(withBackup(schedule))).KarmadaBackupStale.expr.endsWith(` > ${hours * 3600}`));
        });
    }

    it("find the pods of a Deployment whose name Kubernetes shortens", () => {
        for (let length = 1; length <= 40; length++) {
            const deployment = `${"k".repeat(length)}-controller-manager`;
            const pod = `${`${deployment}-5d9c7b6f4d-`.slice(0, 58)}x2x4z`;
            const pattern = new RegExp(`^${podsOfDeployment(deployment)}$`);
            assert.match(pod, pattern);
            assert.doesNotMatch(pod.replace("-controller", "-kube-controller"), pattern);
        }
    });

    it("warn of a certificate alert that no `up` could end", async () => {
        const warnings = await warningsOf(() => resolvePlane("karmada", withAlerts({ certificateHoursLeft: 3000 })));
        assert.match(warnings.join(), /certificateHoursLeft = 3000.*renewBeforeHours \(2920\)/);
    });

    itRefuses([
        [
            "a backup's age with no backups",
            withAlerts({ backupAgeHours: 5 }),
            "monitoring.alerts.backupAgeHours",
            /etcd\.backup/,
        ],
        [
            "a share of the quota of an external etcd",
            { ...withAlerts({ etcdQuotaPercent: 50 }), etcd: { external }, encryption: { key: ENCRYPTION_KEY } },
            "monitoring.alerts.etcdQuotaPercent",
            /bundled etcd/,
        ],
        [
            "a fraction for a percentage",
            withAlerts({ etcdQuotaPercent: 0.8 }),
            "monitoring.alerts.etcdQuotaPercent",
            /1 to 99/,
        ],
        [
            "a Kubernetes label",
            withAlerts({ labels: { "a.io/b": "c" } }),
            'monitoring.alerts.labels["a.io/b"]',
            /letters/,
        ],
        ["labels for no alerts", withAlerts({ enabled: false, labels: {} }), "monitoring.alerts.labels", /no effect/],
        ["alerts with no monitoring", { monitoring: { enabled: false, alerts: {} } }, "monitoring.alerts", /no effect/],
    ]);
});

describe("the alerts of members and estimators", () => {
    const keys = { caCertificate: "", certificate: "", privateKey: "" };
    const controlPlane = {
        ...{
            kubeconfig: "{}",
            clusterIdentifier: "id",
            version: "v1.18.2",
            endpoint: "https://k",
            caCertificate: "ca",
        },
        estimators: { namespace: "n", servicePrefix: "p", servicePort: 1024, ...keys },
    };
    itRefuses(
        [
            ["a push member's", { apiEndpoint: "https://m.example", ...withAlerts() }, "monitoring", /mode "Push"/],
            [
                "a plane's threshold on a pull member",
                { mode: "Pull", ...withAlerts({ etcdQuotaPercent: 50 }) },
                "monitoring.alerts.etcdQuotaPercent",
                /KarmadaControlPlane/,
            ],
            [
                "those of an agent without metrics",
                { mode: "Pull", agent: { metrics: { enabled: false } }, ...withAlerts() },
                "monitoring.alerts",
                /agent\.metrics/,
            ],
        ],
        (args) => refusalOf(() => resolveMember("east", { controlPlane, ...args }))?.problems ?? [],
    );
    itRefuses(
        [["an estimator's", withAlerts(), "monitoring.alerts", /estimator has no alert rules/]],
        (args) =>
            refusalOf(() =>
                resolveEstimator("east", { controlPlane, clusterName: "east", memberKubeconfig: "{}", ...args }),
            )?.problems ?? [],
    );
});
