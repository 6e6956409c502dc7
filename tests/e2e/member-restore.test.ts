// Tests the step of the manual's restore that rejoins members which are declared in a stack of their own.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertSettled,
    buildRelease,
    createBucket,
    eventually,
    host,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    runCronJob,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import type { SecondCluster } from "./support/services";

describe("the existing stack of three members of release 0.1.0", () => {
    const encryption = { key: ENCRYPTION_KEY };
    let plane: TestPlane;
    let stack: TestStack;
    let pushed: SecondCluster[];
    let app: string;
    let library = workingTree;
    let labels: Record<string, string> = { tier: "a", old: "yes" };

    const workloads = async () => {
        const lists = [host.in(app).list("pods"), ...pushed.map(({ cluster }) => cluster.in(app).list("deployments"))];
        return (await Promise.all(lists)).map((objects) => objects.map(({ metadata }) => metadata.uid).join());
    };
    const assertReady = () =>
        plane.karmada.kubectl("wait", "cluster/push-0", "cluster/push-1", "cluster/follows", "--for=condition=Ready");

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup("follows");
        stack = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(plane.outputs.connection);
            pushed.forEach(({ kubeconfig, endpoint: apiEndpoint }, index) => {
                const providers = [new k8s.Provider(`push-${index}`, { kubeconfig: pulumi.secret(kubeconfig) })];
                new library.KarmadaMember(`push-${index}`, { controlPlane, apiEndpoint, labels }, { providers });
            });
            new library.KarmadaMember("follows", { controlPlane, mode: "Pull" });
        });
    });

    it("follows a plane that was destroyed and restored, and then moves to a running plane", async () => {
        const { name, endpoint, accessKeyId, secretAccessKey } = await createBucket();
        const s3 = { bucket: name, endpoint, accessKeyId, secretAccessKey };
        [plane, library, ...pushed] = await Promise.all([
            TestPlane.deploy({ encryption, etcd: { backup: { s3, schedule: "0 0 1 1 *" } } }),
            buildRelease("0.1.0"),
            startSecondCluster(),
            startSecondCluster(),
        ]);
        await stack.up();
        library = workingTree;
        await propagate(plane.karmada, "follows", app);
        await plane.karmada.in(app).apply(propagationPolicy("api", ["push-0", "push-1"]), webDeployment("api"));
        await eventually(async () => (await workloads()).every(Boolean));
        const before = await workloads();
        const { log } = await runCronJob(plane.host, "karmada-etcd-backup");
        const snapshot = /Saved (\S+)/.exec(log)?.[1] ?? assert.fail(log);
        await plane.stack.unprotectAndDestroy();
        plane = await TestPlane.deploy({ encryption, etcd: { restore: { s3, snapshot } } });
        await plane.up({ etcd: {} });

        await stack.preview();
        await stack.up();
        await assertReady();
        const selector = "--selector=app.kubernetes.io/component=controller-manager";
        assert.equal((await plane.host.list("pods", selector))[0].status.containerStatuses[0].restartCount, 1);
        await plane.karmada.in(app).kubectl("label", "deployments", "web", "api", "restored=yes");
        for (const member of [host, ...pushed.map(({ cluster }) => cluster)]) {
            await eventually(async () => (await member.in(app).list("deployments", "-l", "restored")).length === 1);
        }
        // The first `up` with this release still used each member's own provider.
        await stack.up();
        assert.deepEqual(await workloads(), before);
        await assertSettled(stack, { refresh: true });

        labels = { tier: "b" };
        await stack.up();
        assert.deepEqual((await plane.karmada.get("cluster", "push-0")).metadata.labels, labels);

        // If the members move while the old plane still runs, it loses its access to them and deletes no workload.
        const old = plane;
        plane = await TestPlane.deploy();
        await stack.preview();
        await stack.up();
        await assertReady();
        await old.karmada.kubectl("wait", "cluster/push-0", "--for=condition=Ready=false", "--timeout=180s");
        assert.deepEqual(await workloads(), before);
        await assertSettled(stack, { refresh: true });
    });
});
