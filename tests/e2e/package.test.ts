// The package as users get it: built, packed and outside the checkout.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertWorks, Cluster, createNamespace, failure, run, sandbox, temporaryFolder, TestStack } from "./support";
import { repository } from "./support/project";

const read = (file: string) => readFileSync(join(repository, file), "utf8");
const { name, devDependencies, dependencies } = JSON.parse(read("package.json"));
const inFolder = (folder: string, ...command: string[]) => run(["env", `--chdir=${folder}`, ...command]);
const npm = (folder: string, ...args: string[]) =>
    inFolder(folder, "npm", ...args, "--offline", "--no-audit", "--no-fund");

describe("the package", () => {
    let clone: string;
    let project: string;
    let installed: string;

    async function assertReadmeProgramWorks(parallel?: number): Promise<void> {
        const [, program] = /```ts\n(.*?)```/s.exec(read("README.md"))!;
        writeFileSync(
            join(project, "index.ts"),
            program.replace("{}", JSON.stringify({ namespace: await createNamespace() })),
        );
        const stack = await TestStack.inFolder(project, { env: { PULUMI_NODEJS_TRANSPILE_ONLY: "false" } });
        await assertWorks(Cluster.fromKubeconfig((await stack.up({ parallel })).outputs.kubeconfig));
    }

    before(async () => {
        [clone, project] = [temporaryFolder(), temporaryFolder()];
        cpSync(repository, clone, { recursive: true, filter: (path) => !/\/(node_modules|dist|\.git)$/.test(path) });
        await inFolder(
            clone,
            "sh",
            "-c",
            "git init -q && git add -A && git -c user.name=test -c user.email= commit -qm test",
        );
        // The sandbox reaches no registry. With the checkout's lock file, npm finds every dependency in its cache.
        const sdks = Object.entries(devDependencies).filter(([dependency]) =>
            /^@(pulumi|types\/node)/.test(dependency),
        );
        writeFileSync(
            join(project, "package.json"),
            JSON.stringify({ main: "index.ts", dependencies: { ...dependencies, ...Object.fromEntries(sdks) } }),
        );
        writeFileSync(join(project, "package-lock.json"), read("package-lock.json"));
        writeFileSync(join(project, "Pulumi.yaml"), "name: user\nruntime: nodejs\n");
        writeFileSync(
            join(project, "tsconfig.json"),
            JSON.stringify({ compilerOptions: { strict: true, target: "es2022", skipLibCheck: true } }),
        );
        installed = join(project, "node_modules", name);
    });

    it("installs from a git URL, and runs the README's program to a working plane", async () => {
        await npm(project, "install", `git+file://${clone}`);
        await assertReadmeProgramWorks();
        await npm(project, "uninstall", name);
    });

    it("installs from a tarball of only what users need, and works with one resource at a time", async () => {
        symlinkSync(join(repository, "node_modules"), join(clone, "node_modules"));
        const [{ filename }] = JSON.parse(await npm(clone, "pack", "--json"));
        await npm(project, "install", join(clone, filename));
        assert.deepEqual(readdirSync(installed).sort(), [
            "LICENSE",
            "PulumiPlugin.yaml",
            "README.md",
            "components",
            "dist",
            "index.ts",
            "package.json",
            "tsconfig.json",
        ]);
        await assertReadmeProgramWorks(1);
    });

    describe("as a plugin", () => {
        let plugin: string;

        // The sandbox's Node language host is too old to start a plugin from its folder.
        before(() => {
            plugin = join(temporaryFolder(), "pulumi-resource-karmada");
            const launcher = join(project, "node_modules/@pulumi/pulumi/cmd/run-plugin");
            writeFileSync(plugin, `#!/bin/sh\nexec node '${launcher}' '${installed}' "$@"\n`, { mode: 0o755 });
        });

        it("has a schema that the CLI accepts, with all three components", async () => {
            const { resources } = JSON.parse(
                await inFolder(temporaryFolder(), "pulumi", "package", "get-schema", plugin),
            );
            assert.deepEqual(
                Object.keys(resources).sort(),
                ["ControlPlane", "Member", "SchedulerEstimator"].map((each) => `karmada:index:Karmada${each}`),
            );
        });

        it("deploys a working plane from the YAML example, and refuses a bad value at preview", async () => {
            const env = { PATH: `${dirname(plugin)}:${process.env.PATH}` };
            const stack = await TestStack.project("examples/yaml", { config: { namespace: "Not A Name" }, env });
            assert.match((await failure(stack.preview())).text, /namespace = "Not A Name": is not a DNS label/);
            await stack.setConfig({ namespace: await createNamespace() });
            const { kubeconfig, ports } = (await stack.up()).outputs;
            await assertWorks(Cluster.fromKubeconfig(kubeconfig).fromOutside);
            assert.equal(ports.find(({ component }: any) => component === "apiserver").port, 3443);
            assert.deepEqual(stack.secretOutputNames, ["kubeconfig"]);
        });
    });
});

describe("the GitHub Actions examples", () => {
    it("pass actionlint @core", async () => {
        const folder = join(repository, "examples/github-actions");
        const workflows = readdirSync(folder).map((file) => join(folder, file));
        assert.equal(workflows.length, 2);
        assert.equal(await run([join(sandbox.cache, "actionlint/bin/actionlint"), ...workflows]), "");
    });
});
