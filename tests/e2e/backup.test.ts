import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane, KarmadaMember } from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertNoLeaks,
    assertSettled,
    assertWorks,
    Cluster,
    createBucket,
    createNamespace,
    etcdctl,
    eventually,
    failure,
    host,
    joinMember,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    run,
    runCronJob,
    sandbox,
    startSecondCluster,
    storeData,
    temporaryFolder,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import { fillEtcd, listMembers, savedName } from "./support/etcd";
import { Bucket, SecondCluster, servePrivately } from "./support/services";
import { fileOnClaim, SNAPSHOT_CLAIM, storeSecretsInEveryKind } from "./support/stored-secrets";
import { startEtcd } from "./support/standalone-etcd";

const encryption = { key: ENCRYPTION_KEY };

const volume = { claimName: SNAPSHOT_CLAIM.metadata.name };

describe("a snapshot on a volume", () => {
    it("shows no secret, and restores a working plane, although etcd was full when it was taken @core", async () => {
        const quota = "32Mi";
        const plane = await TestPlane.declare({ encryption, etcd: { quota, backup: { volume } } });
        await plane.host.apply(SNAPSHOT_CLAIM);
        await plane.up();
        const assertData = await storeData(plane.karmada);
        const secrets = await storeSecretsInEveryKind(plane.karmada);
        await fillEtcd(plane.host);
        const snapshot = savedName(await runCronJob(plane.host, "karmada-etcd-backup"));
        assert.deepEqual(secrets.readableIn(await fileOnClaim(plane.host, volume.claimName, snapshot)), []);
        const { clusterIdentifier } = plane.outputs;
        await plane.stack.unprotectAndDestroy();
        await plane.up({ etcd: { quota, restore: { volume, snapshot: "latest" } } });
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
        await secrets.assertServedBy(plane.karmada);
        assert.deepEqual(
            [plane.outputs.clusterIdentifier, plane.outputs.restoreReport.snapshot],
            [clusterIdentifier, snapshot],
        );
        assert.match((await plane.up({ etcd: { quota } })).text, /"karmada" is no longer paused/);
        assert.equal(plane.outputs.clusterIdentifier, clusterIdentifier);
        const again = plane.preview({ etcd: { quota, restore: { volume, snapshot: "latest" } } });
        assert.match((await failure(again)).text, /is for a new plane, and this one has its data already/);
    });
});

describe("the restore drill", () => {
    let bucket: Bucket;
    let s3: any;
    let second: SecondCluster;
    let original: TestPlane;
    let restored: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    let app: string;
    let snapshot: string;
    let workloads: string[];

    const labelsInMembers = async () =>
        [await host.in(app).get("deployment", "web"), await second.cluster.in(app).get("deployment", "api")].map(
            ({ metadata }) => metadata.labels.restored,
        );

    function alongside({ connection: controlPlane }: KarmadaControlPlane): void {
        const provider = new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) });
        new KarmadaMember("drill-push", { controlPlane, apiEndpoint: second.endpoint }, { providers: [provider] });
        new KarmadaMember("drill-pull", { controlPlane, mode: "Pull" });
    }

    const uidsOfWorkloads = async () =>
        [...(await host.in(app).list("pods")), ...(await second.cluster.in(app).list("deployments"))].map(
            ({ metadata }) => metadata.uid + (metadata.deletionTimestamp ?? ""),
        );
    const stored = async () => (await bucket.rclone("lsf", `s3:${bucket.name}/planes`)).split("\n").filter(Boolean);

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup("drill-pull");
        [bucket, second] = await Promise.all([createBucket(), startSecondCluster()]);
        const { name, accessKeyId, secretAccessKey } = bucket;
        const service = { ...(await servePrivately(bucket)), provider: "SeaweedFS" };
        s3 = { bucket: name, prefix: "planes", ...service, accessKeyId, secretAccessKey };
        original = await TestPlane.deploy(
            { encryption, etcd: { backup: { s3, keep: 2, schedule: "0 0 30 2 *" } } },
            { alongside },
        );
        restored = await TestPlane.declare({ encryption }, { name: "restored", alongside });
        assertData = await storeData(original.karmada);
        await propagate(original.karmada, "drill-pull", app);
        await original.karmada.in(app).apply(propagationPolicy("api", ["drill-push"]), webDeployment("api"));
        await eventually(() => second.cluster.in(app).get("deployment", "api"));
        workloads = await uidsOfWorkloads();
    });

    it("keeps the newest snapshots in S3, and other files too", async () => {
        const owner = original.outputs.clusterIdentifier.slice(-8);
        const others = [
            "notes.txt",
            `${original.namespace}_karmada_20200101T000000Z_${owner}.db`,
            `${original.namespace}_karmada_20210101T000000Z_${owner}.db`,
        ];
        for (const name of others) await bucket.rclone("touch", `s3:${bucket.name}/planes/${name}`);
        snapshot = savedName(await runCronJob(original.host, "karmada-etcd-backup"));
        assert.deepEqual(await stored(), [others[0], others[2], snapshot]);
    });

    it("fails the Job, and deletes nothing, when the credentials are wrong", async () => {
        const earlier = await stored();
        await original.host.kubectl(
            "create",
            "secret",
            "generic",
            "s3",
            "--from-literal=AWS_ACCESS_KEY_ID=wrong",
            "--from-literal=AWS_SECRET_ACCESS_KEY=wrong",
        );
        const wrong = { ...s3, accessKeyId: undefined, secretAccessKey: undefined, credentialsSecretName: "s3" };
        await assertNoLeaks(original.stack, [await original.host.logs()], [bucket.secretAccessKey]);
        await original.up({ etcd: { backup: { s3: wrong, keep: 1, schedule: "0 0 30 2 *" } } });
        const { succeeded, log } = await runCronJob(original.host, "karmada-etcd-backup");
        assert.equal(succeeded, false);
        assert.match(log, /403/);
        assert.deepEqual(await stored(), earlier);
    });

    it("leaves the workloads of push and pull members running when the whole stack is destroyed", async () => {
        await original.stack.unprotectAndDestroy();
        assert.deepEqual(await uidsOfWorkloads(), workloads);
    });

    it("starts no plane from a missing, corrupt or oversized snapshot, or with the wrong key", async () => {
        const file = join(temporaryFolder(), "corrupt.db");
        await bucket.rclone("copyto", `s3:${bucket.name}/planes/${snapshot}`, file);
        writeFileSync(file, readFileSync(file).fill(1, 50_000, 50_010));
        await bucket.rclone("copy", file, `s3:${bucket.name}/planes`);
        const large = await startEtcd();
        for (let count = 0; count < 14; count++) await large.etcdctl(["put", `/filler/${count}`], "x".repeat(1e6));
        await large.etcdctl(["snapshot", "save", file]);
        await bucket.rclone("copyto", file, `s3:${bucket.name}/planes/large.db`);
        const plane = await TestPlane.declare({ encryption: { key: Buffer.alloc(32).toString("base64") } });
        const cases = {
            "missing.db": /There is no snapshot missing.db/,
            "corrupt.db": /corrupt.db is corrupt/,
            "large.db": /needs a quota of at least 18Mi, but this plane's is 16Mi/,
            [snapshot]: /encrypted with another key/,
        };
        for (const [name, message] of Object.entries(cases)) {
            const etcd = { quota: name === "large.db" ? "16Mi" : undefined, restore: { s3, snapshot: name } };
            assert.match((await failure(plane.up({ etcd }))).text, message);
            assert.deepEqual(await plane.host.list("deployments,statefulsets"), []);
        }
    });

    it("brings back policies and Secrets under another name, and the members take over their Clusters", async () => {
        await restored.up({ etcd: { replicas: 3, restore: { s3, snapshot } } });
        const { karmada } = restored;
        await assertWorks(karmada);
        await assertData(karmada);
        assert.equal((await karmada.in(app).list("propagationpolicies")).length, 2);
        await karmada.in(app).kubectl("label", "deployments", "web", "api", "restored=yes");
        await assertSettled(restored.stack);
        assert.deepEqual(await labelsInMembers(), [undefined, undefined]);
    });

    it("never rolls the data back: not after a lost volume, nor when the Job runs again", async () => {
        const assertLater = await storeData(restored.karmada);
        await restored.karmada.in("default").kubectl("create", "configmap", "later");
        const { spec } = await restored.host.get("pvc", "plane-data-restored-etcd-0");
        await run(["rm", "-r", `${sandbox.folder}/volumes/${spec.volumeName}/etcd`]);
        await restored.host.kubectl("delete", "job", "--selector=app.kubernetes.io/component=etcd-restore");
        await restored.stack.up({ refresh: true });
        assert.match(
            await restored.host.kubectl(
                "logs",
                "--selector=app.kubernetes.io/component=etcd-restore",
                "--container=restore",
            ),
            /Nothing is restored/,
        );
        await restored.host.kubectl("delete", "pod", "restored-etcd-0");
        await eventually(
            async () => (await restored.host.get("pod", "restored-etcd-0")).status.containerStatuses[0].ready,
        );
        // A serializable read is answered from the member's own data. The API server may ask any member.
        const read = ["get", "/registry/configmaps/default/later", "--keys-only", "--consistency=s"];
        assert.match(await etcdctl(restored.host, read, "restored-etcd-0"), /later/);
        const voters = [0, 1, 2].map((ordinal) => `restored-etcd-${ordinal} voter`);
        for (const pod of ["restored-etcd-0", "restored-etcd-1"])
            assert.deepEqual(await listMembers(restored.host, pod), voters);
        await assertLater(restored.karmada);
    });

    it("goes live in one up with the members of its own stack", async () => {
        await restored.up({ etcd: { replicas: 3 } });
        await eventually(async () => assert.deepEqual(await labelsInMembers(), ["yes", "yes"]));
        assert.deepEqual(await uidsOfWorkloads(), workloads);
        await assertSettled(restored.stack);
    });
});

describe("the production example", () => {
    it("is backed up on its schedule, and a copy on a volume restores a plane whose joined member still works", async () => {
        const [bucket, namespace, app] = [await createBucket(), await createNamespace(), reserveNamespace()];
        const { name, endpoint, accessKeyId, secretAccessKey } = bucket;
        const stack = await TestStack.project("examples/production", {
            config: {
                namespace,
                bucket: name,
                s3Endpoint: endpoint,
                s3AccessKeyId: accessKeyId,
                backupSchedule: "* * * * *",
                fewerThanThreeNodes: true,
            },
            secretConfig: { encryptionKey: ENCRYPTION_KEY, s3SecretAccessKey: secretAccessKey },
        });
        const karmada = Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig);
        const pods = host.in(namespace);
        await propagate(karmada, await joinMember(karmada), app);
        await eventually(async () =>
            assert.match(await bucket.rclone("lsf", `s3:${name}/karmada`), /_karmada_.*Z_\w{8}\.db/),
        );
        await assert.rejects(stack.automation.previewDestroy(), /protected/);
        await pods.kubectl("delete", "deployments", "karmada-controller-manager", "karmada-scheduler");
        const snapshot = savedName(await runCronJob(pods, "karmada-etcd-backup"));
        await pods.kubectl("delete", "cronjobs,deployments,statefulsets", "--all");

        const plane = await TestPlane.declare({ encryption });
        await plane.host.apply(SNAPSHOT_CLAIM);
        plane.args.etcd = { restore: { volume, snapshot }, backup: { volume } };
        assert.match((await failure(plane.up())).text, /There is no snapshot/);
        const folder = `${sandbox.folder}/volumes/${(await plane.host.get("pvc", "snapshots")).spec.volumeName}`;
        await bucket.rclone("copy", `s3:${name}/karmada/${snapshot}`, folder);
        await plane.up();
        await plane.up({ etcd: { backup: { volume } } });

        await plane.karmada.in(app).kubectl("scale", "deployment/web", "--replicas=2");
        await eventually(async () => (await host.in(app).get("deployment", "web")).spec.replicas === 2);
        const saved = savedName(await runCronJob(plane.host, "karmada-etcd-backup"));
        assert.match(await run(["etcdutl", "snapshot", "status", join(folder, saved)]), / MB/);
    });
});
