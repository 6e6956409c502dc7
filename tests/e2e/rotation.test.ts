// Rotations on a small plane: from a release, through killed runs, backwards, and with supplied CAs.
// alone/rotation.test.ts has the rotation under traffic.
import assert from "node:assert/strict";
import * as workingTree from "../../index";
import { issue } from "../unit/support/authorities";
import {
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    host,
    storeData,
    TestStack,
    run,
} from "./support";
import { codeInManual } from "./support/manual";
import { assertAccepted, collectCredentials, holdersOf, killUp, privateKeysOf } from "./support/keys";

describe("a plane of release 0.1.0, whose endpoint this machine cannot reach", () => {
    const [second, third] = [issue("second"), issue("third")];
    let code: typeof workingTree;
    let args: workingTree.KarmadaControlPlaneArgs = {};
    let stack: TestStack;
    let namespace: string;
    let pods: Cluster;
    let assertData: Awaited<ReturnType<typeof storeData>>;

    const karmada = () => Cluster.fromKubeconfig(stack.outputs.internalKubeconfig);
    const at = (generation: number, phase: workingTree.RotationPhase, certificates = {}, skipMembers?: string[]) =>
        void (args = { rotation: { generation, phase, skipMembers }, certificates });
    const credentials = () => collectCredentials(pods, stack.outputs.internalKubeconfig);

    async function deleteLeftoverSecrets(): Promise<void> {
        const { name, workspace } = stack.automation;
        const script = codeInManual("operations.md", "Secrets that a killed update left behind", "sh");
        const env = { namespace, name: "karmada", PULUMI_STACK: name };
        const listed = await run(["env", `--chdir=${workspace.workDir}`, "bash", "-euc", script], { env });
        for (const secret of listed.split("\n").filter(Boolean)) await pods.kubectl("delete", "secret", secret);
    }

    before(async () => {
        code = await buildRelease("0.1.0");
        namespace = await createNamespace();
        pods = host.in(namespace);
        const apiServer = { advertise: { host: "karmada.invalid" } };
        stack = await TestStack.inline(() => {
            const { internalKubeconfig, caCertificate } = new code.KarmadaControlPlane("karmada", {
                namespace,
                version: "v1.18.2",
                apiServer,
                ...args,
            });
            return { internalKubeconfig, caCertificate };
        });
        await stack.up();
        assertData = await storeData(karmada());
        code = workingTree;
    });

    it("refuses a skipped phase, and changes no key and no pod even without a preview", async () => {
        at(2, "Switch");
        assert.match((await failure(stack.preview())).text, /skips a phase.*generation: 2, phase: "Trust"/);
        const changes = describeChanges(await failure(stack.up()));
        assert.deepEqual(
            changes.filter((change) => /PrivateKey|Cert|Secret|Deployment|StatefulSet/.test(change)),
            [],
        );
    });

    it("goes back from a Trust that was killed, to the CA that it had", async () => {
        const [{ caCertificate }, keys] = [stack.outputs, await privateKeysOf(stack)];
        at(2, "Trust");
        await killUp(stack);
        args = {};
        assert.match((await stack.up()).text, /rotation is abandoned/);
        assert.equal(stack.outputs.caCertificate, caCertificate);
        assert.deepEqual((await privateKeysOf(stack)).sort(), keys.sort());
        await eventually(() => assertWorks(karmada()));
    });

    it("rotates to a supplied CA, although each phase is killed once", async () => {
        const [old, oldKeys] = [await credentials(), await privateKeysOf(stack)];
        at(2, "Trust", { nextCa: second });
        await killUp(stack);
        at(2, "Switch", { nextCa: second });
        assert.match((await failure(stack.preview())).text, /comes too early/);
        at(2, "Trust", { nextCa: second });
        await stack.up();

        at(2, "Switch", { nextCa: third });
        assert.match((await failure(stack.preview())).text, /certificates.nextCa.*is not the CA that the plane has/);
        at(2, "Switch", { nextCa: second });
        await killUp(stack);
        await stack.up();

        // This Cluster looks like that of a KarmadaMember whose stack has not been updated.
        const metadata = { name: "stale", annotations: { "karmada-pulumi/joined": "x" } };
        await eventually(() =>
            karmada().apply({
                apiVersion: "cluster.karmada.io/v1alpha1",
                kind: "Cluster",
                metadata,
                spec: { syncMode: "Pull" },
            }),
        );
        at(2, "Finish", { ca: second });
        assert.match((await failure(stack.preview())).text, /would cut off the pull member "stale"/);
        at(2, "Finish", { ca: second }, ["stale"]);
        await killUp(stack);
        await stack.up();

        assert.equal(stack.outputs.caCertificate, second.certificate);
        await eventually(() => assertAccepted(pods, old, false));
        await deleteLeftoverSecrets();
        assert.deepEqual(await holdersOf(oldKeys, [stack]), []);
        await assertData(karmada());
        args = { certificates: { ca: second } };
        assert.match((await failure(stack.preview())).text, /cannot change|keys that the plane has deleted/);
    });

    it("rotates again, from one supplied CA to another", async () => {
        const old = await credentials();
        await assertAccepted(pods, old, true);
        for (const phase of ["Trust", "Switch", "Finish"] as const) {
            at(3, phase, { ca: second, nextCa: third }, ["stale"]);
            await stack.up();
        }
        assert.equal(stack.outputs.caCertificate, third.certificate);
        await eventually(() => assertAccepted(pods, old, false));
        await assertData(karmada());
        await eventually(() => assertWorks(karmada()));
        at(3, "Finish", { ca: third });
        await assertSettled(stack);
    });
});
