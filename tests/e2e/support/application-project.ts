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
    /** Writes the program anew. `args` are those of the application `shop`, and `others` those of more, by their names. */
    declare(args: object, others?: Record<string, object>): void;
}

export async function applicationProject(
    language: "nodejs" | "yaml",
    builtPackage: string,
    connection: object,
): Promise<ApplicationProject> {
    const folder = temporaryFolder();
    const write = (file: string, text: string) => writeFileSync(join(folder, file), text, { mode: 0o755 });
    const declareInYaml = (applications: [string, object][]) => {
        const resources = Object.fromEntries(
            applications.map(([name, args]) => {
                const properties = { controlPlane: { "fn::secret": connection }, ...args };
                return [name, { type: "karmada:index:KarmadaApplication", properties }];
            }),
        );
        write("Pulumi.yaml", stringify({ name: "shop", runtime: "yaml", resources }, { aliasDuplicateObjects: false }));
    };
    const declareInJavaScript = (applications: [string, object][]) => {
        write("Pulumi.yaml", stringify({ name: "shop", runtime: { name: "nodejs", options: { typescript: false } } }));
        write("arguments.json", JSON.stringify({ builtPackage, connection, applications }));
    };
    write(
        "index.js",
        `const { builtPackage, connection, applications } = require("./arguments.json");
        for (const [name, { controlPlane = connection, ...args }] of applications)
            new (require(builtPackage).KarmadaApplication)(name, { controlPlane: require("@pulumi/pulumi").secret(controlPlane), ...args });`,
    );
    write("package.json", "{}");
    symlinkSync(join(repository, "node_modules"), join(folder, "node_modules"));
    // The sandbox's Node language host is too old to start a plugin from its folder.
    const launcher = join(repository, "node_modules/@pulumi/pulumi/cmd/run-plugin");
    write("pulumi-resource-karmada", `#!/bin/sh\nexec node '${launcher}' '${builtPackage}' "$@"\n`);

    const declare = (shop: object, others = {}) =>
        (language === "yaml" ? declareInYaml : declareInJavaScript)(Object.entries({ shop, ...others }));
    declare({});
    return { declare, stack: await TestStack.inFolder(folder, { env: { PATH: `${folder}:${process.env.PATH}` } }) };
}
