// One plane on three nodes. docs/availability.md gives these steps to users, and the figures that these tests print.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    etcdctl,
    eventually,
    host,
    onCleanup,
    rolledParts,
    TestPlane,
    underTraffic,
} from "../support";
import { addNode, drainNode, isReady, killNode, nodeNames, retireNode, startNode } from "../support/nodes";
import type { Tally } from "../support/traffic";

const MEMBERS = ["karmada-etcd-0", "karmada-etcd-1", "karmada-etcd-2"];

/** The host takes 50 s to notice a dead node, and a request can hang for 30 s more. The rest is margin. */
const LONGEST_DISTURBANCE_SECONDS = 120;

/**
 * Until the host notices, its Services send connections to the dead pods, and Linux's connection tracking remembers
 * each of them for 120 s. A new connection from the same source port goes to the same dead pod, and finds no route.
 */
const LONGEST_STALE_CONNECTION_SECONDS = 190;
const NO_ROUTE = /connect EHOSTUNREACH/;

/** Until the host notices, its Service sends half of the new connections to a dead API server. That alone is 500 requests. */
const MOST_FAILURES = 850;

/** What the package answers for: reads fail for 7 s and writes for 10 s, until the server gives up its dead connections. */
const MOST_FAILURES_AT_A_HEALTHY_SERVER = 250;

/** How long after `start` the last request failed. Each failure begins with its time. */
function secondsOfFailures(failures: string[], start: number): number {
    const last = Math.max(start, ...failures.map((failure) => Date.parse(failure.split(" ")[0])));
    return Math.round((last - start) / 1000);
}

describe("a plane with highAvailability on three nodes, under ten reads and ten writes a second", () => {
    let plane: TestPlane;
    const during = (title: string, work: () => Promise<unknown>) => underTraffic(title, plane.outputs.kubeconfig, work);
    const nodeOf = async (pod: string): Promise<string> => (await plane.host.get("pod", pod)).spec.nodeName;
    const ask = async (pod: string, ...command: string[]) =>
        JSON.parse(await etcdctl(plane.host, [...command, "--write-out=json", "--hex"], pod));

    const podsOf = async (component: string) =>
        (await plane.host.list("pods", `--selector=app.kubernetes.io/component=${component}`)).filter(
            ({ metadata }) => !metadata.deletionTimestamp,
        );

    /** Waits until every replica is ready, and etcd has three voting members that all answer. */
    async function untilWhole(): Promise<void> {
        const check = async () => {
            for (const { metadata, spec, status } of await plane.host.list("deployments,statefulsets")) {
                assert.equal(status.readyReplicas, spec.replicas, `${metadata.name} lacks a ready replica`);
            }
            const { members } = await ask(MEMBERS[0], "member", "list");
            assert.deepEqual(members.map(({ name, isLearner }: any) => (isLearner ? "learner" : name)).sort(), MEMBERS);
            await etcdctl(plane.host, ["endpoint", "health", "--cluster"]);
        };
        await eventually(check, { seconds: 240 });
    }

    async function etcdLeader(): Promise<string> {
        for (const pod of MEMBERS) {
            const status = await etcdctl(plane.host, ["endpoint", "status", "--write-out=fields"], pod);
            if (/"MemberID" : (\d+)/.exec(status)![1] === /"Leader" : (\d+)/.exec(status)![1]) return pod;
        }
        throw new Error("etcd has no leader");
    }

    /** Gives the worst node to lose: it has etcd's leader, and the aggregated API server to which both API servers are connected. */
    async function prepareWorstNode(): Promise<string> {
        const servers = (await podsOf("apiserver")).map(({ spec }) => spec.nodeName);
        const [other, { spec }] = (await podsOf("aggregated-apiserver")).sort(
            (a, b) => Number(servers.includes(a.spec.nodeName)) - Number(servers.includes(b.spec.nodeName)),
        );
        await plane.host.kubectl("delete", "pod", other.metadata.name);
        await untilWhole();
        const { metadata } = (await podsOf("etcd")).find((pod) => pod.spec.nodeName === spec.nodeName);
        const { members } = await ask(metadata.name, "member", "list");
        const { ID } = members.find(({ name }: any) => name === metadata.name);
        await etcdctl(plane.host, ["move-leader", ID], await eventually(etcdLeader));
        return spec.nodeName;
    }

    /** A kubeconfig for one API server on another node, which is what a load balancer with health checks would choose. */
    async function kubeconfigAvoiding(node: string): Promise<string> {
        const { status } = (await podsOf("apiserver")).find(({ spec }) => spec.nodeName !== node);
        const kubeconfig = JSON.parse(plane.outputs.kubeconfig);
        Object.assign(kubeconfig.clusters[0].cluster, {
            server: `https://${status.podIP}:5443`,
            "tls-server-name": "localhost",
        });
        return JSON.stringify(kubeconfig);
    }

    function assertRecovered({ failures, requests }: Tally, lostAt: number): void {
        const assertEnded = (kind: string, ofKind: string[], limit: number) => {
            const seconds = secondsOfFailures(ofKind, lostAt);
            console.log(`      ${ofKind.length} failed with ${kind}, in the ${seconds} s after the node was lost`);
            assert.ok(seconds <= limit, ofKind.slice(-5).join("\n"));
        };
        const unrouted = failures.filter((failure) => NO_ROUTE.test(failure));
        const others = failures.filter((failure) => !NO_ROUTE.test(failure));
        assertEnded("no route", unrouted, LONGEST_STALE_CONNECTION_SECONDS);
        assertEnded("another error", others, LONGEST_DISTURBANCE_SECONDS);
        assert.ok(failures.length <= MOST_FAILURES, `${failures.length} of ${requests} requests failed`);
    }

    before(async () => {
        plane = await TestPlane.deploy({ highAvailability: true }, { podSecurity: "privileged" });
    });

    beforeEach(untilWhole);

    it("has an etcd member on each node", async () => {
        assert.deepEqual((await Promise.all(MEMBERS.map(nodeOf))).sort(), await nodeNames());
    });

    it("fails no request twice while each node is drained in turn", async () => {
        const repeatedFailures: string[] = [];
        for (const node of await nodeNames()) {
            onCleanup(() => host.kubectl("uncordon", node));
            const tally = await during(`drain of ${node}`, async () => {
                await drainNode(node);
                const left = await plane.host.list("pods", `--field-selector=spec.nodeName=${node}`);
                assert.deepEqual(left, []);
                await host.kubectl("uncordon", node);
                await untilWhole();
            });
            repeatedFailures.push(...tally.repeatedFailures);
        }
        assert.deepEqual(repeatedFailures, []);
    });

    it("loses no write when the node of etcd's leader dies, and serves again before that node is back", async () => {
        const node = await prepareWorstNode();
        const healthy = await kubeconfigAvoiding(node);
        onCleanup(() => startNode(node));
        const lostAt = Date.now();
        let direct!: Tally;
        const tally = await during("death of the leader's node", async () => {
            direct = await underTraffic("the same, at a healthy API server", healthy, async () => {
                await killNode(node);
                await delay(LONGEST_DISTURBANCE_SECONDS * 1000);
            });
            await delay((LONGEST_STALE_CONNECTION_SECONDS + 10 - LONGEST_DISTURBANCE_SECONDS) * 1000);
            assert.equal(await isReady(node), false);
            await assertWorks(plane.karmada);
        });
        assertRecovered(tally, lostAt);
        assert.ok(direct.failures.length <= MOST_FAILURES_AT_A_HEALTHY_SERVER, direct.failures.slice(-5).join("\n"));

        const { repeatedFailures } = await during("return of that node", async () => {
            await startNode(node);
            await untilWhole();
        });
        assert.deepEqual(repeatedFailures, []);
    });

    // Member 0 is the one that creates a new etcd cluster. It must not do so again when its volume is empty.
    it("loses no write when a node is retired for good, and its etcd member starts anew on another", async () => {
        const [member, survivor] = MEMBERS;
        const idOfMember = async () =>
            (await ask(survivor, "member", "list")).members.find(({ name }: any) => name === member).ID;
        const [node, earlierId] = [await nodeOf(member), await idOfMember()];
        const replacement = await addNode();
        const lostAt = Date.now();
        const tally = await during("retirement", async () => {
            await retireNode(node);
            await host.kubectl("delete", "node", node);
            await plane.host.kubectl("delete", "pvc", `plane-data-${member}`, "--wait=false");
            await plane.host.kubectl("delete", "pods", `--field-selector=spec.nodeName=${node}`, "--force");
            await eventually(async () => assert.notEqual(await idOfMember(), earlierId), { seconds: 240 });
            await untilWhole();
            console.log(`      the plane was whole again after ${Math.round((Date.now() - lostAt) / 1000)} s`);
        });
        assertRecovered(tally, lostAt);
        assert.equal(await nodeOf(member), replacement);
        await assertWorks(plane.karmada);

        const up = await plane.stack.up({ refresh: true });
        assertKeepsData(up);
        assert.deepEqual(rolledParts(up), []);
        await assertSettled(plane.stack);
    });

    describe("gets through a rollout", () => {
        /** Changes a part's pod template, and gives its pods once each of them has been replaced. */
        async function roll(part: "apiServer" | "webhook", component: string): Promise<any[]> {
            const { repeatedFailures } = await during(`rollout of ${part}`, async () => {
                const up = await plane.up({ [part]: { ...plane.args[part], podAnnotations: { rolled: "yes" } } });
                assert.deepEqual(rolledParts(up), [component]);
                await plane.host.kubectl("rollout", "status", `deployment/karmada-${component}`, "--timeout=120s");
            });
            assert.deepEqual(repeatedFailures, []);
            const pods = await podsOf(component);
            for (const { metadata } of pods) assert.equal(metadata.annotations.rolled, "yes");
            return pods;
        }

        before(async () => {
            const onePerNode = {
                topologyKey: "kubernetes.io/hostname",
                labelSelector: { matchLabels: { "app.kubernetes.io/component": "webhook" } },
            };
            const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [onePerNode] } };
            await plane.up({ apiServer: { hostNetwork: true }, webhook: { replicas: 3, affinity } });
        });

        it("of two replicas with hostNetwork", async () => {
            const pods = await roll("apiServer", "apiserver");
            assert.deepEqual(
                pods.map(({ status }) => status.podIP === status.hostIP),
                [true, true],
            );
        });

        it("of as many replicas as nodes, with a required anti-affinity", async () => {
            const pods = await roll("webhook", "webhook");
            assert.deepEqual(pods.map(({ spec }) => spec.nodeName).sort(), await nodeNames());
        });
    });
});
