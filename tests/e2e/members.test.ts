import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember, KarmadaMemberArgs } from "../../index";
import { issue } from "../unit/support/authorities";
import {
    ageLeaves,
    assertNoLeaks,
    assertSettled,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    karmadactl,
    propagate,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    sandbox,
    startSecondCluster,
    temporaryFolder,
    TestPlane,
    TestStack,
    webDeployment,
    withinSeconds,
} from "./support";
import type { SecondCluster } from "./support/services";

/** Returns a kubeconfig with the same credentials, supplied by an exec plugin as on EKS and GKE. */
async function withExecPlugin({ cluster }: SecondCluster): Promise<string> {
    const config = JSON.parse(await cluster.kubectl("config", "view", "--raw", "--output=json"));
    const { user } = config.users[0];
    const apiVersion = "client.authentication.k8s.io/v1";
    const status = {
        clientCertificateData: atob(user["client-certificate-data"]),
        clientKeyData: atob(user["client-key-data"]),
    };
    const file = join(temporaryFolder(), "credential.json");
    writeFileSync(file, JSON.stringify({ apiVersion, kind: "ExecCredential", status }));
    config.users[0].user = { exec: { apiVersion, command: "cat", args: [file], interactiveMode: "Never" } };
    return JSON.stringify(config);
}

/** A member's default `timeoutSeconds`. The time limits below only check that an operation did not wait this long. */
const DEFAULT_TIMEOUT = 300;

type Declared = Record<string, Partial<KarmadaMemberArgs>>;

describe("members in another stack than their plane", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let kubeconfig: string;
    let stack: TestStack;
    let declared: Declared;
    let app: string;

    /** Declares the members. A pull member uses the host cluster, and any other member uses the second cluster. */
    function declare(members: Declared): object {
        const controlPlane = new pulumi.StackReference(plane.stack.fullName).requireOutput("connection");
        const providers = [new k8s.Provider("second", { kubeconfig })];
        const made = Object.entries(members).map(([name, args]) => {
            const member = new KarmadaMember(
                name,
                { controlPlane, ...args },
                args.mode === "Pull" ? {} : { providers },
            );
            return [name, { ports: member.ports, clusterName: member.clusterName }];
        });
        return Object.fromEntries(made);
    }

    async function refusal(members: Declared): Promise<string> {
        const attempt = await TestStack.inline(() => declare(members));
        const { text } = await failure(attempt.up());
        await attempt.destroy();
        return text;
    }

    const isReady = async (name: string) =>
        plane.karmada.kubectl("wait", `cluster/${name}`, "--for=condition=Ready", "--timeout=0s");
    const labelReaches = async (cluster: Cluster, deployment: string, value: string) => {
        await plane.karmada.in(app).kubectl("label", "deployment", deployment, `round=${value}`, "--overwrite");
        await eventually(
            async () => (await cluster.in(app).get("deployment", deployment)).metadata.labels.round === value,
        );
    };

    before(async () => {
        app = reserveNamespace();
        removeMemberOnCleanup("pulled");
        [plane, second] = await Promise.all([TestPlane.deploy(), startSecondCluster()]);
        kubeconfig = await withExecPlugin(second);
        declared = {
            pushed: {
                apiEndpoint: second.endpoint,
                labels: { tier: "a" },
                taints: [{ key: "old", effect: "NoSchedule" }],
            },
            pulled: {
                mode: "Pull",
                region: "north",
                agent: { health: { port: 11001 }, metrics: { port: 11002, bindAddress: "127.0.0.1" } },
            },
        };
        stack = await TestStack.inline(() => declare(declared));
    });

    it("say at once that the plane cannot verify an endpoint, and later that it cannot reach one", async () => {
        const caCertificate = issue("stranger").certificate;
        const attempt = await TestStack.inline(() => declare({ pushed: args }));
        let args: Partial<KarmadaMemberArgs> = { apiEndpoint: second.endpoint, caCertificate };
        const { text } = await withinSeconds(DEFAULT_TIMEOUT / 2, failure(attempt.up()));
        assert.match(text, /apiEndpoint = .*cannot be verified by the plane.*x509/);
        args = { apiEndpoint: `https://${sandbox.nodeIp}:1`, timeoutSeconds: 60 };
        assert.match(
            (await failure(attempt.up())).text,
            /apiEndpoint = .*cannot be reached from the plane's pods.*refused/,
        );
        await attempt.destroy();
    });

    it("say that this machine cannot reach or verify the plane", async () => {
        const { connection, endpoint, caCertificate } = plane.outputs;
        const changed = (from: string, to: string) => ({
            ...connection,
            kubeconfig: connection.kubeconfig.replace(from, to),
        });
        const unreachable = {
            controlPlane: changed(endpoint, `https://${sandbox.nodeIp}:1`),
            apiEndpoint: second.endpoint,
            timeoutSeconds: 10,
        };
        assert.match(await refusal({ lost: unreachable }), /cannot be reached from this machine.*Expose the plane/);
        const controlPlane = changed(btoa(caCertificate), btoa(issue("stranger").certificate));
        assert.match(await refusal({ lost: { controlPlane, apiEndpoint: second.endpoint } }), /fails TLS verification/);
    });

    it("are Ready when up returns, by push with an exec plugin and by pull, and take workloads @core", async () => {
        const preview = await stack.preview();
        const up = await stack.up();
        assert.deepEqual(describeChanges(up), describeChanges(preview));
        await Promise.all(["pushed", "pulled"].map(isReady));
        assert.match(
            await plane.karmada.kubectl(
                "get",
                "--raw",
                "/apis/cluster.karmada.io/v1alpha1/clusters/pushed/proxy/api/v1/namespaces",
            ),
            /kube-system/,
        );
        assert.match(
            await karmadactl(plane.karmada, "get", "namespaces", "--operation-scope=members", "--clusters=pushed"),
            /kube-system +pushed/,
        );
        await propagate(plane.karmada, "pulled", app);
        assert.deepEqual(
            up.outputs.pulled.ports.map(({ bindAddress, port }: any) => `${bindAddress}:${port}`),
            ["0.0.0.0:11001", "127.0.0.1:11002"],
        );

        const tokens = (await plane.karmada.in("karmada-cluster").list("secrets")).map(({ data }) => atob(data.token));
        assert.equal(tokens.length, 3);
        await assertNoLeaks(stack, [up.text], tokens);
    });

    it("give the agent access to its own objects alone, and the plane none to its member", async () => {
        const [{ metadata }] = await plane.karmada.in("karmada-cluster").list("serviceaccounts");
        const may = (...what: string[]) =>
            plane.karmada
                .kubectl("auth", "can-i", ...what, `--as=system:serviceaccount:karmada-cluster:${metadata.name}`)
                .then(
                    () => true,
                    () => false,
                );
        assert.equal(await may("update", "works", "--namespace=karmada-es-pulled"), true);
        assert.equal(await may("list", "works", "--namespace=karmada-es-pushed"), false);
        assert.equal(await may("get", "secrets", "--namespace=karmada-cluster"), false);
        assert.equal(await may("update", "clusters/pushed", "--subresource=status"), false);
        assert.equal((await plane.karmada.get("cluster", "pulled")).spec.secretRef, undefined);
        const log = await host.in("karmada-cluster").kubectl("logs", "deployment/pulled-agent");
        assert.equal(log.match(/.*forbidden.*/gi), null);
    });

    it("refuse at preview a cluster that has joined under another name", async () => {
        const twin = await TestStack.inline(() => declare({ again: { apiEndpoint: second.endpoint } }));
        assert.match(
            (await failure(twin.preview())).text,
            /clusterName = "again": is a second name for the cluster that has joined as "pushed"/,
        );
    });

    it("update labels, taints, region and zones in place, and then preview no change", async () => {
        await assertSettled(stack, { refresh: true });
        declared.pushed = {
            apiEndpoint: second.endpoint,
            labels: { stage: "b" },
            region: "south",
            zones: ["s1", "s2"],
            cloudProvider: "own",
        };
        declared.pulled = {
            ...declared.pulled,
            region: "west",
            taints: [{ key: "new", value: "yes", effect: "NoSchedule" }],
        };
        assert.deepEqual(describeChanges(await stack.up()), [
            "create ClusterPatch pushed-no-taints",
            "delete ClusterPatch pulled-no-taints",
            "update ClusterPatch pulled-cluster",
            "update ClusterPatch pushed-cluster",
        ]);
        const [pulled, pushed] = await plane.karmada.list("clusters");
        assert.deepEqual(
            [pushed.metadata.labels, pushed.spec.taints, pushed.spec.zones],
            [{ stage: "b" }, undefined, ["s1", "s2"]],
        );
        assert.deepEqual([pulled.spec.region, pulled.spec.taints.map(({ key }: any) => key)], ["west", ["new"]]);
        await assertSettled(stack, { refresh: true });
    });

    it("survive a renewal of the plane's certificates", async () => {
        await ageLeaves(plane.stack, 1, /apiserver-server|admin$/);
        await plane.up();
        await labelReaches(host, "web", "renewed");
        assert.deepEqual(describeChanges(await stack.up()), [`update kubernetes ${plane.outputs.clusterIdentifier}`]);
    });

    it("take their workloads and namespaces with them only when asked to", async () => {
        await plane.karmada.in(app).apply(propagationPolicy("api", ["pushed"]), webDeployment("api"));
        await eventually(() => second.cluster.in(app).get("deployment", "api"));
        for (const args of Object.values(declared)) args.deleteWorkloadsOnLeave = true;
        await stack.up();
        await stack.destroy();
        assert.deepEqual(await plane.karmada.list("clusters"), []);
        for (const cluster of [host, second.cluster])
            await eventually(() => assert.rejects(cluster.get("namespace", app), /not found/));
    });

    it("let an up pass while one is dead, and are removed in bounded time", async () => {
        declared = { pushed: { apiEndpoint: second.endpoint } };
        await stack.up();
        second.kill();
        await stack.up();
        stack.automation.workspace.envVars.PULUMI_K8S_DELETE_UNREACHABLE = "true";
        await withinSeconds(DEFAULT_TIMEOUT, stack.destroy());
        assert.deepEqual(await plane.karmada.list("clusters"), []);
    });
});
