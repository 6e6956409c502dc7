// Pulumi parses all declarations that a program imports, each time that it starts. One import of the Kubernetes SDK or
// client in the package's public types adds seconds to every preview, so the build refuses it.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

export function requireSmallTypes(entry) {
    const chains = new Map([[entry, entry]]);
    for (const [file, chain] of chains) {
        for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
            if (fileName === "@pulumi/pulumi") continue;
            if (!fileName.startsWith(".")) throw new Error(`The public types import ${fileName}: ${chain}`);
            const imported = `${join(dirname(file), fileName)}.d.ts`;
            if (!chains.has(imported)) chains.set(imported, `${chain} -> ${imported}`);
        }
    }
}
