import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertKeepsData,
    assertWorks,
    Cluster,
    etcdctl,
    eventually,
    failure,
    kindOf,
    objectsOf,
    rolledParts,
    runCronJob,
    storeData,
    TestPlane,
} from "./support";
import { fillEtcd, listMembers } from "./support/etcd";

describe("etcd's storage", () => {
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    const claims = async () =>
        (await plane.host.list("pvc")).map(({ metadata, status }) => `${metadata.uid} ${status.capacity.storage}`);
    const etcdWith = (replicas: number, storage: object = {}, more: object = {}) => ({
        etcd: { ...plane?.args.etcd, replicas, storage: { ...plane?.args.etcd?.storage, ...storage }, ...more },
    });

    before(async () => {
        plane = await TestPlane.deploy({ ...etcdWith(1, { size: "256Mi" }), encryption: { key: ENCRYPTION_KEY } });
        assertData = await storeData(plane.karmada);
    });

    it("gives new members all the data, and keeps it when they leave again @core", async () => {
        assertKeepsData(await plane.up(etcdWith(3)));
        const pods = [0, 1, 2].map((ordinal) => `karmada-etcd-${ordinal}`);
        assert.deepEqual(
            await listMembers(plane.host),
            pods.map((pod) => `${pod} voter`),
        );
        const secretsOn = (pod: string) =>
            etcdctl(
                plane.host,
                ["get", "/registry/secrets/default/", "--prefix", "--keys-only", "--consistency=s"],
                pod,
            );
        for (const pod of pods) assert.match(await secretsOn(pod), /default\/data/);
        await plane.up(etcdWith(1));
        assert.deepEqual(await listMembers(plane.host), ["karmada-etcd-0 voter"]);
        await eventually(() => assertData(plane.karmada));
    });

    it("grows the same claim, and restarts for the default quota that grows with it", async () => {
        const [before] = await claims();
        assert.deepEqual(rolledParts(await plane.preview(etcdWith(1, { size: "320Mi" }))), ["etcd"]);
        // The tests below need the readiness probe that etcd has without its metrics listener.
        assertKeepsData(await plane.up(etcdWith(1, { size: "320Mi" }, { metrics: { enabled: false } })));
        await eventually(async () => assert.deepEqual(await claims(), [before.replace("256Mi", "320Mi")]));
        const [{ Status }] = JSON.parse(await etcdctl(plane.host, ["endpoint", "status", "--write-out=json"]));
        assert.equal(Status.dbSizeQuota, 80 * 2 ** 20);
        await eventually(() => assertData(plane.karmada));
    });

    it("grows under an explicit quota, and starts to be retained, with no restart", async () => {
        const [before] = await claims();
        const up = await plane.up(etcdWith(1, { size: "2Gi", retainOnDelete: true }, { quota: "80Mi" }));
        assertKeepsData(up);
        assert.deepEqual(rolledParts(up), []);
        await eventually(async () => assert.deepEqual(await claims(), [before.replace("320Mi", "2Gi")]));
    });

    it("refuses at preview a smaller size, another class, and a restore into it", async () => {
        const { etcd } = etcdWith(1, { size: "1Gi", className: "fast" });
        const { text } = await failure(
            plane.preview({ etcd: { ...etcd, restore: { snapshot: "old.db", volume: { claimName: "backups" } } } }),
        );
        assert.match(text, /etcd.storage.size = "1Gi": is less than the claims have/);
        assert.match(text, /etcd.storage.className = "fast": would replace etcd's volumes/);
        assert.match(text, /etcd.restore.snapshot = "old.db": is for a new plane/);
    });

    it("still serves reads when it is full, and is revived by the defragmentation Job", async () => {
        await fillEtcd(plane.host);
        // Wait longer than a failing readiness probe would take to remove the pod from its Service.
        await delay(15_000);
        assert.equal((await plane.host.get("pod", "karmada-etcd-0")).status.containerStatuses[0].ready, true);
        await assertData(plane.karmada);
        assert.equal((await runCronJob(plane.host, "karmada-etcd-defrag")).succeeded, true);
        assert.equal(await etcdctl(plane.host, ["alarm", "list"]), "");
        await eventually(() => assertWorks(plane.karmada));
    });

    it("completes a resize that was killed, and a claim left from it brings back no stale data", async () => {
        plane.args = { ...plane.args, ...etcdWith(3) };
        let killed: Promise<void> | undefined;
        await failure(
            plane.stack.up({
                onStep: (step) => void (kindOf(step) === "StatefulSet" && (killed ??= plane.stack.kill())),
            }),
        );
        await killed;
        await plane.stack.automation.refresh({ clearPendingCreates: true });
        await plane.up();
        await plane.karmada.in("default").kubectl("create", "configmap", "stale");
        await plane.up(etcdWith(1));
        assert.equal((await claims()).length, 3);
        await plane.karmada.in("default").kubectl("delete", "configmap", "stale");
        await plane.up(etcdWith(3));
        for (const pod of ["karmada-etcd-1", "karmada-etcd-2"]) {
            assert.equal(
                await etcdctl(plane.host, ["get", "/registry/configmaps/default/stale", "--consistency=s"], pod),
                "",
            );
            assert.match(
                await etcdctl(plane.host, ["get", "/filler", "--keys-only", "--consistency=s"], pod),
                /filler/,
            );
        }
    });

    it("comes back with its data when the plane is destroyed and made again", async () => {
        await plane.stack.unprotectAndDestroy();
        await plane.up();
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
    });

    it("leaves nothing once it is no longer retained", async () => {
        assertKeepsData(await plane.up(etcdWith(3, { retainOnDelete: false })));
        await plane.stack.unprotectAndDestroy();
        await eventually(async () => assert.deepEqual(await objectsOf(plane.host), []));
    });
});
