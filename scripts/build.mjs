// This script compiles the package into dist/. It runs on every install from a clone, so it skips type checking to stay
// quick. `npm run typecheck` checks the types.
import { cpSync, rmSync, statSync } from "node:fs";
import ts from "typescript";
import { extractKubernetesTypes } from "./kubernetes-types.mjs";
import { requireSmallTypes } from "./small-types.mjs";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");

rmSync("dist", { recursive: true, force: true });
const { emitSkipped, diagnostics } = ts
    .createProgram(["index.ts"], { ...options, noCheck: true, stripInternal: true })
    .emit();
if (emitSkipped)
    throw new Error(
        diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")).join("\n"),
    );
extractKubernetesTypes("dist/components/arguments");
requireSmallTypes("dist/index.d.ts");
cpSync("components", "dist/components", {
    recursive: true,
    filter: (path) => path.endsWith(".sh") || statSync(path).isDirectory(),
});
