import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolvePlane } from "../../components/control-plane/settings";
import { readStackConfig } from "../../stack-config";
import { KarmadaControlPlane } from "../../index";
import { itRefuses, refusalOf } from "./support/problems";
import { flagsOf, render, renderProgram } from "./support/render";
import { ENCRYPTION_KEY, SAMPLES } from "./support/samples";

describe("add-ons and production controls", () => {
    itRefuses([
        ["a token with no expiry", { bootstrapToken: {} }, "bootstrapToken.expiresAt", /worth admin access/],
        [
            "an expiry with no zone",
            { bootstrapToken: { expiresAt: "2030-01-01 12:00" } },
            "bootstrapToken.expiresAt",
            /with its zone/,
        ],
        ["settings of an add-on that is off", { search: { enabled: false, port: 9000 } }, "search.port", /no effect/],
        [
            "a descheduler without estimators",
            { descheduler: {}, scheduler: { estimators: { enabled: false } } },
            "scheduler.estimators.enabled",
            /no one to ask/,
        ],
        [
            "the estimators' port outside the policy",
            { allowedPorts: ["1-20000"], scheduler: { estimators: { port: 25000 } } },
            "scheduler.estimators.port",
            /outside/,
        ],
        [
            "an issuer without TLS",
            { apiServer: { oidc: { issuerUrl: "http://a", clientId: "k" } } },
            "apiServer.oidc.issuerUrl",
            /https/,
        ],
        [
            "an audit rule with no level",
            { apiServer: { audit: { rules: [{ verbs: ["get"] }] } } },
            "apiServer.audit.rules[0].level",
            /required/,
        ],
        [
            "policies that would shut out a part on the node's network",
            { networkPolicy: {}, apiServer: { hostNetwork: true } },
            "networkPolicy.nodeCidrs",
            /apiserver/,
        ],
        [
            "a scrape interval that annotations cannot carry",
            { monitoring: { intervalSeconds: 5 } },
            "monitoring.intervalSeconds",
            /PodMonitor/,
        ],
    ]);

    it("reads an expiry in its usual spellings", () => {
        for (const expiresAt of ["2030-01-31 12:00:00Z", "2030-01-31T13:00:00+0100", "2030-01-31T12:00:00.5+00:00"]) {
            assert.equal(
                resolvePlane("karmada", { bootstrapToken: { expiresAt } }).args.bootstrapToken!.expiresAt,
                "2030-01-31T12:00:00Z",
            );
        }
    });

    it("gives feature gates to exactly the binaries that take them", async () => {
        const { pods } = await render({ ...SAMPLES["everything on"], featureGates: { Failover: true } });
        const given = pods.filter(({ main }) => flagsOf(main)["feature-gates"]).map(({ component }) => component);
        assert.deepEqual(given.sort(), ["aggregated-apiserver", "controller-manager", "scheduler", "webhook"]);
    });

    it("makes a PodMonitor for each metrics listener that Prometheus can reach", async () => {
        const monitoring = { mode: "PodMonitor", labels: { release: "prometheus" }, intervalSeconds: 15 };
        const plane = await render({
            monitoring,
            webhook: { metrics: { bindAddress: "127.0.0.1" } },
            scheduler: { metrics: { enabled: false } },
        });
        assert.deepEqual(
            plane
                .all("PodMonitor")
                .map(({ name }) => name)
                .sort(),
            ["karmada-controller-manager", "karmada-etcd"],
        );
        const { metadata, spec } = plane.get("PodMonitor", "karmada-etcd");
        assert.deepEqual(
            [metadata.labels.release, spec.podMetricsEndpoints],
            ["prometheus", [{ port: "metrics", path: "/metrics", interval: "15s" }]],
        );
    });

    it("admits the nodes only where a caller is on their network", async () => {
        const plane = await render({
            networkPolicy: { nodeCidrs: ["10.0.0.0/8"] },
            controllerManager: { hostNetwork: true },
        });
        const admitting = plane
            .all("NetworkPolicy")
            .filter(({ inputs }) => JSON.stringify(inputs).includes("10.0.0.0/8"));
        assert.deepEqual(admitting.map(({ name }) => name).sort(), ["karmada-aggregated-apiserver", "karmada-webhook"]);
    });

    it("keeps the bootstrap token and S3 credentials out of every diff", async () => {
        const { resources, outputs } = await render(SAMPLES["everything on"]);
        assert.match(outputs.bootstrapToken, /^\w{6}\.\w{16}$/);
        const visible = JSON.stringify(resources.map(({ visibleInputs }) => visibleInputs));
        for (const secret of ["xxxxxx", "s3-secret", ENCRYPTION_KEY])
            assert.ok(!visible.includes(secret) && !visible.includes(btoa(secret)), secret);
    });

    it("lets a part's own pod fields replace or join the defaults, on every part", async () => {
        const own = { priorityClassName: "own", podLabels: { own: "yes" }, podSecurityContext: {} };
        const parts = [
            "etcd",
            "apiServer",
            "kubeControllerManager",
            "aggregatedApiServer",
            "webhook",
            "controllerManager",
            "scheduler",
            "descheduler",
            "search",
            "metricsAdapter",
        ];
        const { pods } = await render({
            defaults: { priorityClassName: "usual", podLabels: { usual: "yes" } },
            ...Object.fromEntries(parts.map((part) => [part, own])),
        });
        const servers = pods.filter(({ kind }) => !kind.endsWith("Job"));
        assert.deepEqual(
            servers.map(({ spec, labels }) => [
                spec.priorityClassName,
                labels.own,
                labels.usual,
                spec.securityContext.runAsUser,
            ]),
            parts.map(() => ["own", "yes", "yes", undefined]),
        );
    });
});

describe("the root program's config", () => {
    const configOf = (values: Record<string, string>) =>
        ({
            get: (key: string) => values[key],
            getObject: (key: string) => JSON.parse(values[key]),
            getSecret: (key: string) => values[key] && pulumi.secret(values[key]),
        }) as pulumi.Config;

    it("takes a secret from its own key", async () => {
        const config = { controlPlane: '{"apiServer":{"port":"3443"},"encryption":""}', encryptionKey: ENCRYPTION_KEY };
        const plane = await renderProgram(() => new KarmadaControlPlane("karmada", readStackConfig(configOf(config))));
        assert.deepEqual(
            [plane.outputs.encryptionKey, flagsOf(plane.pod("apiserver").main)["secure-port"]],
            [ENCRYPTION_KEY, "3443"],
        );
    });

    it("refuses a key that is misspelt or indented too little, but leaves the keys of providers alone", () => {
        const before = pulumi.runtime.allConfig();
        pulumi.runtime.setAllConfig({
            "karmada:controlPlane": "",
            "karmada:namespace": "fleet",
            "karmada:encryptionkey": ENCRYPTION_KEY,
            "kubernetes:context": "host",
        });
        try {
            const { problems, message } = refusalOf(() => readStackConfig(new pulumi.Config("karmada")))!;
            assert.deepEqual(
                problems.map(({ path }) => path),
                ["karmada:namespace", "karmada:encryptionkey"],
            );
            assert.ok(!message.includes(ENCRYPTION_KEY));
        } finally {
            pulumi.runtime.setAllConfig(before);
        }
    });

    it("refuses a secret in clear, without showing it", () => {
        const { message } = refusalOf(() =>
            readStackConfig(configOf({ controlPlane: JSON.stringify({ encryption: { key: ENCRYPTION_KEY } }) })),
        )!;
        assert.match(message, /pulumi config set --secret encryptionKey/);
        assert.ok(!message.includes(ENCRYPTION_KEY));
    });
});
