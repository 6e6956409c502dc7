import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as karmada from "../../index";
import { isOwnType, REFERENCE_FILE, renderReference } from "../../scripts/reference";
import { Properties, readSchema, Schema } from "../../scripts/schema";
import { renderProgram } from "./support/render";
import { declareMembers, SAMPLES } from "./support/samples";

const SURFACE_FILE = join(__dirname, "surface.txt");

describe("the public surface", () => {
    let schema: Schema;
    before(async () => (schema = await readSchema()));

    /** Every field of the components and of the package's own types, under its owner's name. */
    function fields(): [string, Properties[string]][] {
        const owners = [
            ...Object.entries(schema.resources).flatMap(
                ([token, { inputProperties, properties }]) =>
                    [
                        [`${token} argument`, inputProperties],
                        [`${token} output`, properties],
                    ] as const,
            ),
            ...Object.entries(schema.types)
                .filter(([token]) => isOwnType(token))
                .map(([token, { properties = {} }]) => [token, properties] as const),
        ];
        return owners.flatMap(([owner, properties]) =>
            Object.entries(properties).map(([name, property]): [string, Properties[string]] => [
                `${owner.split(":").pop()} ${name}`,
                property,
            ]),
        );
    }

    it("describes every argument and output, and has nothing private", () => {
        assert.deepEqual(
            fields().filter(
                ([name, { description }]) => !description || description.includes("[object") || / [_#]/.test(name),
            ),
            [],
        );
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

    it("is what docs/reference.md says (npm run reference)", async () => {
        assert.equal(readFileSync(REFERENCE_FILE, "utf8"), await renderReference(schema));
    });

    it("has exactly the pinned exports, fields and child names (PIN_SURFACE=1 adds to them)", async () => {
        const { resources } = await renderProgram(() =>
            declareMembers(new karmada.KarmadaControlPlane("karmada", SAMPLES["everything on"])),
        );
        const surface = [
            ...Object.keys(karmada).map((name) => `export ${name}`),
            ...fields().map(
                ([name, { $ref, items, type }]) => `${name}: ${($ref ?? items?.$ref)?.split(":").pop() ?? type}`,
            ),
            ...resources.map(({ kind, name }) => `child ${name}: ${kind}`),
        ];
        const pinned = () => readFileSync(SURFACE_FILE, "utf8").split("\n").filter(Boolean);
        if (process.env.PIN_SURFACE)
            writeFileSync(SURFACE_FILE, `${[...new Set([...pinned(), ...surface])].sort().join("\n")}\n`);
        assert.deepEqual(surface.sort(), pinned());
    });
});
