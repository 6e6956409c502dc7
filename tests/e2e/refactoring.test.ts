// Changes to a program that are not meant to change what runs: new names, new parents and other stacks.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { AddressInfo, connect } from "node:net";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import {
    assertNoLeaks,
    assertSettled,
    buildRelease,
    Cluster,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    host,
    onCleanup,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    run,
    sandbox,
    startSecondCluster,
    TestStack,
    webDeployment,
} from "./support";
import { codeInManual } from "./support/manual";
import type { SecondCluster } from "./support/services";

/** How a component is declared. With `inGroup`, it has a parent. */
interface Declaration {
    name: string;
    args?: any;
    inGroup?: boolean;
    aliases?: pulumi.Alias[];
}

const optionsOf = ({ name, inGroup, aliases }: Declaration) => ({
    parent: inGroup ? new pulumi.ComponentResource("test:index:Group", name) : undefined,
    aliases,
});
const FROM_ROOT = [{ parent: pulumi.rootStackResource }];

describe("a refactored program", () => {
    let planeStack: TestStack;
    let planes: Declaration[] = [{ name: "karmada" }];
    let karmada: Cluster;
    let second: SecondCluster;
    let app: string;

    before(async () => {
        app = reserveNamespace();
        const namespace = await createNamespace();
        planeStack = await TestStack.inline(() => {
            const [{ connection, kubeconfig }] = planes.map(
                (each) =>
                    new workingTree.KarmadaControlPlane(
                        each.name,
                        { namespace, scheduler: { estimators: {} }, ...each.args },
                        optionsOf(each),
                    ),
            );
            return { connection, kubeconfig };
        });
        [, second] = await Promise.all([planeStack.up(), startSecondCluster()]);
        karmada = Cluster.fromKubeconfig(planeStack.outputs.kubeconfig);
        await karmada.kubectl("create", "namespace", app);
    });

    const connection = () => pulumi.secret(planeStack.outputs.connection);

    describe("with a member", () => {
        let library = workingTree;
        let member: Declaration = { name: "east" };
        let stack: TestStack;
        let original: unknown;

        function program(): void {
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            const args = {
                ...{ clusterName: "east", apiEndpoint: second.endpoint, deleteWorkloadsOnLeave: true },
                ...(library === workingTree && { estimatorAccess: true }),
            };
            new library.KarmadaMember(
                member.name,
                { controlPlane: connection(), ...args, ...member.args },
                { ...optionsOf(member), providers },
            );
        }

        const whatRuns = async () => [
            (await karmada.get("cluster", "east")).metadata.uid,
            (await karmada.in("karmada-cluster").get("secret", "east")).data,
            (await second.cluster.in(app).get("deployment", "api")).metadata.uid,
        ];

        before(async () => {
            library = await buildRelease("0.1.0");
            stack = await TestStack.inline(program);
            await stack.up();
            library = workingTree;
            await karmada.in(app).apply(propagationPolicy("api", ["east"]), webDeployment("api"));
            original = await eventually(whatRuns);
        });

        afterEach(async () => assert.deepEqual(await whatRuns(), original));

        it("is refused with a new name or parent, also straight from release 0.1.0", async () => {
            for (member of [{ name: "east", inGroup: true }, { name: "orient" }]) {
                assert.match((await failure(stack.preview())).text, /clusterName = "east": .*`aliases`/);
            }
            assert.match((await failure(stack.up())).text, /`aliases`/);
            // The refused run has left the new component in the state, where Pulumi would prefer it to an alias.
            member = { name: "east" };
            await stack.up();
        });

        it("keeps the member under a new name and parent with aliases", async () => {
            member = { name: "orient", aliases: [{ name: "east" }] };
            await stack.up();
            member = { name: "orient", inGroup: true, aliases: FROM_ROOT };
            await stack.up();
            member.aliases = undefined;
            await assertSettled(stack);
            member = { name: "Far East", inGroup: true, args: { namePrefix: "orient" } };
            await stack.up();
        });

        it("is refused with a new clusterName", async () => {
            const renamed = { ...member };
            member = { ...renamed, args: { ...renamed.args, clusterName: "orient" } };
            const { text } = await failure(stack.preview());
            member = renamed;
            assert.match(text, /clusterName = "orient": is a second name for the cluster that has joined as "east"/);
        });

        it("is refused in another stack, until its state has been moved there", async () => {
            const other = await TestStack.inline(program);
            assert.match((await failure(other.preview())).text, /pulumi state move/);
            const { urn } = (await stack.resources()).find(({ type }) => type === "test:index:Group");
            const commands = codeInManual("operations.md", "Another stack", "sh");
            const env = { source: stack.fullName, dest: other.fullName, urn };
            await run(["bash", "-euo", "pipefail", "-c", commands], { env });
            await other.up();
            await stack.destroy();
            await assertSettled(other);
            stack = other;
        });
    });

    it("keeps a member's workloads, and goes on updating them, when its mode changes", async () => {
        const ownApp = reserveNamespace();
        removeMemberOnCleanup("switched");
        // Other tests join the host with karmadactl, so its ServiceAccount must survive this member's deletion.
        const labels = { "karmada.io/system": "true" };
        await host.apply(
            { apiVersion: "v1", kind: "Namespace", metadata: { name: "karmada-cluster" } },
            {
                apiVersion: "v1",
                kind: "ServiceAccount",
                metadata: { name: "karmada-impersonator", namespace: "karmada-cluster", labels },
            },
        );
        const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
        let args: Partial<workingTree.KarmadaMemberArgs> = { apiEndpoint, estimatorAccess: false };
        const stack = await TestStack.inline(() => {
            new workingTree.KarmadaMember("switched", { controlPlane: connection(), ...args });
        });
        await stack.up();
        await propagate(karmada, "switched", ownApp);
        const uids = async () => (await host.in(ownApp).list("pods")).map(({ metadata }) => metadata.uid);
        const before = await uids();
        for (args of [{ mode: "Pull" }, { mode: "Push", apiEndpoint, estimatorAccess: false }] as const) {
            await stack.preview();
            await stack.up();
            await karmada.in(ownApp).kubectl("label", "deployment", "web", `mode=${args.mode}`, "--overwrite");
            await eventually(
                async () => (await host.in(ownApp).get("deployment", "web")).metadata.labels.mode === args.mode,
            );
            await karmada.kubectl("wait", "cluster/switched", "--for=condition=Ready", "--timeout=0s");
            assert.deepEqual(await uids(), before);
            await host.in("karmada-cluster").get("serviceaccount", "karmada-impersonator");
        }
    });

    it("joins through a proxy that needs a header, and leaves its workloads but no usable account @core", async () => {
        const password = "Basic a2FybWFkYTpvcGVuLXNlc2FtZQ==";
        const leaver = await startSecondCluster();
        const { hostname, port } = new URL(leaver.endpoint);
        const proxy = createServer().on("connect", ({ headers }, client) => {
            client.on("error", () => client.destroy());
            if (headers["proxy-authorization"] !== password) return void client.end("HTTP/1.1 407 No\r\n\r\n");
            const upstream = connect(Number(port), hostname).on("error", () => client.destroy());
            client.on("close", () => upstream.destroy()).write("HTTP/1.1 200 OK\r\n\r\n");
            client.pipe(upstream).pipe(client);
        });
        await once(proxy.listen(0, sandbox.nodeIp), "listening");
        onCleanup(() => proxy.close());
        const stack = await TestStack.inline(() => {
            const providers = [new k8s.Provider("leaver", { kubeconfig: pulumi.secret(leaver.kubeconfig) })];
            const args = {
                controlPlane: connection(),
                apiEndpoint: leaver.endpoint,
                estimatorAccess: false,
                proxyUrl: `http://${sandbox.nodeIp}:${(proxy.address() as AddressInfo).port}`,
                proxyHeaders: { "Proxy-Authorization": password },
            };
            new workingTree.KarmadaMember("leaver", args, { providers });
        });
        const up = await stack.up();
        await assertNoLeaks(stack, [up.text], [password]);
        await karmada.in(app).apply(propagationPolicy("stays", ["leaver"]), webDeployment("stays"));
        const { uid } = (await eventually(() => leaver.cluster.in(app).get("deployment", "stays"))).metadata;
        const account = "--as=system:serviceaccount:karmada-cluster:karmada-impersonator";
        const mayImpersonate = () =>
            leaver.cluster.kubectl("auth", "can-i", "impersonate", "users/system:admin", account);
        await mayImpersonate();
        await assertSettled(stack, { refresh: true });

        await stack.destroy();
        assert.equal((await leaver.cluster.in(app).get("deployment", "stays")).metadata.uid, uid);
        await eventually(async () => {
            await assert.rejects(mayImpersonate());
            const create = leaver.cluster.in("karmada-cluster").kubectl("create", "token", "karmada-impersonator");
            await assert.rejects(create, /not found/);
        });
    });

    it("keeps an estimator under a new name with aliases, and is refused without them", async () => {
        let estimator: Declaration = { name: "east" };
        const stack = await TestStack.inline(() => {
            const args = { controlPlane: connection(), clusterName: "east", memberKubeconfig: second.kubeconfig };
            new workingTree.KarmadaSchedulerEstimator(estimator.name, args, optionsOf(estimator));
        });
        await stack.up();
        for (estimator of [{ name: "orient" }, { name: "east", inGroup: true }]) {
            assert.match((await failure(stack.preview())).text, /take over the Service.*`aliases`/);
        }
        estimator = { name: "orient", aliases: [{ name: "east" }] };
        assert.ok(describeChanges(await stack.up()).includes("update Service orient-scheduler-estimator"));
        await stack.destroy();
    });

    describe("with a plane", () => {
        it("is refused with a new name, with or without aliases, and told to set namePrefix", async () => {
            for (const aliases of [undefined, [{ name: "karmada" }]]) {
                planes = [{ name: "main", aliases }];
                assert.match((await failure(planeStack.preview())).text, /namePrefix: "karmada"/);
            }
            assert.match((await failure(planeStack.up())).text, /namePrefix: "karmada"/);
            planes = [{ name: "karmada" }];
            await assertSettled(planeStack);
            await karmada.get("namespace", app);
        });

        it("is refused with a new parent, and told to give aliases", async () => {
            planes = [{ name: "karmada", inGroup: true }];
            assert.match((await failure(planeStack.preview())).text, /`aliases`/);
        });

        it("may get a second plane in the same namespace", async () => {
            planes = [{ name: "second" }, { name: "karmada" }];
            assert.doesNotMatch((await planeStack.preview()).text, /namePrefix/);
        });

        it("changes no object under a new name and parent with namePrefix and aliases", async () => {
            const aliases = [{ name: "karmada", ...FROM_ROOT[0] }];
            planes = [{ name: "main", inGroup: true, aliases, args: { namePrefix: "karmada" } }];
            assert.deepEqual(describeChanges(await planeStack.up()), ["create Group main"]);
        });
    });
});
