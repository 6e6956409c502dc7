// Tests what the plane refuses a team, and who may see a member's proxy headers. The cases share one plane.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { AddressInfo, connect } from "node:net";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as workingTree from "../../index";
import {
    assertSettled,
    buildRelease,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    onCleanup,
    propagationPolicy,
    reserveNamespace,
    sandbox,
    startSecondCluster,
    TestPlane,
    TestStack,
} from "./support";
import type { SecondCluster } from "./support/services";
import * as requests from "./support/team-requests";

const { binding, policy, role, secret, service, tryToCreate, workloadsWith } = requests;
const SHOP = "shop";
const TOKEN = "kubernetes.io/service-account-token";
const EAST = "limits-east";

type Accesses = Record<string, Omit<workingTree.KarmadaAccessArgs, "controlPlane">>;

describe("the limits of a KarmadaAccess", () => {
    let plane: TestPlane;
    let second: SecondCluster;
    let teams: TestStack;
    let fleet: TestStack;
    let library = workingTree;
    let member: object = {};
    let accesses: Accesses = {
        editor: { role: "Edit", namespaces: [SHOP, "default"] },
        owner: { role: "Admin", namespaces: [SHOP] },
    };

    const connection = () => pulumi.secret(plane.outputs.connection);
    const as = (access: string) => Cluster.fromKubeconfig(teams.outputs[access]).in(SHOP);

    function declareTeams(): object {
        const declare = ([name, args]: [string, Accesses[string]]) => [
            name,
            new library.KarmadaAccess(name, { controlPlane: connection(), ...args }).kubeconfig,
        ];
        return Object.fromEntries(Object.entries(accesses).map(declare));
    }

    function declareMember(): void {
        const providers = [new k8s.Provider("second", { kubeconfig: pulumi.secret(second.kubeconfig) })];
        const args = { controlPlane: connection(), apiEndpoint: second.endpoint, ...member };
        new workingTree.KarmadaMember(EAST, args, { providers });
    }

    async function assertAdmits(access: string, items: object[], namespace = SHOP): Promise<void> {
        for (const item of items) {
            assert.equal(await tryToCreate(teams.outputs[access], namespace, item), "admitted", JSON.stringify(item));
        }
    }

    /** The access `trusted` may write each object, which shows that nothing but the limit is wrong with it. */
    async function assertRefuses(access: string, cases: [string, object][], namespace = SHOP): Promise<void> {
        for (const [word, item] of cases) {
            const answer = await tryToCreate(teams.outputs[access], namespace, item);
            assert.ok(answer.split("This KarmadaAccess may not")[1]?.includes(word), `${word}: ${answer}`);
            await assertAdmits("trusted", [item], namespace);
        }
    }

    before(async () => {
        [plane, second, teams, fleet] = await Promise.all([
            TestPlane.deploy({}),
            startSecondCluster(),
            TestStack.inline(declareTeams),
            TestStack.inline(declareMember),
        ]);
        await fleet.up();
    });

    it("come with the update from release 0.2.0, which keeps the tokens and what the team has deployed", async () => {
        library = await buildRelease("0.2.0");
        await teams.up();
        const { editor } = teams.outputs;
        const [, deployment] = workloadsWith({ hostNetwork: true });
        // The member has no node, so the pod never runs.
        await as("editor").apply({ ...deployment, metadata: { name: "old" } }, propagationPolicy("old", [EAST]));
        await as("editor").kubectl("create", "serviceaccount", "app");
        await as("owner").apply({ ...role("get", "configmaps"), metadata: { name: "reader" } });
        await plane.karmada.kubectl("create", "clusterrole", "reader", "--verb=get", "--resource=configmaps");
        const inMember = () => second.cluster.in(SHOP).get("deployment", "old");
        const { uid } = (await eventually(inMember)).metadata;
        await assertAdmits("editor", [deployment, secret(TOKEN)]);

        library = workingTree;
        assert.deepEqual(
            describeChanges(await teams.up()),
            ["editor", "owner"]
                .flatMap((name) => [
                    ...["", "Binding"].map((kind) => `create ValidatingAdmissionPolicy${kind} ${name}-limits`),
                    ...["ClusterRole", "ClusterRoleBinding"].map((kind) => `create ${kind} ${name}-proxy-groups`),
                    `create Stash ${name}-started-shared`,
                    `create ClusterPropagationPolicy ${name}-member-access`,
                    `update ClusterRole ${name}-access`,
                    ...(accesses[name].namespaces as string[]).flatMap((namespace) => [
                        ...["Role", "RoleBinding"].map((kind) => `create ${kind} ${name}-members-of-${namespace}`),
                        `update Role ${name}-in-${namespace}`,
                    ]),
                    ...["first", "released"].map((which) => `create Stash ${name}-${which}-plane`),
                ])
                .concat("create pulumi default")
                .sort(),
        );
        // The second `up` moves the accesses to one provider.
        await teams.up();
        assert.equal(teams.outputs.editor, editor);
        await eventually(async () => assert.match(await tryToCreate(editor, SHOP, deployment), /hostNetwork/));
        await as("editor").kubectl("patch", "deployment", "old", '--patch={"spec":{"replicas":2}}');
        await as("editor").kubectl("rollout", "restart", "deployment/old");
        await assert.rejects(
            as("editor").kubectl("set", "image", "deployment/old", "app=other"),
            /hostNetwork\. To allow it, set allowPrivilegedWorkloads/,
        );
        await eventually(async () => (await inMember()).spec.replicas === 2);
        assert.equal((await inMember()).metadata.uid, uid);
        await assertSettled(teams, { refresh: true });
    });

    describe("for each role and exception", () => {
        before(async () => {
            const namespaces = [SHOP, "default"];
            accesses = {
                ...accesses,
                trusted: { role: "Admin", namespaces, allowPrivilegedWorkloads: true, allowDelegation: true },
                privileged: { role: "Admin", namespaces, allowPrivilegedWorkloads: true },
                delegating: { role: "Edit", namespaces, allowDelegation: true },
                free: { role: "Edit", namespaces, allowPrivilegedWorkloads: true, allowDelegation: true },
            };
            await teams.up();
            const [pod] = workloadsWith({ hostPID: true });
            await eventually(() => assertRefuses("delegating", [["hostPID", pod]]));
            await eventually(() => assertRefuses("privileged", [["token", secret(TOKEN)]]));
        });

        it("refuse a pod beyond `baseline` in each kind of workload, also in the namespace `default`", async () => {
            const beyond: [string, object][] = [
                ...requests.BEYOND_BASELINE,
                ["gitRepo", { volumes: [{ name: "code", gitRepo: { repository: "https://example.test" } }] }],
            ];
            const cases = beyond.flatMap(([word, pod]) =>
                workloadsWith(pod).map((each): [string, object] => [word, each]),
            );
            await assertRefuses("editor", cases);
            await assertRefuses("editor", cases.slice(0, 7), "default");
            await assertRefuses("owner", cases.slice(0, 7));
            await assertAdmits("editor", requests.WITHIN_BASELINE.flatMap(workloadsWith));
            await assertAdmits("privileged", workloadsWith({ hostPID: true }));
        });

        it("agree with Kubernetes' own Pod Security admission on what `baseline` is", async () => {
            const name = reserveNamespace();
            const labels = { "pod-security.kubernetes.io/enforce": "baseline" };
            await host.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });
            await eventually(() => host.in(name).get("serviceaccount", "default"));
            const kubeconfig = await host.kubectl("config", "view", "--flatten", "--minify", "--output=json");
            const verdictOn = (pod: object) => tryToCreate(kubeconfig, name, workloadsWith(pod)[0]);
            for (const [word, pod] of requests.BEYOND_BASELINE) {
                assert.match(await verdictOn(pod), /violates PodSecurity/, word);
            }
            for (const pod of requests.WITHIN_BASELINE) assert.equal(await verdictOn(pod), "admitted");
        });

        it("refuse what would divert a member's traffic", async () => {
            await assertRefuses("editor", [["192.0.2.1", service({ externalIPs: ["192.0.2.1"] })]]);
            const selectors = [{ kind: "Service" }, { kind: "Service", name: "kubernetes" }].map(policy);
            await assertRefuses(
                "editor",
                selectors.map((each) => ["default/kubernetes", each]),
                "default",
            );
            await assertAdmits("editor", [service(), ...selectors]);
            await assertAdmits("editor", [policy({ kind: "Service", name: "web" })], "default");
        });

        it("refuse a selector of another namespace before Karmada's webhook does, which 1.16's would not", async () => {
            const item = policy({ kind: "Secret", name: "password", namespace: "bank" });
            for (const access of ["editor", "owner", "privileged", "delegating"]) {
                assert.match(
                    await tryToCreate(teams.outputs[access], SHOP, item),
                    /KarmadaAccess may not select.*bank/,
                );
            }
        });

        it("refuse each way to make access that outlives the token", async () => {
            await assertRefuses("editor", [["token", secret(TOKEN)]]);
            await assertRefuses("owner", [
                ["token", secret(TOKEN)],
                ["ada", binding({ kind: "User", name: "ada" })],
                ["system:authenticated", binding({ kind: "Group", name: "system:authenticated" })],
                ["other", binding({ kind: "ServiceAccount", name: "other", namespace: "karmada-system" })],
            ]);
            await assertAdmits("delegating", [secret(TOKEN)]);
            await assertAdmits("owner", [
                secret("Opaque"),
                binding({ kind: "ServiceAccount", name: "app", namespace: SHOP }),
                binding({ kind: "ServiceAccount", name: "app" }),
                binding(undefined),
            ]);
            // RBAC refuses these, and keeps even a team with both exceptions from granting them.
            const trusted = as("trusted");
            await assert.rejects(trusted.kubectl("create", "token", "app"), /cannot create resource/);
            await assert.rejects(
                trusted.kubectl("get", "pods", `--as=system:serviceaccount:${SHOP}:app`),
                /impersonate/,
            );
            for (const item of [role("create", "serviceaccounts/token"), role("impersonate", "serviceaccounts")]) {
                assert.match(await tryToCreate(teams.outputs.trusted, SHOP, item), /not currently held/);
            }
        });

        it("keep the overrides of Edit to the kinds that it writes, and from changing what an object is", async () => {
            const of = (item: any, apiVersion = "apps/v1", kind = "Deployment") => ({
                ...item,
                spec: { ...item.spec, resourceSelectors: [{ apiVersion, kind }] },
            });
            const harmless = requests.overrideOf("/spec/replicas");
            const identity = ["/kind", "/apiVersion", "/metadata", "/metadata/name", "/metadata/namespace", "x/kind"];
            for (const access of ["editor", "free"]) {
                await assertRefuses(access, [
                    ["all kinds", harmless],
                    ["Role", of(harmless, "rbac.authorization.k8s.io/v1", "Role")],
                    ["Deployment", of(harmless, "other.test/v1")],
                    ...identity.map((path): [string, object] => [path, of(requests.overrideOf(path))]),
                ]);
                await assertAdmits(access, [
                    ...requests.ALLOWED_OVERRIDES.map((item) => of(item)),
                    of(harmless, "v1", "Secret"),
                ]);
            }
            await assertRefuses(
                "editor",
                requests.REFUSED_OVERRIDES.map(([word, item]) => [word, of(item)]),
            );
            await assertAdmits("free", [of(requests.overrideOf("/spec/template/spec/hostPID"))]);
        });

        it("let an Admin's override bind only the accounts of its namespaces", async () => {
            const subjects = (...value: object[]) =>
                requests.override({ plaintext: [{ path: "/subjects", operator: "add", value }] });
            await assertRefuses("owner", [
                ["ada", subjects({ kind: "User", name: "ada" })],
                ["/subjects/0", requests.overrideOf("/subjects/0")],
            ]);
            await assertAdmits("owner", [subjects({ kind: "ServiceAccount", name: "app", namespace: SHOP })]);
        });

        it("keep an Admin's overrides and roles from doing in a member what it may not do in Karmada", async () => {
            await assertRefuses("owner", [
                ...requests.REFUSED_OVERRIDES,
                ["pods", role("create", "pods")],
                ["reader", binding({ kind: "ServiceAccount", name: "app" }, "ClusterRole")],
            ]);
            await assertAdmits("owner", [
                ...requests.ALLOWED_OVERRIDES,
                role("list", "pods"),
                role("update", "configmaps"),
                { ...role("get", "pods"), rules: undefined },
            ]);
            await assertAdmits("privileged", [requests.overrideOf("/spec"), role("create", "pods")]);
            const ofOwner = ["roles", "--selector=app.kubernetes.io/instance=owner"];
            await assert.rejects(
                as("owner").kubectl("label", ...ofOwner, "resourcetemplate.karmada.io/claimed-by-"),
                /may not change an object that a KarmadaAccess manages/,
            );
            await as("owner").kubectl("label", "role", "reader", "team=shop");
        });
    });

    describe("in a plane with a member behind a proxy", () => {
        const password = "Basic a2FybWFkYTpvcGVuLXNlc2FtZQ==";
        const passwordSeenBy = async (client: Cluster) =>
            (await client.get("cluster", EAST)).spec.proxyHeader?.["Proxy-Authorization"];

        before(async () => {
            const { hostname, port } = new URL(second.endpoint);
            const proxy = createServer().on("connect", (_, client) => {
                const upstream = connect(Number(port), hostname).on("error", () => client.destroy());
                client.on("error", () => client.destroy()).on("close", () => upstream.destroy());
                client.write("HTTP/1.1 200 OK\r\n\r\n");
                client.pipe(upstream).pipe(client);
            });
            await once(proxy.listen(0, sandbox.nodeIp), "listening");
            onCleanup(() => proxy.close());
            const proxyUrl = `http://${sandbox.nodeIp}:${(proxy.address() as AddressInfo).port}`;
            member = { proxyUrl, proxyHeaders: { "Proxy-Authorization": password } };
            await teams.up();
        });

        it("refuse the member's headers while a team could read them", async () => {
            for (const run of [() => fleet.preview(), () => fleet.up({ continueOnError: true })]) {
                const { text } = await failure(run());
                assert.match(text, /proxyHeaders: can be read by .*the KarmadaAccess "editor".*shareProxyHeaders/);
                assert.ok(!text.includes(password));
            }
            assert.equal(await passwordSeenBy(plane.karmada), undefined);
        });

        it("refuse a new team or agent while the member has headers", async () => {
            accesses = { root: { role: "Admin" } };
            await teams.up();
            assert.deepEqual(await plane.karmada.list("validatingadmissionpolicies"), []);
            await fleet.up();
            assert.equal(await passwordSeenBy(plane.karmada), password);

            accesses = { ...accesses, viewer: { role: "View" } };
            const agent = await TestStack.inline(
                () => void new workingTree.KarmadaMember("limits-pull", { controlPlane: connection(), mode: "Pull" }),
            );
            for (const run of [
                () => teams.preview(),
                () => teams.up({ continueOnError: true }),
                () => agent.preview(),
            ]) {
                assert.match((await failure(run())).text, /has the member "limits-east", whose Cluster object holds/);
            }
            const ofViewer = "--selector=app.kubernetes.io/instance=viewer";
            assert.deepEqual(await plane.karmada.list("clusterroles,clusterrolebindings", ofViewer), []);
        });

        it("allow both once the member shares its headers", async () => {
            member = { ...member, shareProxyHeaders: true };
            await fleet.up();
            await teams.up();
            assert.equal(await passwordSeenBy(as("viewer")), password);
            await assertSettled(fleet);
        });

        it("still let a team's token be replaced while the member's headers are not shared", async () => {
            await plane.karmada.kubectl("annotate", "cluster", EAST, "karmada-pulumi/share-proxy-headers-");
            accesses = { ...accesses, viewer: { role: "View", generation: 2 } };
            assert.deepEqual(describeChanges(await teams.up()), ["replace Secret viewer-access-token"]);
        });
    });
});
