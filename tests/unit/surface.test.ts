import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as karmada from "../../index";
import { REFERENCE_FILE, renderReference } from "../../scripts/reference";
import { readSchema, renderSchema, Schema, SCHEMA_FILE } from "../../scripts/schema";
import { runOnMocks } from "./support/mocks";
import { breakingChanges, ownersIn, surfaceOf } from "./support/surface";

const SURFACE_FILE = join(__dirname, "surface.txt");

describe("the public surface", () => {
    let schema: Schema;
    before(async () => (schema = await readSchema()));

    it("describes every argument and output, and has nothing private", () => {
        const faulty = ownersIn(schema).flatMap(({ name, properties }) =>
            Object.entries(properties)
                .filter(
                    ([field, { description }]) =>
                        !description || description.includes("[object") || /^[_#]/.test(field),
                )
                .map(([field]) => `${name} ${field}`),
        );
        assert.deepEqual(faulty, []);
    });

    it("has no enum with a single value, from which Pulumi's SDK 3.248 makes no schema", () => {
        const singles = Object.keys(schema.types).filter((token) => schema.types[token].enum?.length === 1);
        assert.deepEqual(singles, []);
    });

    it("has no enum in a connection, which Pulumi YAML could then not give to another component", () => {
        const enumsIn = (token: string): string[] =>
            schema.types[token].enum
                ? [token]
                : Object.values(schema.types[token].properties!)
                      .flatMap(({ $ref, items }) => $ref ?? items?.$ref ?? [])
                      .flatMap((reference) => enumsIn(reference.replace("#/types/", "")));
        assert.deepEqual(enumsIn("karmada:index:KarmadaConnection"), []);
    });

    it("has no output of a plane that the root program leaves out", async () => {
        let exported: string[] = [];
        // eslint-disable-next-line @typescript-eslint/no-require-imports
        await runOnMocks(() => void (exported = Object.keys(require("../../stack"))));
        assert.deepEqual(
            exported.sort(),
            Object.keys(schema.resources["karmada:index:KarmadaControlPlane"].properties).sort(),
        );
    });

    it("is what docs/reference.md says (npm run reference)", async () => {
        assert.equal(readFileSync(REFERENCE_FILE, "utf8"), await renderReference(schema));
    });

    it("is what schema.json says (npm run reference)", () => {
        const committed = readFileSync(SCHEMA_FILE, "utf8");
        if (committed === renderSchema(schema)) return;
        const breaks = breakingChanges(surfaceOf(JSON.parse(committed)), surfaceOf(schema));
        assert.fail(
            `schema.json is stale. Run \`npm run reference\`. The change breaks:\n${breaks.join("\n") || "nothing"}`,
        );
    });

    it("breaks nothing of the last release without an upgrade step (PIN_SURFACE=1 pins a new release)", () => {
        const surface = [...Object.keys(karmada).map((name) => `export ${name}`), ...surfaceOf(schema)];
        if (process.env.PIN_SURFACE) writeFileSync(SURFACE_FILE, `${surface.sort().join("\n")}\n`);
        const released = readFileSync(SURFACE_FILE, "utf8").split("\n").filter(Boolean);
        const newestRelease = readFileSync(join(__dirname, "../../CHANGELOG.md"), "utf8").split("\n## ")[1];
        assert.deepEqual(unexplained(breakingChanges(released, surface), newestRelease.split("### Upgrading")[1]), []);
    });

    it("would notice what is gone, has another type or is newly required, but not what is added or relaxed", () => {
        const next = structuredClone(schema);
        const taint = next.types["karmada:index:TaintArgs"];
        delete taint.properties!.value;
        taint.properties!.key = { type: "array", items: { type: "string" } };
        taint.properties!.added = { type: "string" };
        taint.required = ["key"];
        next.types["karmada:index:TaintEffect"].enum!.pop();
        next.types["karmada:index:AddedArgs"] = { properties: { name: { type: "string" } }, required: ["name"] };
        next.resources["karmada:index:KarmadaControlPlane"].requiredInputs = ["namespace"];
        const breaks = breakingChanges(surfaceOf(schema), surfaceOf(next));
        assert.deepEqual(breaks, [
            "TaintArgs key: was plain string, and is now list of string",
            "TaintArgs value: is gone",
            "TaintEffect NoExecute: is gone",
            "KarmadaControlPlane argument namespace: is now required",
        ]);
        assert.deepEqual(unexplained(breaks, "Change `taints.key`, and remove `value`."), breaks.slice(2));
    });
});

/** The breaking changes whose name is in no code span of the upgrade steps. */
function unexplained(breaks: string[], steps: string): string[] {
    return breaks.filter((line) => !new RegExp(`[\`.]${line.split(":")[0].split(" ").pop()}\``).test(steps));
}
