import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    run,
    ageLeaves,
    assertNoLeaks,
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createNamespace,
    failure,
    host,
    storeData,
    TestPlane,
    TestStack,
} from "./support";
import { StandaloneEtcd, startEtcd } from "./support/standalone-etcd";

const encryption = { key: ENCRYPTION_KEY };

describe("two planes on one external etcd", () => {
    let etcd: StandaloneEtcd;
    let first: TestPlane;
    let second: TestPlane;

    before(async () => {
        etcd = await startEtcd();
        const endpoints = [etcd.url];
        first = await TestPlane.deploy({
            encryption,
            search: {},
            etcd: { external: { endpoints, keyPrefix: "/one", ...etcd.pem } },
        });
        second = await TestPlane.declare({
            encryption,
            etcd: { external: { endpoints, keyPrefix: "/one-more", secretName: "etcd" } },
        });
        await second.host.apply({
            apiVersion: "v1",
            kind: "Secret",
            metadata: { name: "etcd" },
            stringData: etcd.files,
        });
        await second.up();
    });

    it("create no etcd, and keep what each of their three clients stores under their own prefix", async () => {
        assert.deepEqual(await first.host.list("statefulsets,pvc,cronjobs"), []);
        const assertData = await storeData(first.karmada);
        await assert.rejects(assertData(second.karmada), /not found/);
        await first.karmada.apply(
            {
                apiVersion: "cluster.karmada.io/v1alpha1",
                kind: "Cluster",
                metadata: { name: "idle" },
                spec: { syncMode: "Pull" },
            },
            {
                apiVersion: "search.karmada.io/v1alpha1",
                kind: "ResourceRegistry",
                metadata: { name: "idle" },
                spec: { targetCluster: {}, resourceSelectors: [{ apiVersion: "v1", kind: "Pod" }] },
            },
        );
        const stored = await etcd.keys();
        assert.deepEqual([...new Set(stored.map((key) => key.split("/")[1]))].sort(), ["one", "one-more"]);
        assert.equal(stored.filter((key) => /^\/one\/.*(clusters|resourceregistries)\/idle$/i.test(key)).length, 2);
        await assertNoLeaks(first.stack, [], [etcd.pem.clientKey.split("\n")[1]]);
    });

    it("refuse another prefix, and a move to the bundled etcd", async () => {
        const external = { ...second.args.etcd!.external!, keyPrefix: "/other" };
        assert.match(
            (await failure(second.preview({ etcd: { external } }))).text,
            /etcd.external.keyPrefix = "\/other": was "\/one-more"/,
        );
        assert.match((await failure(second.preview({ etcd: {} }))).text, /etcd.external = false: was true/);
    });

    it("keep their data through a renewal", async () => {
        const assertData = await storeData(second.karmada);
        await ageLeaves(second.stack, 1, /apiserver/);
        await second.up();
        await assertWorks(second.karmada);
        await assertData(second.karmada);
    });
});

describe("the check of an external etcd's prefix", () => {
    /** Starts an etcd that holds a few keys of an ordinary Kubernetes cluster under the default prefix. */
    async function startForeignEtcd(): Promise<StandaloneEtcd> {
        const etcd = await startEtcd();
        for (const key of ["minions/node1", "namespaces/default"]) await etcd.etcdctl(["put", `/registry/${key}`, "x"]);
        return etcd;
    }
    const using = ({ url, pem }: StandaloneEtcd) => ({ encryption, etcd: { external: { endpoints: [url], ...pem } } });
    const REFUSAL = /The prefix \/registry .* not a Karmada: it has the key \/registry\/minions\/node1/;

    it("starts no pod on another cluster's data, and accepts the data of an installation that failed @core", async () => {
        const [foreign, own] = await Promise.all([startForeignEtcd(), startEtcd()]);
        const before = await foreign.keys();
        const plane = await TestPlane.declare(using(foreign));
        assert.match((await failure(plane.up())).text, REFUSAL);
        assert.deepEqual(await plane.host.list("deployments"), []);

        const crds = { url: "https://mirror.sandbox.test/missing/crds.tar.gz" };
        assert.match((await failure(plane.up({ ...using(own), crds }))).text, /Could not download/);
        assert.notDeepEqual(await own.keys("/registry/namespaces/"), []);
        await plane.stack.unprotectAndDestroy();
        await plane.up({ crds: undefined });
        await assertWorks(plane.karmada);
        await assertSettled(plane.stack);

        const generations = async () =>
            (await plane.host.list("deployments")).map(({ metadata }) => metadata.generation);
        const running = await generations();
        assert.match((await failure(plane.up(using(foreign)))).text, REFUSAL);
        assert.deepEqual(await generations(), running);
        assert.deepEqual(await foreign.keys(), before);
        await plane.up(using(own));

        own.kill();
        await plane.host.kubectl("delete", "job", "--selector=app.kubernetes.io/component=etcd-check");
        await plane.stack.up({ refresh: true });
        assert.match(await checkLog(plane.host), /Nothing is checked/);
    });

    it("leaves a running plane of release 0.1.0 alone, once it has the key that the preview shows how to get", async () => {
        const [etcd, namespace] = await Promise.all([startEtcd(), createNamespace()]);
        let karmada = await buildRelease("0.1.0");
        const stack = await TestStack.inline(() => {
            const key = new pulumi.Config().getSecret("encryptionKey");
            const args = { namespace, ...using(etcd), encryption: { key } };
            return { kubeconfig: new karmada.KarmadaControlPlane("karmada", args).kubeconfig };
        });
        const plane = Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig);
        const assertData = await storeData(plane);
        const lease = { apiVersion: "coordination.k8s.io/v1", kind: "Lease", metadata: { name: "node1" } };
        await plane.in("kube-node-lease").apply(lease);
        karmada = workingTree;
        const { text } = await failure(stack.preview());
        const command = /`(pulumi stack export .*?)`/.exec(text)?.[1] ?? assert.fail(text);
        await run(["sh", "-c", `cd "$0" && ${command}`, stack.automation.workspace.workDir]);
        assert.match((await stack.up()).text, /Run `up` once more/);
        assert.match((await stack.up()).text, /defragment your etcd/);
        assert.match(await etcd.etcdctl(["get", "/registry/namespaces/default"]), /k8s:enc:secretbox/);
        assert.match(await checkLog(host.in(namespace)), /Nothing is checked/);
        await assertData(plane);
        await assertSettled(stack);
    });
});

function checkLog(pods: Cluster): Promise<string> {
    return pods.kubectl("logs", "--selector=app.kubernetes.io/component=etcd-check", "--container=check");
}
