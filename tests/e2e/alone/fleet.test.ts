// Twenty API servers leave little of a small machine, so this file runs alone. It prints how long each `up` took.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember } from "../../../index";
import { ENCRYPTION_KEY } from "../../unit/support/samples";
import {
    createBucket,
    eventually,
    propagationPolicy,
    runCronJob,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "../support";
import type { SecondCluster } from "../support/services";

const MEMBERS = 20;

describe(`a fleet of ${MEMBERS} push members`, () => {
    const encryption = { key: ENCRYPTION_KEY };
    const members: SecondCluster[] = [];
    let plane: TestPlane;
    let stack: TestStack;
    let declared = members;

    async function restarts(): Promise<number> {
        const [pod] = await plane.host.list("pods", "--selector=app.kubernetes.io/component=controller-manager");
        return pod.status.containerStatuses[0].restartCount;
    }

    /** Runs `up`, and gives how often the controller manager restarted during it. */
    async function up(title: string): Promise<number> {
        const [before, started] = [await restarts(), Date.now()];
        await stack.up();
        console.log(`      ${title}: ${Math.round((Date.now() - started) / 1000)} s`);
        return (await restarts()) - before;
    }

    async function assertAllReady(): Promise<void> {
        const clusters = await plane.karmada.list("clusters");
        const isReady = ({ type, status }: any) => type === "Ready" && status === "True";
        assert.equal(clusters.filter(({ status }) => status.conditions.some(isReady)).length, MEMBERS);
    }

    /** The uid of each member's copy of the Deployment, once all copies have the given label. */
    async function copies(label: string): Promise<string[]> {
        await plane.karmada.in("default").kubectl("label", "deployment", "web", `${label}=yes`);
        const uids = [];
        for (const { cluster } of members) {
            uids.push(
                await eventually(
                    async () => (await cluster.in("default").list("deployments", "-l", label))[0].metadata.uid,
                ),
            );
        }
        return uids;
    }

    it("joins, follows a restore of its plane, and leaves, each in one `up`", async function () {
        this.timeout(2_400_000);
        const { name, endpoint, accessKeyId, secretAccessKey } = await createBucket();
        const s3 = { bucket: name, endpoint, accessKeyId, secretAccessKey };
        while (members.length < MEMBERS)
            members.push(...(await Promise.all([startSecondCluster(), startSecondCluster()])));
        plane = await TestPlane.deploy({ encryption, etcd: { backup: { s3, schedule: "0 0 1 1 *" } } });
        stack = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(plane.outputs.connection);
            declared.forEach(({ kubeconfig, endpoint: apiEndpoint }, index) => {
                const providers = [new k8s.Provider(`push-${index}`, { kubeconfig: pulumi.secret(kubeconfig) })];
                new KarmadaMember(
                    `push-${index}`,
                    { controlPlane, apiEndpoint, separateImpersonator: false },
                    { providers },
                );
            });
        });

        assert.equal(await up("Joining"), 0);
        await assertAllReady();
        const names = members.map((_, index) => `push-${index}`);
        await plane.karmada.in("default").apply(propagationPolicy("web", names), webDeployment("web"));
        const before = await copies("joined");

        const { log } = await runCronJob(plane.host, "karmada-etcd-backup");
        const snapshot = /Saved (\S+)/.exec(log)?.[1] ?? assert.fail(log);
        await plane.stack.unprotectAndDestroy();
        plane = await TestPlane.deploy({ encryption, etcd: { restore: { s3, snapshot } } });
        await plane.up({ etcd: {} });
        assert.equal(await up("Following the restore"), 1);
        await assertAllReady();
        assert.deepEqual(await copies("restored"), before);

        declared = [];
        assert.equal(await up("Leaving"), 0);
        assert.deepEqual(await plane.karmada.list("clusters"), []);
        for (const [index, { cluster }] of members.entries()) {
            assert.deepEqual(await cluster.in("karmada-cluster").list("secrets"), []);
            assert.equal((await cluster.in("default").get("deployment", "web")).metadata.uid, before[index]);
        }
    });
});
