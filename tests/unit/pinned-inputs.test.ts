// A changed input can restart or replace a child in every user's stack, so each one must show up in review.
// After an intended change, run `PIN_INPUTS=1 npx mocha tests/unit/pinned-inputs.test.ts` and commit the files.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Document, isCollection, visit } from "yaml";
import { sha256 } from "../../components/inputs/digest";
import { KarmadaControlPlane } from "../../index";
import { Registered } from "./support/mocks";
import { renderProgram } from "./support/render";
import { AUTHORITY, declareMembers, SAMPLES } from "./support/samples";

const plane = (sample: string) => new KarmadaControlPlane("karmada", SAMPLES[sample]);

const PROGRAMS: Record<string, () => object> = {
    defaults: () => plane("no arguments"),
    "everything-with-members": () => declareMembers(plane("everything on")),
};

const LONGEST_TEXT = 160;

/** Scripts and manifests are pinned by their digest. The sample CA differs in every run, so it gets a fixed name. */
function shorten(_key: unknown, value: unknown): unknown {
    if (typeof value !== "string") return value;
    if (value === btoa(AUTHORITY.certificate)) return "(the sample certificate)";
    return value.length > LONGEST_TEXT ? `(${value.length} characters, ${sha256(value).slice(0, 16)})` : value;
}

/** `karmada:index:KarmadaMember$kubernetes:core/v1:Secret::east` becomes `KarmadaMember/Secret east`. */
function shortUrn(urn: string): string {
    const [, , types, name] = urn.split("::");
    return `${types.replace(/[^$]*:/g, "").replaceAll("$", "/")} ${name}`;
}

function describeChild({ type, visibleInputs, options }: Registered): object {
    const text = JSON.stringify({ type, options, inputs: visibleInputs }, (key, value) =>
        shorten(key, typeof value === "string" && value.startsWith("urn:") ? shortUrn(value) : value),
    );
    return JSON.parse(text);
}

async function childrenOf(program: () => object): Promise<Record<string, object>> {
    const { resources } = await renderProgram(program);
    const children = Object.fromEntries(resources.map((each) => [shortUrn(each.urn), describeChild(each)]));
    assert.equal(Object.keys(children).length, resources.length);
    return children;
}

/** Small maps and lists go on one line. */
function toYaml(value: object): string {
    const document = new Document(value, { sortMapEntries: true, aliasDuplicateObjects: false });
    visit(document, (_key, node) => {
        if (isCollection(node)) node.flow = JSON.stringify(node).length <= LONGEST_TEXT;
    });
    return document.toString({ lineWidth: 0 });
}

describe("the inputs and options of every child", () => {
    let defaults: Record<string, object>;
    before(async () => (defaults = await childrenOf(PROGRAMS.defaults)));

    for (const [name, program] of Object.entries(PROGRAMS)) {
        it(`are those in pinned-inputs/${name}.yaml (PIN_INPUTS=1 rewrites it)`, async () => {
            const children = Object.entries(await childrenOf(program)).map(([key, child]) => [
                key,
                name !== "defaults" && isDeepStrictEqual(child, defaults[key]) ? "as in defaults.yaml" : child,
            ]);
            const text = toYaml(Object.fromEntries(children));
            const file = join(__dirname, "pinned-inputs", `${name}.yaml`);
            if (process.env.PIN_INPUTS) writeFileSync(file, text);
            assert.equal(text, readFileSync(file, "utf8"));
        });
    }
});
