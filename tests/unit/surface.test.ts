import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as karmada from "../../index";
import { isOwnType, REFERENCE_FILE, renderReference } from "../../scripts/reference";
import { Properties, readSchema, Schema } from "../../scripts/schema";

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

    const surface = () => [
        ...Object.keys(karmada).map((name) => `export ${name}`),
        ...fields().map(
            ([name, { $ref, items, type }]) => `${name}: ${($ref ?? items?.$ref)?.split(":").pop() ?? type}`,
        ),
    ];

    it("keeps the last release's names, or has an upgrade step for them (PIN_SURFACE=1 pins a new release)", () => {
        if (process.env.PIN_SURFACE) writeFileSync(SURFACE_FILE, `${surface().sort().join("\n")}\n`);
        const released = readFileSync(SURFACE_FILE, "utf8").split("\n").filter(Boolean);
        const newestRelease = readFileSync(join(__dirname, "../../CHANGELOG.md"), "utf8").split("\n## ")[1];
        assert.deepEqual(unexplained(released, surface(), newestRelease.split("### Upgrading")[1]), []);
    });

    it("would notice a name that is gone or has another type", () => {
        const released = ["export Gone", "EtcdArgs replicas: string", "EtcdArgs explained: string"];
        assert.deepEqual(unexplained(released, surface(), "Remove `etcd.explained`."), released.slice(0, 2));
    });
});

/** The released lines that the surface no longer has, and whose name is in no code span of the upgrade steps. */
function unexplained(released: string[], surface: string[], steps: string): string[] {
    const isNamed = (line: string) => new RegExp(`[\`.]${line.split(":")[0].split(" ").pop()}\``).test(steps);
    return released.filter((line) => !surface.includes(line) && !isNamed(line));
}
