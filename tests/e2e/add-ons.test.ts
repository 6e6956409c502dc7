import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import { grant } from "../../components/control-plane/bootstrap/access";
import { rule } from "../../components/resources/rbac";
import { KarmadaControlPlane, KarmadaMember, KarmadaSchedulerEstimator } from "../../index";
import {
    assertSettled,
    eventually,
    reserveNamespace,
    sandbox,
    startSecondCluster,
    TestPlane,
    webDeployment,
} from "./support";
import { serveMetrics } from "./support/metrics";
import type { SecondCluster } from "./support/services";

describe("a plane with every add-on on moved ports, and two members with estimators", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let app: string;
    let estimates = true;

    function alongside({ connection: controlPlane }: KarmadaControlPlane): object {
        const providers = [new k8s.Provider("second", { kubeconfig: second.kubeconfig })];
        const members = {
            // Other test files' planes share the host's impersonator, and a refresh would show their changes to it.
            real: new KarmadaMember("real", {
                controlPlane,
                apiEndpoint: `https://${sandbox.nodeIp}:6443`,
                separateImpersonator: false,
                estimatorAccess: true,
            }),
            paper: new KarmadaMember(
                "paper",
                { controlPlane, apiEndpoint: second.endpoint, estimatorAccess: true },
                { providers },
            ),
        };
        const estimators = Object.entries(estimates ? members : {}).map(
            ([name, { clusterName, estimatorKubeconfig }]) =>
                new KarmadaSchedulerEstimator(name, {
                    controlPlane,
                    clusterName,
                    memberKubeconfig: estimatorKubeconfig,
                    port: 11352,
                }),
        );
        return { estimatorPorts: estimators[0]?.ports };
    }

    /** The second cluster has no kubelet, so the test creates its Node object itself. */
    async function declareNode(cpu: number): Promise<void> {
        await second.cluster.apply({
            apiVersion: "v1",
            kind: "Node",
            metadata: { name: "paper", labels: { disk: "rare" } },
        });
        const amounts = { cpu: String(cpu), memory: "1Ti", pods: "100000" };
        const status = { capacity: amounts, allocatable: amounts, conditions: [{ type: "Ready", status: "True" }] };
        await second.cluster.kubectl(
            "patch",
            "node",
            "paper",
            "--subresource=status",
            `--patch=${JSON.stringify({ status })}`,
        );
        await second.cluster.kubectl("patch", "node", "paper", "--type=merge", '--patch={"spec":{"taints":null}}');
        await eventually(
            async () =>
                (await plane.karmada.get("cluster", "paper")).status.resourceSummary.allocatable.cpu === String(cpu),
        );
    }

    /** Propagates a Deployment whose four replicas are divided by how many fit into each member. */
    async function place(name: string, podFields: object): Promise<void> {
        const deployment: any = webDeployment(name, 4);
        const { spec } = deployment.spec.template;
        Object.assign(spec, podFields).containers[0].resources = { requests: { cpu: "100m" } };
        const replicaScheduling = {
            replicaSchedulingType: "Divided",
            replicaDivisionPreference: "Weighted",
            weightPreference: { dynamicWeight: "AvailableReplicas" },
        };
        const resourceSelectors = [{ apiVersion: "apps/v1", kind: "Deployment", name }];
        await plane.karmada.in(app).apply(
            {
                apiVersion: "policy.karmada.io/v1alpha1",
                kind: "PropagationPolicy",
                metadata: { name },
                spec: { resourceSelectors, placement: { replicaScheduling } },
            },
            deployment,
        );
    }

    const assertPlaced = (name: string, expected: Record<string, number>) =>
        eventually(async () => {
            const { spec } = await plane.karmada.in(app).get("resourcebinding", `${name}-deployment`);
            assert.deepEqual(
                Object.fromEntries(
                    spec.clusters
                        .filter(({ replicas }: any) => replicas)
                        .map(({ name, replicas }: any) => [name, replicas]),
                ),
                expected,
            );
        });

    before(async () => {
        app = reserveNamespace();
        second = await startSecondCluster();
        plane = await TestPlane.deploy(
            {
                scheduler: { estimators: { port: 11000 } },
                descheduler: {
                    health: { port: 11001 },
                    metrics: { port: 11002 },
                    extraArgs: ["--descheduling-interval=3s", "--unschedulable-threshold=3s"],
                },
                search: { port: 11003, service: { port: 11004 } },
                metricsAdapter: { port: 11005, metrics: { port: 11006 }, service: { port: 11007 } },
                webhook: { health: {} },
            },
            { alongside },
        );
        await plane.karmada.kubectl("create", "namespace", app);
        await declareNode(1);
    });

    it("lists 21 listeners, and previews no change", async () => {
        const { ports, estimatorPorts } = plane.outputs;
        assert.equal(ports.length + estimatorPorts.length, 21);
        assert.deepEqual([estimatorPorts[0].port, estimatorPorts[0].servicePort], [11352, 11000]);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("finds a member's objects through a ResourceRegistry", async () => {
        await second.cluster.in("default").kubectl("create", "configmap", "needle");
        const spec = {
            targetCluster: { clusterNames: ["paper"] },
            resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap" }],
        };
        await plane.karmada.apply({
            apiVersion: "search.karmada.io/v1alpha1",
            kind: "ResourceRegistry",
            metadata: { name: "all" },
            spec,
        });
        await eventually(async () =>
            assert.match(
                await plane.karmada.kubectl(
                    "get",
                    "--raw",
                    "/apis/search.karmada.io/v1alpha1/search/cache/api/v1/configmaps",
                ),
                /needle/,
            ),
        );
    });

    it("shows Karmada's Secrets to anyone who may use search's proxy, as the manual warns", async () => {
        await plane.karmada.apply(
            ...grant("searcher", { kind: "User", name: "searcher" }, [
                rule("search.karmada.io", ["proxying/proxy"], ["get"]),
            ]),
        );
        const read = (prefix: string) =>
            plane.karmada.kubectl(
                "--as=searcher",
                "get",
                "--raw",
                `${prefix}/api/v1/namespaces/karmada-cluster/secrets`,
            );
        await assert.rejects(read(""), /Forbidden/);
        const { items } = JSON.parse(
            await eventually(() => read("/apis/search.karmada.io/v1alpha1/proxying/karmada/proxy")),
        );
        assert.ok(items.some(({ data }: any) => data.token));
    });

    it("serves a member's pod metrics", async () => {
        const available = (await plane.karmada.list("apiservices")).filter(
            ({ spec, status }) => spec.group?.endsWith("metrics.k8s.io") && status.conditions[0].status === "True",
        );
        assert.equal(available.length, 3);
        await serveMetrics(second.cluster.in("default"), "busy", "123m");
        const path = "/apis/metrics.k8s.io/v1beta1/namespaces/default/pods/busy";
        await eventually(async () => assert.match(await plane.karmada.kubectl("get", "--raw", path), /"cpu":"123m"/));
    });

    it("places replicas by the estimators' answers", async () => {
        // By total capacity, the real member would get most replicas. Only its estimator knows that no node matches.
        await place("choosy", { nodeSelector: { disk: "rare" } });
        await assertPlaced("choosy", { paper: 4 });
    });

    it("moves the replicas that one member cannot schedule to the other", async () => {
        const alone = { topologyKey: "kubernetes.io/hostname", labelSelector: { matchLabels: { app: "loner" } } };
        await second.cluster.kubectl("taint", "node", "paper", "closed=yes:NoSchedule");
        await place("loner", {
            affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [alone] } },
        });
        await assertPlaced("loner", { real: 4 });
        await declareNode(900);
        await assertPlaced("loner", { real: 1, paper: 3 });
    });

    it("has no part that Karmada refuses anything", async () => {
        // A member may refuse the first calls, because the plane's permissions there are created just after the
        // Cluster. That order makes it safe for the member to leave.
        const refusals = (await plane.host.logs()).match(/.*forbidden.*/gi) ?? [];
        assert.deepEqual(
            refusals.filter((line) => !/serviceaccount:karmada-cluster:\w+-karmada-/.test(line)),
            [],
        );
    });

    it("removes their APIServices when they are switched off, so that namespaces can still be deleted", async () => {
        estimates = false;
        await plane.up({
            scheduler: undefined,
            descheduler: undefined,
            search: { enabled: false },
            metricsAdapter: undefined,
        });
        const extensions = (await plane.karmada.list("apiservices")).filter(({ spec }) => spec.service);
        assert.deepEqual(
            extensions.map(({ metadata }) => metadata.name),
            ["v1alpha1.cluster.karmada.io"],
        );
        await plane.karmada.kubectl("api-resources");
        await plane.karmada.kubectl("delete", "namespace", app, "--timeout=120s");
    });
});
