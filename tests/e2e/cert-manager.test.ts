// Handing the certificates to cert-manager and back. cert-manager-renewal.test.ts waits for them to expire.
import assert from "node:assert/strict";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    describeChanges,
    eventually,
    failure,
    runCronJob,
    startSecondCluster,
    storeData,
    TestPlane,
} from "./support";
import { useCertManager } from "./support/cert-manager";
import { assertAccepted, collectCredentials, holdersOf, privateKeysOf } from "./support/keys";

const certificates = { certManager: {} };

describe("a host without cert-manager", () => {
    it("is refused before anything changes in it", async () => {
        const { cluster } = await startSecondCluster();
        const plane = await TestPlane.declare(
            { certificates, namespace: "plane" },
            { env: { KUBECONFIG: cluster.kubeconfigFile }, defaultProvider: true },
        );
        await plane.stack.setConfig({ "kubernetes:kubeconfig": cluster.kubeconfigFile });
        assert.match((await failure(plane.preview())).text, /certificates.certManager: needs cert-manager/);
        const changes = describeChanges(await failure(plane.stack.up()));
        assert.deepEqual(
            changes.filter((change) => /Namespace|ConfigMap|Secret|Service/.test(change)),
            [],
        );
    });
});

describe("a running plane", () => {
    let plane: TestPlane;
    let assertData: Awaited<ReturnType<typeof storeData>>;
    const keysOfCertManager = async () =>
        (await plane.host.list("secrets")).flatMap(({ data }) => (data?.["tls.key"] ? [atob(data["tls.key"])] : []));

    before(async () => {
        [plane] = await Promise.all([TestPlane.deploy(), useCertManager()]);
        assertData = await storeData(plane.karmada);
    });

    it("hands its certificates to cert-manager, and keeps its data and its kubeconfig", async () => {
        const { kubeconfig } = plane.outputs;
        assertKeepsData(await plane.up({ certificates }));
        assert.equal(plane.outputs.kubeconfig, kubeconfig);
        const leaves = (await plane.stack.resources()).filter(({ type }) => type.endsWith(":LocallySignedCert"));
        assert.deepEqual(
            leaves.map(({ urn }) => urn.split("::").pop()),
            ["karmada-admin"],
        );
        await assertData(plane.karmada);
        await eventually(() => assertWorks(plane.karmada));
        assert.ok((await runCronJob(plane.host, "karmada-etcd-defrag")).succeeded);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("rotates in that mode, and leaves none of the old keys", async () => {
        const old = await collectCredentials(plane.host, plane.outputs.kubeconfig);
        const oldKeys = [...(await privateKeysOf(plane.stack)), ...(await keysOfCertManager())];
        await assertAccepted(plane.host, old, true);
        for (const phase of ["Trust", "Switch", "Finish"] as const)
            await plane.up({ rotation: { generation: 2, phase } });
        await eventually(() => assertAccepted(plane.host, old, false));
        assert.deepEqual(await holdersOf(oldKeys, [plane.stack]), []);
        await eventually(() => assertWorks(plane.karmada));
    });

    it("takes its certificates back, and leaves nothing of cert-manager's", async () => {
        assertKeepsData(await plane.up({ certificates: {} }));
        await assertData(plane.karmada);
        await eventually(() => assertWorks(plane.karmada));
        assert.deepEqual(await plane.host.list("certificates.cert-manager.io,issuers.cert-manager.io"), []);
        assert.deepEqual(await keysOfCertManager(), []);
    });
});
