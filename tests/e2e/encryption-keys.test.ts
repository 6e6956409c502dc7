// Replacing the key that encrypts the objects in etcd.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { encryptionKeyName } from "../../components/pki/encryption";
import {
    assertNoLeaks,
    assertSettled,
    createBucket,
    etcdctl,
    eventually,
    failure,
    joinMember,
    runCronJob,
    startSecondCluster,
    storeData,
    TestPlane,
} from "./support";
import { savedName } from "./support/etcd";
import { killUp } from "./support/keys";

describe("a new encryption key", () => {
    const [oldKey, newKey] = [32, 32].map((length) => randomBytes(length).toString("base64"));
    let plane: TestPlane;
    let s3: any;
    let snapshot: string;
    let assertData: Awaited<ReturnType<typeof storeData>>;
    let versionsInMember: () => Promise<string[]>;
    let unchanged: string[];

    /** The names of the keys under which etcd holds objects. The allocation maps of Services are never encrypted. */
    async function keysInEtcd({ host }: TestPlane): Promise<string[]> {
        const { kvs } = JSON.parse(await etcdctl(host, ["get", "/registry/", "--prefix", "--write-out=json"]));
        const objects = kvs.filter(({ key }: any) => !atob(key).startsWith("/registry/ranges/"));
        assert.ok(objects.length >= 60);
        const keyOf = ({ key, value }: any) => /^k8s:enc:secretbox:v1:([^:]+)/.exec(atob(value))?.[1] ?? atob(key);
        return [...new Set<string>(objects.map(keyOf))];
    }

    before(async () => {
        const [{ name, endpoint, accessKeyId, secretAccessKey }, second] = await Promise.all([
            createBucket(),
            startSecondCluster(),
        ]);
        s3 = { bucket: name, endpoint, accessKeyId, secretAccessKey };
        plane = await TestPlane.deploy({
            encryption: { key: oldKey },
            etcd: { backup: { s3, schedule: "0 0 1 1 *" } },
        });
        await joinMember(plane.karmada, second.cluster);
        assertData = await storeData(plane.karmada);
        await plane.karmada.kubectl("create", "namespace", "app");
        const secrets = Array.from({ length: 30 }, (_, index) => ({
            ...{ apiVersion: "v1", kind: "Secret", metadata: { name: `secret-${index}` } },
            ...{ immutable: index === 0, stringData: { index: String(index) } },
        }));
        const spec = { resourceSelectors: [{ apiVersion: "v1", kind: "Secret" }], placement: {} };
        const policy = {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "PropagationPolicy",
            metadata: { name: "all" },
            spec,
        };
        await plane.karmada.in("app").apply(policy, ...secrets);
        versionsInMember = async () =>
            (await second.cluster.in("app").list("secrets")).map(({ metadata }) => metadata.resourceVersion);
        await eventually(async () => (await versionsInMember()).length === secrets.length);
        snapshot = savedName(await runCronJob(plane.host, "karmada-etcd-backup"));
        unchanged = await versionsInMember();
    });

    it("cannot write before every API server can read with it", async () => {
        const { text } = await failure(plane.preview({ encryption: { key: newKey, readKeys: [{ key: oldKey }] } }));
        assert.match(text, /first add the new one to encryption.readKeys/);
        await plane.up({ encryption: { key: oldKey, readKeys: [{ key: newKey }] } });
        assert.deepEqual(await keysInEtcd(plane), [encryptionKeyName(oldKey)]);
    });

    it("keeps the old key from being dropped until the rewrite has succeeded", async () => {
        const drop = async () => (await failure(plane.preview({ encryption: { key: newKey } }))).text;
        assert.match(await drop(), /lacks a key that objects may still be encrypted with/);
        plane.args = { ...plane.args, encryption: { key: newKey, readKeys: [{ key: oldKey }] } };
        await killUp(plane.stack);
        assert.match(await drop(), /lacks a key that objects may still be encrypted with/);
    });

    it("leaves no object under the old key, and changes nothing in the member", async () => {
        const texts = [(await plane.up()).text];
        assert.deepEqual(await keysInEtcd(plane), [encryptionKeyName(newKey)]);
        texts.push((await plane.up({ encryption: { key: newKey } })).text);
        assert.equal(plane.outputs.encryptionKey, newKey);
        await assertData(plane.karmada);
        assert.deepEqual(await versionsInMember(), unchanged);
        await assertNoLeaks(plane.stack, texts, [oldKey, newKey]);
        await assertSettled(plane.stack);
    });

    it("restores an older snapshot only with the old key in the ring, and rewrites its objects", async () => {
        await plane.host.kubectl("delete", "deployments,statefulsets", "--all");
        const restored = await TestPlane.declare({ encryption: { key: newKey }, etcd: { restore: { s3, snapshot } } });
        assert.match(
            (await failure(restored.up())).text,
            new RegExp(`encrypted with another key.*${encryptionKeyName(oldKey)}`),
        );
        await restored.up({ encryption: { key: newKey, readKeys: [{ key: oldKey }] } });
        await assertData(restored.karmada);
        assert.deepEqual(await keysInEtcd(restored), [encryptionKeyName(newKey)]);
    });
});
