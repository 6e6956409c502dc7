// The package as users get it: built, packed and outside the checkout.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertWorks, Cluster, createNamespace, failure, run, sandbox, temporaryFolder, TestStack } from "./support";
import { repository } from "./support/project";

const { name, dependencies, peerDependencies } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
const inFolder = (folder: string, ...command: string[]) => run(["env", `--chdir=${folder}`, ...command]);

describe("the package, packed from a clone", () => {
    let project: string;
    let installed: string;
    let files: string[];

    // The sandbox reaches no registry, so the declared dependencies, and no others, are linked from the checkout.
    before(async () => {
        const clone = temporaryFolder();
        cpSync(repository, clone, { recursive: true, filter: (path) => !/\/(node_modules|dist|\.git)$/.test(path) });
        symlinkSync(join(repository, "node_modules"), join(clone, "node_modules"));
        const [packed] = JSON.parse(await inFolder(clone, "npm", "pack", "--json", "--offline"));
        files = packed.files.map(({ path }: any) => path);

        project = temporaryFolder();
        installed = join(project, "node_modules", name);
        mkdirSync(installed, { recursive: true });
        await run(["tar", "-xzf", join(clone, packed.filename), "-C", installed, "--strip-components=1"]);
        for (const dependency of Object.keys({ ...dependencies, ...peerDependencies, "@types/node": "" })) {
            const link = join(project, "node_modules", dependency);
            mkdirSync(dirname(link), { recursive: true });
            symlinkSync(join(repository, "node_modules", dependency), link);
        }
    });

    it("holds only what users need", () => {
        const top = [...new Set(files.map((path) => path.split("/")[0]))].sort();
        assert.deepEqual(top, [
            "LICENSE",
            "PulumiPlugin.yaml",
            "README.md",
            "components",
            "dist",
            "index.ts",
            "package.json",
            "tsconfig.json",
        ]);
    });

    it("runs the README's program to a working plane, with one resource at a time", async () => {
        const [, program] = /```ts\n(.*?)```/s.exec(readFileSync(join(repository, "README.md"), "utf8"))!;
        writeFileSync(
            join(project, "index.ts"),
            program.replace("{}", JSON.stringify({ namespace: await createNamespace() })),
        );
        writeFileSync(join(project, "Pulumi.yaml"), "name: user\nruntime: nodejs\n");
        writeFileSync(join(project, "package.json"), '{ "main": "index.ts" }');
        const stack = await TestStack.inFolder(project, { env: { PULUMI_PARALLEL: "1" } });
        await assertWorks(Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig));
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
