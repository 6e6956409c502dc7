// These tests count failed requests, so no other test file may run on the machine at the same time.
import assert from "node:assert/strict";
import type { KarmadaControlPlaneArgs } from "../../../index";
import {
    ageLeaves,
    etcdctl,
    eventually,
    joinMember,
    rolledParts,
    run,
    sandbox,
    TestPlane,
    underTraffic,
} from "../support";
import type { Tally } from "../support/traffic";
import { hasCrdsOf119 } from "../support/upgrade";

const withReplicas = (replicas: number, cpu?: string): KarmadaControlPlaneArgs => {
    const part = { replicas, ...(cpu && { resources: { requests: { cpu } } }) };
    return {
        apiServer: part,
        aggregatedApiServer: part,
        webhook: part,
        kubeControllerManager: part,
        controllerManager: part,
        scheduler: part,
    };
};

/** What the API server reports when a stopping webhook pod closes a connection during a call. */
const CLOSED_BY_WEBHOOK =
    /failed calling webhook.*(EOF|reset by peer|closed idle connection|broken pipe|use of closed network connection)/;

function assertNoneFailedTwice({ repeatedFailures }: Tally): void {
    assert.deepEqual(repeatedFailures, []);
}

describe("under ten reads and ten writes a second", () => {
    let plane: TestPlane;
    const during = (title: string, work: () => Promise<unknown>) => underTraffic(title, plane.outputs.kubeconfig, work);
    const change = (part: "apiServer" | "webhook" | "aggregatedApiServer", fields: object) => ({
        [part]: { ...plane.args[part], ...fields },
    });
    const movedPorts = (by: number) => ({
        ...change("apiServer", { port: 5443 + by }),
        ...change("webhook", { port: 8443 + by }),
        ...change("aggregatedApiServer", { port: 7443 + by }),
    });

    /**
     * The API server keeps HTTP/1.1 connections to a webhook pod, and a call fails if the terminating pod closes its
     * connection at that moment. Neither program has a setting that prevents this, so one call may fail for each
     * replaced pod. Such a call stores nothing, and must succeed when it is repeated.
     */
    async function assertNoOutage(title: string, work: () => Promise<unknown>): Promise<void> {
        const webhookPods = async () =>
            (await plane.host.list("pods", "--selector=app.kubernetes.io/component=webhook"))
                .filter(({ metadata }) => !metadata.deletionTimestamp)
                .map(({ metadata }) => metadata.uid);
        const earlier = await webhookPods();
        const tally = await during(title, work);
        const later = await webhookPods();
        const replaced = earlier.filter((uid) => !later.includes(uid)).length;
        assertNoneFailedTwice(tally);
        const { failures } = tally;
        assert.deepEqual(
            failures.filter((failure) => !CLOSED_BY_WEBHOOK.test(failure)),
            [],
        );
        assert.ok(failures.length <= replaced, `${replaced} webhook pods were replaced, but:\n${failures.join("\n")}`);
    }

    async function assertMembers(count: number): Promise<void> {
        const { members } = JSON.parse(await etcdctl(plane.host, ["member", "list", "--write-out=json"]));
        assert.deepEqual(
            members.map(({ name, isLearner }: any) => (isLearner ? "learner" : name)).sort(),
            Array.from({ length: count }, (_, ordinal) => `karmada-etcd-${ordinal}`),
        );
    }

    before(async () => {
        plane = await TestPlane.deploy({ version: "v1.18.2" });
        await joinMember(plane.karmada);
    });

    describe("a plane with one replica of each part", () => {
        it("fails no request twice through a new SAN and new listening ports", async () => {
            const tally = await during("1 replica, SAN and ports", () =>
                plane.up({ ...movedPorts(1), apiServer: { port: 5444, certSans: ["a.example"] } }),
            );
            assertNoneFailedTwice(tally);
        });

        // Requests fail while the only etcd member restarts, so this test checks only that acknowledged writes survive.
        it("loses no write through a new generation of keys, which restarts etcd", async () => {
            await during("1 replica, new keys", () => plane.up({ certificates: { generation: 2 } }));
        });

        for (const [from, to] of [
            [1, 3],
            [3, 5],
            [5, 3],
            [3, 1],
        ]) {
            it(`fails no request twice while etcd goes from ${from} to ${to} members`, async () => {
                assertNoneFailedTwice(
                    await during(`etcd ${from} to ${to}`, () => plane.up({ etcd: { replicas: to } })),
                );
                await assertMembers(to);
                await eventually(async () => assert.equal((await plane.host.list("pvc")).length, to));
            });
        }
    });

    describe("a plane with two replicas of each part and three etcd members", () => {
        before(async () => {
            await plane.up({ ...withReplicas(2), etcd: { replicas: 3 } });
        });

        it("fails no request through a new SAN", async () => {
            const { failures } = await during("SAN", async () => {
                assert.deepEqual(rolledParts(await plane.up(change("apiServer", { certSans: ["b.example"] }))), [
                    "apiserver",
                ]);
            });
            assert.deepEqual(failures, []);
        });

        it("has no outage through an upgrade from Karmada 1.18 to 1.19", async () => {
            await assertNoOutage("upgrade", () => plane.up({ version: "v1.19.2" }));
            assert.equal(await hasCrdsOf119(plane.karmada), true);
        });

        it("has no outage through new listening ports", async () => {
            await assertNoOutage("ports", () => plane.up(movedPorts(2)));
        });

        it("has no outage through new resources", async () => {
            await assertNoOutage("resources", () => plane.up(withReplicas(2, "60m")));
        });

        it("fails no request twice through a renewal of etcd's certificate", async () => {
            await ageLeaves(plane.stack, 1, /etcd-member/);
            const tally = await during("etcd renewal", async () =>
                assert.deepEqual(rolledParts(await plane.up()), ["etcd"]),
            );
            assertNoneFailedTwice(tally);
        });

        it("goes on while a member is killed and loses its data, and that member rejoins by itself", async () => {
            const { spec } = await plane.host.get("pvc", "plane-data-karmada-etcd-0");
            const idOfFirst = async () =>
                /(\w+), started, karmada-etcd-0/.exec(
                    await etcdctl(plane.host, ["member", "list"], "karmada-etcd-1"),
                )![1];
            const earlier = await idOfFirst();
            const tally = await during("lost member", async () => {
                await plane.host.kubectl("delete", "pod", "karmada-etcd-0", "--force", "--grace-period=0");
                await run(["rm", "-r", `${sandbox.folder}/volumes/${spec.volumeName}/etcd`]);
                await plane.karmada.in("default").kubectl("create", "configmap", "meanwhile");
                await eventually(async () => assert.notEqual(await idOfFirst(), earlier));
                await eventually(() => assertMembers(3));
            });
            assertNoneFailedTwice(tally);
        });

        it("has a disruption budget for each part that lets one pod go", async () => {
            await eventually(async () => {
                assert.deepEqual(
                    (await plane.host.list("pdb")).map(({ status }) => status.disruptionsAllowed),
                    Array(7).fill(1),
                );
            });
        });
    });
});
