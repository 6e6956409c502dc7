import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolveEstimator } from "../../components/estimator/settings";
import { estimatorProblems } from "../../components/member/checks";
import { resolveMember } from "../../components/member/settings";
import { KarmadaControlPlane, KarmadaMember } from "../../index";
import { itRefuses, refusalOf } from "./support/problems";
import { flagsOf, Rendered, renderProgram } from "./support/render";
import { declareMembers } from "./support/samples";

const estimators = {
    namespace: "n",
    servicePrefix: "p",
    servicePort: 1024,
    caCertificate: "",
    certificate: "",
    privateKey: "",
};
const controlPlane = {
    kubeconfig: "{}",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "https://k",
    caCertificate: "ca",
    estimators,
};
const apiEndpoint = "https://member.example";
const planeArgs = { namespace: "planes", featureGates: { Failover: true }, scheduler: { estimators: { port: 11000 } } };
const renderMembers = (more?: object, options?: object) =>
    renderProgram(() => declareMembers(new KarmadaControlPlane("karmada", planeArgs), more), options);

/** Whether `first` depends on `second`, so that Pulumi deletes `first` before `second`. */
function goesBefore({ resources }: Rendered, first: string, second: string): boolean {
    const find = (text: string) => resources.find(({ kind, name }) => `${kind} ${name}` === text) ?? assert.fail(text);
    const reached = new Set([find(first).urn]);
    for (const urn of reached)
        resources.find((each) => each.urn === urn)?.dependencies.forEach((other) => reached.add(other));
    return reached.has(find(second).urn);
}

describe("a member", () => {
    itRefuses(
        [
            [
                "a name that Karmada would not take",
                { apiEndpoint, clusterName: "EU_1" },
                "clusterName",
                /48 lower-case/,
            ],
            ["push with no endpoint", {}, "apiEndpoint", /use mode "Pull"/],
            ["an endpoint with no scheme", { apiEndpoint: "member.example" }, "apiEndpoint", /https:\/\//],
            ["agent settings in push mode", { apiEndpoint, agent: {} }, "agent", /has none/],
            ["a proxy that leads nowhere", { mode: "pull", proxyUrl: "http://proxy" }, "proxyUrl", /no apiEndpoint/],
            [
                "an agent's port outside the policy",
                { mode: "Pull", allowedPorts: ["10000-10999"] },
                "agent.metrics.port",
                /outside allowedPorts/,
            ],
            [
                "a flag that has an argument",
                { mode: "Pull", agent: { extraArgs: ["--cluster-name=x"] } },
                "agent.extraArgs[0]",
                /Use clusterName/,
            ],
            [
                "one of Karmada's own taints",
                { apiEndpoint, taints: [{ key: "cluster.karmada.io/not-ready", effect: "NoSchedule" }] },
                "taints[0].key",
                /Karmada itself/,
            ],
            [
                "a kubeconfig in place of the connection",
                { apiEndpoint, controlPlane: "apiVersion: v1" },
                "controlPlane",
                /`connection` output/,
            ],
        ],
        (args) => refusalOf(() => resolveMember("eu-1", { controlPlane, ...args }))?.problems ?? [],
    );

    const access = {
        push: ["ClusterRoleBinding push-karmada", "Secret push-credentials"],
        pull: ["Deployment pull-agent"],
    };
    for (const deleteWorkloadsOnLeave of [false, true]) {
        it(`loses its access ${deleteWorkloadsOnLeave ? "after" : "before"} its Cluster with deleteWorkloadsOnLeave ${deleteWorkloadsOnLeave}`, async () => {
            const rendered = await renderMembers({ deleteWorkloadsOnLeave });
            for (const [member, means] of Object.entries(access)) {
                const cluster = `Cluster ${member}-membership`;
                for (const each of means)
                    assert.ok(
                        deleteWorkloadsOnLeave
                            ? goesBefore(rendered, cluster, each)
                            : goesBefore(rendered, each, cluster),
                        each,
                    );
            }
        });
    }

    it("takes over what a restored plane has already", async () => {
        const rendered = await renderMembers();
        assert.equal(rendered.all("kubernetes")[0].inputs.upsertExistingObjects, "true");
        assert.deepEqual(
            rendered.all("Namespace").map(({ inputs, retainOnDelete }) => [inputs.metadata.name, retainOnDelete]),
            Array(2).fill(["kube-system", true]),
        );
    });

    it("runs its agent and estimator at the plane's release, with its gates", async () => {
        const rendered = await renderMembers();
        for (const { main } of [rendered.pod("agent"), rendered.pod("scheduler-estimator")]) {
            assert.match(main.image, /:v1.19.2$/);
            assert.equal(flagsOf(main)["feature-gates"], "Failover=true");
        }
        assert.doesNotMatch(
            JSON.stringify(rendered.all("Deployment").map(({ visibleInputs }) => visibleInputs)),
            /\[secret\]/,
        );
        assert.deepEqual(rendered.secretOutputs, ["estimatorKubeconfig"]);
    });

    it("has no estimator's account unless it asks for one, and must say so if the plane has estimators", async () => {
        const join = (connection: object, more = {}) =>
            renderProgram(() => new KarmadaMember("east", { controlPlane: connection as any, apiEndpoint, ...more }));
        const accounts = async (joined: Promise<Rendered>) =>
            (await joined).all("ServiceAccount").map(({ name }) => name);
        assert.deepEqual(await accounts(join({ ...controlPlane, estimators: undefined })), ["east-karmada"]);
        assert.deepEqual(await accounts(join(controlPlane, { estimatorAccess: false })), ["east-karmada"]);
        assert.ok((await accounts(join(controlPlane, { estimatorAccess: true }))).includes("east-estimator"));
        assert.match(estimatorProblems({ apiEndpoint }, true)[0].message, /Set it to true if/);
        assert.deepEqual(estimatorProblems({}, true), []);
    });

    it("constructs under mocks that only echo their inputs", async () => {
        const { outputs } = await renderMembers({}, { respond: () => ({}) });
        assert.deepEqual([outputs.agentPorts.length, outputs.estimatorPorts.length], [2, 3]);
    });
});

describe("an estimator", () => {
    itRefuses(
        [["two listeners on one port", { port: 8080 }, "metrics.port", /is also port/]],
        (args) =>
            refusalOf(() =>
                resolveEstimator("eu-1", {
                    controlPlane,
                    clusterName: "eu-1",
                    memberKubeconfig: pulumi.secret("k"),
                    ...args,
                }),
            )?.problems ?? [],
    );

    it("has the Service that the scheduler dials", async () => {
        const rendered = await renderMembers();
        const { metadata, spec } = rendered.get("Service", "push-scheduler-estimator");
        const flag = (name: string) => flagsOf(rendered.pod("scheduler").main)[`scheduler-estimator-${name}`];
        assert.deepEqual(
            [metadata.name, metadata.namespace, String(spec.ports[0].port)],
            [`${flag("service-prefix")}-push`, flag("service-namespace"), flag("port")],
        );
    });
});
