// Runs each check that reads a cluster against an object that is found, one that is absent, and a failed read.
import assert from "node:assert/strict";
import { mock } from "node:test";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { isFirstClaimBound } from "../../components/control-plane/etcd/claims";
import { refuseNoDefaultClass } from "../../components/control-plane/etcd/default-class";
import { deleteEarlierJobs } from "../../components/control-plane/etcd/restore";
import { otherRecordProblems, stackName } from "../../components/control-plane/lifecycle/record";
import { replacedPlanes } from "../../components/control-plane/lifecycle/renames";
import { resolvePlane } from "../../components/control-plane/settings";
import * as mocks from "../../components/inputs/mocks";
import { checkForeignCluster } from "../../components/member/foreign-cluster";
import { FixedNames } from "../../components/provider/fixed-names";
import { OWNER } from "../../components/provider/ownership";
import { selectorOf } from "../../components/resources/metadata";
import { refuse } from "../../components/validation/problems";
import { confirmRollout } from "../../components/workarounds/rollouts";
import { Contents, FakeScope, runGuard, runHooks } from "./support/fake-cluster";
import { ENCRYPTION_KEY } from "./support/samples";

type Case = [title: string, contents: Contents, refusal?: RegExp, deleted?: number];

function itAnswers(guard: (scope: FakeScope) => unknown, cases: Case[], options = {}): void {
    for (const [title, contents, refusal, deleted = 0] of cases) {
        it(`${refusal ? "refuses" : "passes"} ${title}`, async () => {
            const outcome = await runGuard(contents, guard, options);
            assert.match(outcome.refusal, refusal ?? /^$/);
            assert.equal(outcome.deleted.length, deleted);
        });
    }
}

const IN_NAMESPACE = "/api/v1/namespaces/plane";

describe("the check for a renamed plane", () => {
    const check =
        (args: object, opts = {}) =>
        async (scope: FakeScope) =>
            refuse(
                "Test",
                await replacedPlanes(resolvePlane("main", { namespace: "plane", ...args }), scope.cluster, opts),
            );
    const records = (facts: object = {}, namespace = "plane") => ({
        get items() {
            const all = Object.entries({ stack: stackName(), ...facts });
            const annotations = Object.fromEntries(all.map(([key, value]) => [`karmada-pulumi/${key}`, value]));
            return [{ metadata: { namespace, labels: selectorOf({ prefix: "karmada" }, "record"), annotations } }];
        },
    });
    const [all, beside] = ["/api/v1/configmaps", `${IN_NAMESPACE}/configmaps`];

    itAnswers(check({}), [
        ["an empty host", {}],
        ["a plane of this stack", { [all]: records() }, /namePrefix: "karmada"/],
        ["one in another namespace", { [all]: records({}, "other") }, /in the namespace other/],
        ["one whose record names no stack", { [all]: records({ stack: undefined }) }, /If this stack holds it/],
        ["a plane of another stack", { [all]: records({ stack: "a/b/c" }) }],
        ["a standby plane", { [all]: records({ standby: "true" }) }],
        ["a plane that exists already", { [all]: records(), [`${beside}/main-record`]: {} }],
        ["a rename with credentials for one namespace", { [all]: 403, [beside]: records() }, /namePrefix/],
        [
            "a host that forbids both lists",
            { [all]: 403, [beside]: 403 },
            /cannot read the ConfigMap objects.*the right/,
        ],
        ["a host that fails the list", { [all]: 500 }, /cannot read the ConfigMap objects in all namespaces/],
        ["an unreachable host", "unreachable", /cannot read the ConfigMap plane\/main-record \(connection refused/],
    ]);

    itAnswers(check({}, { aliases: [{ name: "karmada" }] }), [
        [
            "a plane that an alias names, whatever stack its record names",
            { [all]: records({ stack: "a/b/c" }) },
            /namePrefix/,
        ],
    ]);

    const etcd = { restore: { snapshot: "a.db", volume: { claimName: "backups" } } };
    itAnswers(check({ etcd, encryption: { key: ENCRYPTION_KEY } }), [
        [
            "the snapshot that the old plane started from",
            { [all]: records({ etcdSnapshot: "a.db" }) },
            /only the snapshot/,
        ],
        ["another snapshot", { [all]: records({ etcdSnapshot: "(none)" }) }],
    ]);
});

describe("the check that the package reads the provider's cluster", () => {
    const problemsWith = (uid?: string, live?: string) =>
        otherRecordProblems({ prefix: "karmada" }, "plane", uid, live ? { metadata: { uid: live } } : undefined).length;

    it("passes only if the host has the record of the state", () =>
        assert.deepEqual(
            [problemsWith("a", "a"), problemsWith(undefined, "a"), problemsWith("a", "b"), problemsWith("a")],
            [0, 0, 1, 1],
        ));
});

describe("the hook of a fixed name", () => {
    const labels = selectorOf({ prefix: "karmada" }, "etcd");
    const create =
        (kind: string, opts: object = {}) =>
        (scope: FakeScope) => {
            const props = { apiVersion: "v1", kind, metadata: { name: "it", namespace: "plane", labels } };
            const type = `kubernetes:core/v1:${kind}`;
            const child: any = new FixedNames(scope, "own").transformation({ type, props, opts } as any);
            assert.equal(child.opts.deleteBeforeReplace, !("deleteBeforeReplace" in opts));
            return runHooks(child.opts.hooks.beforeCreate, { type, newInputs: props });
        };
    const live = (owner = "own", operation = "Update", phase?: string) => ({
        metadata: {
            labels,
            annotations: { [OWNER]: owner },
            managedFields: [{ manager: "pulumi-kubernetes", operation }],
        },
        status: { phase },
    });
    const [service, claim] = ["services", "persistentvolumeclaims"].map((kinds) => `${IN_NAMESPACE}/${kinds}/it`);

    itAnswers(create("Service"), [
        ["a free name", {}],
        ["a killed run's object, which it deletes", { [service]: live() }, undefined, 1],
        ["an object that Pulumi has updated, which it keeps", { [service]: live("own", "Apply") }],
        ["another stack's object", { [service]: live("other") }, /belongs to another stack/],
        ["a forbidden read", { [service]: 403 }, /cannot read the Service plane\/it \(status 403/],
        ["an unreachable cluster", "unreachable", /cannot read the Service plane\/it/],
    ]);
    itAnswers(create("Service", { deleteBeforeReplace: false }), [
        ["an object that the state may hold", { [service]: live() }, /kubectl delete service it --namespace plane/],
    ]);
    itAnswers(create("PersistentVolumeClaim"), [
        ["a claim that was never bound, which it deletes", { [claim]: live("own", "Update", "Pending") }, undefined, 1],
        ["a bound claim", { [claim]: live("own", "Update", "Bound") }, /may hold data/],
    ]);
    itAnswers(
        create("Service"),
        [
            ["the old object of a replacement in a preview", { [service]: live() }],
            ["a forbidden read in a preview", { [service]: 403 }],
            ["an unreachable cluster in a preview", "unreachable", /cannot read/],
        ],
        { preview: true },
    );
});

describe("the hook of the restore Job", () => {
    const jobs = "/apis/batch/v1/namespaces/plane/jobs";
    const items = [{ metadata: { name: "earlier" } }];
    itAnswers(
        (scope) => runHooks(deleteEarlierJobs(scope)),
        [
            ["no earlier Job", { [jobs]: { items: [] } }],
            ["an earlier Job, which it deletes", { [jobs]: { items }, [`${jobs}/earlier`]: {} }, undefined, 1],
            ["a Job that it cannot delete", { [jobs]: { items }, [`${jobs}/earlier`]: 403 }, /Could not delete/, 1],
            ["a failed list", { [jobs]: 500 }, /cannot read the Job objects/],
        ],
    );
});

describe("the check of etcd's storage class", () => {
    const claim = `${IN_NAMESPACE}/persistentvolumeclaims/plane-data-karmada-etcd-0`;
    const expecting = (isBound: boolean) => async (scope: FakeScope) =>
        assert.equal(await isFirstClaimBound(scope), isBound);
    itAnswers(expecting(true), [["on a bound claim to the comparison", { [claim]: { status: { phase: "Bound" } } }]]);
    itAnswers(expecting(false), [
        ["an absent claim", {}],
        ["a failed read", { [claim]: 500 }, /cannot read the PersistentVolumeClaim/],
    ]);
});

describe("the advice that the host has no default StorageClass", () => {
    const classes = "/apis/storage.k8s.io/v1/storageclasses";
    const annotations = { "storageclass.kubernetes.io/is-default-class": "true" };
    itAnswers(refuseNoDefaultClass, [
        ["a host with one", { [classes]: { items: [{}, { metadata: { annotations } }] } }],
        ["a host without one", { [classes]: { items: [{}] } }, /etcd.storage.className: is needed/],
        ["a forbidden list", { [classes]: 403 }],
    ]);
});

describe("the check for an old agent", () => {
    const cluster = { metadata: { name: "east" }, spec: { syncMode: "Pull" } };
    const containers = [{ command: ["/bin/karmada-agent", "--cluster-name=east"] }];
    const agent = { metadata: { name: "old" }, spec: { replicas: 1, template: { spec: { containers } } } };
    itAnswers(
        (scope) => checkForeignCluster({ subject: "Test", args: {} } as any, scope.cluster, cluster),
        [
            ["a member without one", { "/apis/apps/v1/deployments": { items: [] } }],
            ["a member with one", { "/apis/apps/v1/deployments": { items: [agent] } }, /still has an agent/],
            ["an unreachable member", "unreachable", /cannot read the Deployment objects/],
        ],
    );
});

describe("the confirmation of a rollout", () => {
    before(() => void mock.method(mocks, "isApplying", () => true));
    after(() => mock.restoreAll());
    const path = "/apis/apps/v1/namespaces/plane/deployments/it";
    const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1 };
    const reported = { metadata: pulumi.output({ name: "it", namespace: "plane", generation: 2 }), status };
    itAnswers(
        (scope) => confirmRollout(scope, reported as unknown as k8s.apps.v1.Deployment),
        [
            ["new pods", { [path]: { status } }],
            ["an old pod", { [path]: { status: { ...status, replicas: 2 } } }, /new pods of the Deployment plane\/it/],
            ["an unreachable cluster", "unreachable", /cannot read the Deployment plane\/it/],
        ],
    );
});
