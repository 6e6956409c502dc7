// Each time a TypeScript program starts, Pulumi parses every declaration file that it imports. The input types of
// @pulumi/kubernetes fill 3 MB, and the arguments use only a few dozen of them, so the build copies those into
// a small file. TypeScript compares types by structure, so users can still pass values of the original types.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";

const WHOLE = "@pulumi/kubernetes/types/input";
const EXTRACT = "kubernetes-types";

/** Returns each interface as a pair of its qualified name, such as `core.v1.Volume`, and its source text. */
function interfacesIn(statements, path = []) {
    return statements.flatMap((node) => {
        if (ts.isModuleDeclaration(node)) return interfacesIn(node.body.statements, [...path, node.name.text]);
        return ts.isInterfaceDeclaration(node) ? [[[...path, node.name.text].join("."), node.getText()]] : [];
    });
}

const namesIn = (text) => text.match(/\b[a-z]+\.v\d\w*\.[A-Z]\w+/g) ?? [];

/** Copies the Kubernetes types that the declarations in `folder` use into one file, and makes them import that file. */
export function extractKubernetesTypes(folder) {
    const source = createRequire(import.meta.url)
        .resolve(WHOLE)
        .replace(/\.js$/, ".d.ts");
    const { statements } = ts.createSourceFile(source, readFileSync(source, "utf8"), ts.ScriptTarget.Latest, true);
    const all = new Map(interfacesIn(statements));
    const used = new Set();
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".d.ts"))) {
        const text = readFileSync(join(folder, file), "utf8");
        namesIn(text).forEach((name) => used.add(name));
        writeFileSync(join(folder, file), text.replaceAll(WHOLE, `./${EXTRACT}`));
    }
    const lines = ['import * as pulumi from "@pulumi/pulumi";', `import * as inputs from "./${EXTRACT}";`];
    // A loop over a Set also visits entries that are added during the loop, so indirectly used types are copied too.
    for (const name of used) {
        if (!all.has(name)) continue;
        namesIn(all.get(name)).forEach((other) => used.add(other));
        lines.push(`export declare namespace ${name.replace(/\.\w+$/, "")} {\n${all.get(name)}\n}`);
    }
    writeFileSync(join(folder, `${EXTRACT}.d.ts`), lines.join("\n"));
}
