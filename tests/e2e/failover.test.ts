import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember, KarmadaPropagation } from "../../index";
import {
    assertSettled,
    eventually,
    host,
    joinMember,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import type { SecondCluster } from "./support/services";

const TAINT = "karmada-pulumi/member-down";
/** The member that stays up. It is the host cluster, joined as a pull member. */
const SURVIVOR = "failover-pull";

describe("a plane with failover, a push member and a pull member", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let victim: string;
    let app: string;

    async function taintsOf(member: string): Promise<string[]> {
        const { spec } = await plane.karmada.get("cluster", member);
        return (spec.taints ?? []).map(({ key }: any) => key);
    }

    async function placementOf(name: string): Promise<Record<string, number>> {
        const { spec } = await plane.karmada.in(app).get("resourcebinding", `${name}-deployment`);
        return Object.fromEntries(
            spec.clusters.filter(({ replicas }: any) => replicas).map(({ name, replicas }: any) => [name, replicas]),
        );
    }

    /** Propagates a Deployment with two replicas, one in each member. */
    async function divide(name: string, clusterTolerations?: object[]): Promise<void> {
        const replicaScheduling = { replicaSchedulingType: "Divided", replicaDivisionPreference: "Weighted" };
        const spec = {
            resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", name }],
            placement: { replicaScheduling, clusterTolerations },
        };
        const policy = {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "PropagationPolicy",
            metadata: { name },
            spec,
        };
        await plane.karmada.in(app).apply(policy, webDeployment(name, 2));
        await eventually(async () => assert.deepEqual(await placementOf(name), { [SURVIVOR]: 1, [victim]: 1 }));
        await eventually(() => second.cluster.in(app).get("deployment", name));
    }

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup(SURVIVOR);
        second = await startSecondCluster();
        plane = await TestPlane.deploy(
            {
                failover: { afterSeconds: 20 },
                controllerManager: { extraArgs: ["--cluster-status-update-frequency=2s"] },
            },
            {
                alongside: ({ connection }) =>
                    void new KarmadaMember(SURVIVOR, { controlPlane: connection, mode: "Pull" }),
            },
        );
        victim = await joinMember(plane.karmada, second.cluster);
        await eventually(async () => assert.deepEqual(await taintsOf(victim), []));
        await plane.karmada.kubectl("create", "namespace", app);
        await divide("web");
        await divide("tolerant", [{ key: TAINT, operator: "Exists", effect: "NoExecute" }]);
        const settings = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" } };
        await plane.karmada.in(app).apply(settings);
        const team = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(plane.outputs.connection);
            const placement = { clusterAffinity: { clusterNames: [victim] } };
            new KarmadaPropagation("settings", { controlPlane, namespace: app, resources: [settings], placement });
        });
        await team.up();
    });

    it("moves the replicas of a member that is killed, and not before afterSeconds", async () => {
        const killedAt = Date.now();
        second.kill();
        await eventually(async () => assert.deepEqual(await placementOf("web"), { [SURVIVOR]: 2 }));
        const { spec } = await plane.karmada.get("cluster", victim);
        const seconds = (Date.parse(spec.taints.find(({ key }: any) => key === TAINT).timeAdded) - killedAt) / 1000;
        console.log(`      tainted after ${seconds} s, moved after ${(Date.now() - killedAt) / 1000} s`);
        // The taint's timestamp is truncated to whole seconds, so allow one second less.
        assert.ok(seconds >= 19, `The member was tainted after ${seconds} s`);
        await eventually(async () => (await host.in(app).get("deployment", "web")).status.readyReplicas === 2);
    });

    it("taints a pull member while its agent is silent, and removes the taint when it is back", async () => {
        const scaleAgent = (replicas: number) =>
            host
                .in("karmada-cluster")
                .kubectl(
                    "scale",
                    "deployment",
                    `--selector=app.kubernetes.io/instance=${SURVIVOR}`,
                    `--replicas=${replicas}`,
                );
        await scaleAgent(0);
        await eventually(async () => (await taintsOf(SURVIVOR)).includes(TAINT));
        await scaleAgent(1);
        await eventually(async () => assert.deepEqual(await taintsOf(SURVIVOR), []));
        // No other member could take the replicas meanwhile, so the old copy must still run.
        assert.equal((await host.in(app).get("deployment", "web")).status.readyReplicas, 2);
    });

    it("leaves a workload that tolerates the taint where it is", async () => {
        assert.deepEqual(await placementOf("tolerant"), { [SURVIVOR]: 1, [victim]: 1 });
    });

    it("leaves the resources of a KarmadaPropagation in their only member", async () => {
        const { spec } = await plane.karmada.in(app).get("resourcebinding", "settings-configmap");
        assert.deepEqual([spec.clusters, spec.gracefulEvictionTasks], [[{ name: victim }], undefined]);
    });

    it("removes its policy and its taints, and no other taint, when it is switched off", async () => {
        const taint = { key: "maintenance", effect: "NoSchedule" };
        const patch = JSON.stringify([{ op: "add", path: "/spec/taints/0", value: taint }]);
        await plane.karmada.kubectl("patch", "cluster", victim, "--type=json", `--patch=${patch}`);
        await plane.up({ failover: { enabled: false } });
        assert.deepEqual(await plane.karmada.list("clustertaintpolicies"), []);
        assert.deepEqual((await taintsOf(victim)).sort(), ["cluster.karmada.io/not-ready", "maintenance"]);
        await assertSettled(plane.stack);
    });
});
