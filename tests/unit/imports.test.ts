// ESLint checks the direction of imports between folders. This test checks it between files, with types included.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { preProcessFile } from "typescript";

const ROOT = join(__dirname, "../../components");

/** Each circle that a walk through the imports meets, such as `a.ts -> b.ts -> a.ts`. */
function circlesIn(imports: Record<string, string[]>): string[] {
    const visited = new Set<string>();
    const visit = (file: string, path: string[]): string[] => {
        if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" -> ")];
        if (visited.has(file)) return [];
        visited.add(file);
        return imports[file].flatMap((other) => visit(other, [...path, file]));
    };
    return Object.keys(imports).flatMap((file) => visit(file, []));
}

function importsOf(file: string): string[] {
    const names = preProcessFile(readFileSync(join(ROOT, file), "utf8")).importedFiles.map(({ fileName }) => fileName);
    return names.filter((name) => name.startsWith(".")).map((name) => join(dirname(file), `${name}.ts`));
}

describe("the imports of the source", () => {
    it("form no circle", () => {
        const files = readdirSync(ROOT, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
        assert.deepEqual(circlesIn(Object.fromEntries(files.map((file) => [file, importsOf(file)]))), []);
    });

    it("would show one", () => assert.deepEqual(circlesIn({ a: ["b"], b: ["c"], c: ["b"] }), ["b -> c -> b"]));
});
