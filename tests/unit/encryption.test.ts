// What the servers encrypt in each run of `up`, given what the plane's record says.
import assert from "node:assert/strict";
import { planTransition } from "../../components/control-plane/lifecycle/transition";
import { flagsOf, render } from "./support/render";

const SERVING = { version: "v1.18.4", kubernetesVersion: "v1.35.2", etcdFormed: "true" };

async function run(recorded: Record<string, string>, args: object = {}) {
    const annotations = Object.fromEntries(Object.entries(recorded).map(([key, it]) => [`karmada-pulumi/${key}`, it]));
    const rendered = await render(args, {
        respond: ({ name }) => (name === "karmada-record" ? { metadata: { uid: "u", annotations } } : undefined),
    });
    const [first, second] = ["apiserver", "aggregated-apiserver"].map((component) => {
        const pod = rendered.pod(component);
        return JSON.parse(rendered.filesOf(pod, pod.main)[flagsOf(pod.main)["encryption-provider-config"]]);
    });
    assert.deepEqual(first, second);
    const recordedBy = (role: string) => rendered.get("ConfigMapPatch", `karmada-record-${role}`).metadata.annotations;
    assert.equal(recordedBy("keys")["karmada-pulumi/schema"], "2");
    const encrypts = recordedBy("versions")["karmada-pulumi/encrypts"];
    assert.equal(rendered.get("RandomId", "karmada-encryption-change").keepers.encrypts, encrypts);
    const rules = first.resources.map(({ resources, providers }: any) => `${resources} ${providers.map(Object.keys)}`);
    return { rules, encrypts };
}

describe("encryption in etcd", () => {
    const everything = { rules: ["*.* secretbox,identity"], encrypts: "everything" };

    it("covers every kind from a new plane's first up on", async () => {
        assert.deepEqual(await run({}), everything);
        assert.deepEqual(await run({ ...SERVING, encrypts: "everything" }), everything);
    });

    it("writes no further kind until an up has given all servers the keys for it", async () => {
        const first = { rules: ["secrets secretbox,identity", "*.* identity,secretbox"], encrypts: "Secrets" };
        assert.deepEqual(await run(SERVING), first);
        assert.deepEqual(await run({ ...SERVING, schema: "2", keyChangeStarted: "of a killed up" }), first);
        assert.deepEqual(await run({ ...SERVING, encrypts: first.encrypts }), everything);
    });

    it("can read every kind while it is off, so that one up switches it on", async () => {
        const off = { rules: ["*.* identity,secretbox"], encrypts: "nothing" };
        assert.deepEqual(await run(SERVING, { encryption: { enabled: false } }), off);
        assert.deepEqual(await run({ ...SERVING, encrypts: off.encrypts }), everything);
    });

    it("is announced in each run that changes it, and in no other", () => {
        const notes = (from: any, to: any, more = {}) =>
            planTransition({ version: "v1.18.4", encrypts: from }, { encrypts: to, ...more }).notes.join();
        assert.match(notes(undefined, "everything"), /Run `up` once more/);
        assert.match(notes("Secrets", "everything"), /every kind is encrypted/);
        assert.match(notes("Secrets", "everything", { etcdEndpoints: "digest" }), /defragment your etcd/);
        assert.match(notes("everything", "nothing"), /in clear/);
        assert.equal(notes("everything", "everything") + notes("nothing", "nothing"), "");
    });
});
