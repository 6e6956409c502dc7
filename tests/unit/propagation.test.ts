import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { checkBinding, checkMember } from "../../components/delivery/health";
import { AWAITED_AT, inspectCopy, listEachOnce } from "../../components/delivery/member-copy";
import { placementCheckOf } from "../../components/delivery/placement-check";
import { propagationSchema } from "../../components/arguments/propagation";
import { resolveDelivery } from "../../components/delivery/delivery";
import { revisionOf } from "../../components/delivery/templates";
import { KarmadaPropagation, propagated } from "../../index";
import { runGuard } from "./support/fake-cluster";
import { itRefuses, refusalOf } from "./support/problems";
import { renderProgram } from "./support/render";

const controlPlane = {
    kubeconfig: "kubeconfig",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "https://a",
    caCertificate: "ca",
};
const web = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } };
const valid = { controlPlane, namespace: "shop", resources: [web] };

describe("a KarmadaPropagation", () => {
    it("makes one policy that selects its resources by name, and propagates their dependencies", async () => {
        const placement = { clusterAffinity: { clusterNames: [pulumi.output("east")] } };
        const rendered = await renderProgram(() => new KarmadaPropagation("app", { ...valid, placement }));
        assert.deepEqual(rendered.get("PropagationPolicy", "app-policy").spec, {
            resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", namespace: "shop", name: "web" }],
            placement: { clusterAffinity: { clusterNames: ["east"] } },
            propagateDeps: true,
            conflictResolution: "Abort",
            preserveResourcesOnDeletion: false,
        });
    });

    it("makes its policy depend on the resources, so that Pulumi writes them first", async () => {
        const rendered = await renderProgram(() => {
            const resources = [new k8s.core.v1.ConfigMap("settings", { metadata: { namespace: "shop" } })];
            return new KarmadaPropagation("app", { ...valid, resources });
        });
        assert.ok(rendered.all("PropagationPolicy")[0].dependencies.includes(rendered.all("ConfigMap")[0].urn));
    });

    it("refuses propagateDeps if the plane's feature gate is off, before it reads the plane", async () => {
        const args = { ...valid, controlPlane: { ...controlPlane, featureGates: "AllBeta=false" } };
        const check = () =>
            placementCheckOf(
                resolveDelivery("KarmadaPropagation", "app", propagationSchema, { ...args, propagateDeps: true }),
                { templates: pulumi.output([]), policyName: pulumi.output("policy") },
            )();
        assert.match((await runGuard({}, check)).refusal, /propagateDeps = true: .* gate PropagateDeps is off/);
    });

    const placed = (placement: object) => ({ placement });
    const scheduled = (replicaScheduling: object) => placed({ replicaScheduling });
    const group = { affinityName: "a" };
    const staticWeightList = [{ targetCluster: {}, weight: 1 }];
    const weights = "placement.replicaScheduling.weightPreference";
    itRefuses(
        [
            ["no resources", { resources: [] }, "resources", /at least one entry/],
            ["a name in place of a resource", { resources: ["web"] }, "resources[0]", /not a Kubernetes object/],
            [
                "an empty list of members",
                placed({ clusterAffinity: { clusterNames: [] } }),
                "placement.clusterAffinity.clusterNames",
                /every member/,
            ],
            [
                "both kinds of affinity",
                placed({ clusterAffinity: {}, clusterAffinities: [group] }),
                "placement.clusterAffinities",
                /cannot go with/,
            ],
            [
                "two groups of one name",
                placed({ clusterAffinities: [group, group] }),
                "placement.clusterAffinities",
                /two groups/,
            ],
            [
                "a toleration that compares numbers",
                placed({ clusterTolerations: [{ key: "a", operator: "Gt", value: "1" }] }),
                "placement.clusterTolerations[0].operator",
                /Equal, Exists/,
            ],
            [
                "spreading by zone",
                placed({ spreadConstraints: [{ spreadByField: "zone", maxGroups: 2 }] }),
                "placement.spreadConstraints[0].spreadByField",
                /cluster, region/,
            ],
            [
                "spreading by region alone",
                placed({ spreadConstraints: [{ spreadByField: "region", maxGroups: 2 }] }),
                "placement.spreadConstraints",
                /limit on the members/,
            ],
            [
                "two limits on the members",
                placed({ spreadConstraints: [{ maxGroups: 2 }, { maxGroups: 3 }] }),
                "placement.spreadConstraints",
                /two constraints/,
            ],
            [
                "a minimum above the maximum",
                placed({ spreadConstraints: [{ minGroups: 3, maxGroups: 2 }] }),
                "placement.spreadConstraints[0].minGroups",
                /more than maxGroups/,
            ],
            [
                "spreading beside equal weights",
                placed({ spreadConstraints: [{ maxGroups: 2 }], replicaScheduling: {} }),
                "placement.spreadConstraints",
                /ignored by Karmada/,
            ],
            [
                "weights for duplicated replicas",
                scheduled({ replicaSchedulingType: "Duplicated", weightPreference: { staticWeightList } }),
                weights,
                /no effect/,
            ],
            [
                "weights for an aggregated division",
                scheduled({ replicaDivisionPreference: "Aggregated", weightPreference: { staticWeightList } }),
                weights,
                /no effect/,
            ],
            [
                "fixed and dynamic weights",
                scheduled({ weightPreference: { staticWeightList, dynamicWeight: "AvailableReplicas" } }),
                weights,
                /exactly one/,
            ],
            [
                "a weight of zero",
                scheduled({ weightPreference: { staticWeightList: [{ targetCluster: {}, weight: 0 }] } }),
                `${weights}.staticWeightList[0].weight`,
                /from 1/,
            ],
        ],
        (args) =>
            refusalOf(() => resolveDelivery("KarmadaPropagation", "app", propagationSchema, { ...valid, ...args }))
                ?.problems ?? [],
    );
});

describe("the transform propagated", () => {
    const transform = (type: string, props: object): any =>
        propagated({ type, name: "a", custom: true, props, opts: { deleteBeforeReplace: false } as object });
    const added = { "pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background" };

    it("adds its annotations to the user's, also where the metadata is an Output", async () => {
        const metadata = { name: "web", annotations: { own: "yes" } };
        for (const given of [metadata, pulumi.output(metadata)]) {
            const { props } = transform("kubernetes:apps/v1:Deployment", { kind: "Deployment", metadata: given });
            assert.deepEqual(await (pulumi.output(props.metadata) as any).promise(), {
                name: "web",
                annotations: { ...added, own: "yes" },
            });
        }
    });

    it("leaves it to the provider whether an object is deleted before it is replaced", () => {
        assert.equal(transform("kubernetes:batch/v1:Job", { kind: "Job" }).opts.deleteBeforeReplace, undefined);
    });

    it("leaves a chart itself, and other providers' resources, alone", () => {
        assert.equal(transform("kubernetes:helm.sh/v4:Chart", { chart: "web" }), undefined);
        assert.equal(transform("cloud:index:Disk", { kind: "ssd" }), undefined);
    });
});

describe("the revision of an object", () => {
    const writtenBy = (...more: object[]) =>
        revisionOf({ uid: "a", managedFields: [{ manager: "pulumi-kubernetes", time: "1" }, ...(more as [])] });

    it("changes with a user's write, and not with Karmada's or with a new status", () => {
        assert.notEqual(writtenBy({ manager: "helm", time: "2" }), writtenBy());
        assert.equal(
            writtenBy(
                { manager: "karmada-controller-manager", time: "2" },
                { manager: "x", time: "2", subresource: "status" },
            ),
            writtenBy(),
        );
    });
});

describe("the health of a workload", () => {
    const written = {
        apiVersion: "apps/v1",
        kind: "Deployment",
        metadata: { name: "web", namespace: "shop", uid: "a", generation: 3, resourceVersion: "100" },
    };
    const labels = { "propagationpolicy.karmada.io/permanent-id": "policy" };
    const ready: any = { status: { conditions: [{ type: "Ready", status: "True" }] } };

    function bindingState({ metadata = {}, resource = {}, spec = {}, status = {} }) {
        const binding: any = {
            metadata: { labels, generation: 2, ...metadata },
            spec: { resource: { uid: "a", resourceVersion: "100", ...resource }, ...spec },
            status: { schedulerObservedGeneration: 2, conditions: [{ type: "Scheduled", status: "True" }], ...status },
        };
        return checkBinding(written, { metadata: { name: "policy", labels }, spec: {} } as any, binding)?.state;
    }

    function memberState(counts: object, { share = 1, cluster = ready, template = {}, health = "Healthy" } = {}) {
        const status = {
            resourceTemplateGeneration: 3,
            replicas: 1,
            updatedReplicas: 1,
            availableReplicas: 1,
            ...counts,
        };
        return checkMember(
            { ...written, ...template },
            cluster,
            { clusterName: "east", applied: true, health, status },
            share,
        )?.state;
    }

    it("needs a binding for the present object, version, policy and schedule", () => {
        assert.equal(bindingState({}), undefined);
        assert.equal(bindingState({ resource: { uid: "b" } }), "Pending");
        assert.equal(bindingState({ resource: { resourceVersion: "99" } }), "Pending");
        assert.equal(bindingState({ spec: { placement: { clusterAffinity: {} } } }), "Pending");
        assert.equal(bindingState({ status: { schedulerObservedGeneration: 1 } }), "Pending");
        assert.equal(
            bindingState({ metadata: { labels: {}, annotations: { "propagationpolicy.karmada.io/name": "other" } } }),
            "Failed",
        );
    });

    it("does not trust Karmada's Healthy for an old generation, an old pod, an old share or a member that is down", () => {
        assert.equal(memberState({}), undefined);
        assert.equal(memberState({ resourceTemplateGeneration: 2 }), "Pending");
        assert.equal(memberState({ replicas: 2 }), "Pending");
        assert.equal(memberState({}, { share: 2 }), "Unconfirmed");
        assert.equal(memberState({}, { cluster: {} }), "Pending");
    });

    it("waits out a webhook that is starting and Karmada's stale cache, but not a conflict", () => {
        const messages = [
            'failed calling webhook "a"',
            'widgets "a" already exists',
            "resource(kind=Widget, shop/a) already exists in the cluster east",
        ];
        assert.deepEqual(
            messages.map(
                (appliedMessage) => checkMember(written, ready, { clusterName: "east", appliedMessage })?.state,
            ),
            ["Pending", "Pending", "Failed"],
        );
    });

    it("has the member confirm a StatefulSet, whose generation an override does not raise", () => {
        assert.equal(memberState({}, { template: { kind: "StatefulSet" } }), "Unconfirmed");
    });

    it("asks only that a claim, a budget or an annotated object is applied", () => {
        const stateOf = (template: object, status = {}) => memberState(status, { template, health: "Unhealthy" });
        const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim" };
        assert.deepEqual(
            [
                stateOf(claim, { phase: "Pending" }),
                stateOf({ apiVersion: "policy/v1", kind: "PodDisruptionBudget" }),
                stateOf({ metadata: { annotations: { "karmada-pulumi/wait": "false" } } }),
                stateOf(claim, { phase: "Lost" }),
                stateOf({ apiVersion: "networking.k8s.io/v1", kind: "Ingress" }),
            ],
            ["Unconfirmed", "Unconfirmed", "Unconfirmed", "Pending", "Pending"],
        );
    });

    it("does not wait for the pods that a StatefulSet's partition holds back", () => {
        const template = { kind: "StatefulSet", spec: { updateStrategy: { rollingUpdate: { partition: 2 } } } };
        const options = { template, share: 3, health: "Unhealthy" };
        assert.equal(memberState({ replicas: 3, availableReplicas: 3 }, options), "Unconfirmed");
        assert.equal(memberState({ replicas: 3, availableReplicas: 3, updatedReplicas: 0 }, options), "Pending");
    });
});

describe("one poll of the members", () => {
    it("lists each kind once in each member, and confirms only the copies that are up to date", async () => {
        const objectOf = (name: string, at: string) => ({
            ...{ apiVersion: "v1", kind: "ConfigMap" },
            metadata: { name, annotations: { [AWAITED_AT]: at } },
        });
        const names = Array.from({ length: 200 }, (_, index) => `object-${index}`);
        const items = names.slice(1).map((name, index) => objectOf(name, index === 0 ? "earlier" : "now"));
        const calls: string[] = [];
        const list = listEachOnce({
            listInMember: async (member) => (calls.push(member), { status: 200, text: JSON.stringify({ items }) }),
        });
        for (const member of ["east", "west"]) {
            const findings = await Promise.all(
                names.map((name) =>
                    inspectCopy(list, member, objectOf(name, "now"), { state: "Unconfirmed", message: "" }),
                ),
            );
            assert.deepEqual(
                findings.flatMap((finding) => finding?.message ?? []),
                ["the member does not have the object.", "the member still has an earlier version of the object."],
            );
        }
        assert.deepEqual(calls, ["east", "west"]);
    });
});
