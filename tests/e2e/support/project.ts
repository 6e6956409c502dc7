import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { temporaryFolder } from "./cleanup";

export const repository = resolve(__dirname, "../../..");

const packageName: string = JSON.parse(readFileSync(join(repository, "package.json"), "utf8")).name;
const notPartOfProgram = /^(node_modules|dist|tests|\.git|Pulumi\..+\.yaml)$/;

/**
 * Copies a Pulumi project of this repository, so that no stack file is read from or written to the checkout. The copy
 * uses the checkout's dependencies, and imports this package's sources under the published name.
 */
export function copyProject(folder: string): string {
    const parent = temporaryFolder();
    const copy = join(parent, "project");
    const source = resolve(repository, folder);
    cpSync(source, copy, {
        recursive: true,
        filter: (path) => path === source || !notPartOfProgram.test(basename(path)),
    });
    symlinkSync(join(repository, "node_modules"), join(parent, "node_modules"));

    const installed = join(copy, "node_modules", packageName);
    mkdirSync(installed, { recursive: true });
    const sources = JSON.stringify(join(repository, "index.ts"));
    writeFileSync(join(installed, "index.js"), `module.exports = require(${sources});\n`);
    return copy;
}
