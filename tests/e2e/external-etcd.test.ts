import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { issue } from "../unit/support/authorities";
import {
    ageLeaves,
    assertNoLeaks,
    assertWorks,
    eventually,
    failure,
    onCleanup,
    run,
    sandbox,
    storeData,
    temporaryFolder,
    TestPlane,
} from "./support";

describe("two planes on one external etcd", () => {
    const url = `https://${sandbox.nodeIp}:22379`;
    const authority = issue("external etcd");
    const pair = issue("both sides", { issuer: authority, address: sandbox.nodeIp });
    let folder: string;
    let first: TestPlane;
    let second: TestPlane;

    const file = (name: string) => join(folder, name);
    const keys = () =>
        run([
            "etcdctl",
            `--endpoints=${url}`,
            `--cacert=${file("ca.crt")}`,
            `--cert=${file("tls.crt")}`,
            `--key=${file("tls.key")}`,
            "get",
            "/",
            "--prefix",
            "--keys-only",
        ]);

    before(async () => {
        folder = temporaryFolder();
        const files = { "ca.crt": authority.certificate, "tls.crt": pair.certificate, "tls.key": pair.privateKey };
        for (const [name, text] of Object.entries(files)) writeFileSync(file(name), text);
        const flags = [
            `--listen-client-urls=${url}`,
            `--advertise-client-urls=${url}`,
            "--listen-peer-urls=http://127.0.0.1:22380",
            "--unsafe-no-fsync",
        ];
        const tls = ["--client-cert-auth", "--trusted-ca-file=ca.crt", "--cert-file=tls.crt", "--key-file=tls.key"];
        const etcd = spawn("etcd", [...flags, ...tls], { cwd: folder, stdio: "ignore" });
        onCleanup(() => etcd.kill("SIGKILL"));
        await eventually(keys);

        const pem = {
            caCertificate: authority.certificate,
            clientCertificate: pair.certificate,
            clientKey: pair.privateKey,
        };
        first = await TestPlane.deploy({
            search: {},
            etcd: { external: { endpoints: [url], keyPrefix: "/one", ...pem } },
        });
        second = await TestPlane.declare({
            etcd: { external: { endpoints: [url], keyPrefix: "/one-more", secretName: "etcd" } },
        });
        await second.host.apply({ apiVersion: "v1", kind: "Secret", metadata: { name: "etcd" }, stringData: files });
        await second.up();
    });

    it("create no etcd, and keep what each of their three clients stores under their own prefix", async () => {
        assert.deepEqual(await first.host.list("statefulsets,pvc,cronjobs"), []);
        const assertData = await storeData(first.karmada);
        await assert.rejects(assertData(second.karmada), /not found/);
        await first.karmada.apply(
            {
                apiVersion: "cluster.karmada.io/v1alpha1",
                kind: "Cluster",
                metadata: { name: "idle" },
                spec: { syncMode: "Pull" },
            },
            {
                apiVersion: "search.karmada.io/v1alpha1",
                kind: "ResourceRegistry",
                metadata: { name: "idle" },
                spec: { targetCluster: {}, resourceSelectors: [{ apiVersion: "v1", kind: "Pod" }] },
            },
        );
        const stored = (await keys()).split("\n").filter(Boolean);
        assert.deepEqual([...new Set(stored.map((key) => key.split("/")[1]))].sort(), ["one", "one-more"]);
        assert.equal(stored.filter((key) => /^\/one\/.*(clusters|resourceregistries)\/idle$/i.test(key)).length, 2);
        await assertNoLeaks(first.stack, [], [pair.privateKey.split("\n")[1]]);
    });

    it("refuse another prefix, and a move to the bundled etcd", async () => {
        const external = { ...second.args.etcd!.external!, keyPrefix: "/other" };
        assert.match(
            (await failure(second.preview({ etcd: { external } }))).text,
            /etcd.external.keyPrefix = "\/other": was "\/one-more"/,
        );
        assert.match((await failure(second.preview({ etcd: {} }))).text, /etcd.external = false: was true/);
    });

    it("keep their data through a renewal", async () => {
        const assertData = await storeData(second.karmada);
        await ageLeaves(second.stack, 1, /apiserver/);
        await second.up();
        await assertWorks(second.karmada);
        await assertData(second.karmada);
    });
});
