// Tests KarmadaAccess and a member's tokenGeneration. The cases share one plane, and each builds on those before it.
import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaAccess, KarmadaAccessArgs, KarmadaControlPlane, KarmadaMember } from "../../index";
import {
    assertSettled,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    propagationPolicy,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import { serveMetrics } from "./support/metrics";
import type { SecondCluster } from "./support/services";
import { callServer } from "./support/traffic";

const [PUSH, PULL] = ["access-push", "access-pull"];
const POLICY = "/apis/policy.karmada.io/v1alpha1";
const RBAC = "/apis/rbac.authorization.k8s.io/v1";
const SEARCH = "/apis/search.karmada.io/v1alpha1";
const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";
const WORKS = `/apis/work.karmada.io/v1alpha1/namespaces/karmada-es-${PUSH}/works`;
const BINDINGS = "/apis/work.karmada.io/v1alpha2";
/** An API server remembers a valid token for ten seconds. */
const REVOCATION = { seconds: 15 };

interface Login {
    server: string;
    ca: string;
    token: string;
}

function loginOf(kubeconfig: string): Login {
    const { clusters, users } = JSON.parse(kubeconfig);
    const { server, "certificate-authority-data": ca } = clusters[0].cluster;
    return { server, ca: atob(ca), token: users[0].user.token };
}

/** Sends a request such as `GET /api`. Gives 200 for any success, and otherwise the status code. */
function statusOf({ server, ca, token }: Login, request: string): Promise<number> {
    const [method, path] = request.split(" ");
    return callServer(server + path, { method, ca, headers: { authorization: `Bearer ${token}` } }).then(
        () => 200,
        (error) => parseInt(error.message) || Promise.reject(error),
    );
}

async function assertStatus(kubeconfig: string, expected: number, requests: string[]): Promise<void> {
    const statuses = await Promise.all(requests.map((request) => statusOf(loginOf(kubeconfig), request)));
    assert.deepEqual(
        requests.map((request, index) => `${request}: ${statuses[index]}`),
        requests.map((request) => `${request}: ${expected}`),
    );
}

const assertRevoked = (logins: Login[]) =>
    eventually(
        async () =>
            assert.deepEqual(
                await Promise.all(logins.map((login) => statusOf(login, "GET /api"))),
                logins.map(() => 401),
            ),
        REVOCATION,
    );

/** Whether a binding is for the rights with which a team reads its namespace in the members. */
const isForMembers = ({ resource }: any) => /^Role/.test(resource.kind) && resource.name.includes("-members-of-");

const policyFor = (name: string, resourceSelectors: object[], kind = "PropagationPolicy") => ({
    apiVersion: "policy.karmada.io/v1alpha1",
    kind,
    metadata: { name },
    spec: { resourceSelectors, placement: { clusterAffinity: { clusterNames: [PUSH] } } },
});

describe("a plane with a push member, a pull member and a KarmadaAccess of each role", () => {
    let plane: TestPlane;
    let teams: TestStack;
    let second: SecondCluster;
    let shop: string;
    let accesses: Record<string, Omit<KarmadaAccessArgs, "controlPlane">>;
    let changesToConnection = {};
    let tokenGeneration = 1;

    const as = (access: string) => Cluster.fromKubeconfig(teams.outputs[access]).in(shop);

    function alongside({ connection: controlPlane }: KarmadaControlPlane): object {
        const providers = [new k8s.Provider("second", { kubeconfig: second.kubeconfig })];
        const apiEndpoint = second.endpoint;
        const push = new KarmadaMember(
            PUSH,
            { controlPlane, apiEndpoint, tokenGeneration, estimatorAccess: true },
            { providers },
        );
        new KarmadaMember(PULL, { controlPlane, mode: "Pull", tokenGeneration });
        const admin = new KarmadaAccess("admin", { controlPlane, role: "Admin", generation: tokenGeneration });
        return { estimator: push.estimatorKubeconfig, admin: admin.kubeconfig, adminConnection: admin.connection };
    }

    function declareTeams(): object {
        const controlPlane = pulumi.secret({ ...plane.outputs.connection, ...changesToConnection });
        const kubeconfigs = Object.fromEntries(
            Object.entries(accesses).map(([name, args]) => [
                name,
                new KarmadaAccess(name, { controlPlane, ...args }).kubeconfig,
            ]),
        );
        const { clusterIdentifier } = plane.outputs;
        const provider = new k8s.Provider("as-editor", { kubeconfig: kubeconfigs.editor, clusterIdentifier });
        new k8s.core.v1.ConfigMap("settings", { metadata: { name: "settings", namespace: shop } }, { provider });
        return kubeconfigs;
    }

    before(async () => {
        shop = reserveNamespace();
        removeMemberOnCleanup(PULL);
        accesses = {
            viewer: { role: "View" },
            guest: { role: "View", namespaces: [shop] },
            editor: { role: "Edit", namespaces: [shop] },
            owner: { role: "Admin", namespaces: [shop], allowPrivilegedWorkloads: true },
        };
        [second, plane, teams] = await Promise.all([
            startSecondCluster(),
            TestPlane.declare({ search: {}, metricsAdapter: {} }, { alongside }),
            TestStack.inline(declareTeams),
        ]);
        await plane.preview();
        await plane.up();
        await teams.preview();
        await teams.up();
        await plane.karmada.apply({
            apiVersion: "search.karmada.io/v1alpha1",
            kind: "ResourceRegistry",
            metadata: { name: "all" },
            spec: {
                targetCluster: { clusterNames: [PUSH] },
                resourceSelectors: ["Secret", "ConfigMap"].map((kind) => ({ apiVersion: "v1", kind })),
            },
        });
    });

    it("lets Edit propagate workloads and Secrets from a namespace that did not exist", async () => {
        const editor = as("editor");
        await editor.apply(
            { apiVersion: "v1", kind: "Secret", metadata: { name: "password" }, stringData: { word: "swordfish" } },
            policyFor("password", [{ apiVersion: "v1", kind: "Secret", name: "password" }]),
            ...[PUSH, PULL].flatMap((member) => [webDeployment(member), propagationPolicy(member, [member])]),
        );
        await eventually(() => second.cluster.in(shop).get("secret", "password"));
        await eventually(async () => (await editor.get("deployment", PULL)).status.readyReplicas === 1);
        assert.equal((await editor.list("resourcebindings")).filter(({ spec }) => !isForMembers(spec)).length, 3);
        assert.equal((await editor.list("clusters")).length, 2);
    });

    it("refuses Edit everything that leads out of its namespace", async () => {
        await assertStatus(teams.outputs.editor, 403, [
            "GET /api/v1/secrets",
            "GET /api/v1/namespaces/karmada-system/secrets",
            "GET /api/v1/namespaces/default/configmaps",
            "POST /api/v1/namespaces/default/configmaps",
            "POST /api/v1/namespaces",
            `PATCH /api/v1/namespaces/${shop}`,
            `POST /api/v1/namespaces/${shop}/serviceaccounts/default/token`,
            `GET /api/v1/namespaces/${shop}/services/web/proxy/`,
            `POST ${RBAC}/namespaces/${shop}/rolebindings`,
            `POST ${POLICY}/namespaces/default/overridepolicies`,
            `POST ${POLICY}/clusteroverridepolicies`,
            `POST ${POLICY}/clusterpropagationpolicies`,
            `POST ${BINDINGS}/namespaces/${shop}/resourcebindings`,
            `PATCH ${BINDINGS}/namespaces/${shop}/resourcebindings/password-secret`,
            `GET ${WORKS}`,
            `POST ${WORKS}`,
            `PATCH ${CLUSTERS}/${PUSH}`,
            `GET ${CLUSTERS}/${PUSH}/proxy/api/v1/namespaces/default/pods`,
            `POST ${CLUSTERS}/${PUSH}/proxy/api/v1/namespaces/${shop}/pods`,
        ]);
        const editor = as("editor");
        await assert.rejects(
            editor.kubectl("get", "--raw=/api", `--as=system:serviceaccount:${shop}:default`),
            /cannot impersonate/,
        );
        await assert.rejects(
            editor.apply(policyFor("elsewhere", [{ apiVersion: "v1", kind: "Secret", namespace: "default" }])),
            /may not select objects outside the policy's namespace/,
        );
    });

    it("lets View read workloads, policies and Clusters, and no Secret by any route", async () => {
        const { viewer, guest, owner } = teams.outputs;
        const readable = [
            CLUSTERS,
            `/apis/apps/v1/namespaces/${shop}/deployments`,
            `${POLICY}/namespaces/${shop}/propagationpolicies`,
        ];
        const inWholePlane = [
            "/apis/apps/v1/deployments",
            `${POLICY}/clusterpropagationpolicies`,
            "/api/v1/namespaces",
        ];
        const secrets = `/api/v1/namespaces/${shop}/secrets`;
        const routes = [
            secrets,
            WORKS,
            `${SEARCH}/search/cache${secrets}`,
            `${SEARCH}/proxying/karmada/proxy${secrets}`,
            `${CLUSTERS}/${PUSH}/proxy${secrets}`,
        ];
        const get = (paths: string[]) => paths.map((path) => `GET ${path}`);
        // The plane's admin finds the Secret by each route, so a refusal below is not that of a wrong path.
        for (const route of routes) {
            await eventually(async () =>
                assert.ok((await plane.karmada.kubectl("get", "--raw", route)).includes(btoa("swordfish")), route),
            );
        }
        for (const kubeconfig of [viewer, guest]) {
            await assertStatus(kubeconfig, 200, get(readable));
            await assertStatus(kubeconfig, 403, [
                ...get([
                    ...routes,
                    `${POLICY}/namespaces/${shop}/overridepolicies`,
                    `${POLICY}/clusteroverridepolicies`,
                ]),
                `POST /api/v1/namespaces/${shop}/configmaps`,
                `DELETE ${POLICY}/namespaces/${shop}/propagationpolicies/password`,
            ]);
        }
        await assertStatus(viewer, 200, get(inWholePlane));
        await assertStatus(guest, 403, get(inWholePlane));
        await assertStatus(owner, 403, get([...inWholePlane, ...routes.slice(1)]));
        const visible = await as("viewer").kubectl(
            "get",
            "resourcebindings,events",
            "--all-namespaces",
            "--output=json",
        );
        assert.match(visible, /password-secret/);
        assert.ok(!visible.includes("swordfish") && !visible.includes(btoa("swordfish")));
    });

    it("lets the Admin of a namespace write RBAC objects and, with allowPrivilegedWorkloads, any override", async () => {
        const owner = as("owner");
        await owner.kubectl("create", "role", "reader", "--verb=get", "--resource=configmaps");
        await assert.rejects(
            owner.kubectl("create", "rolebinding", "more", "--clusterrole=admin", "--user=someone"),
            /not currently held/,
        );
        const resourceSelectors = [{ apiVersion: "v1", kind: "ConfigMap", name: "moved" }];
        const plaintext = [{ path: "/metadata/namespace", operator: "replace", value: "default" }];
        await owner.apply(
            {
                apiVersion: "policy.karmada.io/v1alpha1",
                kind: "OverridePolicy",
                metadata: { name: "moved" },
                spec: { resourceSelectors, overrideRules: [{ overriders: { plaintext } }] },
            },
            { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "moved" } },
            policyFor("moved", resourceSelectors),
        );
        await eventually(() => second.cluster.in("default").get("configmap", "moved"));
    });

    it("lets the Admin of the plane do everything in Karmada, but not use the cluster proxy", async () => {
        const { admin } = plane.outputs;
        assert.equal(
            (await Cluster.fromKubeconfig(admin).kubectl("auth", "can-i", "*", "*", "--all-namespaces")).trim(),
            "yes",
        );
        await assertStatus(admin, 200, ["GET /api/v1/secrets", `GET ${WORKS}`]);
        await assertStatus(admin, 403, [`GET ${CLUSTERS}/${PUSH}/proxy/api/v1/namespaces`]);
    });

    it("propagates no account, token or role of a KarmadaAccess, even if a policy selects it", async () => {
        const labelSelector = { matchLabels: { "app.kubernetes.io/component": "access" } };
        const rbac = (...kinds: string[]) =>
            kinds.map((kind) => ({ apiVersion: "rbac.authorization.k8s.io/v1", kind }));
        const core = ["Secret", "ServiceAccount"].map((kind) => ({ apiVersion: "v1", kind }));
        const selectors = [...rbac("ClusterRole", "ClusterRoleBinding"), ...core].map((kind) => ({
            ...kind,
            labelSelector,
        }));
        await as("editor").apply(policyFor("roles", rbac("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")));
        await plane.karmada.apply(policyFor("accounts", selectors, "ClusterPropagationPolicy"), {
            apiVersion: "rbac.authorization.k8s.io/v1",
            kind: "ClusterRole",
            metadata: { name: "decoy", labels: labelSelector.matchLabels },
        });
        // Each policy does propagate one other object, so Karmada has applied both.
        await eventually(() => second.cluster.in(shop).kubectl("get", "role/reader", "clusterrole/decoy"));
        const bindings = await plane.karmada.list("resourcebindings,clusterresourcebindings", "--all-namespaces");
        assert.deepEqual(bindings.flatMap(({ spec }) => (isForMembers(spec) ? [] : spec.resource.name)).sort(), [
            PULL,
            PUSH,
            "decoy",
            "moved",
            "password",
            "reader",
        ]);
    });

    it("passes a namespace's Pod Security level on to the members, as the manual advises", async () => {
        const label = "pod-security.kubernetes.io/enforce";
        await plane.karmada.kubectl("label", "namespace", shop, `${label}=restricted`);
        await eventually(async () => (await host.get("namespace", shop)).metadata.labels[label] === "restricted");
    });

    it("revokes a kubeconfig within seconds of a new generation or a deletion", async () => {
        const old = teams.outputs;
        await assertStatus(old.guest, 200, [`GET ${CLUSTERS}`]);
        accesses = { viewer: accesses.viewer, editor: { ...accesses.editor, generation: 2 }, owner: { role: "View" } };
        const changes = describeChanges(await teams.up());
        await assertRevoked([old.editor, old.guest].map(loginOf));
        assert.deepEqual(
            changes.filter((change) => /editor|settings|viewer/.test(change)),
            ["replace Secret editor-access-token", "update kubernetes as-editor"],
        );
        await assertStatus(teams.outputs.editor, 200, [`GET /api/v1/namespaces/${shop}/secrets`]);
        // A smaller role applies to the kubeconfig that is already in use.
        await assertStatus(old.owner, 403, [`GET /api/v1/namespaces/${shop}/secrets`]);
        await assertStatus(old.owner, 200, ["GET /apis/apps/v1/deployments"]);
        await assertSettled(teams, { refresh: true });
    });

    it("refuses the connection of a KarmadaAccess at preview", async () => {
        changesToConnection = plane.outputs.adminConnection;
        const { text } = await failure(teams.preview().finally(() => (changesToConnection = {})));
        assert.match(text, /controlPlane: is the connection of a KarmadaAccess/);
    });

    it("makes new accounts in a plane that has another identifier and the old objects, as after a restore", async () => {
        const old = teams.outputs;
        changesToConnection = { clusterIdentifier: "restored" };
        await teams.up();
        await assertRevoked([old.editor, old.viewer].map(loginOf));
        await assertStatus(teams.outputs.editor, 200, [`GET /api/v1/namespaces/${shop}/configmaps/settings`]);
        // One gives the rights in the plane, and one those in the members.
        assert.equal((await plane.karmada.in(shop).list("rolebindings")).length, 2);
    });

    it("leaves only the namespace when its stack is destroyed", async () => {
        await teams.destroy();
        const kinds = "serviceaccounts,secrets,roles,rolebindings,clusterroles,clusterrolebindings";
        assert.deepEqual(
            await plane.karmada.list(
                kinds,
                "--all-namespaces",
                "--selector=app.kubernetes.io/instance in (viewer,guest,editor,owner)",
            ),
            [],
        );
        assert.equal((await plane.karmada.get("namespace", shop)).status.phase, "Active");
    });

    describe("after the members get a new tokenGeneration", () => {
        const METRICS = "/apis/metrics.k8s.io/v1beta1/namespaces/default/pods/busy";
        let oldLogins: Login[];
        let oldReadiness: object[];

        const readiness = async () =>
            (await plane.karmada.list("clusters")).map(({ status }) =>
                status.conditions.find(({ type }: any) => type === "Ready"),
            );
        const assertMetrics = () =>
            eventually(async () => assert.match(await plane.karmada.kubectl("get", "--raw", METRICS), /"cpu":"123m"/), {
                seconds: 30,
            });

        /** The push member's three tokens, the pull member's token, and that of the KarmadaAccess in the same stack. */
        async function currentLogins(): Promise<Login[]> {
            const [inMember, inPlane] = [plane.outputs.estimator, plane.outputs.admin].map(loginOf);
            const secrets = await plane.karmada.in("karmada-cluster").list("secrets");
            assert.equal(secrets.length, 3);
            const stored = secrets.map(({ metadata, data }) => ({
                ...(metadata.name.startsWith(PUSH) ? inMember : inPlane),
                token: atob(data.token),
            }));
            const logins = [inMember, inPlane, ...stored];
            for (const login of logins) assert.equal(await statusOf(login, "GET /api"), 200);
            return logins;
        }

        before(async () => {
            await serveMetrics(second.cluster.in("default"), "busy", "123m");
            await assertMetrics();
            [oldLogins, oldReadiness] = await Promise.all([currentLogins(), readiness()]);
            tokenGeneration = 2;
            await plane.up();
        });

        it("refuses every old token, and accepts the new ones", async () => {
            await assertRevoked(oldLogins);
            await currentLogins();
            await plane.karmada.kubectl("get", "--raw", `${CLUSTERS}/${PUSH}/proxy/api/v1/namespaces`);
        });

        it("serves the push member's metrics with no restart", assertMetrics);

        // By now, every watch that was opened with an old token has ended.
        it("still gets the status of both members' workloads, and both have stayed Ready", async () => {
            const karmada = plane.karmada.in(shop);
            await karmada.kubectl("scale", "deployment", PUSH, PULL, "--replicas=2");
            // The push member has no node, so its pods are counted but never ready.
            await eventually(async () => (await karmada.get("deployment", PUSH)).status.replicas === 2);
            await eventually(async () => (await karmada.get("deployment", PULL)).status.readyReplicas === 2);
            assert.deepEqual(
                oldReadiness.map(({ status }: any) => status),
                ["True", "True"],
            );
            assert.deepEqual(await readiness(), oldReadiness);
            await assertSettled(plane.stack);
        });
    });
});
