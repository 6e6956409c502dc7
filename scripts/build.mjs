// Compiles the package into dist/. It checks no types, so that an install stays quick: `npm run typecheck` does.
import { cpSync, rmSync, statSync } from "node:fs";
import ts from "typescript";
import { extractKubernetesTypes } from "./kubernetes-types.mjs";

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
cpSync("components", "dist/components", {
    recursive: true,
    filter: (path) => path.endsWith(".sh") || statSync(path).isDirectory(),
});
