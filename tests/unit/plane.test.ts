import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane } from "../../index";
import { problemsOf } from "./support/problems";
import { flagsOf, render, Rendered, renderProgram, variablesOf } from "./support/render";
import { ENCRYPTION_KEY, SAMPLES } from "./support/samples";

describe("a plane with no arguments", () => {
    let plane: Rendered;
    before(async () => (plane = await render()));

    it("has the seven parts", () => {
        const parts = plane.pods.filter(({ kind }) => !kind.endsWith("Job")).map(({ component }) => component);
        assert.deepEqual(parts.sort(), [
            "aggregated-apiserver",
            "apiserver",
            "controller-manager",
            "etcd",
            "kube-controller-manager",
            "scheduler",
            "webhook",
        ]);
    });

    it("opens no port on a node", () => {
        assert.ok(plane.all("Service").every(({ inputs }) => (inputs.spec.type ?? "ClusterIP") === "ClusterIP"));
        assert.ok(plane.pods.every(({ spec }) => !spec.hostNetwork));
        assert.equal(plane.outputs.endpoint, "https://karmada-apiserver.karmada-system.svc.cluster.local:5443");
    });

    it("gives etcd mutual TLS for clients and peers, under a CA of its own", () => {
        const flags = flagsOf(plane.pod("etcd").main);
        assert.deepEqual([flags["client-cert-auth"], flags["peer-client-cert-auth"]], ["true", "true"]);
        assert.match(`${flags["listen-client-urls"]} ${flags["listen-peer-urls"]}`, /^https:\S+ https:/);
        assert.match(plane.certificate("karmada-etcd-member").issuer, /karmada-etcd-ca/);
        assert.doesNotMatch(plane.certificate("karmada-admin").issuer, /etcd/);
    });

    it("registers 22 admission webhooks and both conversions", () => {
        assert.equal(plane.innerObjects.flatMap(({ webhooks = [] }) => webhooks).length, 22);
        assert.equal(plane.innerObjects.filter(({ spec }) => spec?.conversion).length, 2);
    });

    it("downloads the CRDs of its release", () => {
        assert.equal(
            variablesOf(plane.pod("bootstrap").spec.containers[1]).PLANE_URL,
            "https://github.com/karmada-io/karmada/releases/download/v1.19.2/crds.tar.gz",
        );
    });

    it("marks as secret exactly the outputs that give access", () => {
        assert.deepEqual(plane.secretOutputs.sort(), [
            "connection",
            "encryptionKey",
            "internalKubeconfig",
            "kubeconfig",
        ]);
    });
});

describe("what may exist already", () => {
    // From 4.29 on, the Kubernetes provider refuses to create an object that is there.
    it("is never a plain create, and is never deleted", async () => {
        const plane = await render({
            etcd: { storage: { retainOnDelete: true } },
            encryption: { key: ENCRYPTION_KEY },
        });
        assert.deepEqual([...plane.all("Namespace"), ...plane.all("PersistentVolumeClaim")], []);
        const patches = [...plane.all("NamespacePatch"), ...plane.all("PersistentVolumeClaimPatch")];
        assert.deepEqual(
            patches.map(({ retainOnDelete }) => retainOnDelete),
            [true, true],
        );
    });

    it("is left alone with createNamespace: false", async () => {
        assert.deepEqual((await render({ createNamespace: false })).all("NamespacePatch"), []);
    });
});

describe("the component's name", () => {
    const objectNames = ({ resources }: Rendered) =>
        resources
            .filter(({ type, kind }) => type.startsWith("kubernetes:") && !kind.endsWith("Patch"))
            .map(({ kind, name, inputs }) => `${kind}/${inputs.metadata.name ?? `${name}-12345678`}`);

    for (const name of ["My Plane_1", "1", "平面", "a".repeat(40)]) {
        it(`may be ${JSON.stringify(name)}`, async () => {
            for (const object of objectNames(await render({}, { name }))) {
                const [kind, own] = object.split("/");
                assert.match(own, /^[a-z][-a-z0-9]*$/);
                assert.ok(own.length <= ({ Service: 63, Job: 63, StatefulSet: 52, CronJob: 52 }[kind] ?? 253), object);
            }
        });
    }

    it("keeps planes apart whose names differ only in what Kubernetes does not allow", async () => {
        const [upper, lower] = [await render({}, { name: "Prod" }), await render({}, { name: "prod" })];
        assert.deepEqual(
            objectNames(upper).filter((object) => objectNames(lower).includes(object)),
            [],
        );
    });

    it("is refused when its children's would be too long", () => {
        assert.match(problemsOf({}, "a".repeat(41))[0].message, /at most 40/);
    });
});

describe("in a user's unit tests", () => {
    for (const preview of [false, true]) {
        it(`constructs under mocks that only echo their inputs${preview ? ", at preview" : ""}`, async () => {
            for (const args of Object.values(SAMPLES)) {
                const plane = await render(args, { preview, respond: () => ({}) });
                assert.ok(plane.all("Deployment").length >= 6);
                if (!preview) assert.match(plane.outputs.endpoint, /^https:\/\/(karmada-apiserver|a.example)/);
            }
        });
    }
});

describe("values from other resources", () => {
    it("give the same plane as plain ones", async () => {
        const argsWith = (wrap: <T>(value: T) => pulumi.Input<T>) => ({
            namespace: wrap("planes"),
            hostCluster: { clusterDomain: wrap("corp.example") },
            images: { registry: wrap("registry.example.com"), pullSecrets: [wrap("pull")] },
            defaults: { podLabels: wrap({ team: "a" }), nodeSelector: { pool: wrap("system") } },
            etcd: { storage: { className: wrap("fast") } },
            apiServer: {
                advertise: { host: wrap("Karmada.example.com"), port: wrap(443) },
                certSans: wrap(["b.example.com", "192.0.2.7"]),
                service: { annotations: wrap({ a: "b" }) },
            },
        });
        const objects = async (wrap: <T>(value: T) => pulumi.Input<T>) => {
            const { resources } = await renderProgram(() => new KarmadaControlPlane("karmada", argsWith(wrap)));
            return Object.fromEntries(resources.map(({ urn, inputs }) => [urn, inputs]));
        };
        assert.deepEqual(await objects((value) => pulumi.output(value) as any), await objects((value) => value));
    });
});
