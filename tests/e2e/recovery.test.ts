// Runs the procedures of docs/recovery.md in order on one plane. The shell commands are read from that page.
import assert from "node:assert/strict";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember } from "../../index";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    Cluster,
    eventually,
    failure,
    host,
    onCleanup,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    run,
    startSecondCluster,
    storeData,
    TestPlane,
    TestStack,
    uniqueName,
    webDeployment,
} from "./support";
import { codeInManual } from "./support/manual";
import { hasCrdsOf119 } from "./support/upgrade";
import type { SecondCluster } from "./support/services";

const [OLD, NEW] = ["v1.18.2", "v1.19.2"];
const [PULLED, PUSHED] = ["recovery-pull", "recovery-push"];

/** Makes a mirror that has every image but the new release's scheduler, and gives its name. */
async function incompleteMirror(): Promise<string> {
    const registry = `registry.sandbox.test/${uniqueName("mirror")}`;
    const images = (await run(["ctr", "images", "list", "--quiet"]))
        .split("\n")
        .filter((image) => /^(docker|registry.k8s).io/.test(image) && !image.endsWith(`karmada-scheduler:${NEW}`))
        .filter((image) => !image.includes("/karmada/") || image.endsWith(OLD) || image.endsWith(NEW));
    const copies = images.map((image) => `${registry}/${image.split("/").pop()}`);
    for (const [index, image] of images.entries()) await run(["ctr", "images", "tag", image, copies[index]]);
    onCleanup(() => run(["ctr", "images", "remove", ...copies]));
    return registry;
}

/** Shortens the timeout of the scheduler that can never start. The other parts keep their usual timeout. */
const giveUpOnNewScheduler: pulumi.ResourceTransform = ({ type, name, props, opts }) =>
    type === "kubernetes:apps/v1:Deployment" &&
    name === "karmada-scheduler" &&
    props.spec.template.spec.containers[0].image.endsWith(NEW)
        ? { props, opts: { ...opts, customTimeouts: { update: "20s" } } }
        : undefined;

const loseState = (stack: TestStack) => stack.editState((resources) => void resources.splice(0));

describe("the recovery drills", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let memberStack: TestStack;
    let app: string;
    let assertData: (karmada: Cluster) => Promise<void>;
    let lastingObjects: string[];

    /** Runs the commands under a heading of the manual, in the folder and the stack of the plane. */
    function follow(heading: string, cluster: Cluster = host, variables: Record<string, string> = {}): Promise<string> {
        const { name, workspace } = plane.stack.automation;
        const env = {
            ...{ namespace: plane.namespace, name: "karmada", ...variables },
            ...{ KUBECONFIG: cluster.kubeconfigFile, PULUMI_STACK: name },
        };
        const script = codeInManual("recovery.md", heading, "sh");
        return run(["env", `--chdir=${workspace.workDir}`, "bash", "-euo", "pipefail", "-c", script], { env });
    }

    function declarePushMember(): void {
        const controlPlane = new pulumi.StackReference(plane.stack.fullName).requireOutput("connection");
        const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
        new KarmadaMember(PUSHED, { controlPlane, apiEndpoint: second.endpoint }, { providers });
    }

    const identify = (objects: any[]): string[] =>
        objects.map(({ kind, metadata }) => `${kind} ${metadata.name} ${metadata.uid} ${metadata.deletionTimestamp}`);

    const listLastingObjects = async () =>
        identify([
            ...(await plane.host.list("persistentvolumeclaims")),
            ...(await plane.karmada.list("clusters")),
            ...(await plane.karmada.in(app).list("deployments,propagationpolicies,resourcebindings")),
            ...(await host.in(app).list("pods")),
            ...(await second.cluster.in(app).list("deployments")),
        ]);

    /** Checks that no object was deleted or recreated, that Secrets decrypt, and that a change reaches both members. */
    async function assertNothingLost(): Promise<void> {
        await assertData(plane.karmada);
        await assertWorks(plane.karmada);
        const round = uniqueName("round");
        await plane.karmada.in(app).kubectl("label", "deployments", "--all", "--overwrite", `round=${round}`);
        for (const member of [host, second.cluster]) {
            await eventually(
                async () => (await member.in(app).list("deployments", `--selector=round=${round}`)).length === 1,
            );
        }
        assert.deepEqual(await listLastingObjects(), lastingObjects);
    }

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup(PULLED);
        const registry = await incompleteMirror();
        [plane, second] = await Promise.all([
            TestPlane.deploy(
                { version: OLD, images: { registry } },
                {
                    transforms: [giveUpOnNewScheduler],
                    alongside: ({ connection }) =>
                        void new KarmadaMember(PULLED, { controlPlane: connection, mode: "Pull" }),
                },
            ),
            startSecondCluster(),
        ]);
        memberStack = await TestStack.inline(declarePushMember);
        await memberStack.up();
        assertData = await storeData(plane.karmada);
        await propagate(plane.karmada, PULLED, app);
        await plane.karmada.in(app).apply(propagationPolicy("far", [PUSHED]), webDeployment("far"));
        await eventually(() => second.cluster.in(app).get("deployment", "far"));
        lastingObjects = await listLastingObjects();
    });

    describe("an upgrade that fails halfway", () => {
        const hasNewCrds = () => hasCrdsOf119(plane.karmada);

        const runningReleases = async (component: string) =>
            (await plane.host.list("pods", `--selector=app.kubernetes.io/component=${component}`))
                .filter(({ metadata, status }) => status.phase === "Running" && !metadata.deletionTimestamp)
                .map(({ spec }) => spec.containers[0].image.split(":").pop());

        async function undo(): Promise<void> {
            assert.equal(await follow("Undoing a failed upgrade"), OLD);
            assertKeepsData(await plane.preview({ version: OLD }));
            await plane.up({ version: OLD });
            assert.equal(await hasNewCrds(), false);
            for (const component of ["aggregated-apiserver", "controller-manager", "scheduler", "webhook"]) {
                await eventually(async () => assert.deepEqual(await runningReleases(component), [OLD]));
            }
            await assertSettled(plane.stack);
            await assertNothingLost();
        }

        it("is undone after the CRDs and some parts have changed, and one part cannot start", async () => {
            assert.equal(await hasNewCrds(), false);
            assert.match((await failure(upgraded().up())).text, /karmada-scheduler/);
            assert.equal(await hasNewCrds(), true);
            assert.deepEqual(await runningReleases("webhook"), [NEW]);
            assert.deepEqual(await runningReleases("scheduler"), [OLD]);
            await undo();
        });

        it("is undone after the bootstrap Job has died between the CRDs and its last step", async () => {
            // The Job's last step writes this ConfigMap. Denying the write blocks the Job until the test kills it.
            const admission = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: "hold" } };
            const writes = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"] };
            await plane.karmada.apply(
                {
                    ...admission,
                    kind: "ValidatingAdmissionPolicy",
                    spec: {
                        matchConstraints: { resourceRules: [{ ...writes, resources: ["configmaps"] }] },
                        validations: [{ expression: "object.metadata.name != 'karmada-pulumi-crds'" }],
                    },
                },
                {
                    ...admission,
                    kind: "ValidatingAdmissionPolicyBinding",
                    spec: { policyName: "hold", validationActions: ["Deny"] },
                },
            );
            const upgrade = failure(upgraded().up());
            await eventually(hasNewCrds, { seconds: 400 });
            await plane.host.kubectl("delete", "pods", "--selector=app.kubernetes.io/component=bootstrap");
            assert.match((await upgrade).text, /karmada-bootstrap/);
            await plane.karmada.kubectl("delete", "validatingadmissionpolicybinding", "hold");
            await undo();
        });

        function upgraded(): TestStack {
            plane.args = { ...plane.args, version: NEW };
            return plane.stack;
        }
    });

    describe("a lost state", () => {
        it("loses nothing to an `up` or a `destroy` of the empty stack, whose refusal names the manual", async () => {
            const kinds = "deployments,statefulsets,services,secrets,configmaps,persistentvolumeclaims,cronjobs";
            const describeHost = async () =>
                (await plane.host.list(kinds)).map(({ metadata, spec, data }) => [metadata.uid, spec, data]);
            const before = JSON.stringify(await describeHost());
            await loseState(plane.stack);
            const refusals = [await failure(plane.stack.preview()), await failure(plane.stack.up())];
            await plane.stack.unprotectAndDestroy();
            assert.ok(JSON.stringify(await describeHost()) === before, "An object in the host has changed");
            await assertNothingLost();
            for (const { text } of refusals) assert.match(text, /belongs to another stack.*docs\/recovery\.md/);
        });

        it("is replaced by a new stack on the old claims, with a member that was in the lost stack", async () => {
            const { encryptionKey } = plane.outputs;
            await follow("1. Save the encryption key");
            const { value: key } = await plane.stack.automation.getConfig("encryptionKey");
            assert.ok(key === encryptionKey, "The manual's command has found another key");
            await follow("2. Take a snapshot");
            const snapshot = join(plane.stack.automation.workspace.workDir, "rescue.db");
            await run(["etcdutl", "snapshot", "restore", snapshot, `--data-dir=${snapshot}.trial`]);
            await follow("3. Delete the objects that the new stack will create");
            await follow("Label the member's old objects", host, { member: PULLED });
            await plane.up({ encryption: { key }, etcd: { storage: { retainOnDelete: true } } });
            await follow("Delete the member's old objects", host, { member: PULLED });
            const revoked = await follow("Revoke the old agent's token", plane.karmada, { cluster: PULLED });
            assert.equal(revoked.match(/deleted/g)?.length, 1);
            await plane.karmada.kubectl("get", "secrets", "--all-namespaces");
            assert.match(await follow("5. Delete the old Secrets"), /karmada-apiserver-pki/);
            await assertSettled(plane.stack, { refresh: true });
            await assertNothingLost();
        });

        it("lets a member's own stack follow the new plane", async () => {
            await memberStack.up();
            await assertSettled(memberStack);
            await assertNothingLost();
        });

        it("lets a stack with other names take a member over, once its Cluster is released", async () => {
            const readiness = async () =>
                (await plane.karmada.get("cluster", PUSHED)).status.conditions.find(
                    ({ type }: any) => type === "Ready",
                );
            const before = await readiness();
            await loseState(memberStack);
            await follow("Label the member's old objects", second.cluster, { member: PUSHED });
            const successor = await TestStack.inline(declarePushMember);
            assert.match((await failure(successor.up())).text, /kubectl annotate cluster/);
            await follow("Release the Cluster for a stack with other names", plane.karmada, { cluster: PUSHED });
            await successor.up();
            const deleted = await follow("Delete the member's old objects", second.cluster, { member: PUSHED });
            assert.match(deleted, /serviceaccount "recovery-push-karmada-/);
            await assertSettled(successor, { refresh: true });
            await assertNothingLost();
            await plane.karmada.kubectl(
                "get",
                "--raw",
                `/apis/cluster.karmada.io/v1alpha1/clusters/${PUSHED}/proxy/api`,
            );
            assert.deepEqual(await readiness(), { ...before, status: "True" });
        });
    });
});
