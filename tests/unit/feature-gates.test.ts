import assert from "node:assert/strict";
import { isGateOnInPlane } from "../../components/karmada/feature-gates";
import { rulesOf } from "../../components/scheduling/filters";
import { flagsOf, render } from "./support/render";

describe("a feature gate", () => {
    const cases: [version: string, list: string, gate: string, isOn: boolean][] = [
        ["v1.18.2", "", "PriorityBasedScheduling", false],
        ["v1.19.2", "", "PriorityBasedScheduling", true],
        ["v1.18.2", "AllAlpha=true", "PriorityBasedScheduling", true],
        ["v1.18.2", "AllBeta=true", "PriorityBasedScheduling", false],
        ["v1.19.2", "AllAlpha=false", "PriorityBasedScheduling", true],
        ["v1.19.2", "AllBeta=false", "PriorityBasedScheduling", false],
        ["v1.19.2", "", "Failover", false],
        ["v1.19.2", "AllAlpha=true", "Failover", false],
        ["v1.19.2", "AllBeta=true", "Failover", true],
        ["v1.19.2", "AllBeta=true,Failover=false", "Failover", false],
        ["v1.19.2", "AllBeta=false,Failover=true", "Failover", true],
        ["v1.16.8", "AllAlpha=true", "WorkloadAffinity", false],
    ];
    for (const [version, list, gate, isOn] of cases) {
        it(`${gate} is ${isOn ? "on" : "off"} in ${version} with "${list}"`, () =>
            assert.equal(isGateOnInPlane({ version, featureGates: list }, gate), isOn));
    }

    it("that AllBeta switches on counts in the check of a placement", () =>
        assert.equal(rulesOf({ version: "v1.19.2", featureGates: "AllBeta=true" }).evicts, true));

    it("reaches the programs with both switches, and `failover` overrides AllBeta", async () => {
        const plane = await render({ featureGates: { AllAlpha: true, AllBeta: false }, failover: {} });
        assert.equal(
            flagsOf(plane.pod("scheduler").main)["feature-gates"],
            "AllAlpha=true,AllBeta=false,Failover=true",
        );
    });
});
