import assert from "node:assert/strict";
import { refuse } from "../../components/validation/problems";
import { refusalOf, warningsOf } from "./support/problems";

describe("a problem that is a warning", () => {
    const doubtful = { path: "size", value: 1, message: "is small.", isWarning: true };

    it("is logged, and does not stop the run", async () => {
        assert.deepEqual(await warningsOf(() => refuse("Plane", [doubtful])), ["Plane: size = 1: is small."]);
    });

    it("is listed in the error for the other problems, which could end the run before a log arrives", () => {
        const error = refusalOf(() => refuse("Plane", [doubtful, { path: "port", message: "is missing." }]));
        assert.equal(error?.message, "Plane has 1 problem:\n  - port: is missing.\nWarnings:\n  - size = 1: is small.");
    });
});
