import assert from "node:assert/strict";
import { AddressInfo, connect, createServer } from "node:net";
import { once } from "node:events";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember } from "../../index";
import {
    assertSettled,
    describeChanges,
    failure,
    onCleanup,
    startSecondCluster,
    TestPlane,
    TestStack,
    withinSeconds,
} from "./support";
import { lockKubeSystem } from "./support/admission";
import type { SecondCluster } from "./support/services";

describe("a push member that refuses writes to kube-system", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let stack: TestStack;
    let declared: { controlPlane: any; apiEndpoint: string; clusterIdentifier?: string };

    const leaseHolder = async () =>
        (await plane.karmada.in("karmada-system").get("lease", "karmada-controller-manager")).spec.holderIdentity;

    /** Starts a proxy to the plane that, like a new load balancer, drops connections for 15 s after the first. */
    async function slowLoadBalancer(): Promise<string> {
        const { hostname, port } = new URL(plane.outputs.endpoint);
        let opensAt: number | undefined;
        const server = createServer((client) => {
            if (Date.now() < (opensAt ??= Date.now() + 15_000)) return void client.destroy();
            const upstream = connect(Number(port), hostname).on("error", () => client.destroy());
            client
                .on("error", () => upstream.destroy())
                .pipe(upstream)
                .pipe(client);
        });
        await once(server.listen(0, "127.0.0.1"), "listening");
        onCleanup(() => server.close());
        return `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
    }

    before(async () => {
        [plane, second] = await Promise.all([TestPlane.deploy(), startSecondCluster()]);
        await lockKubeSystem(second.cluster);
        const { connection, endpoint } = plane.outputs;
        const kubeconfig = connection.kubeconfig.replace(endpoint, await slowLoadBalancer());
        declared = { controlPlane: pulumi.secret({ ...connection, kubeconfig }), apiEndpoint: second.endpoint };
        stack = await TestStack.inline(() => {
            const { clusterIdentifier = "first", ...args } = declared;
            const kubeconfig = pulumi.secret(second.kubeconfig);
            new KarmadaMember("locked", args, {
                providers: [new k8s.Provider("second", { kubeconfig, clusterIdentifier })],
            });
        });
    });

    it("joins in one up behind a load balancer that is slow to answer", async () => {
        await stack.up();
        const { uid } = (await second.cluster.get("namespace", "kube-system")).metadata;
        assert.equal((await plane.karmada.get("cluster", "locked")).spec.id, uid);
        await assertSettled(stack, { refresh: true });
    });

    it("restarts the controller manager for a new endpoint only in an up that applies it", async () => {
        const holder = await leaseHolder();
        declared.apiEndpoint = `${second.endpoint}/`;
        await stack.automation.refresh({ runProgram: true });
        const { urn } = (await stack.resources()).find(({ urn }) => urn.endsWith("::locked-namespace"));
        await stack.automation.up({ target: [urn] });
        assert.equal(await leaseHolder(), holder);
        await stack.up();
        assert.notEqual(await leaseHolder(), holder);
    });

    it("says that its Cluster has been deleted, and joins again with a refresh", async () => {
        await plane.karmada.kubectl("delete", "cluster", "locked");
        assert.match(
            (await withinSeconds(120, failure(stack.up()))).text,
            /"locked": has no Cluster in the plane any more/,
        );
        await stack.up({ refresh: true });
        await plane.karmada.kubectl("wait", "cluster/locked", "--for=condition=Ready", "--timeout=0s");
    });

    it("keeps its Cluster when its provider is replaced", async () => {
        const { uid } = (await plane.karmada.get("cluster", "locked")).metadata;
        declared.clusterIdentifier = "second";
        await stack.preview();
        assert.ok(describeChanges(await stack.up()).includes("replace kubernetes second"));
        assert.equal((await plane.karmada.get("cluster", "locked")).metadata.uid, uid);
        await assertSettled(stack, { refresh: true });
    });
});
