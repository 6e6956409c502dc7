import assert from "node:assert/strict";
import { pinned } from "../../components/application/rollout/hold";
import { dependencyProblems, groupProblems, newKindProblems } from "../../components/application/rollout/limits";
import { emptyWaveProblems, sortIntoWaves } from "../../components/application/rollout/waves";
import { locate } from "../../components/delivery/selection";
import { rulesOf } from "../../components/scheduling/filters";
import { KarmadaApplication } from "../../index";
import { renderProgram } from "./support/render";

const controlPlane = {
    kubeconfig: "k",
    clusterIdentifier: "id",
    version: "v1.19.2",
    endpoint: "https://a",
    caCertificate: "ca",
};
const object = (apiVersion: string, kind: string, name: string, spec?: object): any => ({
    apiVersion,
    kind,
    metadata: { name },
    spec,
});
const valid = {
    controlPlane,
    namespace: "shop",
    objects: [object("v1", "ConfigMap", "settings")],
    rollout: { waves: [{ clusterNames: ["east"] }] },
};
const templatesOf = (...objects: any[]) =>
    locate(
        objects.map((each) => ({ path: "objects", object: each })),
        "shop",
    );

describe("a rollout", () => {
    it("switches propagateDeps off, and stores no hold in the program's policy", async () => {
        const [policy] = (await renderProgram(() => new KarmadaApplication("app", valid))).all("PropagationPolicy");
        assert.deepEqual([policy.inputs.spec.propagateDeps, policy.inputs.spec.suspension], [undefined, undefined]);
    });

    for (const [more, message] of [
        [{ rollout: { waves: [] } }, /rollout.waves = .*: is empty/],
        [{ rollout: { ...valid.rollout, soakSeconds: -1 } }, /rollout.soakSeconds = -1/],
        [{ propagateDeps: true }, /propagateDeps = true: cannot go with rollout/],
        [{ preserveResourcesOnDeletion: true }, /preserveResourcesOnDeletion = true: cannot go with rollout/],
        [
            { failover: { application: { decisionConditions: {} } } },
            /failover.application = .*: cannot go with rollout/,
        ],
        [{ placement: { clusterAffinities: [{ affinityName: "all" }] } }, /has a group without clusterNames/],
    ] as [object, RegExp][]) {
        it(`refuses ${JSON.stringify(more)}`, () =>
            assert.rejects(
                renderProgram(() => new KarmadaApplication("app", { ...valid, ...more })),
                message,
            ));
    }

    it("puts a member into the first wave that selects it, and the others last", () => {
        const clusters = ["a", "b", "c", "unused"].map((name) => ({ metadata: { name }, spec: {} }));
        const waves = [{ clusterNames: ["b"] }, { clusterNames: ["b", "unused"] }, { exclude: ["c"] }];
        const sorted = sortIntoWaves(waves, ["c", "b", "a"], {
            clusters,
            rules: rulesOf({ ...controlPlane, featureGates: "" }),
        });
        assert.deepEqual(sorted, [["b"], [], ["a"], ["c"]]);
        assert.deepEqual(
            emptyWaveProblems(sorted).map(({ path, isWarning }) => [path, isWarning]),
            [["rollout.waves[1]", true]],
        );
    });

    it("pins a placement only through a field that the program does not write", () => {
        const groups = { clusterAffinities: [{ affinityName: "one", clusterNames: ["a"] }] };
        assert.deepEqual(groupProblems(groups), []);
        for (const named of [groups, { clusterAffinity: { clusterNames: ["a"] } }])
            assert.deepEqual(pinned(named, ["b"]), {});
        assert.deepEqual(pinned({}, ["a"]), { placement: { clusterAffinity: { clusterNames: ["a"] } } });
        assert.deepEqual(pinned({}, null), { placement: { clusterAffinity: null } });
        assert.deepEqual(pinned({ clusterAffinity: { exclude: ["b"] } }, null), {
            placement: { clusterAffinity: { clusterNames: null } },
        });
    });

    it("refuses a new CRD beside an object of its kind", async () => {
        const spec = {
            group: "example.com",
            names: { kind: "Widget" },
            scope: "Namespaced",
            versions: [{ name: "v1", served: true }],
        };
        const definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", spec);
        assert.deepEqual(newKindProblems(await templatesOf(definition), []), []);
        const [{ message }] = newKindProblems(
            await templatesOf(definition, object("example.com/v1", "Widget", "one")),
            [],
        );
        assert.match(message, /before Karmada can place the Widget one/);
    });

    it("refuses only those dependencies that the plane has and the application does not", async () => {
        const envFrom = ["own", "shared", "local"].map((name) => ({ secretRef: { name } }));
        const pod = object("v1", "Pod", "web", { serviceAccountName: "default", containers: [{ envFrom }] });
        const api: any = {
            readAll: async (names: any[]) => names.map(({ name }) => (name === "local" ? undefined : {})),
        };
        const problems = await dependencyProblems(api, await templatesOf(pod, object("v1", "Secret", "own")), []);
        assert.deepEqual(
            problems.map(({ message }) => message.split(",")[0]),
            ["needs the plane's Secret shared"],
        );
    });
});
