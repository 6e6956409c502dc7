import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember, KarmadaMemberArgs } from "../../index";
import {
    assertSettled,
    describeChanges,
    eventually,
    failure,
    startSecondCluster,
    TestPlane,
    TestStack,
} from "./support";
import type { SecondCluster } from "./support/services";

const LIGHT = { sharedProvider: "fleet", estimatorAccess: false, separateImpersonator: false };

describe("two existing members that get the arguments for a large fleet", () => {
    let plane: TestPlane;
    let clusters: SecondCluster[];
    let stack: TestStack;
    let declared: Record<string, { at: number } & Partial<KarmadaMemberArgs>> = { east: { at: 0 }, west: { at: 1 } };

    const uids = async () => (await plane.karmada.list("clusters")).map(({ metadata }) => metadata.uid);
    const throughProxy = (member: string, ...flags: string[]) =>
        plane.karmada.kubectl(
            "get",
            "--raw",
            `/apis/cluster.karmada.io/v1alpha1/clusters/${member}/proxy/api/v1/namespaces`,
            ...flags,
        );

    before(async () => {
        [plane, ...clusters] = await Promise.all([TestPlane.deploy(), startSecondCluster(), startSecondCluster()]);
        stack = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(plane.outputs.connection);
            const providers = clusters.map(
                ({ kubeconfig }, at) => new k8s.Provider(`cluster-${at}`, { kubeconfig: pulumi.secret(kubeconfig) }),
            );
            for (const [name, { at, ...args }] of Object.entries(declared)) {
                new KarmadaMember(
                    name,
                    { controlPlane, apiEndpoint: clusters[at].endpoint, ...args },
                    { providers: [providers[at]] },
                );
            }
        });
        await stack.up();
    });

    it("keep their Clusters, and replace nothing, on the way there and back", async () => {
        const before = await uids();
        for (const args of [LIGHT, {}, LIGHT]) {
            declared = { east: { at: 0, ...args }, west: { at: 1, ...args } };
            assert.deepEqual(
                describeChanges(await stack.up()).filter((change) => change.startsWith("replace")),
                [],
            );
            assert.deepEqual(await uids(), before);
            await eventually(async () => assert.match(await throughProxy("east"), /kube-system/));
        }
        await assertSettled(stack, { refresh: true });
        assert.equal((await clusters[0].cluster.in("karmada-cluster").list("secrets")).length, 1);
    });

    it("still see the caller, and not the plane's account, behind the cluster proxy", async () => {
        await plane.karmada.kubectl(
            "create",
            "clusterrole",
            "proxy",
            "--verb=get",
            "--resource=clusters.cluster.karmada.io/proxy",
        );
        await plane.karmada.kubectl("create", "clusterrolebinding", "proxy", "--clusterrole=proxy", "--user=visitor");
        const asVisitor = () => throughProxy("east", "--as=visitor");
        await eventually(() => assert.rejects(asVisitor, /User "visitor" cannot list resource "namespaces"/));
        await clusters[0].cluster.kubectl(
            "create",
            "clusterrolebinding",
            "visitor",
            "--clusterrole=view",
            "--user=visitor",
        );
        await eventually(asVisitor);
    });

    it("are refused a new name without an alias", async () => {
        const before = declared;
        declared = { renamed: { ...before.east, clusterName: "east" }, west: before.west };
        assert.match((await failure(stack.preview())).text, /is the Cluster of another KarmadaMember/);
        declared = before;
    });

    it("keep the provider when its first member leaves, and may not change it after a move to another plane", async () => {
        declared = { west: declared.west };
        assert.deepEqual(
            describeChanges(await stack.up()).filter((change) => !/^delete \w+ east/.test(change)),
            [],
        );

        plane = await TestPlane.deploy();
        await stack.up();
        await assertSettled(stack);
        declared.west.sharedProvider = undefined;
        assert.match((await failure(stack.up())).text, /sharedProvider: cannot change, .* Set it to "fleet"/);
        assert.equal((await uids()).length, 1);
    });
});
