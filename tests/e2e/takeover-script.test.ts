// The script that checks an old installation's etcd, run against a real etcd, but without a plane.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "../unit/support/render";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import { onCleanup } from "./support";
import { prepareScripts } from "./support/run-script";
import { StandaloneEtcd, startEtcd } from "./support/standalone-etcd";

describe("the check of an old installation's etcd", () => {
    const takeOver = { installer: "Helm" };
    let etcd: StandaloneEtcd;
    const put = (key: string, value: unknown = {}) =>
        etcd.etcdctl(["put", `/registry/${key}`, typeof value === "string" ? value : JSON.stringify(value)]);
    const bind = (name: string, ...members: string[]) =>
        put(`work.karmada.io/resourcebindings/default/${name}`, {
            spec: { clusters: members.map((name) => ({ name, replicas: 1 })), resource: { name: "web" } },
        });

    async function prepareCopy(args: object = {}) {
        const scripts = await prepareScripts(await render({ takeOver, ...args }, { name: "fleet" }), "etcd-restore");
        for (const [name, text] of Object.entries(etcd.files)) scripts.write(`old-etcd/${name}`, text);
        const [report, snapshot] = ["report", "work/snapshot.db"].map((path) => join(scripts.root, path));
        const check = (env = {}) =>
            scripts.run("old-etcd", { PLANE_ENDPOINTS: etcd.url, PLANE_REPORT: report, ...env });
        return { scripts, report, snapshot, check };
    }

    beforeEach(async () => {
        etcd = await startEtcd();
        await put("apiextensions.k8s.io/customresourcedefinitions/propagationpolicies.policy.karmada.io");
        await put("cluster.karmada.io/clusters/east");
        await put("policy.karmada.io/clusteroverridepolicies/all");
        await bind("web", "east");
    });

    it("takes no snapshot while anything renews a Lease @core", async () => {
        const timer = setInterval(() => put("leases/elsewhere/karmada-scheduler").catch(() => {}), 5000);
        onCleanup(() => clearInterval(timer));
        const { check, snapshot } = await prepareCopy();
        await assert.rejects(check(), /still runs, because it renews \/registry\/leases\/elsewhere\/karmada-scheduler/);
        assert.equal(existsSync(snapshot), false);
    });

    it("refuses a binding to a member with no Cluster, which a rehearsal only reports", async () => {
        await bind("api", "east", "west");
        await assert.rejects((await prepareCopy()).check(), /members that have no Cluster \(west\)/);
        const { check, report } = await prepareCopy({ standby: true });
        await check();
        const { blockers, ...counts } = JSON.parse(readFileSync(report, "utf8"));
        assert.deepEqual(counts, { members: 1, policies: 1, bindings: 2 });
        assert.match(blockers.join(), /no Cluster \(west\)/);
    });

    it("refuses bindings that it cannot read", async () => {
        await put("work.karmada.io/resourcebindings/default/api", "k8s:enc:aescbc:v1:key1:sealed");
        await assert.rejects((await prepareCopy()).check(), /encrypts its bindings/);
    });

    it("refuses bindings with no Cluster at all, and a prefix with no Karmada", async () => {
        await etcd.etcdctl(["del", "/registry/cluster.karmada.io/clusters/east"]);
        const { check } = await prepareCopy();
        await assert.rejects(check(), /no Cluster \(east\)/);
        await assert.rejects(check({ PLANE_PREFIX: "/other" }), /holds no Karmada under the prefix \/other/);
    });

    it("replaces the copy of an interrupted takeover, past a member that is down", async () => {
        const dead = await startEtcd();
        dead.kill();
        const { scripts, check } = await prepareCopy({ standby: true });
        for (const word of ["first", "second"]) {
            await put("configmaps/default/word", word);
            await check({ PLANE_ENDPOINTS: `${dead.url},${etcd.url}` });
            await scripts.run("restore");
        }
        const copy = await startEtcd([], join(scripts.root, "data/etcd"));
        assert.match(await copy.etcdctl(["get", "/registry/configmaps/default/word"]), /second/);
    });

    it("refuses Secrets in an external etcd that the plane cannot decrypt, and writes nothing", async () => {
        await put("secrets/default/a", "k8s:enc:aescbc:v1:key1:sealed");
        const before = await etcd.etcdctl(["get", "", "--from-key", "--write-out=json"]);
        const check = async (readKeys: object[]) => {
            const args = {
                takeOver,
                encryption: { key: ENCRYPTION_KEY, readKeys },
                etcd: { external: { endpoints: [etcd.url], ...etcd.pem } },
            };
            return (await prepareScripts(await render(args, { name: "fleet" }), "takeover")).run("old-etcd");
        };
        await assert.rejects(check([]), /another key \(aescbc:v1:key1\)/);
        await check([{ key: btoa("k".repeat(32)), name: "key1", provider: "aescbc" }]);
        assert.equal(await etcd.etcdctl(["get", "", "--from-key", "--write-out=json"]), before);
    });
});
