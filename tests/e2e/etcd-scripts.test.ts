// The scripts of etcd's Jobs, run against a real etcd and a real S3 service, but without a plane.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_VERSION, releaseOf } from "../../components/karmada/releases";
import { encryptionKeyName } from "../../components/pki/encryption";
import { render } from "../unit/support/render";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import { createBucket, createHostName, eventually, sandbox } from "./support";
import { prepareScripts, ScriptRunner } from "./support/run-script";
import { servePrivately } from "./support/services";
import { StandaloneEtcd, startEtcd } from "./support/standalone-etcd";

const encryption = { key: ENCRYPTION_KEY };
const quotaOf = (mebibytes: number) => [`--quota-backend-bytes=${mebibytes * 2 ** 20}`];

/** Writes a megabyte at a time until etcd raises its alarm. */
async function fill(etcd: StandaloneEtcd, keyOf: (count: number) => string): Promise<void> {
    await assert.rejects(async () => {
        for (let count = 0; count < 100; count++) await etcd.etcdctl(["put", keyOf(count)], "x".repeat(1e6));
    }, /database space exceeded/);
}

describe("the restore script", () => {
    /** Restores a snapshot of `source`, and gives the folder of the first member's data. */
    async function restore(source: StandaloneEtcd, quota?: string, versions = {}, more = {}): Promise<string> {
        const etcd = { quota, restore: { volume: { claimName: "snapshots" }, snapshot: "a.db", ...more } };
        const scripts = await prepareScripts(await render({ encryption, etcd, ...versions }), "etcd-restore");
        await source.etcdctl(["snapshot", "save", join(scripts.root, "snapshots/a.db")]);
        const data = join(scripts.root, "data/etcd");
        await scripts.run("download");
        await scripts.run("restore", { PLANE_REPORT: join(scripts.root, "report") }).catch((error) => {
            assert.equal(existsSync(data), false, "A failed restore left data for the first member");
            throw error;
        });
        return data;
    }

    it("drops the history and the alarm of a full etcd, and still makes old clients list again", async () => {
        const source = await startEtcd(quotaOf(16));
        await fill(source, () => "/filler");
        const restored = await startEtcd(quotaOf(16), await restore(source, "16Mi"));
        assert.equal(await restored.etcdctl(["alarm", "list"]), "");
        await restored.etcdctl(["put", "/later"], "x".repeat(1e6));
        assert.deepEqual(await restored.keys(), ["/filler", "/later"]);
        await assert.rejects(restored.etcdctl(["get", "/filler", "--rev=100"]), /has been compacted/);
    });

    it("reports the identifier that the snapshot records, or else the given one", async () => {
        const source = await startEtcd();
        const identifier = async (clusterIdentifier?: string) => {
            const data = await restore(source, undefined, {}, { clusterIdentifier });
            return JSON.parse(readFileSync(join(data, "../../report"), "utf8")).clusterIdentifier;
        };
        await source.etcdctl(["put", "/other", "installer"]);
        assert.deepEqual([await identifier(), await identifier("karmada-given")], ["", "karmada-given"]);
        for (const plane of ["karmada-replaced", "karmada-of-0.2.0"])
            await source.etcdctl(["put", `/karmada-pulumi/etcd-replicas/${plane}`, "1"]);
        assert.equal(await identifier(), "karmada-of-0.2.0");
        await source.etcdctl(["put", "/karmada-pulumi/release/clusterIdentifier", "karmada-recorded"]);
        assert.equal(await identifier(), "karmada-recorded");
        await assert.rejects(identifier("karmada-given"), /is of the plane karmada-recorded, and not of karmada-given/);
    });

    it("refuses data that does not fit the quota, and takes it under a larger one", async () => {
        const source = await startEtcd();
        for (let count = 0; count < 14; count++) await source.etcdctl(["put", `/filler/${count}`], "x".repeat(1e6));
        await assert.rejects(restore(source, "16Mi"), /needs a quota of at least \d+Mi.*Raise etcd.quota/);
        const restored = await startEtcd(quotaOf(32), await restore(source, "32Mi"));
        await restored.etcdctl(["put", "/later", "yes"]);
        assert.deepEqual(await restored.keys("/filler"), await source.keys());
    });

    it("refuses a snapshot of a newer release, and one that is more than one minor release behind", async () => {
        const source = await startEtcd();
        const takenAt = async (version: string, kubernetesVersion: string) => {
            for (const [key, value] of Object.entries({ version, kubernetesVersion }))
                await source.etcdctl(["put", `/karmada-pulumi/release/${key}`, value]);
            return restore(source, undefined, { version: "v1.18.4", kubernetesVersion: "v1.35.2" });
        };
        for (const version of ["v1.19.0", "v1.18.10", "v1.16.8"])
            await assert.rejects(takenAt(version, "v1.35.2"), new RegExp(`Set version to ${version},`));
        await assert.rejects(takenAt("v1.18.4", "v1.36.2"), /Set kubernetesVersion to v1.36.2,/);
        await takenAt("v1.18.4", "v1.35.2");
        await takenAt("v1.17.9", "v1.35.0");
    });

    it("refuses each value that the plane could not decrypt, and nothing else", async () => {
        const source = await startEtcd();
        const own = encryptionKeyName(ENCRYPTION_KEY);
        // Write more keys than the script reads in one page.
        for (let batch = 0; batch < 5; batch++) {
            const puts = Array.from({ length: 120 }, (_, index) => `put /registry/roles/${batch}-${index} plain`);
            await source.etcdctl(["txn"], `\n${puts.join("\n")}\n\n\n`);
        }
        for (const kind of ["secrets", "work.karmada.io/works"])
            await source.etcdctl(["put", `/registry/${kind}/default/own`, `k8s:enc:secretbox:v1:${own}:sealed`]);
        await source.etcdctl(["put", "/registry/configmaps/default/notes", "See\nk8s:enc:aescbc:v1:key1:sealed"]);
        for (const [key, provider] of [
            ["/registry/secrets/default/z", "aescbc:v1:key1"],
            ["/registry/secrets/default/a", "secretbox:v1:key-0123456789abcdef"],
            ["/registry/secrets/default/b", `aesgcm:v1:${own}`],
            ["/registry/configmaps/default/a", "kms:v2:My Vault"],
            ["/registry/search.karmada.io/resourceregistries/a", `secretbox:v1:${own}`],
        ]) {
            await source.etcdctl(["put", key, `k8s:enc:${provider}:sealed`]);
            await assert.rejects(
                restore(source),
                new RegExp(`encrypted with another key \\(${provider}( in a ResourceRegistry)?\\)`),
            );
            await source.etcdctl(["put", key, "rewritten in clear"]);
        }
        assert.deepEqual(await (await startEtcd([], await restore(source))).keys(), await source.keys());
    });
});

/** Prepares the scripts of a Job that calls `etcd` with a member's certificate. */
async function scriptsFor(etcd: StandaloneEtcd, component: string, folder = "pki"): Promise<ScriptRunner> {
    const scripts = await prepareScripts(await render(), component);
    const { caCertificate, clientCertificate, clientKey } = etcd.pem;
    const files = { "etcd-ca.crt": caCertificate, "member.crt": clientCertificate, "member.key": clientKey };
    for (const [name, text] of Object.entries(files)) scripts.write(`${folder}/${name}`, text);
    return scripts;
}

describe("the resize script", () => {
    it("succeeds although the first attempt at each call to etcd fails", async () => {
        const peer = "http://karmada-etcd-0.peers:2380";
        const etcd = await startEtcd([`--initial-advertise-peer-urls=${peer}`, `--initial-cluster=default=${peer}`]);
        const scripts = await scriptsFor(etcd, "etcd-resize");
        const failsEveryOtherCall =
            'rm "$0.failed" 2>/dev/null && exec "$REAL_ETCDCTL" "$@"; touch "$0.failed"; exit 1';
        scripts.write("tools/etcdctl", `#!/bin/sh\n${failsEveryOtherCall}\n`);
        chmodSync(join(scripts.root, "tools/etcdctl"), 0o755);
        const output = await scripts.run("resize", {
            PLANE_ETCD: `${await createHostName(sandbox.nodeIp)}:${new URL(etcd.url).port}`,
            REAL_ETCDCTL: join(sandbox.cache, "bin/etcdctl"),
            // The script needs a DNS name for etcd, and this etcd's certificate has only its address.
            ETCDCTL_INSECURE_SKIP_TLS_VERIFY: "true",
        });
        assert.match(output, /^[0-9a-f]+ 0 false https:/m);
        const values = async (prefix: string) =>
            (await etcd.etcdctl(["get", `/karmada-pulumi/${prefix}`, "--prefix", "--print-value-only"])).trim();
        assert.equal(await values("etcd-replicas/"), "1");
        assert.equal(await values("release/version"), DEFAULT_VERSION);
        assert.equal(await values("release/kubernetesVersion"), releaseOf(DEFAULT_VERSION).kubernetesVersion);
    });
});

describe("the defragmentation script", () => {
    async function defragment(etcd: StandaloneEtcd): Promise<string> {
        const scripts = await scriptsFor(etcd, "etcd-defrag");
        return scripts.run("defragment", { PLANE_ETCD: new URL(etcd.url).host });
    }

    it("revives a full etcd whose compaction takes longer than etcdctl waits by default", async () => {
        const etcd = await startEtcd([...quotaOf(16), "--compaction-batch-limit=1", "--compaction-sleep-interval=1s"]);
        await fill(etcd, () => "/filler");
        await defragment(etcd);
        const [{ Status }] = JSON.parse(await etcd.etcdctl(["endpoint", "status", "--write-out=json"]));
        assert.ok(Status.dbSize < 3e6, `The file still has ${Status.dbSize} bytes`);
        await etcd.etcdctl(["put", "/later", "yes"]);
    });

    it("fails while the live data exceeds the quota, also when run again, and succeeds after a deletion", async () => {
        const large = await startEtcd(quotaOf(16));
        await fill(large, (count) => `/filler/${count}`);
        large.kill();
        const etcd = await startEtcd(quotaOf(8), large.dataFolder);
        await assert.rejects(defragment(etcd), /still full.*Raise etcd.quota/);
        await assert.rejects(defragment(etcd), /still full/);
        await etcd.etcdctl(["del", "/filler", "--prefix"]);
        await defragment(etcd);
        await etcd.etcdctl(["put", "/later", "yes"]);
    });
});

describe("the script that runs beside a rewrite", () => {
    it("keeps etcd below its quota meanwhile, and then removes the replaced values from the file", async () => {
        const etcd = await startEtcd(quotaOf(64));
        const scripts = await scriptsFor(etcd, "rewrite", "etcd-pki");
        /** Writes a megabyte, as a hundred objects of an ordinary size. */
        const rewrite = (batch: number, word: string) => {
            const puts = Array.from(
                { length: 100 },
                (_, index) => `put /object/${batch}/${index} ${word.repeat(1000)}`,
            );
            return etcd.etcdctl(["txn"], `\n${puts.join("\n")}\n\n\n`);
        };
        const file = () => readFileSync(join(etcd.dataFolder, "member/snap/db"), "latin1");
        const inUse = async () =>
            JSON.parse(await etcd.etcdctl(["endpoint", "status", "--write-out=json"]))[0].Status.dbSizeInUse;
        for (let index = 0; index < 36; index++) await rewrite(index, "plain-text");
        scripts.write("work/patched", "");
        const running = scripts.run("remove-replaced", { PLANE_ETCD: new URL(etcd.url).host });
        try {
            for (let index = 0; index < 36; index++) {
                await rewrite(index, "ciphertext");
                // etcd counts pages as free only after a further write, which in a plane comes from its Leases.
                await eventually(async () => {
                    await etcd.etcdctl(["put", "/lease", "renewed"]);
                    return (await inUse()) < 52e6;
                });
            }
            assert.ok(file().includes("plain-text"));
            scripts.write("work/rewritten", "");
        } finally {
            scripts.write("work/rewrite-ended", "");
            await running;
        }
        assert.deepEqual([file().includes("plain-text"), file().includes("ciphertext")], [false, true]);
    });
});

describe("the scripts that move snapshots", () => {
    it("prune no snapshot of another plane that has the same name and namespace", async () => {
        const etcd = { backup: { volume: { claimName: "snapshots" }, keep: 1, schedule: "@daily" } };
        const scripts = await prepareScripts(await render({ encryption, etcd }), "etcd-backup");
        scripts.write("work/snapshot.db", "data");
        const [own, ...others] = ["_0000aaaa", "_0000bbbb", "_0000aaaa-20210101T000000Z", ""].map(
            (owner) => `karmada-system_karmada_20200101T000000Z${owner}.db`,
        );
        for (const name of [own, ...others]) scripts.write(`snapshots/${name}`, "data");
        const saved = /Saved (\S+)/.exec(await scripts.run("upload", { PLANE_OWNER: "0000aaaa" }))![1];
        assert.deepEqual(readdirSync(join(scripts.root, "snapshots")).sort(), [...others, saved].sort());
    });

    it("thin two weeks of the default schedule out to the last hour, a day of hours and a week of days", async () => {
        const scripts = await prepareScripts(
            await render({ encryption, etcd: { backup: { volume: { claimName: "a" } } } }),
            "etcd-backup",
        );
        scripts.write("work/snapshot.db", "data");
        const nameAt = (minutes: number) =>
            `karmada-system_karmada_${new Date(Date.UTC(2020, 0, 1, 0, minutes)).toISOString().replace(/[-:]|\.000/g, "")}_0000aaaa.db`;
        const [hour, day, end] = [60, 1440, 14 * 1440];
        const every = (step: number, count: number) =>
            Array.from({ length: count }, (_, index) => nameAt(end - (index + 1) * step));
        for (const name of [...every(5, 30), ...every(hour, 26), ...every(day, 14)])
            scripts.write(`snapshots/${name}`, "data");
        const saved = /Saved (\S+)/.exec(await scripts.run("upload", { PLANE_OWNER: "0000aaaa" }))![1];
        // The new snapshot is one of the 12 newest, and the first of its hour and of its day.
        const expected = new Set([saved, ...every(5, 11), ...every(hour, 23), ...every(day, 7)]);
        assert.deepEqual(readdirSync(join(scripts.root, "snapshots")).sort(), [...expected].sort());
    });

    it("take as the latest the newest snapshot of the plane that was restored last, and refuse unrelated planes", async () => {
        const restore = { volume: { claimName: "snapshots" }, snapshot: "latest" };
        const scripts = await prepareScripts(await render({ encryption, etcd: { restore } }), "etcd-restore");
        const latestWith = async (name: string) => {
            scripts.write(`snapshots/${name}`, name);
            await scripts.run("download");
            return readFileSync(join(scripts.root, "work/snapshot.db"), "utf8");
        };
        await assert.rejects(latestWith("notes.db"), /There is no snapshot of this package/);
        const restored = "other_restored_20200301T000000Z_0000aaaa-20200215T000000Z.db";
        for (const name of [
            "a_b_20200101T000000Z.db",
            "a_b_20200102T000000Z.db",
            "a_b_20200201T000000Z_0000aaaa.db",
            restored,
        ])
            assert.equal(await latestWith(name), name);
        assert.equal(await latestWith("a_b_20200401T000000Z_0000aaaa.db"), restored);
        await assert.rejects(latestWith("a_c_20200101T000000Z_0000bbbb.db"), /snapshots of several planes/);
    });

    it("trust a private CA only when it is given, and need no MD5 in an ETag, even for an upload in parts", async () => {
        const bucket = await createBucket();
        const { endpoint, caCertificate } = await servePrivately(bucket);
        const keys = { AWS_ACCESS_KEY_ID: bucket.accessKeyId, AWS_SECRET_ACCESS_KEY: bucket.secretAccessKey };
        const content = randomBytes(3e6).toString("hex");
        const s3 = { bucket: bucket.name, endpoint, caCertificate, provider: "Minio" };
        async function upload(changes: object, env = {}): Promise<string> {
            const etcd = { backup: { s3: { ...s3, ...changes } } };
            const scripts = await prepareScripts(await render({ encryption, etcd }), "etcd-backup");
            scripts.write("work/snapshot.db", content);
            return /Saved (\S+)/.exec(await scripts.run("upload", { ...keys, ...env }))![1];
        }
        await assert.rejects(upload({ caCertificate: undefined }), /unknown authority/);
        await upload({}, { RCLONE_S3_UPLOAD_CUTOFF: "1M" });
        const etcd = { restore: { s3, snapshot: await upload({}) } };
        const scripts = await prepareScripts(await render({ encryption, etcd }), "etcd-restore");
        await scripts.run("download", keys);
        assert.ok(readFileSync(join(scripts.root, "work/snapshot.db"), "utf8") === content);
    });
});

describe("the check of an external etcd", () => {
    let etcd: StandaloneEtcd;
    let scripts: ScriptRunner;
    before(async () => {
        etcd = await startEtcd();
        const external = { endpoints: [etcd.url], ...etcd.pem };
        scripts = await prepareScripts(await render({ encryption, etcd: { external } }), "etcd-check");
    });

    const BARE = ["namespaces/default", "namespaces/karmada-system", "ranges/serviceips", "clusterroles/admin"];
    const ENDPOINTS = "services/endpoints/default/kubernetes";
    const crd = (name: string) => `apiextensions.k8s.io/customresourcedefinitions/${name}`;
    const KARMADA = [...BARE, crd("propagationpolicies.policy.karmada.io"), "deployments/default/web", "pods/a/b"];
    const NODE = ["minions/node1", "leases/kube-node-lease/node1"];

    function check(keyPrefix: string, endpoints = [etcd.url]): Promise<string> {
        const values = { PLANE_PREFIX: keyPrefix, PLANE_ENDPOINTS: endpoints.join(","), PLANE_TIMEOUT: "1" };
        return scripts.run("check", values);
    }

    const cases: [title: string, keys: string[], isAccepted: boolean][] = [
        ["an empty prefix", [], true],
        ["keys of another program", ["locks/leader"], true],
        ["an installation that ended before its CRDs", BARE, true],
        ["a Karmada of this package", KARMADA, true],
        ["a Karmada of another installer", [...KARMADA, ENDPOINTS, "masterleases/10.0.0.1"], true],
        ["a cluster under a longer prefix", [...BARE, ...NODE].map((key) => `nested/${key}`), true],
        ["a cluster with nodes", [...BARE, ...NODE], false],
        ["a cluster with no nodes", [...BARE, ENDPOINTS], false],
        ["a host of Karmada's operator", [...BARE, ENDPOINTS, crd("karmadas.operator.karmada.io")], false],
        ["a cluster that was given Karmada's CRDs", [...KARMADA, ...NODE], false],
    ];
    for (const [index, [title, keys, isAccepted]] of cases.entries()) {
        it(`${isAccepted ? "accepts" : "refuses"} ${title}, and writes nothing`, async () => {
            for (const key of keys) await etcd.etcdctl(["put", `/case${index}/${key}`, "value"]);
            const before = await etcd.etcdctl(["get", "", "--from-key", "--write-out=json"]);
            if (isAccepted) assert.match(await check(`/case${index}`), /holds no other Kubernetes cluster/);
            else await assert.rejects(check(`/case${index}`), /not a Karmada.*etcd.external.keyPrefix/);
            assert.equal(await etcd.etcdctl(["get", "", "--from-key", "--write-out=json"]), before);
        });
    }

    it("refuses a Karmada that another key has encrypted, but not one under a longer prefix", async () => {
        const sealed = (name: string) => `k8s:enc:secretbox:v1:${name}:sealed`;
        await etcd.etcdctl(["put", "/keys/namespaces/default", sealed(encryptionKeyName(ENCRYPTION_KEY))]);
        await etcd.etcdctl(["put", "/keys/other/namespaces/default", sealed("key-other")]);
        await check("/keys");
        await assert.rejects(check("/keys/other"), /encrypted with another key \(secretbox:v1:key-other\)/);
    });

    it("passes while one endpoint is down, and does not take silence for an empty prefix", async () => {
        const dead = await startEtcd();
        dead.kill();
        assert.match(await check("/empty", [dead.url, etcd.url]), /holds no other/);
        await assert.rejects(check("/empty", [dead.url]), /Gave up waiting for the external etcd/);
    });
});
