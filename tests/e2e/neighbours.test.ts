import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
    assertSettled,
    assertWorks,
    describeChanges,
    failure,
    internetRequests,
    Operation,
    sandbox,
    storeData,
    TestPlane,
    uniqueName,
} from "./support";

describe("two planes in one namespace", () => {
    const apiServer = { service: { type: "NodePort" }, advertise: { host: sandbox.nodeIp } } as const;
    let first: TestPlane;
    let second: TestPlane;
    let failed: Operation;

    before(async () => {
        first = await TestPlane.deploy({ apiServer });
        const broken = { namespace: first.namespace, apiServer, etcd: { extraArgs: ["--no-such-flag"] } };
        second = await TestPlane.declare({ ...broken, timeoutSeconds: 45 }, { name: "Team_B / Staging" });
        failed = await failure(second.up());
    });

    it("fails the up of one whose part cannot start, with the part's name and last log lines", () => {
        assert.match(failed.text, /team-b-staging-\w+-etcd-0/);
        assert.match(failed.text, /flag provided but not defined: -no-such-flag/);
    });

    it("completes it with the same keys once the cause is fixed", async () => {
        const up = await second.up({ etcd: {}, timeoutSeconds: undefined });
        assert.deepEqual(
            describeChanges(up).filter((change) => /PrivateKey|Cert|RandomBytes/.test(change)),
            [],
        );
        await assertWorks(second.karmada.fromOutside);
    });

    it("gives each its own node port, exports it and keeps it", async () => {
        const [one, other] = [first, second].map(({ outputs }) => outputs.apiServerService.nodePort);
        assert.notEqual(one, other);
        assert.equal(first.outputs.endpoint, `https://${sandbox.nodeIp}:${one}`);
        await first.up({ apiServer: { ...apiServer, service: { type: "NodePort", labels: { team: "a" } } } });
        assert.equal((await first.host.get("service", "karmada-apiserver")).spec.ports[0].nodePort, one);
        assert.equal(first.outputs.apiServerService.nodePort, one);
    });

    it("keeps their data apart, and leaves one whole when the other is destroyed", async () => {
        const assertData = await storeData(first.karmada);
        await assert.rejects(assertData(second.karmada), /not found/);
        await second.stack.unprotectAndDestroy();
        await assertData(first.karmada.fromOutside);
        await assertSettled(first.stack, { refresh: true });
    });

    describe("and the download of CRDs", () => {
        const query = uniqueName("run");
        const urlAt = (host: string) =>
            `https://${host}.sandbox.test/karmada-io/karmada/releases/download/v1.19.2/crds.tar.gz?${query}`;

        it("refuses a server that it cannot verify", async () => {
            const { text } = await failure(first.up({ crds: { url: urlAt("untrusted") } }));
            assert.match(text, /x509/);
            assert.match(text, /Set crds.url to a mirror/);
        });

        it("stops at a wrong SHA-256", async () => {
            const { text } = await failure(first.up({ crds: { url: urlAt("mirror"), sha256: "0".repeat(64) } }));
            assert.match(text, /but crds.sha256 is 0{64}/);
        });

        it("goes through a proxy", async () => {
            const sha256 = createHash("sha256")
                .update(readFileSync(sandbox.crdsArchive("v1.19.2")))
                .digest("hex");
            const env = [{ name: "HTTPS_PROXY", value: sandbox.proxyUrl }];
            await first.up({ crds: { url: urlAt("behind-proxy"), sha256, env } });
            assert.ok(
                internetRequests().some(({ host, url }) => host.startsWith("behind-proxy") && url.endsWith(query)),
            );
        });
    });
});
