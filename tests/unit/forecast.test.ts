// The words of a forecast. tests/e2e/forecast-scheduler.test.ts compares its figures with Karmada's scheduler.
import assert from "node:assert/strict";
import { rulesOf } from "../../components/scheduling/filters";
import { describeMove, forecastLines } from "../../components/scheduling/move-text";
import { movesOf } from "../../components/scheduling/moves";
import { withChanges } from "../../components/scheduling/planned-changes";

const member = (name: string, labels = {}, spec = {}): any => ({ metadata: { name, labels }, spec });
const only = (...clusterNames: string[]) => ({ clusterAffinity: { clusterNames } });
const EQUAL = { replicaScheduling: { replicaSchedulingType: "Divided" } };
const BY_ROOM = { replicaScheduling: { weightPreference: { dynamicWeight: "AvailableReplicas" } } };

/** A Deployment that Karmada has placed. Without `shares`, it is new. */
const deployment = (placement: object, replicas: number, shares?: Record<string, number>, name = "web"): any => ({
    metadata: {
        namespace: "shop",
        name,
        annotations: shares && { "policy.karmada.io/applied-placement": JSON.stringify(placement) },
    },
    spec: {
        resource: { apiVersion: "apps/v1", kind: "Deployment", name, uid: shares && "1" },
        placement,
        replicas,
        replicaRequirements: {},
        propagateDeps: true,
        clusters: shares && Object.entries(shares).map(([name, replicas]) => ({ name, replicas })),
    },
});
const changed = (binding: any, spec: object, change = {}) => ({
    ...binding,
    spec: { ...binding.spec, ...spec },
    change,
});

function linesOf(
    live: any[],
    changes: { bindings?: any[]; members?: any[] },
    clusters = ["east", "west"].map((name) => member(name)),
) {
    const fleet = { clusters, bindings: live, rules: rulesOf({ version: "v1.19.2", featureGates: "Failover=true" }) };
    const members = new Map(changes.members?.map((each) => [each.metadata.name, () => each]));
    const moves = movesOf(fleet, withChanges(fleet, { bindings: changes.bindings, clusters: members }));
    return forecastLines(moves.map(describeMove).filter(({ text }) => text));
}

describe("a forecast", () => {
    const both = deployment(EQUAL, 4, { east: 2, west: 2 });
    const byRoom = deployment(BY_ROOM, 6, { east: 4, west: 2 });
    const cases: [string, any, object, string?][] = [
        ["nothing if nothing moves", both, {}],
        ["a new count", both, { replicas: 6 }, "east, west 2 -> 3"],
        ["a huge count at once", both, { replicas: 2_000_000_000 }, "east, west 2 -> 1000000000"],
        ["a removal first", both, { placement: { ...EQUAL, ...only("east") } }, "west 2 -> removed   east 2 -> 4"],
        [
            "a preserved copy",
            both,
            { placement: only("east"), preserveResourcesOnDeletion: true },
            "west 2 -> left running unmanaged   east 2 -> 4",
        ],
        [
            "a range for more replicas",
            byRoom,
            { replicas: 8 },
            "east 4 -> 4..6   west 2 -> 2..4   [decided by free room]",
        ],
        ["exact figures for fewer replicas", byRoom, { replicas: 3 }, "east 4 -> 2   west 2 -> 1"],
        [
            "that a figure needs room",
            byRoom,
            { placement: { ...BY_ROOM, ...only("east") } },
            "west 2 -> removed   east 4 -> 6   [if there is room]",
        ],
        [
            "an open choice of members",
            deployment({}, 2, { east: 2, west: 2 }),
            { placement: { spreadConstraints: [{ maxGroups: 1 }] } },
            "east, west 2 -> 2 or removed   [decided by free room]",
        ],
        [
            "that another scheduler decides",
            both,
            { replicas: 2, schedulerName: "mine" },
            "east, west 2 -> 0..2 or removed   [decided by another scheduler]",
        ],
    ];
    for (const [title, binding, spec, line] of cases) {
        it(`shows ${title}`, () =>
            assert.deepEqual(
                linesOf([binding], { bindings: [changed(binding, spec)] }),
                line ? [`shop/Deployment/web   ${line}`] : [],
            ));
    }

    it("gives a range for a tie of a new object, and names a count that it only assumes", () => {
        assert.deepEqual(linesOf([], { bindings: [changed(deployment(EQUAL, 3), {}, { assumesReplicas: true })] }), [
            "shop/Deployment/web   east, west 0 -> 1..2 (new)   [Karmada breaks a tie; if it has 3 replicas]",
        ]);
    });

    it("is silent about a choice of regions that the scheduler has made already", () => {
        const spreadConstraints = [{ spreadByField: "region", maxGroups: 1 }, { maxGroups: 1 }];
        const spread = deployment({ spreadConstraints }, 2, { east: 2 });
        const clusters = [member("east", {}, { region: "eu" }), member("west", {}, { region: "us" })];
        assert.deepEqual(linesOf([spread], { bindings: [changed(spread, {})] }, clusters), []);
    });

    it("lets divided replicas stay in a member that is no longer selected, but not in one that evicts them", () => {
        const placed = deployment(
            {
                ...EQUAL,
                clusterAffinity: { labelSelector: { matchExpressions: [{ key: "old", operator: "DoesNotExist" }] } },
            },
            4,
            { east: 2, west: 2 },
        );
        assert.deepEqual(linesOf([placed], { members: [member("east", { old: "yes" })] }), [
            "shop/Deployment/web   east 2 -> 2, but may be removed when next scheduled",
        ]);
        const taints = [{ key: "drain", effect: "NoExecute" }];
        assert.deepEqual(linesOf([placed], { members: [member("east", {}, { taints })] }), [
            "shop/Deployment/web   east 2 -> removed   west 2 -> 4",
        ]);
    });

    it("shows that zero replicas take a workload with no requirements out of its overflow members", () => {
        const overflowAffinities = [{ affinityName: "more", clusterNames: ["west"] }];
        const clusterAffinities = [{ affinityName: "main", clusterNames: ["east"], overflowAffinities }];
        const spilt = deployment({ ...BY_ROOM, clusterAffinities }, 6, { east: 4, west: 2 });
        assert.deepEqual(
            linesOf([spilt], { bindings: [changed(spilt, { replicas: 0, replicaRequirements: undefined })] }),
            ["shop/Deployment/web   west 2 -> removed   east 4 -> 0"],
        );
    });

    it("lets a dependency follow its workload", () => {
        const requiredBy = [{ ...both.metadata, clusters: both.spec.clusters }];
        const secret = {
            metadata: { namespace: "shop", name: "key" },
            spec: { resource: { kind: "Secret", name: "key" }, requiredBy },
        };
        const lines = linesOf([both, secret], { bindings: [changed(both, { placement: only("west") })] });
        assert.equal(lines[1], "shop/Secret/key   east -> removed");
    });

    it("stays short for 100 members and 200 objects, and begins with the removals", () => {
        const names = Array.from({ length: 100 }, (_, index) => `member-${index}`);
        const all = Array.from({ length: 200 }, (_, index) =>
            deployment({}, index, Object.fromEntries(names.map((name) => [name, index])), `web-${index}`),
        );
        const bindings = all.map((each, index) =>
            changed(each, index === 99 ? { placement: only(names[0]) } : { replicas: index + 1 }),
        );
        const lines = linesOf(
            all,
            { bindings },
            names.map((name) => member(name)),
        );
        assert.match(lines[0], /^shop\/Deployment\/web-99 {3}member-1, .*, and 87 more 99 -> removed$/);
        assert.equal(lines.at(-1), "and 170 more objects, 0 with a removal");
        assert.ok(lines.join("\n").length < 4000);
    });
});
