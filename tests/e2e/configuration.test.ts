// Tests how the real Pulumi CLI reads unquoted YAML in a stack's config file. The tests only run previews.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createNamespace, failure, TestStack } from "./support";

/** Creates a stack of the root program, with these lines under `controlPlane` in its config file. */
async function stackWith(...lines: string[]): Promise<TestStack> {
    const stack = await TestStack.project(".");
    const { name, workspace } = stack.automation;
    const fields = [`namespace: ${await createNamespace()}`, ...lines].map((line) => `    ${line}\n`).join("");
    appendFileSync(join(workspace.workDir, `Pulumi.${name}.yaml`), `config:\n  karmada:controlPlane:\n${fields}`);
    return stack;
}

const annotations = (...entries: string[]) => [
    "defaults:",
    "  podAnnotations:",
    ...entries.map((each) => `    ${each}`),
];

describe("unquoted values in a stack's file", () => {
    it("are refused if Pulumi reads them as whole numbers or switches", async () => {
        const typed = ["007", "012345670123", "0x1F", "1e3", "1_000", "+5", "1.0", "True"];
        const entries = typed.map((value, index) => `a${index}: ${value}`);
        const { text } = await failure((await stackWith(...annotations(...entries))).preview());
        assert.match(text, /has 8 problems/);
        assert.equal(new Set(text.match(/- .*Put it in quotes/g)).size, 8);
    });

    it("are refused if they are fractions, long numbers or dates", async () => {
        const entries = annotations(
            "a: 1.10",
            "b: 12345678901234567890",
            "c: 2030-01-31",
            "d: 2030-01-31T12:00:00+02:00",
        );
        const stack = await stackWith(...entries, "version: 1.20", `crds: { sha256: ${"1234".repeat(16)} }`);
        const { text } = await failure(stack.preview());
        assert.match(text, /has 6 problems/);
        assert.equal(new Set(text.match(/- .*Put it in quotes/g)).size, 6);
    });

    it("otherwise arrive as they were typed, and an empty block switches its add-on on", async () => {
        const entries = annotations("a: yes", "b: off", "c: 12:30", 'd: "007"', 'e: "1.10"');
        const stack = await stackWith(
            ...entries,
            "search:",
            "bootstrapToken:",
            "  expiresAt: 2099-01-31T14:00:00+02:00",
        );
        const { text, steps } = await stack.preview();
        for (const shown of [/a *: "yes"/, /b *: "off"/, /c *: "12:30"/, /d *: "?007/, /e *: "?1\.10/]) {
            assert.match(text, shown);
        }
        assert.ok(steps.some(({ name }) => name === "karmada-search"));
    });
});
