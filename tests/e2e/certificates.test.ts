import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { issue, newKey } from "../unit/support/authorities";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    ageLeaves,
    assertKeepsData,
    assertNoLeaks,
    assertSettled,
    assertWorks,
    Cluster,
    describeChanges,
    eventually,
    expireLeaves,
    failure,
    host,
    joinMember,
    objectsOf,
    propagate,
    reserveNamespace,
    rolledParts,
    startSecondCluster,
    storeData,
    TestPlane,
} from "./support";

describe("a plane with data and members, under the user's intermediate RSA CA", () => {
    const root = issue("root");
    const privateKey = newKey("rsa");
    const authorityFor = (days: number) => {
        const { certificate } = issue("platform", { privateKey, days, issuer: root });
        return { certificate: (certificate + root.certificate).replaceAll("\n", "\r\n"), privateKey };
    };
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    let app: string;

    before(async () => {
        app = reserveNamespace();
        plane = await TestPlane.deploy({ certificates: { ca: authorityFor(400) }, etcd: { replicas: 3 } });
        assertData = await storeData(plane.karmada);
        await propagate(plane.karmada, await joinMember(plane.karmada), app);
    });

    it("exports the earliest expiry of what its pods hold", async () => {
        const files = (await plane.host.list("secrets")).flatMap(({ data }) => Object.entries<string>(data));
        const ends = files
            .filter(([name]) => name.endsWith(".crt"))
            .map(([, pem]) => Date.parse(new X509Certificate(atob(pem)).validTo));
        assert.equal(Date.parse(plane.outputs.certificatesExpireAt), Math.min(...ends));
    });

    it("warns at preview when a new leaf would outlive the CA", async () => {
        const { text } = await plane.preview({ certificates: { ...plane.args.certificates, validityHours: 10000 } });
        assert.match(text, /would outlive its CA/);
    });

    it("refuses at preview each change that would lose data, all at once", async () => {
        const { text, changes } = await failure(
            plane.preview({
                namespace: "elsewhere",
                certificates: { ca: issue("platform") },
                encryption: { key: ENCRYPTION_KEY },
                etcd: { replicas: 3, peerPort: 2390, storage: { ephemeral: true } },
            }),
        );
        const waysOut = {
            namespace: "make a new plane",
            "certificates.ca": "start a `rotation`",
            "encryption.key": "add the new one to encryption.readKeys",
            "etcd.peerPort": "make a new plane",
            "etcd.storage.ephemeral": "make a new plane",
        };
        assert.match(text, /^error: KarmadaControlPlane "karmada" has 5 problems:/m);
        for (const [path, wayOut] of Object.entries(waysOut)) assert.match(text, new RegExp(`- ${path}\\b.*${wayOut}`));
        assert.deepEqual(
            changes.filter(({ type }) => /^(kubernetes|tls):/.test(type)),
            [],
        );
        await assertNoLeaks(plane.stack, [text], [ENCRYPTION_KEY, plane.outputs.encryptionKey]);
    });

    it("takes its own encryption key as no change", async () => {
        const { changes } = await plane.preview({ encryption: { key: plane.outputs.encryptionKey } });
        assert.deepEqual(changes, []);
    });

    it("renews a leaf inside the window on a plain up, and rolls only the pods that use it @core", async () => {
        await ageLeaves(plane.stack, 24, /scheduler-client/);
        const up = await plane.up();
        assert.deepEqual(describeChanges(up), [
            "replace LocallySignedCert karmada-scheduler-client",
            "replace Secret karmada-scheduler-pki",
            "update Deployment karmada-scheduler",
        ]);
        await assertSettled(plane.stack);
    });

    it("replaces every leaf key for a new generation under the reissued CA, and old credentials still work", async () => {
        const earlier = plane.karmada;
        await earlier.in("default").kubectl("create", "serviceaccount", "robot");
        const token = (await earlier.in("default").kubectl("create", "token", "robot")).trim();
        const up = await plane.up({ certificates: { ca: authorityFor(4000), generation: 2 } });
        const kept = up.steps
            .filter(({ type, op }) => type.endsWith(":PrivateKey") && op === "same")
            .map(({ name }) => name);
        assert.deepEqual(kept.sort(), ["karmada-etcd-ca", "karmada-front-proxy-ca", "karmada-token"]);
        assert.equal(rolledParts(up).length, 7);
        await assertData(earlier);
        const robot = JSON.parse(plane.outputs.kubeconfig);
        robot.users[0].user = { token };
        assert.match(await Cluster.fromKubeconfig(JSON.stringify(robot)).kubectl("auth", "whoami"), /default:robot/);
    });

    it("comes back from expired certificates in one up", async () => {
        await expireLeaves(plane);
        await assert.rejects(plane.karmada.kubectl("get", "clusters", "--request-timeout=3s"));
        assertKeepsData(await plane.up());
        await assertWorks(plane.karmada);
        await assertData(plane.karmada);
        await assertSettled(plane.stack);
    });

    it("is destroyed with expired certificates, its API down and a dead member, and workloads run on", async () => {
        const dying = await startSecondCluster();
        await joinMember(plane.karmada, dying.cluster);
        dying.kill();
        const [{ metadata }] = await host.in(app).list("pods");
        await expireLeaves(plane);
        await plane.stack.unprotectAndDestroy();
        await eventually(async () => assert.deepEqual(await objectsOf(plane.host), []));
        assert.equal((await host.in(app).get("pod", metadata.name)).status.phase, "Running");
    });
});
