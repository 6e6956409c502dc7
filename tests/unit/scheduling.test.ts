import assert from "node:assert/strict";
import { memberChangeProblems, patched } from "../../components/member/removal-check";
import { policyChangeProblems } from "../../components/delivery/placement-check";
import { rulesOf } from "../../components/scheduling/filters";
import { forecast } from "../../components/scheduling/forecast";
import { withChanges } from "../../components/scheduling/planned-changes";
import type { Problem } from "../../components/validation/problems";
import { flagsOf, render } from "./support/render";

const rules = rulesOf({ version: "v1.18.2", featureGates: "" });
const withFailover = rulesOf({ version: "v1.18.2", featureGates: "A=true,Failover=true" });
const member = (name: string, labels = {}, spec = {}): any => ({ metadata: { name, labels }, spec });
const named = (...names: string[]) => names.map((name) => ({ name }));
const gold = { tier: "gold" };
const byTier = { clusterAffinity: { labelSelector: { matchLabels: gold } } };
const only = (...clusterNames: string[]) => ({ clusterAffinity: { clusterNames } });

const workload = (placement: object, members: string[], name = "web", more = {}): any => ({
    metadata: { namespace: "shop", name },
    spec: {
        resource: { apiVersion: "apps/v1", kind: "Deployment", name },
        placement,
        clusters: named(...members),
        propagateDeps: true,
        replicas: 1,
    },
    ...more,
});

const claimOf = (workloads: any[], spec = {}): any => ({
    metadata: { namespace: "shop", name: "data" },
    spec: {
        resource: { apiVersion: "v1", kind: "PersistentVolumeClaim", name: "data" },
        requiredBy: workloads.map(({ metadata, spec }) => ({ ...metadata, clusters: spec.clusters })),
        ...spec,
    },
});

const textOf = (problems: Problem[], isWarning: boolean) =>
    problems
        .filter((each) => !!each.isWarning === isWarning)
        .map(({ path, message }) => `${path}: ${message}`)
        .join("\n");
const errorsOf = (problems: Problem[]) => textOf(problems, false);
const warningsOf = (problems: Problem[]) => textOf(problems, true);

describe("the model of the scheduler", () => {
    const east = member("east", { tier: "a" }, { region: "eu", zones: ["one", "two"] });
    const tainted = (effect: string, more = {}) => member("east", {}, { taints: [{ key: "spot", effect, ...more }] });
    const fits = (placement: any, cluster = east, binding?: any, given = rules) =>
        forecast({ placement, binding }, { clusters: [cluster], bindings: [], rules: given }).candidates.length > 0;

    const byLabel = (key: string, operator: string, values?: string[]) => ({
        labelSelector: { matchExpressions: [{ key, operator, values }] },
    });
    const byField = (key: string, operator: string, ...values: string[]) => ({
        fieldSelector: { matchExpressions: [{ key, operator, values }] },
    });
    const affinities: [object, boolean][] = [
        [{ clusterNames: ["east"] }, true],
        [{ clusterNames: [] }, true],
        [{ clusterNames: ["east"], exclude: ["east"] }, false],
        [{ labelSelector: { matchLabels: { tier: "b" } } }, false],
        [byLabel("tier", "In", ["a"]), true],
        [byLabel("tier", "NotIn", ["a"]), false],
        [byLabel("other", "NotIn", ["a"]), true],
        [byLabel("other", "Exists"), false],
        [byLabel("tier", "DoesNotExist"), false],
        [byField("zone", "In", "two"), true],
        [byField("zone", "NotIn", "two"), false],
        [byField("region", "In", "us"), false],
        [byField("provider", "NotIn", "aws"), true],
    ];
    for (const [clusterAffinity, expected] of affinities) {
        it(`${expected ? "accepts" : "refuses"} ${JSON.stringify(clusterAffinity)}`, () =>
            assert.equal(fits({ clusterAffinity }), expected));
    }

    it("needs all of a member's zones in a selector before Karmada 1.18", () => {
        const fitsIn = (version: string, ...zones: string[]) =>
            fits(
                { clusterAffinity: byField("zone", "In", ...zones) },
                east,
                undefined,
                rulesOf({ version, featureGates: "" }),
            );
        const versions = ["v1.16.8", "v1.17.5", "v1.18.0", "v1.19.1"];
        assert.deepEqual(
            versions.map((version) => fitsIn(version, "two")),
            [false, false, true, true],
        );
        assert.ok(versions.every((version) => fitsIn(version, "one", "two", "three")));
    });

    it("counts a taint only where it is not tolerated, and the workload is not there yet", () => {
        const cluster = tainted("NoSchedule");
        assert.equal(fits({}, cluster), false);
        assert.equal(fits({ clusterTolerations: [{ key: "spot", effect: "NoExecute" }] }, cluster), false);
        assert.equal(fits({ clusterTolerations: [{ key: "spot" }] }, cluster), true);
        assert.equal(fits({}, cluster, workload({}, ["east"]), withFailover), true);
    });

    it("evicts for a NoExecute taint only with failover, and also after a time limit that the taint starts", () => {
        const [cluster, running] = [tainted("NoExecute"), workload({}, ["east"])];
        const limited = { clusterTolerations: [{ key: "spot", tolerationSeconds: 60 }] };
        assert.equal(fits({}, cluster, running), true);
        assert.equal(fits({}, cluster, running, withFailover), false);
        assert.equal(fits({ clusterTolerations: [{ key: "spot" }] }, cluster, running, withFailover), true);
        assert.equal(fits(limited, cluster, running, withFailover), false);
        assert.equal(fits(limited, tainted("NoExecute", { timeAdded: "earlier" }), running, withFailover), true);
    });

    it("refuses to spread by a field that a member lacks, or to move a workload to a member that lacks its kind", () => {
        for (const spreadByField of ["region", "zone", "provider"])
            assert.equal(fits({ spreadConstraints: [{ spreadByField }] }, member("east")), false);
        assert.equal(fits({}, { ...east, status: { apiEnablements: [] } }, workload({}, ["west"])), false);
    });

    describe("with groups of members", () => {
        const clusters = ["east", "west", "north"].map((name) => member(name));
        const group = (affinityName: string, ...clusterNames: string[]) => ({ affinityName, clusterNames });
        const candidatesOf = (placement: any, inUse?: string) => {
            const binding = workload(placement, ["west"], "web", { status: { schedulerObservingAffinityName: inUse } });
            const { candidates } = forecast({ placement, binding }, { clusters, bindings: [], rules });
            return candidates.map(({ metadata }) => metadata.name);
        };

        it("starts at the group in use, or at the first if that one is gone", () => {
            const clusterAffinities = [group("primary", "east"), group("backup", "wset")];
            assert.deepEqual(candidatesOf({ clusterAffinities }, "backup"), []);
            assert.deepEqual(candidatesOf({ clusterAffinities }, "renamed"), ["east"]);
            clusterAffinities.push(group("last", "north"));
            assert.deepEqual(candidatesOf({ clusterAffinities }, "backup"), ["north"]);
        });

        it("skips a group with too few members, and counts a group's overflow", () => {
            const clusterAffinities = [group("one", "west"), group("two", "east", "north")];
            const spreadConstraints = [{ minGroups: 2, maxGroups: 2 }];
            assert.deepEqual(candidatesOf({ clusterAffinities, spreadConstraints }), ["east", "north"]);
            const overflowing = { ...group("one", "east"), overflowAffinities: [group("more", "west")] };
            assert.deepEqual(candidatesOf({ clusterAffinities: [overflowing] }), ["east", "west"]);
        });
    });

    it("matches a scheduler that keeps a workload at zero replicas", async () => {
        const { main } = (await render({})).pod("scheduler");
        assert.equal(flagsOf(main)["enable-empty-workload-propagation"], "true");
    });
});

describe("a change to a member", () => {
    const clusters = [member("east", gold), member("west", gold)];
    const unlabelEast = (bindings: any[], allow?: boolean, fleet = clusters) =>
        memberChangeProblems({ clusters: fleet, bindings, rules }, member("east"), allow);
    const web = workload(byTier, ["east", "west"]);

    it("passes if objects only leave it", () =>
        assert.deepEqual(unlabelEast([web, workload({}, ["east"], "other")]), []));

    it("is refused if a member that joins may draw a workload and its claim to another region", () => {
        const spreadConstraints = [{ spreadByField: "region", maxGroups: 1 }, { maxGroups: 2 }];
        const spread = workload({ spreadConstraints }, ["east"]);
        const fleet = {
            clusters: [member("east", {}, { region: "eu" })],
            bindings: [spread, claimOf([spread])],
            rules,
        };
        const join = (region: string) => errorsOf(memberChangeProblems(fleet, member("north", {}, { region })));
        assert.match(join("us"), /^clusterName: .*shop\/data in east\./);
        assert.equal(join("eu"), "");
    });

    it("is refused if an object loses its last member, even with allowClaimDeletion", () => {
        const problems = unlabelEast([workload(byTier, ["east"])], true, [clusters[0], member("west")]);
        assert.match(errorsOf(problems), /leaves no member for .*Deployment shop\/web\./);
    });

    it("is refused if a claim goes, unless that is allowed, or the claim is preserved or needed by another workload", () => {
        const lost = /PersistentVolumeClaim shop\/data in east\./;
        assert.match(errorsOf(unlabelEast([web, claimOf([web])])), lost);
        assert.match(errorsOf(unlabelEast([claimOf([], { placement: byTier, clusters: named("east") })])), lost);
        const allowed = unlabelEast([web, claimOf([web])], true);
        assert.equal(errorsOf(allowed), "");
        assert.match(warningsOf(allowed), lost);
        const other = workload({}, ["east"], "other");
        for (const claim of [
            claimOf([web], { preserveResourcesOnDeletion: true }),
            claimOf([web], { placement: {}, clusters: named("east") }),
            claimOf([web, other]),
        ])
            assert.equal(errorsOf(unlabelEast([web, other, claim])), "");
    });

    it("is refused if a Namespace goes, with the claims in it", () => {
        const resource = { apiVersion: "v1", kind: "Namespace", name: "shop" };
        const namespace = { metadata: { name: "shop-namespace" }, spec: { ...web.spec, resource } };
        assert.match(errorsOf(unlabelEast([namespace])), /stored data: Namespace shop in east\./);
    });

    it("counts the claims of other members when the workload falls back to the next group", () => {
        const clusterAffinities = [
            { affinityName: "gold", ...byTier.clusterAffinity },
            { affinityName: "rest", exclude: ["west"] },
        ];
        const spread = workload({ clusterAffinities, spreadConstraints: [{ minGroups: 2 }] }, ["east", "west"]);
        const problems = unlabelEast([spread, claimOf([spread])], false, [...clusters, member("north")]);
        assert.match(errorsOf(problems), /shop\/data in west\./);
    });

    it("is not blamed for what Karmada would remove anyway", () => {
        const deselected = workload(only("west"), ["east", "west"], "other");
        assert.equal(errorsOf(unlabelEast([web, deselected, claimOf([deselected])])), "");
    });

    it("is judged after the other changes of the run", () => {
        const live = { clusters, bindings: [web], rules };
        for (const earlier of [
            { clusters: new Map([["west", () => member("west")]]) },
            {
                bindings: [
                    workload({ clusterAffinity: { ...byTier.clusterAffinity, exclude: ["west"] } }, ["east", "west"]),
                ],
            },
        ])
            assert.match(
                errorsOf(memberChangeProblems(withChanges(live, earlier), member("east"))),
                /leaves no member/,
            );
    });

    it("removes only the labels and fields that the member had written", () => {
        const notReady = { key: "cluster.karmada.io/not-ready", effect: "NoSchedule" };
        const taints = [{ key: "spot", effect: "NoSchedule" }];
        const live = member(
            "east",
            { ours: "1", theirs: "1" },
            { region: "eu", provider: "aws", taints: [...taints, notReady] },
        );
        const { metadata, spec } = patched(
            live,
            member("east", { new: "1" }),
            member("east", { ours: "1" }, { region: "eu", taints }),
        );
        assert.deepEqual(metadata.labels, { theirs: "1", new: "1" });
        assert.deepEqual([spec.region, spec.provider, spec.taints], [undefined, "aws", [notReady]]);
    });

    it("passes for each of 100 members that have 2,000 objects, if no placement reads the label", () => {
        const names = Array.from({ length: 100 }, (_, index) => `member-${index}`);
        const all = Array.from({ length: 2000 }, (_, index) => workload(byTier, names, `web-${index}`));
        const fleet = { clusters: names.map((name) => member(name, gold)), bindings: all, rules };
        for (const name of names)
            assert.deepEqual(memberChangeProblems(fleet, member(name, { ...gold, more: "1" })), []);
    });
});

describe("a change to a policy", () => {
    const web = workload({}, ["east", "west"]);
    const problemsOf = (
        { placement = {}, propagateDeps = true, allowClaimDeletion }: any,
        bindings = [web, claimOf([web])],
    ) =>
        policyChangeProblems(
            { clusters: [member("east"), member("west")], bindings, rules },
            {
                placement,
                allowClaimDeletion,
                bindings: [{ ...bindings[0], spec: { ...bindings[0].spec, placement, propagateDeps }, change: {} }],
            },
        );

    it("passes in silence if nothing leaves", () => assert.deepEqual(problemsOf({}), []));

    it("is refused if it deletes a claim, unless that is allowed", () => {
        const placement = only("west");
        assert.match(errorsOf(problemsOf({ placement })), /^placement: .*shop\/data in east\. .*allowClaimDeletion/);
        assert.equal(errorsOf(problemsOf({ placement, allowClaimDeletion: true })), "");
        assert.equal(errorsOf(problemsOf({ placement }, [web])), "");
    });

    it("is refused if a lower limit on the members may delete a claim", () => {
        const problems = problemsOf({ placement: { spreadConstraints: [{ maxGroups: 1 }] } });
        assert.match(errorsOf(problems), /shop\/data in east, west\./);
    });

    it("is refused if it stops sending a claim", () => {
        assert.match(errorsOf(problemsOf({ propagateDeps: false })), /^propagateDeps: .*shop\/data in east, west\./);
        const listed = claimOf([web], { placement: {}, clusters: named("east", "west") });
        assert.deepEqual(problemsOf({ propagateDeps: false }, [web, listed]), []);
    });

    it("says which group is in use when none from there on fits", () => {
        const clusterAffinities = [{ affinityName: "primary" }, { affinityName: "backup", clusterNames: ["wset"] }];
        const inBackup = { ...web, status: { schedulerObservingAffinityName: "backup" } };
        assert.match(
            errorsOf(problemsOf({ placement: { clusterAffinities } }, [inBackup])),
            /matches no member \(east is not selected; west is not selected\).* using the group "backup"/,
        );
    });
});
