import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { ArgumentError } from "../../components/validation/problems";

describe("a refusal", () => {
    const error = new ArgumentError("Plane", [{ path: "port", value: 0, message: "is too low." }]);
    const text = "Plane has 1 problem:\n  - port = 0: is too low.";

    it("is a RunError, of which a Node program prints the message", () => {
        assert.ok(pulumi.RunError.isInstance(error));
        assert.equal(error.message, text);
    });

    it("keeps its message when it passes through the inputs of a resource", async () => {
        const inputs = { spec: Promise.reject(new ArgumentError("Plane", error.problems)) };
        await assert.rejects(pulumi.runtime.serializeProperties("child", inputs), { message: text });
    });

    it("has only that message as its stack, which a plugin prints", () => assert.equal(error.stack, text));
});
