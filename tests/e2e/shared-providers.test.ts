// Each test continues from the one before it.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import {
    assertSettled,
    buildRelease,
    describeChanges,
    eventually,
    failure,
    propagationPolicy,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import type { SecondCluster } from "./support/services";

describe("a stack of release 0.2.0 whose components have moved to another plane", function () {
    this.timeout(1_200_000);
    let first: TestPlane;
    let second: TestPlane;
    let clusters: SecondCluster[];
    let stack: TestStack;
    let karmada = workingTree;
    let members: Record<string, { at: number; plane: TestPlane } & Partial<workingTree.KarmadaMemberArgs>>;
    /** The plane of the access, and the namespace to which the team sends its ConfigMap. */
    let team: { plane: TestPlane; sendsTo?: string };
    let original: unknown[];
    let protect = false;

    const planeProviders = async () =>
        (await stack.resources())
            .filter(({ inputs }) => inputs?.upsertExistingObjects)
            .map(({ urn }) => urn.split("::").at(-1))
            .sort();
    const replacements = async () => describeChanges(await stack.up()).filter((change) => change.startsWith("replace"));
    const lasting = async () => [
        (await second.karmada.list("clusters")).map(({ metadata }) => metadata.uid),
        (await second.karmada.in("shop").list("propagationpolicies")).map(({ metadata }) => metadata.uid),
        await Promise.all(
            clusters.map(async ({ cluster }) => (await cluster.in("shop").get("deployment", "web")).metadata.uid),
        ),
        stack.outputs.team,
    ];

    function program(): object {
        const connectionOf = ({ outputs }: TestPlane) => pulumi.secret(outputs.connection);
        const providers = clusters.map(
            ({ kubeconfig }, at) => new k8s.Provider(`cluster-${at}`, { kubeconfig: pulumi.secret(kubeconfig) }),
        );
        const dependsOn = Object.entries(members).map(([name, { at, plane, ...more }]) => {
            const args = { controlPlane: connectionOf(plane), apiEndpoint: clusters[at].endpoint, ...more };
            return new karmada.KarmadaMember(name, args, { providers: [providers[at]] });
        });
        const controlPlane = connectionOf(team.plane);
        const access = new karmada.KarmadaAccess(
            "team",
            { controlPlane, role: "Edit", namespaces: ["shop"] },
            { protect },
        );
        const send = (name: string, connection: typeof controlPlane, namespace: string) => {
            const resources = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name } }];
            new karmada.KarmadaPropagation(name, { controlPlane: connection, namespace, resources }, { dependsOn });
        };
        if (team.sendsTo) {
            send("by-admin", controlPlane, "shop");
            send("by-team", access.connection, team.sendsTo);
        }
        return { team: access.kubeconfig };
    }

    before(async () => {
        [first, second, karmada, ...clusters] = await Promise.all([
            TestPlane.deploy(),
            TestPlane.deploy(),
            buildRelease("0.2.0"),
            startSecondCluster(),
            startSecondCluster(),
        ]);
        stack = await TestStack.inline(program);
        for (const plane of [first, second]) {
            members = { east: { at: 0, plane }, west: { at: 1, plane, sharedProvider: "fleet" } };
            team = { plane };
            await stack.up();
        }
        const shop = second.karmada.in("shop");
        for (const name of ["by-admin", "by-team"]) await shop.kubectl("create", "configmap", name);
        await shop.apply(propagationPolicy("web", ["east", "west"]), webDeployment("web"));
        [team.sendsTo, protect] = ["shop", true];
        await stack.up();
        original = await eventually(lasting);
    });

    it("replaces nothing in the update, and then has one provider for each connection and first plane", async () => {
        assert.equal((await planeProviders()).length, 5);
        karmada = workingTree;
        delete members.west.sharedProvider;
        const preview = describeChanges(await stack.preview());
        assert.deepEqual(describeChanges(await stack.up()), preview);
        assert.deepEqual(
            preview.filter((change) => /^(replace|delete)/.test(change) && !/-estimator/.test(change)),
            [],
        );
        assert.deepEqual(await replacements(), []);
        assert.deepEqual(await lasting(), original);
        const [earlier, later] = [first, second].map(({ outputs }) => outputs.clusterIdentifier);
        assert.deepEqual(await planeProviders(), [earlier, later, `${later}-access-team`].sort());
        await assertSettled(stack, { refresh: true });
        protect = false;
    });

    it("gives a team's propagation only the team's rights, beside one that has the admin's", async () => {
        await second.karmada.in("default").kubectl("create", "configmap", "by-team");
        team.sendsTo = "default";
        assert.match((await failure(stack.preview())).text, /status 403|forbidden/);
        team.sendsTo = "shop";
    });

    it("refuses a silent member once the plane has estimators", async () => {
        const { plane } = members.east;
        const connection = { ...plane.outputs.connection, estimators: { servicePort: 10352 } };
        members.east.plane = { outputs: { connection } } as any;
        assert.match((await failure(stack.preview())).text, /"east" has 1 problem:\s+- estimatorAccess: is required/);
        members.east.plane = plane;
    });

    it("keeps the Clusters, and still sees the proxy's caller, without a separate impersonator", async () => {
        for (const separateImpersonator of [false, true, false]) {
            members.east.separateImpersonator = separateImpersonator;
            assert.deepEqual(await replacements(), []);
            assert.deepEqual(await lasting(), original);
        }
        const { karmada: plane } = second;
        const proxy = "--resource=clusters.cluster.karmada.io/proxy";
        await plane.kubectl("create", "clusterrole", "proxy", "--verb=get", proxy);
        await plane.kubectl("create", "clusterrolebinding", "proxy", "--clusterrole=proxy", "--user=visitor");
        const path = "/apis/cluster.karmada.io/v1alpha1/clusters/east/proxy/api/v1/namespaces";
        const asVisitor = () => plane.kubectl("get", "--raw", path, "--as=visitor");
        await eventually(() => assert.rejects(asVisitor, /User "visitor" cannot list resource "namespaces"/));
        await clusters[0].cluster.kubectl("create", "clusterrolebinding", "v", "--clusterrole=view", "--user=visitor");
        await eventually(asVisitor);
        assert.equal((await clusters[0].cluster.in("karmada-cluster").list("secrets")).length, 1);
    });

    it("moves one member alone only with a sharedProvider of its own, and keeps that member's workload", async () => {
        members.west.plane = first;
        assert.match((await failure(stack.preview())).text, /the two would share the provider .* `sharedProvider`/);
        members.west.sharedProvider = "moved";
        await stack.preview();
        await stack.up();
        await first.karmada.kubectl("wait", "cluster/west", "--for=condition=Ready");
        await second.karmada.kubectl("wait", "cluster/west", "--for=condition=Ready=false", "--timeout=180s");
        assert.deepEqual(await lasting(), original);
        await assertSettled(stack);
    });

    it("refuses to rename a member that has a sharedProvider", async () => {
        const before = members;
        members = { east: before.east, renamed: { ...before.west, clusterName: "west" } };
        assert.match((await failure(stack.preview())).text, /is the Cluster of another KarmadaMember/);
        members = before;
    });

    it("keeps a provider when one of its components leaves, and is destroyed without its program", async () => {
        delete members.east;
        team.sendsTo = undefined;
        await stack.up();
        assert.equal((await planeProviders()).length, 2);
        await assertSettled(stack);
        await stack.destroy();
        assert.deepEqual(await stack.resources(), []);
    });
});
