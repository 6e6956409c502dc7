import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { problemsOf } from "./support/problems";

describe("the stack's pulumi:autonaming", () => {
    const random = { pattern: "${name}-${hex(4)}" };
    const overrides = { kubernetes: random, tls: { mode: "default" }, random: { mode: "default" } };
    const verbatim = (type: string) => ({ providers: { kubernetes: { resources: { [type]: { mode: "verbatim" } } } } });
    // prettier-ignore
    const cases: [title: string, setting: object, refused: string[]][] = [
        ["a pattern with a random part", random, []],
        ["verbatim names", { mode: "verbatim" }, ["kubernetes", "tls", "random"]],
        ["a pattern without a random part", { providers: { kubernetes: { pattern: "${name}" } } }, ["kubernetes"]],
        ["verbatim names for other providers", { mode: "verbatim", providers: overrides }, []],
        ["verbatim names of Secrets", verbatim("kubernetes:core/v1:Secret"), ['kubernetes.resources["kubernetes:core/v1:Secret"]']],
        ["verbatim names of Namespaces", verbatim("kubernetes:core/v1:Namespace"), []],
    ];
    afterEach(() => pulumi.runtime.setAllConfig({}));

    for (const [title, setting, refused] of cases) {
        it(`is ${refused.length > 0 ? "refused" : "accepted"} with ${title}`, () => {
            pulumi.runtime.setConfig("pulumi:autonaming", JSON.stringify(setting));
            assert.deepEqual(
                problemsOf({}).map(({ path }) => path),
                refused.map((path) => `pulumi:autonaming.providers.${path}`),
            );
        });
    }
});
