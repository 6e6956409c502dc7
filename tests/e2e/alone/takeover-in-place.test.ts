import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENCRYPTION_KEY } from "../../unit/support/samples";
import {
    assertSettled,
    assertWorks,
    failure,
    joinMember,
    rolledParts,
    startSecondCluster,
    storeData,
    temporaryFolder,
} from "../support";
import { installWithInit } from "../support/installers";
import { declareSuccessor, manualFor } from "../support/migration";
import { objectsIn } from "../support/old-fleet";
import { startEtcd } from "../support/standalone-etcd";
import { callServer } from "../support/traffic";

describe("taking over an installation on an external etcd", () => {
    it("needs that etcd and its prefix, uses the data in place, accepts old tokens, and upgrades", async () => {
        const [etcd, folder] = [await startEtcd(), temporaryFolder()];
        for (const [name, text] of Object.entries(etcd.files)) writeFileSync(join(folder, name), text);
        const old = await installWithInit(
            "v1.18.2",
            `--external-etcd-servers=${etcd.url}`,
            "--external-etcd-key-prefix=/old",
            `--external-etcd-ca-cert-path=${folder}/ca.crt`,
            `--external-etcd-client-cert-path=${folder}/tls.crt`,
            `--external-etcd-client-key-path=${folder}/tls.key`,
        );
        const member = await joinMember(old.karmada, (await startSecondCluster()).cluster);
        const assertData = await storeData(old.karmada);
        await old.karmada.in("default").kubectl("create", "serviceaccount", "robot");
        const token = (await old.karmada.in("default").kubectl("create", "token", "robot")).trim();
        const hooks = () => old.karmada.get("validatingwebhookconfiguration", "validating-config");
        const extra = { ...(await hooks()).webhooks[0], name: "only-in-the-old-release.karmada.io" };
        const patch = JSON.stringify({ webhooks: [extra] });
        await old.karmada.kubectl("patch", "validatingwebhookconfiguration", "validating-config", `--patch=${patch}`);
        const objects = await objectsIn(old.karmada);

        const plane = await declareSuccessor(old);
        plane.args.version = "v1.18.2";
        plane.args.encryption = { key: ENCRYPTION_KEY };
        const external = { endpoints: [etcd.url], ...etcd.pem };
        assert.match((await failure(plane.preview())).text, /etcd.external: is needed/);
        assert.match((await failure(plane.preview({ etcd: { external } }))).text, /keyPrefix: .* Set it to "\/old"/);
        await manualFor(old)("Stop the old installation");
        await plane.up({ etcd: { external: { ...external, keyPrefix: "/old" } } });

        const now = await objectsIn(old.karmada);
        assert.deepEqual(
            objects.filter((object) => !now.includes(object)),
            [],
        );
        await assertWorks(old.karmada);
        await assertData(plane.karmada);
        await plane.karmada.kubectl("get", `--raw=/apis/cluster.karmada.io/v1alpha1/clusters/${member}/proxy/version`);
        assert.doesNotMatch(await etcd.etcdctl(["get", "/old/secrets/default/", "--prefix"]), /word-/);
        assert.ok((await hooks()).webhooks.every(({ name }: any) => name !== extra.name));
        const asRobot = { ca: plane.outputs.caCertificate, headers: { authorization: `Bearer ${token}` } };
        await callServer(`${plane.outputs.endpoint}/apis`, asRobot);
        await assertSettled(plane.stack);
        assert.deepEqual(rolledParts(await plane.up({ takeOver: undefined })), []);

        await plane.up({ version: "v1.19.2" });
        await assertWorks(old.karmada);
        await assertData(plane.karmada);
    });
});
