import assert from "node:assert/strict";
import { staleMemberProblems, unreadProblems } from "../../components/control-plane/lifecycle/member-check";
import { parseRotation } from "../../components/pki/rotation";

describe("the check of pull members before a step of rotation", () => {
    const member = (name: string, rotation?: string, syncMode = "Pull") => ({
        metadata: {
            name,
            annotations: {
                "karmada-pulumi/joined": "x",
                ...(rotation && { "karmada-pulumi/rotation": `${rotation} in plane` }),
            },
        },
        spec: { syncMode },
    });
    const clusters = [
        member("untouched"),
        member("trusting", "2/Trust"),
        member("switched", "2/Switch"),
        member("push", undefined, "Push"),
        { metadata: { name: "registered" }, spec: { syncMode: "Pull" } },
    ];
    const findings = (step: string, skipMembers?: string[], plane = "plane") =>
        staleMemberProblems(clusters, plane, { ...parseRotation(step), skipMembers }).map(
            ({ message, isWarning }) => `${isWarning ? "warns of" : "refuses"} ${/"(\w+)"/.exec(message)![1]}`,
        );

    const cases: [step: string, expected: string[]][] = [
        ["2/Trust", []],
        ["2/Switch", ["refuses untouched", "refuses registered"]],
        ["2/Finish", ["refuses untouched", "refuses trusting", "refuses registered"]],
        // The first two were skipped at Finish, and are cut off already. The third still has keys that the plane accepts.
        ["3/Trust", ["warns of untouched", "warns of trusting"]],
        ["1/Finish", ["refuses switched", "refuses registered"]],
    ];
    for (const [step, expected] of cases) {
        it(`finds ${expected.length} members that cannot log in at ${step}`, () =>
            assert.deepEqual(findings(step), expected));
    }

    it("lets skipped members be cut off", () =>
        assert.deepEqual(findings("2/Finish", ["untouched", "trusting", "registered"]), []));

    it("does not believe an annotation that was restored from another plane", () =>
        assert.ok(findings("2/Finish", [], "another").includes("refuses switched")));

    it("refuses every step that can cut off a member if it cannot read the Clusters, and says why", () => {
        const unread = (step: string) => unreadProblems(parseRotation(step), "the cause");
        for (const step of ["2/Switch", "2/Finish", "1/Finish"]) {
            const [{ isWarning, message }] = unread(step);
            assert.ok(!isWarning, step);
            assert.match(message, /the cause.*skipMembers/);
        }
        assert.ok(unread("2/Trust")[0].isWarning);
    });
});
