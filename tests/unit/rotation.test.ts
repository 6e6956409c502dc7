import assert from "node:assert/strict";
import fc from "fast-check";
import { planTransition } from "../../components/control-plane/lifecycle/transition";
import { formatRotation, generationsOf, parseRotation, rotationAt } from "../../components/pki/rotation";
import { issue } from "./support/authorities";
import { itRefuses } from "./support/problems";
import { flagsOf, render, Rendered } from "./support/render";
import { AUTHORITY, ENCRYPTION_KEY } from "./support/samples";

/**
 * Plays runs of `up`, each of which finishes or is killed, against the record. `check` sees every run that the rules
 * allow, with all values that some pod may have at that moment.
 */
function play(
    field: "rotation" | "encryptionKeys",
    first: string,
    runs: [string, boolean][],
    check: (wanted: string, running: string[], finishes: boolean) => void,
) {
    let record: any = { version: "v1.18.4", [field]: first };
    let [running, latest, change] = [[first], first, 0];
    for (const [wanted, finishes] of runs) {
        if (planTransition(record, { [field]: wanted }).problems.length > 0) continue;
        check(wanted, running, finishes);
        if (wanted !== latest) change++;
        latest = wanted;
        record = { ...record, [`${field}Started`]: wanted, keyChangeStarted: String(change) };
        if (finishes) record = { ...record, [field]: wanted, keyChange: String(change) };
        running = finishes ? [wanted] : [...running, wanted];
    }
}

const runsOf = (values: string[]) =>
    fc.array(fc.tuple(fc.constantFrom(...values), fc.boolean()), { minLength: 20, maxLength: 60 });

describe("any series of finished and killed runs", () => {
    it("never has a pod sign with a CA that another pod does not trust, nor brings back a deleted CA", () => {
        const steps = [5, 6, 7, 8, 9, 10].map((step) => formatRotation(rotationAt(step)));
        const reached = new Set<string>();
        const property = fc.property(runsOf(steps), (runs) => {
            let oldest = 1;
            play("rotation", "1/Finish", runs, (wanted, running) => {
                const rings = [wanted, ...running].map((step) => generationsOf(parseRotation(step)));
                for (const signer of rings)
                    for (const other of rings) assert.ok(other.accepted.includes(signer.active));
                assert.ok(rings[0].accepted[0] >= oldest);
                oldest = rings[0].accepted[0];
                reached.add(wanted);
            });
        });
        fc.assert(property, { seed: 16, numRuns: 2000 });
        assert.equal(reached.size, steps.length);
    });

    it("never has an API server that cannot decrypt a stored Secret", () => {
        const rings = ["a", "b", "c", "a,b", "b,a", "b,c", "c,b", "a,b,c", "c,a,b"];
        const reached = new Set<string>();
        const property = fc.property(runsOf(rings), (runs) => {
            let stored = ["a"];
            play("encryptionKeys", "a", runs, (wanted, running, finishes) => {
                const servers = [wanted, ...running].map((ring) => ring.split(","));
                stored = [...stored, ...servers.map(([writer]) => writer)];
                for (const server of servers) for (const key of stored) assert.ok(server.includes(key));
                if (finishes) stored = [servers[0][0]];
                reached.add(wanted);
            });
        });
        fc.assert(property, { seed: 16, numRuns: 2000 });
        assert.equal(reached.size, rings.length);
    });
});

describe("a new plane on earlier data", () => {
    it("keeps its read keys until its first up has finished", () => {
        const killed = { encryptionKeys: "new", encryptionKeysStarted: "new,old", keyChangeStarted: "1" };
        assert.match(planTransition(killed, { encryptionKeys: "new" }).problems[0].message, /lacks a key.*\(old\)/);
    });
});

describe("the files of a plane", () => {
    const fileOf = (plane: Rendered, part: string, flag: string) => {
        const pod = plane.pod(part);
        return plane.filesOf(pod, pod.main)[flagsOf(pod.main)[flag]];
    };
    const namesIn = (text: string) =>
        [...text.matchAll(/karmada-(?:ca|token)(?:-\d)?/g)].map(([name]) => name).join(" ");

    for (const [phase, signer, trusted] of [
        ["Trust", "", ["", "-2"]],
        ["Switch", "-2", ["", "-2"]],
        ["Finish", "-2", ["-2"]],
    ] as const) {
        it(`trust and sign with the right generations in ${phase}, and only the signer is protected`, async () => {
            const plane = await render({ rotation: { generation: 2, phase }, protectData: true });
            const all = (key: string) => trusted.map((suffix) => `karmada-${key}${suffix}`).join(" ");
            assert.equal(namesIn(fileOf(plane, "apiserver", "client-ca-file")), all("ca"));
            assert.equal(namesIn(fileOf(plane, "apiserver", "service-account-key-file")), all("token"));
            assert.equal(
                namesIn(fileOf(plane, "apiserver", "service-account-signing-key-file")),
                `karmada-token${signer}`,
            );
            assert.equal(
                namesIn(fileOf(plane, "kube-controller-manager", "cluster-signing-cert-file")),
                `karmada-ca${signer}`,
            );
            assert.equal(namesIn(plane.certificate("karmada-admin").issuer), `karmada-ca${signer}`);
            const isProtected = plane.all("PrivateKey").filter(({ options }) => options.protect);
            assert.deepEqual(
                isProtected.map(({ name }) => name).sort(),
                ["ca", "etcd-ca", "front-proxy-ca", "token"].map((key) => `karmada-${key}${signer}`),
            );
        });
    }

    it("name another installer's key as that installer did, after the writing key", async () => {
        const other = { key: Buffer.alloc(16).toString("base64"), name: "key1", provider: "aescbc" };
        const plane = await render({ encryption: { key: ENCRYPTION_KEY, readKeys: [other] } });
        const [{ providers }] = JSON.parse(fileOf(plane, "apiserver", "encryption-provider-config")).resources;
        assert.equal(providers[0].secretbox.keys[0].secret, ENCRYPTION_KEY);
        assert.deepEqual(providers.slice(1), [
            { aescbc: { keys: [{ name: "key1", secret: other.key }] } },
            { identity: {} },
        ]);
    });

    it("come from cert-manager, except those that an output holds or that a program never reloads", async () => {
        const plane = await render({ certificates: { certManager: {} }, descheduler: {} });
        assert.deepEqual(
            plane
                .all("LocallySignedCert")
                .map(({ name }) => name.replace("karmada-", ""))
                .sort(),
            ["admin", "descheduler-estimator-client", "estimator", "scheduler-estimator-client"],
        );
        assert.deepEqual(
            plane
                .all("Issuer")
                .map(({ name }) => name)
                .sort(),
            ["karmada-ca", "karmada-etcd-ca", "karmada-front-proxy-ca"],
        );
    });
});

describe("the arguments for new keys", () => {
    const trust = { generation: 2, phase: "Trust" };
    const shortKey = Buffer.alloc(16).toString("base64");
    // prettier-ignore
    itRefuses([
        ["a phase of generation 1", { rotation: { generation: 1, phase: "Trust" } }, "rotation.generation", /Use 2/],
        ["a rotation without a phase", { rotation: { generation: 2 } }, "rotation.phase", /required/],
        ["a successor outside a rotation", { certificates: { nextCa: AUTHORITY } }, "certificates.nextCa", /no effect/],
        ["a successor with another key", { rotation: trust, certificates: { nextCa: { ...AUTHORITY, privateKey: issue("other").privateKey } } }, "certificates.nextCa.privateKey", /does not belong/],
        ["a short key for secretbox", { encryption: { readKeys: [{ key: shortKey }] } }, "encryption.readKeys[0].key", /aescbc/],
        ["a name with a colon", { encryption: { readKeys: [{ key: ENCRYPTION_KEY, name: "a:b" }] } }, "encryption.readKeys[0].name", /colons/],
        ["a lifetime beside enabled: false", { certificates: { certManager: { enabled: false, validityHours: 2 } } }, "certificates.certManager.validityHours", /no effect/],
    ]);
});
