// Runs every program of each built release under the rights that the package gives it, with all its features on.
import assert from "node:assert/strict";
import { eventually, host, sandbox, uniqueName, webDeployment } from "./support";
import { FullPlane } from "./support/full-plane";

describe("a plane with AllAlpha and AllBeta, every add-on and both kinds of member", () => {
    const releases = sandbox.karmadaReleases.toReversed();
    let full: FullPlane;
    const karmada = () => full.plane.karmada.in(full.app);

    /** The webhook counts a workload against a FederatedResourceQuota, and the scheduler applies its priority. */
    async function useQuotaAndPriority(name: string): Promise<void> {
        await karmada().apply(
            { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name: "high" }, value: 7 },
            {
                apiVersion: "policy.karmada.io/v1alpha1",
                kind: "FederatedResourceQuota",
                metadata: { name },
                spec: { overall: { cpu: "1" } },
            },
        );
        const used = async () => (await karmada().get("federatedresourcequota", name)).status.overallUsed?.cpu;
        const before = await eventually(async () => ({ cpu: await used() }));
        await full.deliver(name, {
            schedulePriority: { priorityClassSource: "KubePriorityClass", priorityClassName: "high" },
        });
        assert.equal((await karmada().get("resourcebinding", `${name}-deployment`)).spec.schedulePriority.priority, 7);
        await eventually(async () => assert.notEqual(await used(), before.cpu));
    }

    /** The scheduler asks the estimators, which also read the member's ResourceQuotas, how many replicas fit. */
    async function useEstimators(name: string): Promise<void> {
        const quota = ["create", "quota", name, "--hard=requests.cpu=1"];
        await host.in(full.app).kubectl(...quota);
        const deployment: any = webDeployment(name);
        deployment.spec.template.spec.containers[0].resources = { requests: { cpu: "1m" } };
        const replicaScheduling = { replicaSchedulingType: "Divided", replicaDivisionPreference: "Aggregated" };
        const resourceSelectors = [{ apiVersion: "apps/v1", kind: "Deployment", name }];
        await karmada().apply(deployment, {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "PropagationPolicy",
            metadata: { name },
            spec: { resourceSelectors, placement: { replicaScheduling } },
        });
        await eventually(async () => (await karmada().get("deployment", name)).status.readyReplicas === 1);
    }

    /** The agent collects a Service's endpoints in the pull member, and the controller manager sends them to the other. */
    async function useMultiClusterService(name: string): Promise<void> {
        await karmada().kubectl("expose", "deployment", name, "--port=8080");
        await karmada().apply({
            apiVersion: "networking.karmada.io/v1alpha1",
            kind: "MultiClusterService",
            metadata: { name },
            spec: {
                types: ["CrossCluster"],
                providerClusters: [{ name: full.pull }],
                consumerClusters: [{ name: "push" }],
            },
        });
        await eventually(async () => {
            const slices = await full.second.cluster.in(full.app).list("endpointslices");
            assert.ok(slices.some(({ metadata }) => metadata.name.startsWith(`${full.pull}-${name}`)));
        });
    }

    before(async () => {
        full = await FullPlane.deploy({ version: releases[0], featureGates: { AllAlpha: true, AllBeta: true } });
    });

    for (const version of releases) {
        it(`uses the alpha features of ${version}, and logs no refusal`, async () => {
            if (version !== releases[0]) await full.plane.up({ version });
            const name = uniqueName("web");
            await useQuotaAndPriority(name);
            await useEstimators(uniqueName("divided"));
            await useMultiClusterService(name);
            await full.assertAddOnsWork();
            await full.assertNothingForbidden();
        });
    }

    it("refuses through search's proxy a kind that no ResourceRegistry selects, as the manual says", async () => {
        const path = "/apis/search.karmada.io/v1alpha1/proxying/karmada/proxy/apis/apps/v1/deployments";
        await assert.rejects(
            karmada().kubectl("get", "--raw", path),
            /deployments.apps is forbidden: User "system:karmada:search" cannot list/,
        );
    });
});
