import assert from "node:assert/strict";
import { propagationSchema } from "../../components/arguments/propagation";
import { resolveDelivery } from "../../components/delivery/delivery";
import { overrideProblems } from "../../components/delivery/override-check";
import { rulesFor } from "../../components/delivery/override-rules";
import { withoutEffects } from "../../components/delivery/plane-effects";
import { gateProblems } from "../../components/delivery/policy-rules";
import { locate } from "../../components/delivery/selection";
import { KarmadaPropagation } from "../../index";
import { itRefuses, refusalOf } from "./support/problems";
import { renderProgram } from "./support/render";

const controlPlane = {
    kubeconfig: "k",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "https://a",
    caCertificate: "ca",
};
const object = (apiVersion: string, kind: string, more: object = {}): any => ({
    apiVersion,
    kind,
    metadata: { name: "web" },
    ...more,
});
const web = object("apps/v1", "Deployment", {
    spec: { template: { spec: { containers: [{ name: "web", image: "web:1" }] } } },
});
const settings = object("v1", "ConfigMap", { data: { "a/b": "{}" } });
const templatesOf = (...objects: any[]) =>
    locate(
        objects.map((each) => ({ path: "chart", object: each })),
        "shop",
    );
const valid = { controlPlane, namespace: "shop", resources: [web] };
const tag = { imageOverrider: [{ component: "Tag", operator: "replace", value: "2" }] };
const at = (path: string, operator = "replace") => ({ plaintext: [{ path, operator, value: 1 }] });

describe("the arguments of a policy", () => {
    const overriding = (overriders: object) => ({ overrides: [{ overriders }] });
    const path = "overrides[0].overriders";
    const group = { affinityName: "a", clusterNames: ["east"], overflowAffinities: [{ affinityName: "b" }] };
    const overflowing = (more: object, replicaScheduling: object = { replicaDivisionPreference: "Aggregated" }) => ({
        placement: { clusterAffinities: [{ ...group, ...more }], replicaScheduling },
    });
    const overflow = "placement.clusterAffinities[0].overflowAffinities";
    const failing = (application: object) => ({
        failover: { application: { decisionConditions: {}, ...application } },
    });
    const statePreservation = { rules: [{ aliasLabelName: "a", jsonPath: "{ .a }" }] };
    const term = { groupByLabelKey: "a" };
    // prettier-ignore
    itRefuses(
        [
            ["a rule that changes nothing", overriding({}), path, /is empty/],
            ["a path with dots", overriding(at("spec.replicas")), `${path}.plaintext[0].path`, /JSON pointer/],
            ["a new name", overriding(at("/metadata/name")), `${path}.plaintext[0].path`, /kind, name or namespace/],
            ["a value for remove", overriding(at("/spec/replicas", "remove")), `${path}.plaintext[0].value`, /no effect/],
            ["replace without a value", overriding({ imageOverrider: [{ component: "Tag", operator: "replace" }] }), `${path}.imageOverrider[0].value`, /is required/],
            ["replace for arguments", overriding({ argsOverrider: [{ containerName: "a", operator: "replace", value: ["a"] }] }), `${path}.argsOverrider[0].operator`, /ignored by Karmada/],
            ["a field without changes", overriding({ fieldOverrider: [{ fieldPath: "/data/a" }] }), `${path}.fieldOverrider[0]`, /exactly one/],
            ["overflow with equal weights", overflowing({}, {}), overflow, /divided by the room/],
            ["overflow from every member", overflowing({ clusterNames: undefined }), overflow, /never be used/],
            ["overflow to a group of the same name", overflowing({ affinityName: "b" }), overflow, /two groups/],
            ["one key for both affinities", { placement: { workloadAffinity: { affinity: term, antiAffinity: term } } }, "placement.workloadAffinity.antiAffinity.groupByLabelKey", /together and apart/],
            ["failover without dependencies", { ...failing({}), propagateDeps: false }, "failover.application", /needs propagateDeps/],
            ["a grace period for a direct purge", failing({ purgeMode: "Immediately", gracePeriodSeconds: 5 }), "failover.application.gracePeriodSeconds", /Gracefully/],
            ["state that a graceful purge would drop", failing({ statePreservation }), "failover.application.statePreservation", /ignored by Karmada/],
        ],
        (args) => refusalOf(() => resolveDelivery("KarmadaPropagation", "app", propagationSchema, { ...valid, ...args }))?.problems ?? [],
    );

    it("are refused if the plane's release or feature gates would ignore them", () => {
        const args: any = { preemption: "Always", schedulePriority: {}, failover: { cluster: { statePreservation } } };
        const placement = { clusterAffinities: [group], workloadAffinity: { affinity: term } };
        const pathsOn = (version: string, featureGates: string) =>
            gateProblems(args, placement, { version, featureGates }).map((each) => each.path);
        assert.deepEqual(pathsOn("v1.17.5", ""), [
            "preemption",
            "schedulePriority",
            "placement.workloadAffinity",
            "failover.cluster",
            "failover.cluster.statePreservation",
            overflow,
        ]);
        assert.deepEqual(pathsOn("v1.19.2", "AllAlpha=true,Failover=true"), []);
    });

    it("give each overridden object one policy, which is secret for a Secret", async () => {
        const overrides: any = [
            { overriders: tag },
            { resources: [{ kind: "Secret" }, { kind: "Deployment" }], overriders: at("/metadata/labels/a", "add") },
        ];
        const resources = [web, settings, object("v1", "Secret")];
        const rendered = await renderProgram(() => new KarmadaPropagation("app", { ...valid, resources, overrides }));
        const policies = rendered.all("OverridePolicy");
        assert.deepEqual(
            policies
                .map(({ inputs: { spec }, visibleInputs }) => [
                    spec.resourceSelectors[0].kind,
                    spec.overrideRules.length,
                    JSON.stringify(visibleInputs).includes("[secret]"),
                ])
                .sort(),
            [
                ["Deployment", 2, false],
                ["Secret", 1, true],
            ],
        );
        assert.ok(policies.every(({ urn }) => rendered.all("PropagationPolicy")[0].dependencies.includes(urn)));
    });
});

describe("the check of overrides", () => {
    const cronJob = object("batch/v1", "CronJob", { spec: {} });
    const ofWeb = (overriders: object) => ({ resources: [{ kind: "Deployment" }], overriders });
    const pod = "/spec/template/spec";
    // prettier-ignore
    const cases: [title: string, rules: object[], objects: object[], expected: RegExp][] = [
        ["accepts a path that the object has", [ofWeb(at(`${pod}/containers/0/image`))], [web, settings], /^$/],
        ["accepts a key with a slash", [{ overriders: at("/data/a~1b") }], [settings], /^$/],
        ["accepts a field that the plane fills in", [ofWeb(at("/spec/replicas"))], [web], /^$/],
        ["accepts a path that an earlier rule adds", [ofWeb(at(`${pod}/affinity`, "add")), ofWeb(at(`${pod}/affinity/a`))], [web], /^$/],
        ["accepts an entry that an earlier rule appends", [ofWeb(at(`${pod}/containers/-`, "add")), ofWeb(at(`${pod}/containers/1/image`))], [web], /^$/],
        ["names the objects that lack a path", [{ overriders: at("/spec/replicas") }], [web, settings], /not in ConfigMap web\./],
        ["refuses to append to a list that is missing", [ofWeb(at(`${pod}/containers/0/env/-`, "add"))], [web], /needs \S+\/env, /],
        ["refuses a rule for no object", [{ resources: [{ name: "wbe" }], overriders: tag }], [web], /matches none/],
        ["refuses images that Karmada would not find", [{ overriders: tag }], [cronJob], /would change nothing/],
        ["warns of images that Karmada leaves alone", [{ overriders: tag }], [web, cronJob], /^warning: .*CronJob web/],
        ["refuses an unknown container", [{ overriders: { argsOverrider: [{ containerName: "app", operator: "add", value: ["a"] }] } }], [web], /not a container/],
        ["refuses to replace a label that no object has", [{ overriders: { labelsOverrider: [{ operator: "replace", value: { a: "b" } }] } }], [web], /would replace nothing/],
    ];
    for (const [title, rules, objects, expected] of cases) {
        it(title, async () => {
            const withDefaults = async ({ content, kind }: any) =>
                kind === "Deployment" ? { ...content(), spec: { ...content().spec, replicas: 1 } } : content();
            const problems = await overrideProblems(rules as any, await templatesOf(...objects), withDefaults);
            assert.match(
                problems.map(({ isWarning, message }) => (isWarning ? "warning: " : "") + message).join("\n"),
                expected,
            );
        });
    }
});

describe("the package's own overrides", () => {
    const pathsFor = async (service: object) => {
        const [template] = await templatesOf(object("v1", "Service", service));
        return rulesFor(template, [template], []).flatMap(({ overriders }) =>
            overriders.plaintext!.map(({ path }) => path),
        );
    };

    it("free only the node ports that the plane has picked for a load balancer", async () => {
        const spec = { type: "LoadBalancer", ports: [{ nodePort: 31000 }, {}] };
        assert.deepEqual(await pathsFor({ spec }), ["/spec/ports/1/nodePort"]);
        assert.deepEqual(await pathsFor({ spec: { ...spec, type: "NodePort" } }), []);
        const stored = (fieldsV1: object) => ({ spec, metadata: { name: "web", managedFields: [{ fieldsV1 }] } });
        assert.deepEqual([(await pathsFor(stored({}))).length, await pathsFor(stored({ "f:nodePort": {} }))], [2, []]);
    });

    it("leave a plain ClusterRole and a CRD without a webhook as they are", () => {
        const role = object("rbac.authorization.k8s.io/v1", "ClusterRole", { rules: [{}] });
        const definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", {
            spec: { conversion: { strategy: "None" } },
        });
        for (const each of [role, definition])
            assert.deepEqual(withoutEffects(each), { harmless: each, restoring: [] });
    });
});
