// A plane that encrypts only Secrets comes to encrypt every kind, and its snapshots from before and after restore.
import assert from "node:assert/strict";
import * as workingTree from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createNamespace,
    eventually,
    failure,
    host,
    joinMember,
    rolledParts,
    runCronJob,
    startSecondCluster,
    TestPlane,
    TestStack,
} from "./support";
import { savedName } from "./support/etcd";
import { killUp } from "./support/keys";
import {
    fileOnClaim,
    KINDS,
    SECRETS_NAMESPACE,
    SNAPSHOT_CLAIM,
    StoredSecrets,
    storeSecretsInEveryKind,
} from "./support/stored-secrets";
import { policyWithPurgeMode } from "./support/upgrade";

describe("a plane of release 0.2.0", () => {
    const encryption = { key: ENCRYPTION_KEY };
    const volume = { claimName: SNAPSHOT_CLAIM.metadata.name };
    const backup = { volume, schedule: "0 0 1 1 *" };
    let [released, karmada]: (typeof workingTree)[] = [];
    let [pods, plane, member]: Cluster[] = [];
    let [namespace, oldSnapshot, newSnapshot]: string[] = [];
    let stack: TestStack;
    let restored: TestPlane;
    let secrets: StoredSecrets;
    let unchanged: string[];

    const takeSnapshot = async (name = "karmada") => savedName(await runCronJob(pods, `${name}-etcd-backup`));
    const readableIn = async (snapshot: string) =>
        secrets.readableIn(await fileOnClaim(pods, volume.claimName, snapshot));
    const copiesInMember = () =>
        member.in(SECRETS_NAMESPACE).list("secrets,configmaps,deployments", "--field-selector=metadata.name=a");
    /** What would change if Karmada sent anything to the member. A Deployment's status changes by itself. */
    const versions = async () =>
        [...(await copiesInMember()), ...(await plane.list("works", "--all-namespaces"))].map(
            ({ kind, metadata }) => `${kind} ${metadata.uid} ${metadata.generation ?? metadata.resourceVersion}`,
        );

    before(async () => {
        [released, namespace, { cluster: member }] = await Promise.all([
            buildRelease("0.2.0"),
            createNamespace(),
            startSecondCluster(),
        ]);
        [karmada, pods] = [released, host.in(namespace)];
        await pods.apply(SNAPSHOT_CLAIM);
        stack = await TestStack.inline(() => ({
            kubeconfig: new karmada.KarmadaControlPlane("karmada", {
                namespace,
                version: "v1.18.2",
                encryption,
                etcd: { backup },
            }).kubeconfig,
        }));
        plane = Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig);
        await joinMember(plane, member);
        secrets = await storeSecretsInEveryKind(plane);
        await eventually(async () => (await copiesInMember()).length === 3);
        await plane.apply(policyWithPurgeMode("Immediately"));
        oldSnapshot = await takeSnapshot();
        assert.deepEqual(await readableIn(oldSnapshot), KINDS);
        unchanged = await versions();
        restored = await TestPlane.declare({ namespace, encryption }, { name: "restored" });
    });

    it("gets the keys for every kind in a first up, which encrypts nothing new and asks for a second", async () => {
        karmada = workingTree;
        await killUp(stack);
        assert.match((await stack.preview()).text, /Run `up` once more afterwards, with no edit/);
        const first = await stack.up();
        assert.match(first.text, /Run `up` once more/);
        assertKeepsData(first);
        const snapshot = await takeSnapshot();
        assert.deepEqual(await readableIn(snapshot), KINDS);
    });

    it("cannot go back to release 0.2.0", async () => {
        karmada = released;
        const { text } = await failure(stack.preview()).finally(() => (karmada = workingTree));
        assert.match(text, /a newer release of this package has changed/);
    });

    it("shows no secret in etcd's database or in a snapshot after the second, even if that was killed once", async () => {
        assert.deepEqual(rolledParts(await stack.preview()), ["aggregated-apiserver", "apiserver"]);
        await killUp(stack);
        assert.match((await stack.up()).text, /every kind is encrypted/);
        assert.deepEqual(
            secrets.readableIn(await fileOnClaim(pods, "plane-data-karmada-etcd-0", "etcd/member/snap/db")),
            [],
        );
        newSnapshot = await takeSnapshot();
        assert.deepEqual(await readableIn(newSnapshot), []);
        await secrets.assertServedBy(plane);
        assert.deepEqual(await versions(), unchanged);
        await assertSettled(stack);
    });

    it("has snapshots that record their release, and still get the check for the values that a later one removes", async () => {
        const other = await TestPlane.declare({ namespace, encryption }, { name: "later" });
        const { text } = await failure(other.up({ etcd: { restore: { volume, snapshot: newSnapshot } } }));
        assert.match(text, /propagationpolicies default\/outdated: .* is Immediately; use Directly/);
        await other.stack.unprotectAndDestroy();
    });

    it("has older snapshots, which are checked for the values that a later release removes", async () => {
        await pods.kubectl("delete", "deployments,statefulsets,cronjobs", "--all");
        const etcd = { restore: { volume, snapshot: oldSnapshot }, backup };
        const { text } = await failure(restored.up({ version: "v1.19.2", etcd }));
        assert.match(text, /propagationpolicies default\/outdated: .* is Immediately; use Directly/);
        assert.deepEqual(
            (await pods.list("deployments")).map(({ metadata }) => metadata.name),
            ["restored-apiserver"],
        );
    });

    it("has older snapshots, which restore into their own release and are encrypted there", async () => {
        await restored.up({ version: "v1.18.2" });
        plane = restored.karmada;
        await assertWorks(plane);
        await secrets.assertServedBy(plane);
        assert.deepEqual(await readableIn(await takeSnapshot("restored")), []);
        assert.deepEqual(await versions(), unchanged);
        await assertSettled(restored.stack);
    });

    it("restores into 1.19 once its policy is changed, and that plane's snapshot does not restore into 1.18", async () => {
        await restored.karmada.apply(policyWithPurgeMode("Directly"));
        const etcd = { restore: { volume, snapshot: await takeSnapshot("restored") }, backup };
        await pods.kubectl("delete", "deployments,statefulsets,cronjobs", "--all");
        const newer = await TestPlane.deploy({ namespace, encryption, etcd }, { name: "newer" });
        await assertWorks(newer.karmada);
        await secrets.assertServedBy(newer.karmada);

        const restore = { volume, snapshot: await takeSnapshot("newer") };
        const older = await TestPlane.declare({ namespace, encryption, etcd: { restore } }, { name: "older" });
        assert.match(
            (await failure(older.up({ version: "v1.18.2" }))).text,
            /whose version was v1.19.2, and this plane's is v1.18.2/,
        );
    });
});
