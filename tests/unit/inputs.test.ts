import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../../components/inputs/inputs";

describe("valueIfKnown", () => {
    // If a new SDK stopped waiting here, every guard would take its values for unknown.
    it("waits for a value that comes late", async () => {
        const late = pulumi.secret(new Promise((resolve) => setTimeout(resolve, 50, "late")));
        assert.equal(await valueIfKnown(late), "late");
    });
});
