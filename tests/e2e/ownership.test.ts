import assert from "node:assert/strict";
import {
    ageLeaves,
    assertSettled,
    assertWorks,
    Cluster,
    describeChanges,
    failure,
    markAsJustCreated,
    storeData,
    TestPlane,
    webDeployment,
} from "./support";

describe("the objects of a plane", () => {
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    const versionsOf = async (kinds: string) =>
        (await plane.host.list(kinds)).map(({ metadata }) => `${metadata.name} ${metadata.uid} ${metadata.generation}`);

    // With this setting every provider would overwrite an existing object.
    before(
        async () =>
            (plane = await TestPlane.declare(
                {},
                { env: { PULUMI_K8S_UPSERT_EXISTING_OBJECTS: "true" }, defaultProvider: true },
            )),
    );

    it("are refused, all at once, where another installation has their names @core", async () => {
        await plane.host.kubectl("create", "service", "nodeport", "karmada-apiserver", "--tcp=5443");
        await plane.host.apply(webDeployment("karmada-scheduler", 0));
        const before = await versionsOf("services,deployments");
        for (const operation of [() => plane.preview(), () => plane.up()]) {
            const { text } = await failure(operation());
            assert.match(text, /has 2 problems/);
            for (const object of ["Service", "Deployment"]) {
                assert.match(text, new RegExp(`take over the ${object} ${plane.namespace}/karmada-.*not made by`));
            }
        }
        await plane.stack.destroy();
        assert.deepEqual(await versionsOf("services,deployments"), before);
        assert.equal((await plane.host.get("service", "karmada-apiserver")).spec.type, "NodePort");
    });

    it("are refused to a second stack with the same name and namespace @core", async () => {
        await plane.host.kubectl("delete", "services,deployments", "--all");
        delete plane.stack.automation.workspace.envVars.PULUMI_K8S_UPSERT_EXISTING_OBJECTS;
        await plane.up();
        assertData = await storeData(plane.karmada);
        const before = await versionsOf("services,deployments,statefulsets,pvc");
        const second = await TestPlane.declare({ namespace: plane.namespace });
        const refusal = new RegExp(
            `karmada-record, which belongs to another stack or component \\(${plane.outputs.clusterIdentifier}`,
        );
        assert.match((await failure(second.preview())).text, refusal);
        assert.match((await failure(second.up())).text, refusal);
        await second.stack.destroy();
        assert.deepEqual(await versionsOf("services,deployments,statefulsets,pvc"), before);
    });

    it("are created anew, around their running pods, when a killed up has left them out of the state @core", async () => {
        await markAsJustCreated(plane.host);
        const isLost = (urn: string) => /:(StatefulSet::karmada-etcd|Deployment::karmada-scheduler)$/.test(urn);
        await plane.stack.editState((resources) => {
            resources.splice(0, Infinity, ...resources.filter(({ urn }) => !isLost(urn)));
            for (const each of resources) each.dependencies = each.dependencies?.filter((urn: string) => !isLost(urn));
        });
        const pods = await versionsOf("pods");
        const { uid } = (await plane.host.get("statefulset", "karmada-etcd")).metadata;
        await plane.preview();
        assert.equal((await plane.host.get("statefulset", "karmada-etcd")).metadata.uid, uid);
        const up = await plane.up();
        assert.match(up.text, /An interrupted run left the StatefulSet/);
        assert.deepEqual(describeChanges(up), [
            "create Deployment karmada-scheduler",
            "create StatefulSet karmada-etcd",
        ]);
        assert.notEqual((await plane.host.get("statefulset", "karmada-etcd")).metadata.uid, uid);
        assert.deepEqual(await versionsOf("pods"), pods);
        await assertSettled(plane.stack);
    });

    it("cannot be destroyed, and yet are renewed and resized", async () => {
        await plane.up({ etcd: { replicas: 3 } });
        assert.match((await failure(plane.stack.destroy())).text, /protected/);
        await ageLeaves(plane.stack, 1, /etcd-member|admin$/);
        await plane.up({ etcd: { replicas: 1, storage: { size: "20Gi" } } });
        assert.equal((await plane.host.list("pvc")).length, 1);
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
        await plane.up({ protectData: false });
        await plane.stack.automation.previewDestroy();
    });
});
