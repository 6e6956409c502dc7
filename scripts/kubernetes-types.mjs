// Pulumi parses every declaration that a program imports, at each start. The arguments use a few dozen of Kubernetes'
// input types, out of 3 MB, so the built package gets just those. TypeScript compares by shape, so users' values fit.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";

const WHOLE = "@pulumi/kubernetes/types/input";
const EXTRACT = "kubernetes-types";

/** The text of each interface, by a name such as `core.v1.Volume`. */
function interfacesIn(statements, path = []) {
    return statements.flatMap((node) => {
        if (ts.isModuleDeclaration(node)) return interfacesIn(node.body.statements, [...path, node.name.text]);
        return ts.isInterfaceDeclaration(node) ? [[[...path, node.name.text].join("."), node.getText()]] : [];
    });
}

const namesIn = (text) => text.match(/\b[a-z]+\.v\d\w*\.[A-Z]\w+/g) ?? [];

/** Points the declarations in `folder` at an extract of the types that they use. */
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
    // A set's loop also visits what is added on the way.
    for (const name of used) {
        if (!all.has(name)) continue;
        namesIn(all.get(name)).forEach((other) => used.add(other));
        lines.push(`export declare namespace ${name.replace(/\.\w+$/, "")} {\n${all.get(name)}\n}`);
    }
    writeFileSync(join(folder, `${EXTRACT}.d.ts`), lines.join("\n"));
}
