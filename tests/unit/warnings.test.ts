import assert from "node:assert/strict";
import { refuse } from "../../components/validation/problems";
import { refusalOf, warningsOf } from "./support/problems";

describe("a problem that is a warning", () => {
    const doubtful = { path: "size", value: 1, message: "is small.", isWarning: true };

    it("is logged, and does not stop the run", async () => {
        assert.deepEqual(await warningsOf(() => refuse("Plane", [doubtful])), ["Plane: size = 1: is small."]);
    });

    it("is left out of the error for the other problems", async () => {
        const wrong = { path: "port", message: "is missing." };
        await warningsOf(() =>
            assert.deepEqual(refusalOf(() => refuse("Plane", [doubtful, wrong]))?.problems, [wrong]),
        );
    });
});
