import assert from "node:assert/strict";
import { itRefuses, problemsOf, warningsOf } from "./support/problems";
import { flagsOf, render } from "./support/render";

const EVICTION = "--enable-no-execute-taint-eviction";
const POLICY = "--allow-no-execute-taint-policy";
const failover = {};

/** Asserts that the arguments are accepted, and returns their warnings. */
const warningsFor = (args: object) => warningsOf(() => assert.deepEqual(problemsOf(args), []));

describe("failover", () => {
    it("sets the feature gate and both flags, and makes the policy", async () => {
        const plane = await render({ failover, featureGates: { PriorityBasedScheduling: true } });
        const flags = flagsOf(plane.pod("controller-manager").main);
        assert.equal(flags["feature-gates"], "Failover=true,PriorityBasedScheduling=true");
        assert.equal(flags["enable-no-execute-taint-eviction"], "true");
        assert.equal(flagsOf(plane.pod("webhook").main)["allow-no-execute-taint-policy"], "true");
        assert.equal(plane.innerObjects.filter(({ kind }) => kind === "ClusterTaintPolicy").length, 1);
    });

    it("changes nothing when it is switched off", async () => {
        const [off, absent] = [await render({ failover: { enabled: false } }), await render()];
        assert.deepEqual([off.pods, off.innerObjects], [absent.pods, absent.innerObjects]);
        assert.doesNotMatch(JSON.stringify([off.pods, off.innerObjects]), /Failover=|no-execute|"ClusterTaintPolicy"/);
    });

    for (const [afterSeconds, push, pull] of [
        [0, "0s", "20s"],
        [300, "300s", "310s"],
    ]) {
        it(`gives push and pull members ${afterSeconds} seconds, and a lease time to be renewed`, async () => {
            const flags = flagsOf((await render({ failover: { afterSeconds } })).pod("controller-manager").main);
            assert.deepEqual([flags["cluster-failure-threshold"], flags["cluster-monitor-grace-period"]], [push, pull]);
        });
    }

    it("accepts a plane that sets it up by hand, with or without the argument", async () => {
        const byHand = {
            featureGates: { Failover: true },
            controllerManager: { extraArgs: [EVICTION, "--cluster-failure-threshold=1m"] },
            webhook: { extraArgs: [`${POLICY}=true`] },
        };
        assert.deepEqual(await warningsFor(byHand), []);
        assert.deepEqual(await warningsFor({ ...byHand, failover }), []);
    });

    it("warns that the feature gate alone moves nothing", async () => {
        const [warning] = await warningsFor({ featureGates: { Failover: true } });
        assert.match(warning, /featureGates.Failover = true: moves no workload.*`failover: {}`/);
    });

    it("warns about a missing controller that it can partly do without", async () => {
        const controllerManager = { controllers: ["*", "-gracefulEviction"] };
        assert.match((await warningsFor({ failover, controllerManager }))[0], /leaves out "gracefulEviction"/);
    });

    const withController = (controllerManager: object) => ({ failover, controllerManager });
    const [flag, controllers] = ["controllerManager.extraArgs[0]", "controllerManager.controllers"];
    itRefuses([
        ["its gate switched off", { failover, featureGates: { Failover: false } }, "featureGates.Failover", /failover/],
        ["eviction switched off", withController({ extraArgs: [`${EVICTION}=false`] }), flag, /failover needs/],
        ["no taint manager", withController({ extraArgs: ["--enable_taint_manager=0"] }), flag, /failover needs/],
        [
            "a webhook that refuses its policy",
            { failover, webhook: { extraArgs: [`${POLICY}=False`] } },
            "webhook.extraArgs[0]",
            /failover needs/,
        ],
        ["a controller that is dropped", withController({ controllers: ["*", "-cluster"] }), controllers, /"cluster"/],
        [
            "a controller that is not listed",
            withController({ controllers: ["cluster", "clusterStatus", "gracefulEviction"] }),
            controllers,
            /"clustertaintpolicy"/,
        ],
        [
            "two delays",
            { ...withController({ extraArgs: ["--cluster-failure-threshold=1m"] }), failover: { afterSeconds: 5 } },
            flag,
            /failover.afterSeconds/,
        ],
        [
            "a delay that has no effect",
            { failover: { enabled: false, afterSeconds: 5 } },
            "failover.afterSeconds",
            /no effect/,
        ],
    ]);
});
