// Properties of `planTransition` over pairs of statuses, and of the table of stages over all transitions.
import assert from "node:assert/strict";
import fc from "fast-check";
import { Change, Stage, STAGES } from "../../components/control-plane/lifecycle/stages";
import { planTransition } from "../../components/control-plane/lifecycle/transition";
import { render } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const version = (min: number, max: number) =>
    fc.tuple(fc.integer({ min, max }), fc.nat(2)).map(([minor, patch]) => `v1.${minor}.${patch}`);

const fields = {
    version: version(16, 20),
    kubernetesVersion: version(34, 36),
    crds: fc.constantFrom("one archive", "another archive"),
    etcdFormed: fc.constant(true),
    etcdReplicas: fc.constantFrom(1, 3, 5),
    etcdSnapshot: fc.constantFrom("(none)", "monday.db"),
    etcdSize: fc.constantFrom("1Gi", "1500Mi", "10Gi"),
    etcdClass: fc.constantFrom("(default)", "fast"),
};
const complete = fc.record(fields);
/** A record in which any step may not have finished, or a preview that does not know every value. */
const partial = fc.record(fields, { requiredKeys: [] });

const paths = (previous: object, desired: object) => planTransition(previous, desired).problems.map(({ path }) => path);
const holds = (property: fc.IProperty<any>) => fc.assert(property, { seed: 15, numRuns: 2000 });
const minorOf = (text: string) => Number(text.split(".")[1]);

describe("a transition", () => {
    it("from nothing is allowed, and makes a new plane", () =>
        holds(
            fc.property(partial, (desired) => {
                const { problems, notes, isNew, upgrades, resizesEtcd, checksStoredValues } = planTransition(
                    {},
                    desired,
                );
                assert.deepEqual(
                    [problems, notes, isNew, upgrades, resizesEtcd, checksStoredValues],
                    [[], [], true, false, false, false],
                );
            }),
        ));

    it("to the same status is an ordinary change", () =>
        holds(
            fc.property(complete, (status) => {
                const { problems, notes, isNew, upgrades, resizesEtcd, checksStoredValues } = planTransition(
                    status,
                    status,
                );
                assert.deepEqual(
                    [problems, notes, isNew, upgrades, resizesEtcd, checksStoredValues],
                    [[], [], false, false, false, false],
                );
            }),
        ));

    it("that was allowed is still allowed after any of its steps have been recorded", () =>
        holds(
            fc.property(complete, partial, fc.subarray(Object.keys(fields)), (previous, changes, recorded) => {
                const desired: any = { ...previous, ...changes };
                const halfway = { ...previous, ...Object.fromEntries(recorded.map((key) => [key, desired[key]])) };
                for (const path of paths(halfway, desired)) assert.ok(paths(previous, desired).includes(path));
            }),
        ));

    it("finds no problem at preview that the whole status would not have", () =>
        holds(
            fc.property(partial, complete, fc.subarray(Object.keys(fields)), (previous, desired: any, known) => {
                const atPreview = Object.fromEntries(known.map((key) => [key, desired[key]]));
                for (const path of paths(previous, atPreview)) assert.ok(paths(previous, desired).includes(path));
            }),
        ));

    it("never allows what would lose data", () => {
        const sizes = ["1Gi", "1500Mi", "10Gi"];
        const allowed = fc
            .sample(fc.tuple(complete, partial), { seed: 15, numRuns: 2000 })
            .map(([previous, changes]) => [previous, { ...previous, ...changes }])
            .filter(([previous, desired]) => paths(previous, desired).length === 0);
        assert.ok(allowed.length > 100 && allowed.length < 1900, `${allowed.length} changes were allowed`);
        for (const [previous, desired] of allowed) {
            assert.equal(desired.etcdClass, previous.etcdClass);
            assert.ok(sizes.indexOf(desired.etcdSize) >= sizes.indexOf(previous.etcdSize));
            assert.ok(["(none)", previous.etcdSnapshot].includes(desired.etcdSnapshot));
            for (const key of ["version", "kubernetesVersion"] as const)
                assert.ok([0, 1].includes(minorOf(desired[key]) - minorOf(previous[key])));
        }
    });

    it("says exactly when a plane upgrades, resizes, or crosses a release that removes values", () =>
        holds(
            fc.property(complete, complete, (from, to) => {
                const { upgrades, resizesEtcd, checksStoredValues } = planTransition(from, to);
                assert.equal(upgrades, from.version !== to.version || from.kubernetesVersion !== to.kubernetesVersion);
                assert.equal(resizesEtcd, from.etcdReplicas !== to.etcdReplicas);
                assert.equal(checksStoredValues, minorOf(from.version) < 19 && minorOf(to.version) >= 19);
            }),
        ));

    it("is no resize until etcd has started once", () =>
        assert.equal(planTransition({ etcdReplicas: 1 }, { etcdReplicas: 3 }).resizesEtcd, false));

    it("is refused for a record of a newer format", () => {
        assert.deepEqual(paths({ schema: 1 }, {}), []);
        assert.deepEqual(paths({ schema: 2 }, {}), []);
        assert.match(planTransition({ schema: 99 }, {}).problems[0].message, /newer release of this package/);
    });
});

describe("the stages of a rollout", () => {
    const names = Object.keys(STAGES) as Stage[];
    const switches = ["isNew", "upgrades", "checksStoredValues", "checksExternalEtcd", "resizesEtcd", "startsEmpty"];
    const transitions = Array.from({ length: 2 ** switches.length }, (_, bits) =>
        Object.fromEntries(switches.map((name, index) => [name, Boolean((bits >> index) & 1)])),
    ) as unknown as Change[];
    // A new plane has no version to upgrade from, and only a new plane starts empty.
    const isPossible = (t: Change) => (t.isNew ? !t.checksStoredValues : !t.startsEmpty);

    /** What the table says, and also the stage before it in the order of registration. */
    function waitsFor(stage: Stage, transition: Change): Stage[] {
        const inherited = names.indexOf(stage) > names.indexOf("services") ? ["services"] : [];
        const inOrder = names.filter((name) => STAGES[name].isSentInOrder);
        const sentBefore = inOrder[inOrder.indexOf(stage) - 1] ?? [];
        return [STAGES[stage].waitsFor(transition), inherited, sentBefore].flat() as Stage[];
    }

    it("never wait in a circle", () => {
        for (const transition of transitions.filter(isPossible)) {
            const visit = (stage: Stage, path: Stage[]) => {
                assert.ok(!path.includes(stage), [...path, stage].join(" -> "));
                for (const earlier of waitsFor(stage, transition)) visit(earlier, [...path, stage]);
            };
            for (const stage of names) visit(stage, []);
        }
    });

    /** Whether one child waits for another, in a plane whose record holds `recorded`. */
    async function dependencies(recorded: Record<string, string>, args: object) {
        const annotations = Object.fromEntries(
            Object.entries(recorded).map(([key, fact]) => [`karmada-pulumi/${key}`, fact]),
        );
        const { resources } = await render(args, {
            respond: ({ name }) => (name === "karmada-record" ? { metadata: { uid: "u", annotations } } : undefined),
        });
        const find = (name: string) => resources.find((each) => `${each.kind} ${each.name}` === name)!;
        return (later: string, earlier: string) => find(later).dependencies.includes(find(earlier).urn);
    }
    const running = { version: "v1.19.2", kubernetesVersion: "v1.36.2", etcdFormed: "true", etcdReplicas: "1" };

    it("make the parts wait for the API server only in an upgrade", async () => {
        const pair = ["Deployment karmada-webhook", "Deployment karmada-apiserver"] as const;
        assert.equal((await dependencies(running, {}))(...pair), false);
        assert.equal((await dependencies(running, { kubernetesVersion: "v1.36.3" }))(...pair), true);
    });

    it("check a snapshot for removed values before its CRDs and parts change", async () => {
        const etcd = { restore: { volume: { claimName: "snapshots" }, snapshot: "a.db" } };
        const waits = await dependencies({}, { version: "v1.19.1", encryption: { key: ENCRYPTION_KEY }, etcd });
        const check = "Job karmada-upgrade-check";
        assert.ok(waits(check, "Deployment karmada-apiserver"));
        for (const later of [
            "ConfigMap karmada-upgrade-check-passed",
            "Job karmada-bootstrap",
            "Deployment karmada-webhook",
        ])
            assert.ok(waits(later, check), later);
    });

    it("skip the rewrite only at the first start of an empty plane", async () => {
        const [job, done] = ["Job karmada-rewrite", "ConfigMap karmada-rewrite-done"];
        const empty = { etcd: { storage: { ephemeral: true } } };
        assert.ok((await dependencies({}, empty))(job, done));
        for (const recorded of [{ etcdFormed: "true" }, running]) {
            const waits = await dependencies(recorded, empty);
            assert.ok(waits(done, job) && waits("ConfigMapPatch karmada-record-versions", done));
        }
    });

    it("change etcd's member list before its pods only in a resize", async () => {
        const [job, pods] = ["Job karmada-etcd-resize", "StatefulSet karmada-etcd"];
        assert.ok((await dependencies(running, {}))(job, pods));
        assert.ok((await dependencies(running, { etcd: { replicas: 3 } }))(pods, job));
    });
});
