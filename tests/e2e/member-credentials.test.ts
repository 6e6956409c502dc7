// What follows when a member's tokens or address change. The members' stack uses only the plane's API.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember, KarmadaMemberArgs } from "../../index";
import {
    assertSettled,
    eventually,
    failure,
    host,
    joinMember,
    removeMemberOnCleanup,
    run,
    startSecondCluster,
    TestPlane,
    TestStack,
} from "./support";
import { codeInManual } from "./support/manual";
import { serveMetrics } from "./support/metrics";
import type { SecondCluster } from "./support/services";
import { callServer } from "./support/traffic";

const SEARCH = "/apis/search.karmada.io/v1alpha1";
const PULLED = "credentials-pull";

describe("a plane with search, metrics and failover, and a member that karmadactl joined", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let stack: TestStack;
    let member: string;
    let args: Partial<KarmadaMemberArgs> = {};

    const read = (path: string) => plane.karmada.kubectl("get", "--raw", path);

    async function storedTokens(): Promise<string[]> {
        const secrets = plane.karmada.in("karmada-cluster");
        const names = [member, `${member}-impersonator`];
        return Promise.all(names.map(async (name) => atob((await secrets.get("secret", name)).data.token)));
    }

    async function assertRevoked(tokens: string[]): Promise<void> {
        for (const token of tokens) {
            const options = { rejectUnauthorized: false, headers: { authorization: `Bearer ${token}` } };
            await eventually(() => assert.rejects(callServer(`${second.endpoint}/api`, options), /401/), {
                seconds: 30,
            });
        }
    }

    /** Creates an object and a pod's metrics in the member, and waits until each add-on has them. */
    async function assertAddOnsSee(name: string): Promise<void> {
        await second.cluster.in("default").kubectl("create", "configmap", name);
        await serveMetrics(second.cluster.in("default"), name, "123m");
        const paths = [
            `${SEARCH}/search/cache/api/v1/configmaps`,
            `${SEARCH}/proxying/karmada/proxy/api/v1/configmaps`,
            `/apis/metrics.k8s.io/v1beta1/namespaces/default/pods/${name}`,
        ];
        const sees = (path: string) =>
            eventually(async () => (await read(path)).includes(`"${name}"`), { seconds: 60 }).catch(() => false);
        const seen = await Promise.all(paths.map(sees));
        assert.deepEqual(
            paths.filter((_, index) => !seen[index]),
            [],
        );
    }

    /** Karmada ends each watch on a member after 32 seconds. Until then, a watch works with a revoked token. */
    const outliveOldWatches = () => delay(35_000);

    before(async () => {
        [plane, second] = await Promise.all([
            TestPlane.deploy({
                search: {},
                metricsAdapter: {},
                failover: { afterSeconds: 10 },
                controllerManager: { extraArgs: ["--cluster-status-update-frequency=3s"] },
            }),
            startSecondCluster(),
        ]);
        member = await joinMember(plane.karmada, second.cluster);
        await plane.karmada.apply({
            apiVersion: "search.karmada.io/v1alpha1",
            kind: "ResourceRegistry",
            metadata: { name: "all" },
            spec: {
                targetCluster: { clusterNames: [member] },
                resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap" }],
            },
        });
        await assertAddOnsSee("before");
        stack = await TestStack.inline(() => {
            const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
            const controlPlane = pulumi.secret(plane.outputs.connection);
            new KarmadaMember(member, { controlPlane, apiEndpoint: second.endpoint, ...args }, { providers });
        });
    });

    it("revokes both tokens of the old etcd after a takeover, and keeps the cluster proxy", async () => {
        const oldTokens = await storedTokens();
        await stack.up();
        await run(["bash", "-euc", codeInManual("migrating.md", "Remove the old access", "sh")], {
            env: { KUBECONFIG: second.cluster.kubeconfigFile, MEMBER: member },
        });
        await assertRevoked(oldTokens);
        await read(`/apis/cluster.karmada.io/v1alpha1/clusters/${member}/proxy/api/v1/namespaces`);
    });

    it("has given the add-ons the new token", async () => {
        await outliveOldWatches();
        await assertAddOnsSee("taken-over");
    });

    it("gives the add-ons the token of a new tokenGeneration, with no restart and no trace", async () => {
        const oldTokens = await storedTokens();
        args = { tokenGeneration: 2 };
        await stack.up();
        await assertRevoked(oldTokens);
        await outliveOldWatches();
        await assertAddOnsSee("next-generation");
        const pods = await plane.host.list(
            "pods",
            "--selector=app.kubernetes.io/component in (search,metrics-adapter)",
        );
        assert.deepEqual(
            pods.map(({ status }) => status.containerStatuses[0].restartCount),
            [0, 0],
        );
        assert.equal(await plane.karmada.kubectl("get", "resourceregistries", "-o=jsonpath={..metadata.name}"), "all");
        await assertSettled(stack, { refresh: true });
    });

    it("does not take the member for down when it is given a wrong CA", async () => {
        const good = args;
        args = { ...good, caCertificate: plane.outputs.caCertificate };
        assert.match((await failure(stack.up())).text, /cannot be verified by the plane/);
        const taints = async () =>
            ((await plane.karmada.get("cluster", member)).spec.taints ?? []).map(({ key }: any) => key);
        await eventually(async () => (await taints()).includes("cluster.karmada.io/not-ready"));
        await delay(5000);
        assert.deepEqual(await taints(), ["cluster.karmada.io/not-ready"]);
        args = good;
        await stack.up();
        await eventually(async () => assert.deepEqual(await taints(), []));
    });

    it("does not note a pull member as joined while its old agent runs", async () => {
        removeMemberOnCleanup(PULLED);
        let timeoutSeconds: number | undefined;
        const pulled = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(plane.outputs.connection);
            new KarmadaMember(PULLED, { controlPlane, mode: "Pull", timeoutSeconds });
        });
        await pulled.up();

        // This is what remains if the provider reports success too early, and the new pod cannot start.
        const JOINED = "karmada-pulumi/joined";
        const stuck = { spec: { template: { spec: { nodeSelector: { "no-node-has": "this" } } } } };
        const agent = ["deployment", `${PULLED}-agent`];
        await host.in("karmada-cluster").kubectl("patch", ...agent, `--patch=${JSON.stringify(stuck)}`);
        await pulled.editState((resources) => {
            resources.find(({ type }) => type.endsWith(":Deployment")).outputs.status.replicas = 2;
            const note = resources.findIndex(({ urn }) => urn.endsWith(`::${PULLED}-joined`));
            resources.splice(note, 1);
        });
        await plane.karmada.kubectl("annotate", "cluster", PULLED, `${JOINED}-`);

        timeoutSeconds = 40;
        assert.match((await failure(pulled.up())).text, new RegExp(`new pods of the Deployment .*${PULLED}-agent`));
        assert.equal((await plane.karmada.get("cluster", PULLED)).metadata.annotations[JOINED], undefined);

        await host.in("karmada-cluster").kubectl("rollout", "undo", ...agent);
        timeoutSeconds = undefined;
        await pulled.up();
        assert.ok((await plane.karmada.get("cluster", PULLED)).metadata.annotations[JOINED]);
    });
});
