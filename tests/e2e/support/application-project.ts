// Stacks whose program runs in a process of its own, as under the CLI, with one KarmadaApplication.
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { temporaryFolder } from "./cleanup";
import { run } from "./command";
import { repository } from "./project";
import { TestStack } from "./stack";

/** Builds the checkout's package in a temporary folder, and returns that folder. */
export async function buildPackage(): Promise<string> {
    const folder = temporaryFolder();
    for (const file of ["components", "scripts", "index.ts", "package.json", "tsconfig.json", "PulumiPlugin.yaml"])
        cpSync(join(repository, file), join(folder, file), { recursive: true });
    symlinkSync(join(repository, "node_modules"), join(folder, "node_modules"));
    await run(["env", `--chdir=${folder}`, "node", "scripts/build.mjs"]);
    return folder;
}

export interface ApplicationProject {
    stack: TestStack;
    /** Writes the program anew, with these arguments beside `controlPlane`. */
    declare(args: object): void;
}

export async function applicationProject(
    language: "nodejs" | "yaml",
    builtPackage: string,
    connection: object,
): Promise<ApplicationProject> {
    const folder = temporaryFolder();
    const write = (file: string, text: string) => writeFileSync(join(folder, file), text, { mode: 0o755 });
    const declareInYaml = (args: object) => {
        const properties = { controlPlane: { "fn::secret": connection }, ...args };
        const resources = { shop: { type: "karmada:index:KarmadaApplication", properties } };
        write("Pulumi.yaml", stringify({ name: "shop", runtime: "yaml", resources }, { aliasDuplicateObjects: false }));
    };
    const declareInJavaScript = (args: object) => {
        write("Pulumi.yaml", stringify({ name: "shop", runtime: { name: "nodejs", options: { typescript: false } } }));
        write("arguments.json", JSON.stringify({ builtPackage, connection, args }));
    };
    write(
        "index.js",
        `const { builtPackage, connection, args } = require("./arguments.json");
        const controlPlane = require("@pulumi/pulumi").secret(connection);
        new (require(builtPackage).KarmadaApplication)("shop", { controlPlane, ...args });`,
    );
    write("package.json", "{}");
    symlinkSync(join(repository, "node_modules"), join(folder, "node_modules"));
    // The sandbox's Node language host is too old to start a plugin from its folder.
    const launcher = join(repository, "node_modules/@pulumi/pulumi/cmd/run-plugin");
    write("pulumi-resource-karmada", `#!/bin/sh\nexec node '${launcher}' '${builtPackage}' "$@"\n`);

    const declare = language === "yaml" ? declareInYaml : declareInJavaScript;
    declare({});
    return { declare, stack: await TestStack.inFolder(folder, { env: { PATH: `${folder}:${process.env.PATH}` } }) };
}
