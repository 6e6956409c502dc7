// Simulates behaviour of real host clusters and stacks that the sandbox does not show by itself.
import assert from "node:assert/strict";
import * as workingTree from "../../index";
import {
    ageLeaves,
    assertKeepsData,
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    removeMemberOnCleanup,
    run,
    storeData,
    TestPlane,
    TestStack,
    uniqueName,
} from "./support";
import { raiseJobRequests } from "./support/admission";

describe("an ephemeral plane, in a stack with verbatim names, on a host that rewrites and evicts Jobs", () => {
    const LOSES_DATA = /restarts etcd's only member/;
    const etcd = { storage: { ephemeral: true } };
    let plane: TestPlane;
    const setAutonaming = (path: string, value: string) =>
        plane.stack.automation.setConfig(`pulumi:autonaming.${path}`, { value }, true);

    before(async () => {
        // The timeout is so long that the test fails if an `up` waits for it.
        const args = { etcd, timeoutSeconds: 86400 };
        plane = await TestPlane.declare(args);
        await setAutonaming("mode", "verbatim");
        await raiseJobRequests(plane.namespace, "250m");
    });

    it("is refused until its providers give random names", async () => {
        const { text } = await failure(plane.preview());
        const paths = new Set(text.match(/(?<=pulumi:autonaming\.)providers\.\w+/g));
        assert.equal(paths.size, 3, text);
        for (const path of paths) await setAutonaming(`${path}.mode`, "default");
    });

    it("folds the Jobs' scripts in its preview, which warns of nothing", async () => {
        const { text } = await plane.preview();
        assert.match(text, /backoffLimit/);
        assert.doesNotMatch(text, LOSES_DATA);
        assert.doesNotMatch(text, /is_available/);
    });

    it("ends its first up, with the cause, when the CRDs are not found", async () => {
        const started = Date.now();
        const { text } = await failure(plane.up({ crds: { url: "https://mirror.sandbox.test/missing.tar.gz" } }));
        console.log(`      The up ended after ${Math.round((Date.now() - started) / 1000)} s`);
        assert.match(text, /404/);
        assert.match(text, /Set crds.url to a mirror/);
    });

    it("completes an up in which a Job's pod is evicted", async () => {
        const selector = "--selector=app.kubernetes.io/component=activate";
        const evict = async () => {
            const [{ metadata }] = await plane.host.list("pods", selector, "--field-selector=status.phase!=Succeeded");
            const input = JSON.stringify({
                apiVersion: "policy/v1",
                kind: "Eviction",
                metadata: { name: metadata.name },
            });
            const path = `/api/v1/namespaces/${plane.namespace}/pods/${metadata.name}/eviction`;
            await run(["kubectl", "create", "--raw", path, "--filename=-"], { input });
            return metadata.name;
        };
        const [evicted] = await Promise.all([eventually(evict, { seconds: 600 }), plane.up({ crds: {} })]);
        const [finished] = await plane.host.list("pods", selector, "--field-selector=status.phase=Succeeded");
        assert.notEqual(finished.metadata.name, evicted);
        await assertWorks(plane.karmada);
    });

    it("replaces no Job that the host has rewritten", async () => {
        const jobs = await plane.host.list("jobs");
        assert.deepEqual(
            jobs.map(({ spec }) => spec.template.spec.containers[0].resources.requests.cpu),
            Array(5).fill("250m"),
        );
        await assertSettled(plane.stack);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("rolls a pod onto its renewed certificate", async () => {
        const mounted = async () =>
            (await plane.host.get("deployment", "karmada-scheduler")).spec.template.spec.volumes.find(
                ({ secret }: any) => secret,
            ).secret.secretName;
        const before = await mounted();
        await ageLeaves(plane.stack, 1, /scheduler-client$/);
        const up = await plane.up();
        assert.deepEqual(
            describeChanges(up).filter((change) => /Deployment|StatefulSet/.test(change)),
            ["update Deployment karmada-scheduler"],
        );
        assert.notEqual(await mounted(), before);
        assert.doesNotMatch(up.text, LOSES_DATA);
    });

    it("warns at preview of every change that restarts etcd, and of no other", async () => {
        assert.match((await plane.preview({ etcd: { ...etcd, podLabels: { team: "a" } } })).text, LOSES_DATA);
        assert.doesNotMatch((await plane.preview({ etcd: { ...etcd, replicas: 3 } })).text, LOSES_DATA);
        await ageLeaves(plane.stack, 1, /etcd-member$/);
        const renewal = await plane.preview();
        assert.match(renewal.text, LOSES_DATA);
        assertKeepsData(renewal);
    });
});

describe("a stack of release 0.2.0 with verbatim names", () => {
    it("keeps its data and its pull member when its providers get random names", async () => {
        const [namespace, member] = [await createNamespace(), uniqueName("verbatim")];
        removeMemberOnCleanup(member);
        let karmada = await buildRelease("0.2.0");
        const stack = await TestStack.inline(() => {
            const { connection, kubeconfig } = new karmada.KarmadaControlPlane("karmada", {
                namespace,
                version: "v1.19.2",
            });
            new karmada.KarmadaMember(member, { controlPlane: connection, mode: "Pull" });
            return { kubeconfig };
        });
        const setMode = (path: string, value: string) =>
            stack.automation.setConfig(`pulumi:autonaming.${path}`, { value }, true);
        await setMode("mode", "verbatim");
        const plane = Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig);
        const assertData = await storeData(plane);
        const { uid } = (await plane.get("cluster", member)).metadata;

        karmada = workingTree;
        for (const provider of ["kubernetes", "tls", "random"]) await setMode(`providers.${provider}.mode`, "default");
        const changes = describeChanges(await stack.up());
        assert.deepEqual(
            changes.filter((each) =>
                /^(replace|delete) (Deployment|StatefulSet|PersistentVolumeClaim|Stash|RandomBytes|SelfSignedCert|Cluster) /.test(
                    each,
                ),
            ),
            [],
        );
        await assertData(plane);
        const { metadata, status } = await plane.get("cluster", member);
        assert.deepEqual(
            [metadata.uid, status.conditions.find(({ type }: any) => type === "Ready").status],
            [uid, "True"],
        );
    });
});
