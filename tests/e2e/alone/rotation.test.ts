// This test counts failed requests, so no other test file may run on the machine at the same time.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaAccess, KarmadaMember, KarmadaSchedulerEstimator, RotationPhase } from "../../../index";
import {
    assertSettled,
    assertWorks,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    storeData,
    TestPlane,
    TestStack,
    underTraffic,
    webDeployment,
} from "../support";
import { assertAccepted, collectCredentials, holdersOf, Credentials, privateKeysOf } from "../support/keys";

describe("the rotation of a plane with replicas, add-ons, members and a consuming stack", () => {
    let plane: TestPlane;
    let members: TestStack;
    let consumer: TestStack;
    let second: Awaited<ReturnType<typeof startSecondCluster>>;
    let app: string;
    let old: Credentials;
    let oldKeys: string[];
    let assertData: Awaited<ReturnType<typeof storeData>>;
    let undisturbed: unknown;
    const failedTwice: string[] = [];

    /** When each member last became Ready, and each pod in the pull member with its restarts. */
    const disturbances = async () => [
        (await plane.karmada.list("clusters")).map(({ status }) =>
            status.conditions.find(({ type }: any) => type === "Ready"),
        ),
        (await host.in(app).list("pods")).map(({ metadata, status }) => [
            metadata.uid,
            status.containerStatuses[0].restartCount,
        ]),
    ];

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup("rotated-pull");
        const two = { replicas: 2 };
        [plane, second] = await Promise.all([
            TestPlane.deploy({
                ...{ apiServer: two, aggregatedApiServer: two, webhook: two, search: two, metricsAdapter: two },
                ...{ kubeControllerManager: two, controllerManager: two, scheduler: two, descheduler: {} },
                etcd: { replicas: 3 },
                protectData: true,
            }),
            startSecondCluster(),
        ]);
        const outputs = () => new pulumi.StackReference(plane.stack.fullName);
        members = await TestStack.inline(() => {
            const controlPlane = outputs().requireOutput("connection");
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            const push = new KarmadaMember(
                "rotated-push",
                { controlPlane, apiEndpoint: second.endpoint, estimatorAccess: true },
                { providers },
            );
            const { clusterName, estimatorKubeconfig: memberKubeconfig } = push;
            new KarmadaSchedulerEstimator("rotated-push", { controlPlane, clusterName, memberKubeconfig });
            new KarmadaMember("rotated-pull", { controlPlane, mode: "Pull" });
            return { viewer: new KarmadaAccess("viewer", { controlPlane, role: "View" }).kubeconfig };
        });
        consumer = await TestStack.inline(() => {
            const reference = outputs();
            const [kubeconfig, clusterIdentifier] = ["kubeconfig", "clusterIdentifier"].map((name) =>
                reference.requireOutput(name),
            );
            const provider = new k8s.Provider("karmada", { kubeconfig, clusterIdentifier });
            new k8s.core.v1.ConfigMap("settings", { data: { a: "b" } }, { provider });
        });
        await Promise.all([members.up(), consumer.up()]);
        await propagate(plane.karmada, "rotated-pull", app);
        assertData = await storeData(plane.karmada);
        old = await collectCredentials(plane.host, plane.outputs.kubeconfig);
        oldKeys = await privateKeysOf(plane.stack);
        undisturbed = await disturbances();
    });

    const rotation = (phase: RotationPhase) => ({ rotation: { generation: 2, phase } });

    async function enter(phase: RotationPhase, certificates: number): Promise<void> {
        const { kubeconfig } = plane.outputs;
        plane.args = { ...plane.args, ...rotation(phase) };
        // This plane has over twenty pods. If all restart at once under ten writes a second, two cores cannot serve the webhook
        // within its three seconds, so this test restarts fewer at a time and sends fewer requests.
        const up = async () =>
            assert.match(
                (await plane.stack.up({ parallel: 3 })).text,
                new RegExp(`phase ${phase}: .*run \`up\` in each other stack`),
            );
        failedTwice.push(...(await underTraffic(phase, kubeconfig, up, 3)).repeatedFailures);
        assert.deepEqual(plane.outputs.rotation, rotation(phase).rotation);
        assert.equal(plane.outputs.caCertificate.match(/BEGIN/g).length, certificates);
    }

    async function updateOtherStacks(): Promise<void> {
        const [, consumed] = await Promise.all([members.up(), consumer.up()]);
        assert.deepEqual(describeChanges(consumed), ["update kubernetes karmada"]);
        assert.equal((await Cluster.fromKubeconfig(members.outputs.viewer).list("clusters")).length, 2);
    }

    it("trusts both CAs in Trust", async () => {
        await enter("Trust", 2);
        await updateOtherStacks();
    });

    it("still accepts the old credentials in Switch", async () => {
        await enter("Switch", 2);
        await assertAccepted(plane.host, old, true);
        assert.notDeepEqual(await holdersOf(oldKeys, [plane.stack]), []);
    });

    it("refuses Finish at preview until the pull member has its new token", async () => {
        const { text } = await failure(plane.preview(rotation("Finish")));
        assert.match(text, /would cut off the pull member "rotated-pull".*rotation.skipMembers/);
        assert.doesNotMatch(text, /rotated-push/);
        await updateOtherStacks();
    });

    it("trusts only the new CA in Finish", async () => {
        await enter("Finish", 1);
        await updateOtherStacks();
    });

    it("has failed no request twice in any phase", () => assert.deepEqual(failedTwice, []));

    it("has kept the members Ready and their pods running", async () =>
        assert.deepEqual(await disturbances(), undisturbed));

    it("then refuses the old credentials at every server, and has none of the old keys", async () => {
        // An extension server remembers the answer about a token for ten seconds.
        await eventually(() => assertAccepted(plane.host, old, false));
        await assertAccepted(plane.host, await collectCredentials(plane.host, plane.outputs.kubeconfig), true);
        assert.deepEqual(await holdersOf(oldKeys, [plane.stack, members, consumer]), []);
        const { data } = await plane.karmada.in("kube-system").get("configmap", "extension-apiserver-authentication");
        assert.equal(data["client-ca-file"], plane.outputs.caCertificate);
    });

    it("still has its data, and reaches both members and the estimator", async () => {
        await assertData(plane.karmada);
        await assertWorks(plane.karmada);
        await plane.karmada.in(app).kubectl("label", "deployment", "web", "rotated=yes");
        await eventually(async () => "rotated" in (await host.in(app).get("deployment", "web")).metadata.labels);
        await plane.karmada.in(app).apply(propagationPolicy("api", ["rotated-push"]), webDeployment("api"));
        await eventually(() => second.cluster.in(app).get("deployment", "api"));
        const schedulers = ["--selector=app.kubernetes.io/component=scheduler", "--container=scheduler", "--tail=-1"];
        assert.match(
            await plane.host.kubectl("logs", ...schedulers),
            /estimator server.*rotated-push.*has been established/,
        );
        await assertSettled(plane.stack);
    });
});
