import assert from "node:assert/strict";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertKeepsData,
    assertWorks,
    Cluster,
    etcdctl,
    ETCDCTL_FLAGS,
    eventually,
    failure,
    kindOf,
    objectsOf,
    runCronJob,
    storeData,
    TestPlane,
} from "./support";

describe("etcd's storage", () => {
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    const claims = async () =>
        (await plane.host.list("pvc")).map(({ metadata, status }) => `${metadata.uid} ${status.capacity.storage}`);
    const etcdWith = (replicas: number, storage: object = {}) => ({
        etcd: { replicas, quota: "32Mi", storage: { ...plane?.args.etcd?.storage, ...storage } },
    });

    before(async () => {
        plane = await TestPlane.deploy({ ...etcdWith(1, { size: "1Gi" }), encryption: { key: ENCRYPTION_KEY } });
        assertData = await storeData(plane.karmada);
    });

    it("grows the same claim, and starts to be retained, with no restart", async () => {
        const [before] = await claims();
        const up = await plane.up(etcdWith(1, { size: "2Gi", retainOnDelete: true }));
        assertKeepsData(up);
        assert.ok(!up.changes.some((step) => kindOf(step) === "StatefulSet"));
        await eventually(async () => assert.deepEqual(await claims(), [before.replace("1Gi", "2Gi")]));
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

    it("is revived by the defragmentation Job when it is full", async () => {
        const put = `etcdctl ${ETCDCTL_FLAGS.join(" ")} put /filler`;
        const script = `PATH=$PATH:/plane/tools; for i in $(seq 100); do yes | head -c 1000000 | ${put} || break; done`;
        await plane.host.kubectl("exec", "karmada-etcd-0", "--container=etcd", "--", "/plane/tools/sh", "-c", script);
        assert.match(await etcdctl(plane.host, ["alarm", "list"]), /NOSPACE/);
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
        await plane.stack.destroy();
        await plane.up();
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
    });

    it("leaves nothing once it is no longer retained", async () => {
        assertKeepsData(await plane.up(etcdWith(3, { retainOnDelete: false })));
        await plane.stack.destroy();
        await eventually(async () => assert.deepEqual(await objectsOf(plane.host), []));
    });
});
