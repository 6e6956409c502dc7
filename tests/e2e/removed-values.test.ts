import assert from "node:assert/strict";
import {
    ageLeaves,
    assertSettled,
    assertWorks,
    Cluster,
    describeChanges,
    eventually,
    failure,
    storeData,
    TestPlane,
    webDeployment,
} from "./support";

const [OLD, NEW] = ["v1.18.2", "v1.19.2"];

function policy(kind: string, name: string, selector: object, purgeMode: string): object {
    return {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind,
        metadata: { name },
        spec: {
            resourceSelectors: [{ ...selector, name }],
            placement: {},
            propagateDeps: true,
            failover: { application: { decisionConditions: {}, purgeMode } },
        },
    };
}

const DEPLOYMENT = { apiVersion: "apps/v1", kind: "Deployment" };
const ROLE = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole" };
const BINDINGS = ["resourcebinding/web-deployment", "clusterresourcebinding/reader-clusterrole"];

describe("an upgrade to Karmada 1.19", () => {
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;
    const before119 = { version: OLD, networkPolicy: {}, apiServer: { shutdownDelaySeconds: 0 } };
    // The check must reach the running plane although the same `up` moves its port and renews its keys.
    const upgrade = {
        ...before119,
        version: NEW,
        apiServer: { shutdownDelaySeconds: 0, service: { port: 8443 } },
        certificates: { generation: 2 },
    };

    const karmada = () => plane.karmada.in("default");
    const runningPods = async () =>
        (await plane.host.list("pods", "--selector=!job-name")).map(({ metadata }) => metadata.uid).sort();

    async function setPurgeModes(ofDeployment: string, ofRole: string): Promise<void> {
        await karmada().apply(
            policy("PropagationPolicy", "web", DEPLOYMENT, ofDeployment),
            policy("ClusterPropagationPolicy", "reader", ROLE, ofRole),
        );
        const path = "--output=jsonpath={.items[*].spec.failover.application.purgeMode}";
        await eventually(async () =>
            assert.equal((await karmada().kubectl("get", ...BINDINGS, path)).trim(), `${ofDeployment} ${ofRole}`),
        );
    }

    async function setEvictionTasks(...purgeModes: string[]): Promise<void> {
        const tasks = purgeModes.map((purgeMode) => ({
            fromCluster: purgeMode.toLowerCase(),
            producer: "test",
            reason: "Test",
            purgeMode,
        }));
        const patch = JSON.stringify({ spec: { gracefulEvictionTasks: tasks } });
        await karmada().kubectl("patch", ...BINDINGS, "--type=merge", `--patch=${patch}`);
    }

    before(async () => {
        plane = await TestPlane.deploy(before119);
        assertData = await storeData(plane.karmada);
        await karmada().apply(
            webDeployment("web"),
            { ...ROLE, metadata: { name: "reader" } },
            policy("PropagationPolicy", "harmless", DEPLOYMENT, "Never"),
        );
        await setPurgeModes("Immediately", "Graciously");
        await setEvictionTasks("Never", "Graciously");
    });

    it("stops at once, lists each use of a removed value, and changes no pod or Service", async () => {
        const [pods, started] = [await runningPods(), Date.now()];
        plane.args = upgrade;
        const refusal = await failure(plane.stack.up({ parallel: 1 }));
        assert.ok(Date.now() - started < 240_000, "The up waited for its time-out");
        const [application, tasks] = ["spec.failover.application.purgeMode", "spec.gracefulEvictionTasks[*].purgeMode"];
        for (const line of [
            `propagationpolicies default/web: ${application} is Immediately; use Directly`,
            `clusterpropagationpolicies reader: ${application} is Graciously; use Gracefully`,
            `resourcebindings default/web-deployment: ${application} is Immediately; use Directly`,
            `clusterresourcebindings reader-clusterrole: ${application} is Graciously; use Gracefully`,
            `resourcebindings default/web-deployment: ${tasks} is Graciously; use Gracefully`,
            `clusterresourcebindings reader-clusterrole: ${tasks} is Graciously; use Gracefully`,
            "or else set version back",
        ]) {
            assert.ok(refusal.text.includes(line), `"${line}" is not in:\n${refusal.text}`);
        }
        assert.doesNotMatch(refusal.text, /harmless|is Never/);
        assert.deepEqual(
            describeChanges(refusal).filter((change) => / (Deployment|StatefulSet|Service|Job) /.test(change)),
            ["create Job karmada-upgrade-check"],
        );
        assert.deepEqual(await runningPods(), pods);
        await assertWorks(plane.karmada);
    });

    it("can be given up by setting version back", async () => {
        await plane.up(before119);
        assert.equal(plane.outputs.version, OLD);
        assert.deepEqual(await plane.host.list("jobs", "--selector=app.kubernetes.io/component=upgrade-check"), []);
        await assertSettled(plane.stack);
    });

    it("does not begin while the plane is down, and says so", async () => {
        // Changing the Service's selector makes the API unreachable, and can be undone instantly.
        const select = (down: string | null) => {
            const patch = JSON.stringify({ spec: { selector: { down } } });
            return plane.host.kubectl("patch", "service/karmada-apiserver", "--type=merge", `--patch=${patch}`);
        };
        await select("yes");
        const { text } = await failure(plane.up({ version: NEW, timeoutSeconds: 30 })).finally(() => select(null));
        assert.match(text, /could not be checked\. If the plane is down/);
    });

    it("goes ahead after a refusal, once the values are changed", async () => {
        plane.args = upgrade;
        await eventually(() => assertWorks(plane.karmada));
        assert.match((await failure(plane.up())).text, /is Immediately; use Directly/);
        await eventually(() => setPurgeModes("Directly", "Gracefully"));
        await setEvictionTasks();
        await plane.up();
        assert.equal(plane.outputs.version, NEW);
        await assertData(plane.karmada);
        await assertWorks(plane.karmada);
        await assertSettled(plane.stack);
    });

    it("refuses the removed values from then on", async () => {
        await assert.rejects(setPurgeModes("Immediately", "Graciously"), /Unsupported value: "Immediately"/);
    });

    it("passes the check in a later up that runs the Job again", async () => {
        await ageLeaves(plane.stack, 1, /karmada-admin/);
        assert.ok(describeChanges(await plane.up()).includes("replace Job karmada-upgrade-check"));
    });
});

describe("a new plane of Karmada 1.19", () => {
    it("comes up one resource at a time, and is then settled", async () => {
        const plane = await TestPlane.declare({ version: NEW });
        await plane.stack.up({ parallel: 1 });
        await assertWorks(plane.karmada);
        await assertSettled(plane.stack);
    });
});
