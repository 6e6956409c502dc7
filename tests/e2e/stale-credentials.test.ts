// With failover, a member whose credentials are stale must keep its workloads, and one that is down must lose them.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember } from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertSettled,
    eventually,
    failure,
    host,
    joinMember,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import type { SecondCluster } from "./support/services";

const TAINT = "karmada-pulumi/member-down";
const PULLED = "stale-pull";

describe("a plane with failover, and members whose credentials become stale", () => {
    let plane: TestPlane;
    let members: TestStack;
    let [revoked, dying]: (SecondCluster & { name: string })[] = [];
    let app: string;

    const taintsOf = async (member: string): Promise<string[]> =>
        ((await plane.karmada.get("cluster", member)).spec.taints ?? []).map(({ key }: any) => key);

    /** Each member has one Deployment, with the member's name. */
    async function holdsItsWorkload(member: string): Promise<boolean> {
        const { spec } = await plane.karmada.in(app).get("resourcebinding", `${member}-deployment`);
        return spec.clusters?.length === 1 && !spec.gracefulEvictionTasks?.length;
    }

    /** Waits until Karmada finds the members not Ready, and gives those from which it then evicts. */
    async function evictedAmong(...names: string[]): Promise<string[]> {
        for (const name of names) {
            await eventually(async () => (await taintsOf(name)).some((key) => key.startsWith("cluster.karmada.io/")));
        }
        await delay(10_000);
        const isKept = async (name: string) => !(await taintsOf(name)).includes(TAINT) && holdsItsWorkload(name);
        const kept = await Promise.all(names.map(isKept));
        return names.filter((_, index) => !kept[index]);
    }

    async function updateMembers(): Promise<void> {
        await members.up();
        await eventually(async () => assert.deepEqual(await taintsOf(PULLED), []));
    }

    async function startMember(): Promise<SecondCluster & { name: string }> {
        const second = await startSecondCluster();
        return { ...second, name: await joinMember(plane.karmada, second.cluster) };
    }

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup(PULLED);
        plane = await TestPlane.deploy({
            failover: { afterSeconds: 20 },
            controllerManager: { extraArgs: ["--cluster-status-update-frequency=3s"] },
            encryption: { key: ENCRYPTION_KEY },
            etcd: { storage: { retainOnDelete: true } },
            protectData: false,
        });
        members = await TestStack.inline(() => {
            new KarmadaMember(PULLED, { controlPlane: pulumi.secret(plane.outputs.connection), mode: "Pull" });
        });
        await members.up();
        revoked = await startMember();
        dying = await startMember();
        await plane.karmada.kubectl("create", "namespace", app);
        for (const name of [PULLED, revoked.name, dying.name]) {
            await plane.karmada.in(app).apply(propagationPolicy(name, [name]), webDeployment(name));
            await eventually(() => holdsItsWorkload(name));
        }
    });

    // A restore and a lost state both come to this: the data of a plane, with new keys.
    it("evicts only from the member that is down when a new plane starts on the old data @core", async () => {
        await plane.stack.destroy();
        await revoked.cluster.in("karmada-cluster").kubectl("delete", "secrets", "--all");
        dying.kill();
        await plane.up();
        const evicted = await evictedAmong(PULLED, revoked.name, dying.name);
        revoked.kill();
        await updateMembers();
        assert.deepEqual(evicted, [dying.name]);
    });

    it("evicts nothing from a pull member that still dials the old port", async () => {
        await plane.up({ apiServer: { service: { port: 8443 } } });
        const evicted = await evictedAmong(PULLED);
        await updateMembers();
        assert.deepEqual(evicted, []);
        await assertSettled(plane.stack);
    });

    it("refuses a Switch that would cut off a pull member, and evicts nothing if that member is skipped", async () => {
        await plane.up({ rotation: { generation: 2, phase: "Trust" } });
        const rotation = { generation: 2, phase: "Switch" } as const;
        const refusal = await failure(plane.preview({ rotation })).catch((error) => ({ text: String(error) }));
        await plane.up({ rotation: { ...rotation, skipMembers: [PULLED] } });
        const evicted = await evictedAmong(PULLED);
        await updateMembers();
        assert.deepEqual(evicted, []);
        assert.match(refusal.text, /would cut off the pull member "stale-pull"/);
    });

    it("evicts from a pull member with current keys that goes down while the plane takes the next step", async () => {
        const finishing = plane.up({ rotation: { generation: 2, phase: "Finish" } });
        await host.in("karmada-cluster").kubectl("scale", "deployment", `${PULLED}-agent`, "--replicas=0");
        await finishing;
        assert.deepEqual(await evictedAmong(PULLED), [PULLED]);
    });
});
