import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
    ageLeaves,
    Cluster,
    createNamespace,
    describeChanges,
    eventually,
    host,
    reserveNamespace,
    startSecondCluster,
    TestStack,
} from "./support";
import { markPodsReady } from "./support/services";

describe("the members example", () => {
    it("splits a Deployment 2:1 with an override for each member, from one up, and is destroyed in the safe order", async () => {
        const [east, namespace, appNamespace] = [
            await startSecondCluster(),
            await createNamespace(),
            reserveNamespace(),
        ];
        markPodsReady(east, appNamespace);
        const stack = await TestStack.project("examples/members", {
            config: { namespace, appNamespace, eastEndpoint: east.endpoint },
            secretConfig: {
                eastKubeconfig: east.kubeconfig,
                westKubeconfig: readFileSync(host.kubeconfigFile, "utf8"),
            },
        });
        await stack.preview();
        assert.deepEqual((await stack.up()).outputs.clusters, [
            { name: "east", replicas: 1 },
            { name: "west", replicas: 2 },
        ]);
        const webIn = async (cluster: Cluster) => {
            const { metadata, status } = await cluster.in(appNamespace).get("deployment", "web");
            return `${metadata.labels.site} ${status.availableReplicas}`;
        };
        assert.deepEqual([await webIn(host), await webIn(east.cluster)], ["west 2", "east 1"]);

        await ageLeaves(stack, 1, /admin$/);
        const renewal = describeChanges(await stack.preview());
        assert.deepEqual(
            renewal.filter((change) =>
                /^(replace|delete) (Cluster|Deployment|PropagationPolicy|kubernetes)/.test(change),
            ),
            [],
        );

        const deleted: string[] = [];
        await stack.unprotectAndDestroy({
            onStep: ({ name, type }) => type.startsWith("kubernetes:") && deleted.push(name),
        });
        const safeOrder = ["web-policy", "web", "differences", "app", "west-membership", "karmada-apiserver"];
        assert.deepEqual(
            [...new Set(deleted)].filter((name) => safeOrder.includes(name)),
            safeOrder,
        );
        assert.deepEqual(await host.in(namespace).list("deployments,pvc"), []);
        assert.deepEqual(await east.cluster.in("karmada-cluster").list("secrets"), []);
        for (const member of [host, east.cluster]) {
            await eventually(async () => assert.deepEqual(await member.in(appNamespace).list("deployments,pods"), []));
        }
    });
});
