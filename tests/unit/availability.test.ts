import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { Rendered, render } from "./support/render";

const replicasOf = ({ resources }: Rendered) =>
    Object.fromEntries(
        resources
            .filter(({ kind }) => /Deployment|StatefulSet/.test(kind))
            .map(({ name, inputs }) => [name.slice(8), inputs.spec.replicas]),
    );
const requiring = (term: object) => ({
    podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: "kubernetes.io/hostname", ...term }],
    },
});

describe("highAvailability", () => {
    it("gives each part two replicas and etcd three, unless a value is given", async () => {
        const plane = await render({ highAvailability: true, search: {}, scheduler: { replicas: 1 } });
        assert.deepEqual(replicasOf(plane), {
            ...{ etcd: 3, apiserver: 2, "kube-controller-manager": 2, "aggregated-apiserver": 2 },
            ...{ webhook: 2, "controller-manager": 2, scheduler: 1, search: 2 },
        });
        assert.equal(plane.all("PersistentVolumeClaim").length, 3);
    });

    it("keeps etcd's members on different nodes, beside the user's node affinity", async () => {
        const nodeAffinity = { preferredDuringSchedulingIgnoredDuringExecution: [] };
        const plane = await render({ highAvailability: true, defaults: { affinity: { nodeAffinity } } });
        const { matchLabels } = plane.get("StatefulSet", "karmada-etcd").spec.selector;
        assert.deepEqual(plane.pod("etcd").spec.affinity, {
            nodeAffinity,
            ...requiring({ labelSelector: { matchLabels } }),
        });
        assert.deepEqual(plane.pod("webhook").spec.affinity, { nodeAffinity });
    });

    it("lets each API server give up a dead connection soon and stay ready meanwhile, unless it is the only one", async () => {
        const env = [{ name: "HTTP2_PING_TIMEOUT_SECONDS", value: "20" }];
        const plane = await render({ highAvailability: true, apiServer: { env }, search: { replicas: 1 } });
        const settingsOf = (part: string) => {
            const { readinessProbe, env = [] } = plane.pod(part).main;
            return [readinessProbe.httpGet.path, ...env.map(({ value }: any) => value ?? "from the pod")];
        };
        assert.deepEqual(["apiserver", "aggregated-apiserver", "search"].map(settingsOf), [
            ["/readyz?exclude=etcd&exclude=etcd-readiness", "20", "from the pod", "2"],
            ["/readyz?exclude=etcd&exclude=etcd-readiness", "2", "5"],
            ["/readyz"],
        ]);
    });

    it("gives way to the user's anti-affinity", async () => {
        const affinity = { podAntiAffinity: {} };
        assert.deepEqual(
            (await render({ highAvailability: true, etcd: { affinity } })).pod("etcd").spec.affinity,
            affinity,
        );
    });
});

describe("a rollout", () => {
    const own = { labelSelector: { matchLabels: { "app.kubernetes.io/component": "webhook" } } };
    const expression = (operator: string, values?: string[]) => ({
        labelSelector: { matchExpressions: [{ key: "team", operator, values }] },
    });
    const cases: [string, unknown, number][] = [
        ["its own pods", requiring(own), 0],
        ["its own pods, given as an Output", () => pulumi.output(requiring(own)), 0],
        ["a label of its own, by In", requiring(expression("In", ["a"])), 0],
        ["a label of its own, by Exists", requiring(expression("Exists")), 0],
        ["other values of that label", requiring(expression("NotIn", ["a"])), 1],
        ["other pods", requiring({ labelSelector: { matchLabels: { app: "database" } } }), 1],
        ["pods of its own revision alone", requiring({ ...own, matchLabelKeys: ["pod-template-hash"] }), 1],
    ];
    for (const [title, given, maxSurge] of cases) {
        it(`has ${maxSurge} surge pods with a required anti-affinity to ${title}`, async () => {
            const affinity = typeof given === "function" ? given() : given;
            const plane = await render({ webhook: { replicas: 3, podLabels: { team: "a" }, affinity } });
            assert.deepEqual(plane.get("Deployment", "karmada-webhook").spec.strategy.rollingUpdate, {
                maxSurge,
                maxUnavailable: 1 - maxSurge,
            });
        });
    }
});

describe("protectData", () => {
    it("protects exactly the children whose loss cannot be undone", async () => {
        const { resources } = await render({ highAvailability: true, descheduler: {} });
        assert.deepEqual(
            resources
                .filter(({ options }) => options.protect)
                .map(({ kind, name }) => `${kind} ${name.slice(8)}`)
                .sort(),
            [
                "ConfigMap record",
                "PersistentVolumeClaim etcd-0",
                ...["ca", "etcd-ca", "front-proxy-ca", "token"].map((name) => `PrivateKey ${name}`),
                "RandomBytes encryption-key",
                "RandomId identifier",
                ...["ca", "etcd-ca", "front-proxy-ca"].map((name) => `SelfSignedCert ${name}`),
                "Service apiserver",
                "Stash encryption-key",
                "Stash fixed-facts",
                "Stash identity",
                "Stash imports",
                "Stash set-protectData-to-false-before-deleting",
                "StatefulSet etcd",
            ],
        );
    });

    it("puts one protected child after all the others, so that a refused deletion keeps them", async () => {
        const { resources } = await render({ highAvailability: true, descheduler: {} });
        const last = resources.find(({ name }) => name.endsWith("before-deleting"))!;
        const others = resources.filter((each) => each !== last && each.kind !== "KarmadaControlPlane");
        assert.deepEqual(last.dependencies.toSorted(), others.map(({ urn }) => urn).sort());
    });

    for (const args of [{ protectData: false }, { etcd: { storage: { ephemeral: true } } }]) {
        it(`protects nothing with ${JSON.stringify(args)}`, async () => {
            const { resources } = await render(args);
            assert.deepEqual(
                resources.filter(({ options }) => options.protect),
                [],
            );
        });
    }
});

describe("service meshes", () => {
    it("are kept out of every pod, unless the user lets them in", async () => {
        const scheduler = {
            podLabels: { "sidecar.istio.io/inject": "true" },
            podAnnotations: { "linkerd.io/inject": "enabled" },
        };
        const { pods } = await render({ scheduler });
        assert.equal(pods.length, 13);
        for (const { component, labels, annotations } of pods) {
            assert.deepEqual(
                [labels["sidecar.istio.io/inject"], annotations["linkerd.io/inject"]],
                component === "scheduler" ? ["true", "enabled"] : ["false", "disabled"],
            );
        }
    });
});
