// Deploys stacks with a released version of the package, and then updates them with the working tree.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createBucket,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    host,
    hostKubeconfig,
    markAsJustCreated,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    runCronJob,
    startSecondCluster,
    storeData,
    TestPlane,
    TestStack,
    uniqueName,
    webDeployment,
} from "./support";
import { hasCrdsOf119, policyWithPurgeMode } from "./support/upgrade";

const outputsOf = ({ kubeconfig, caCertificate, encryptionKey, clusterIdentifier }: any) => ({
    ...{ kubeconfig, caCertificate, encryptionKey, clusterIdentifier },
});

/** Every key and certificate in state, and the uid of each claim and StatefulSet in the host. */
async function lastingThings(stack: TestStack, pods: Cluster): Promise<object> {
    const keys = (await stack.resources())
        .filter(({ type }) => /:(PrivateKey|SelfSignedCert|RandomBytes)$/.test(type))
        .map(({ urn, outputs }) => [urn, outputs.certPem ?? outputs.publicKeyPem ?? outputs.base64]);
    const objects = (await pods.list("pvc,statefulsets")).map(({ metadata }) => [metadata.name, metadata.uid]);
    return Object.fromEntries([...keys, ...objects]);
}

describe("a stack of release 0.1.0", () => {
    let released: typeof workingTree;
    before(async () => (released = await buildRelease("0.1.0")));

    it("takes the working tree and new ports in one previewed up, and keeps its data and keys", async () => {
        const namespace = await createNamespace();
        let [karmada, args]: [typeof workingTree, workingTree.KarmadaControlPlaneArgs] = [released, {}];
        const stack = await TestStack.inline(() =>
            outputsOf(new karmada.KarmadaControlPlane("karmada", { namespace, ...args })),
        );
        const { outputs } = await stack.up();
        const plane = Cluster.fromKubeconfig(outputs.kubeconfig);
        const assertData = await storeData(plane);
        const before = await lastingThings(stack, host.in(namespace));
        await markAsJustCreated(host.in(namespace));

        karmada = workingTree;
        args = {
            apiServer: { port: 3443 },
            webhook: { port: 9443, service: { port: 9444 } },
            scheduler: { metrics: { port: 9090 } },
            etcd: { metrics: { enabled: false } },
        };
        const preview = await stack.preview();
        assertKeepsData(preview);
        assert.deepEqual(describeChanges(await stack.up()), describeChanges(preview));
        assert.deepEqual(stack.outputs, outputs);
        assert.deepEqual(await lastingThings(stack, host.in(namespace)), before);
        await assertWorks(plane);
        assertKeepsData(await stack.up());
        await assertData(plane);
        await assertSettled(stack);
    });

    it("keeps three etcd members, add-ons and both kinds of member, and its snapshot restores", async () => {
        const app = reserveNamespace();
        removeMemberOnCleanup("released-pull");
        const [bucket, second, namespace] = await Promise.all([
            createBucket(),
            startSecondCluster(),
            createNamespace(),
        ]);
        const { name, endpoint, accessKeyId, secretAccessKey } = bucket;
        const s3 = { bucket: name, endpoint, accessKeyId, secretAccessKey };
        const encryption = { key: ENCRYPTION_KEY };
        let karmada = released;
        const stack = await TestStack.inline(() => {
            const plane = new karmada.KarmadaControlPlane("karmada", {
                ...{ namespace, encryption, version: "v1.18.2", search: {}, metricsAdapter: {}, descheduler: {} },
                etcd: { replicas: 3, backup: { s3, schedule: "0 0 30 2 *" } },
            });
            const controlPlane = plane.connection;
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            const { clusterName, estimatorKubeconfig: memberKubeconfig } = new karmada.KarmadaMember(
                "released-push",
                { controlPlane, apiEndpoint: second.endpoint, ...(karmada !== released && { estimatorAccess: true }) },
                { providers },
            );
            new karmada.KarmadaMember("released-pull", { controlPlane, mode: "Pull" });
            new karmada.KarmadaSchedulerEstimator("released-push", { controlPlane, clusterName, memberKubeconfig });
            return outputsOf(plane);
        });
        const { outputs } = await stack.up();
        const [plane, pods] = [Cluster.fromKubeconfig(outputs.kubeconfig), host.in(namespace)];
        const assertData = await storeData(plane);
        await propagate(plane, "released-pull", app);
        await plane.in(app).apply(propagationPolicy("api", ["released-push"]), webDeployment("api"));
        await eventually(() => second.cluster.in(app).get("deployment", "api"));
        const { log } = await runCronJob(pods, "karmada-etcd-backup");
        const snapshot = /Saved (\S+)/.exec(log)?.[1] ?? assert.fail(log);
        const everything = async () => [
            await lastingThings(stack, pods),
            ...[plane.list("clusters"), host.in(app).list("pods"), second.cluster.in(app).list("deployments")].map(
                async (objects) => (await objects).map(({ metadata }) => metadata.uid),
            ),
        ];
        const before = await Promise.all(await everything());

        karmada = workingTree;
        const preview = await stack.preview();
        assertKeepsData(preview);
        // The impersonator gains an owner, so that it is deleted when the last member leaves.
        const changes = describeChanges(preview).filter((change) => !/^(create|update) .*-impersonator/.test(change));
        assert.deepEqual(
            changes.filter((change) => /Cluster|Namespace|ServiceAccount|Cert|Key/.test(change)),
            ["pull-cluster", "pull-joined", "push-cluster", "push-joined"].map(
                (name) => `update ClusterPatch released-${name}`,
            ),
        );
        assertKeepsData(await stack.up());
        assertKeepsData(await stack.up());
        await assertSettled(stack);
        assert.deepEqual(stack.outputs, outputs);
        await assertWorks(plane);
        await assertData(plane);
        await plane.in(app).kubectl("label", "deployments", "web", "api", "switched=yes");
        for (const [member, deployment] of [
            [host, "web"],
            [second.cluster, "api"],
        ] as const) {
            await eventually(
                async () => "switched" in (await member.in(app).get("deployment", deployment)).metadata.labels,
            );
        }
        assert.deepEqual(await Promise.all(await everything()), before);

        await pods.kubectl("delete", "deployments,statefulsets", "--all");
        const restored = await TestPlane.deploy({ encryption, etcd: { restore: { s3, snapshot } } });
        await assertData(restored.karmada);
        assert.equal((await restored.karmada.list("clusters")).length, 2);
        assert.equal((await restored.karmada.in(app).list("propagationpolicies")).length, 2);
    });
});

describe("a stack of release 0.2.0", function () {
    // Its six runs of `up` take ten minutes beside other test files.
    this.timeout(1_800_000);

    it("is upgraded to Karmada 1.19, and keeps its data, a push and a pull member, an access and a propagation @core", async () => {
        const app = reserveNamespace();
        const pull = uniqueName("pull");
        removeMemberOnCleanup(pull);
        const [released, second, namespace] = await Promise.all([
            buildRelease("0.2.0"),
            startSecondCluster(),
            createNamespace(),
        ]);
        let karmada = released;
        const platform = await TestStack.inline(() => {
            const [inHost, inSecond] = Object.entries({ host: hostKubeconfig, second: second.kubeconfig }).map(
                ([name, kubeconfig]) => ({
                    providers: [new k8s.Provider(name, { kubeconfig: pulumi.secret(kubeconfig) })],
                }),
            );
            // With no `version`, 0.2.0 installs v1.18.4. The sandbox gives that tag the programs of 1.18.2 for this test.
            const plane = new karmada.KarmadaControlPlane("karmada", { namespace }, inHost);
            const controlPlane = plane.connection;
            new karmada.KarmadaMember(
                "push",
                { controlPlane, apiEndpoint: second.endpoint, estimatorAccess: true },
                inSecond,
            );
            new karmada.KarmadaMember(pull, { controlPlane, mode: "Pull" }, inHost);
            const team = new karmada.KarmadaAccess("team", { controlPlane, role: "Edit", namespaces: [app] });
            return { ...outputsOf(plane), team: team.connection, teamKubeconfig: team.kubeconfig };
        });
        let colour = "red";
        const application = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(platform.outputs.team);
            const provider = new k8s.Provider("karmada", { kubeconfig: controlPlane.kubeconfig });
            const options = { provider, transforms: [karmada.propagated] };
            const metadata = { name: "web", namespace: app, labels: { colour } };
            const web = new k8s.apps.v1.Deployment(
                "web",
                { metadata, spec: (webDeployment("web") as any).spec },
                options,
            );
            const settings = new k8s.core.v1.ConfigMap("settings", { metadata, data: { size: "large" } }, options);
            for (const [member, resource] of [
                [pull, web],
                ["push", settings],
            ] as const) {
                new karmada.KarmadaPropagation(member, {
                    controlPlane,
                    namespace: app,
                    resources: [resource],
                    placement: { clusterAffinity: { clusterNames: [member] } },
                });
            }
        });
        const { outputs } = await platform.up();
        await application.up();
        const plane = Cluster.fromKubeconfig(outputs.kubeconfig);
        const assertData = await storeData(plane);
        const everything = async () => [
            await lastingThings(platform, host.in(namespace)),
            (await plane.list("clusters")).map(({ metadata }) => metadata.uid),
            (await plane.in(app).list("propagationpolicies")).map(({ metadata }) => metadata.uid),
            (await second.cluster.in(app).get("configmap", "web")).metadata.uid,
            (await host.in(app).list("pods")).map(({ metadata, status }) => [
                metadata.uid,
                status.containerStatuses[0].restartCount,
            ]),
        ];
        const before = await everything();

        karmada = workingTree;
        await plane.apply(policyWithPurgeMode("Graciously"));
        const preview = await platform.preview();
        assertKeepsData(preview);
        assert.match(preview.text, /Karmada is upgraded from v1.18.4 to v1.19.2. To prevent that, set version/);
        assert.match((await failure(platform.up())).text, /default\/outdated: .* is Graciously; use Gracefully/);
        assert.equal(await hasCrdsOf119(plane), false);
        await plane.apply(policyWithPurgeMode("Gracefully"));
        assertKeepsData(await platform.up());
        assert.equal(await hasCrdsOf119(plane), true);
        const { spec } = await host.in(namespace).get("deployment", "karmada-scheduler");
        assert.match(spec.template.spec.containers[0].image, /:v1.19.2$/);
        assert.deepEqual(outputsOf(platform.outputs), outputsOf(outputs));
        await assertData(plane);
        // The team's earlier token still works.
        await Cluster.fromKubeconfig(outputs.teamKubeconfig).in(app).get("deployment", "web");
        colour = "blue";
        assertKeepsData(await application.up());
        assert.equal((await host.in(app).get("deployment", "web")).metadata.labels.colour, "blue");
        assert.equal((await second.cluster.in(app).get("configmap", "web")).metadata.labels.colour, "blue");
        assert.deepEqual(await everything(), before);
        // The second `up` starts to encrypt the kinds that the first has taught every server to read.
        assertKeepsData(await platform.up());
        assert.deepEqual(await everything(), before);
        await assertSettled(platform);
        // It also moves the components of each stack to one provider.
        assertKeepsData(await application.up());
        assert.deepEqual(await everything(), before);
        await assertSettled(application);
    });
});
