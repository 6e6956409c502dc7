// Tests the package as users get it: built, packed and installed outside the checkout.
import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
    assertSettled,
    assertWorks,
    Cluster,
    createNamespace,
    eventually,
    failure,
    host,
    onCleanup,
    removeMemberOnCleanup,
    run,
    sandbox,
    temporaryFolder,
    TestStack,
    uniqueName,
} from "./support";
import { repository } from "./support/project";

const inFolder = (folder: string, ...command: string[]) => run(["env", `--chdir=${folder}`, ...command]);

async function assertReadmeProgramWorks(project: string, parallel?: number): Promise<void> {
    const blocks = [...readFileSync(join(repository, "README.md"), "utf8").matchAll(/```ts\n(.*?)```/gs)];
    const [, program] = blocks.find(([block]) => block.includes('new KarmadaControlPlane("karmada", {})'))!;
    writeFileSync(
        join(project, "index.ts"),
        program.replace("{}", JSON.stringify({ namespace: await createNamespace() })),
    );
    const stack = await TestStack.inFolder(project, { env: { PULUMI_NODEJS_TRANSPILE_ONLY: "false" } });
    await assertWorks(Cluster.fromKubeconfig((await stack.up({ parallel })).outputs.kubeconfig));
}

// support/install-package.sh has made these projects.
describe("the package", () => {
    const project = join(sandbox.cache, "users/tarball");
    const installed = join(project, "node_modules/@karmada-pulumi/karmada");

    it("runs the README's program to a working plane when installed from a git URL", async () => {
        await assertReadmeProgramWorks(join(sandbox.cache, "users/git"));
    });

    it("does so from a tarball too, with one resource at a time", () => assertReadmeProgramWorks(project, 1));

    it("holds only what users need", () => {
        assert.deepEqual(readdirSync(installed).sort(), [
            "CHANGELOG.md",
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

    it("gets its three plugins from archives, with the manual's commands for an air gap", async () => {
        const [, commands] = /```sh\n(.*?)```/s.exec(readFileSync(join(repository, "docs/configuration.md"), "utf8"))!;
        const [folder, home] = [temporaryFolder(), temporaryFolder()];
        symlinkSync(join(project, "node_modules"), join(folder, "node_modules"));
        const expected: string[] = [];
        for (const name of ["kubernetes", "random", "tls"]) {
            const { version } = JSON.parse(
                readFileSync(join(project, `node_modules/@pulumi/${name}/package.json`), "utf8"),
            );
            // Installing a plugin does not run it, so an empty script can replace each plugin's binary.
            const program = `pulumi-resource-${name}`;
            writeFileSync(join(folder, program), "#!/bin/sh\n", { mode: 0o755 });
            await inFolder(folder, "tar", "czf", `${program}-v${version}-linux-amd64.tar.gz`, program);
            expected.push(`${name} ${version}`);
        }
        await inFolder(folder, `PULUMI_HOME=${home}`, "sh", "-euc", commands);
        const plugins: { name: string; version: string }[] = JSON.parse(
            await inFolder(folder, `PULUMI_HOME=${home}`, "pulumi", "plugin", "ls", "--json"),
        );
        assert.deepEqual(plugins.map(({ name, version }) => `${name} ${version}`).sort(), expected);
    });

    it("has types that take Kubernetes' own values, and refuse a misspelt field deep inside one", async () => {
        const lines = [
            'import type * as k8s from "@pulumi/kubernetes";',
            'import type { PodArgs } from "@karmada-pulumi/karmada";',
            "declare const [affinity, volume]: [k8s.types.input.core.v1.Affinity, k8s.types.input.core.v1.Volume];",
            "export const good: PodArgs = { affinity, extraVolumes: [volume] };",
            "// @ts-expect-error",
            'export const bad: PodArgs = { extraVolumes: [{ name: "a", secret: { items: [{ key: "a", paht: "b" }] } }] };',
        ];
        const file = join(project, "types.ts");
        writeFileSync(file, lines.join("\n"));
        onCleanup(() => rmSync(file));
        const flags = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "commonjs"];
        assert.equal(await inFolder(project, "node_modules/.bin/tsc", ...flags, file), "");
    });

    describe("as a plugin", () => {
        let plugin: string;

        // The sandbox's Node language host is too old to start a plugin from its folder.
        before(() => {
            plugin = join(temporaryFolder(), "pulumi-resource-karmada");
            const launcher = join(project, "node_modules/@pulumi/pulumi/cmd/run-plugin");
            writeFileSync(plugin, `#!/bin/sh\nexec node '${launcher}' '${installed}' "$@"\n`, { mode: 0o755 });
        });

        it("serves what schema.json holds, but for the registry's metadata", async () => {
            const read = async (source: string) =>
                JSON.parse(await inFolder(temporaryFolder(), "pulumi", "package", "get-schema", source));
            const [served, committed] = [await read(plugin), await read(join(repository, "schema.json"))];
            const { displayName, keywords, license, language } = committed;
            assert.deepEqual({ ...served, displayName, keywords, license, language }, committed);
        });

        it("deploys a plane, a member and a workload from the YAML example, and refuses a bad value at preview", async () => {
            const env = { PATH: `${dirname(plugin)}:${process.env.PATH}` };
            const stack = await TestStack.project("examples/yaml", { config: { namespace: "Not A Name" }, env });
            assert.match((await failure(stack.preview())).text, /namespace = "Not A Name": is not a DNS label/);
            const name = uniqueName("yaml");
            removeMemberOnCleanup("host");
            await stack.setConfig({ namespace: await createNamespace(), memberName: name, appName: name });
            await stack.preview();
            const { kubeconfig, ports, clusters } = (await stack.up()).outputs;
            assert.deepEqual(clusters, [{ name, replicas: 1 }]);
            assert.equal((await host.in("default").get("deployment", name)).status.availableReplicas, 1);
            await assertWorks(Cluster.fromKubeconfig(kubeconfig).fromOutside);
            assert.equal(ports.find(({ component }: any) => component === "apiserver").port, 3443);
            assert.deepEqual(stack.secretOutputNames, ["kubeconfig"]);
            // The member and the application share one provider.
            const shared = (await stack.resources()).filter(({ inputs }) => inputs?.upsertExistingObjects);
            assert.equal(shared.length, 1);
            await assertSettled(stack);
            await stack.unprotectAndDestroy();
            await eventually(() => assert.rejects(host.in("default").get("deployment", name), /NotFound/));
        });
    });
});

describe("the workflows for GitHub Actions", () => {
    it("pass actionlint @core", async () => {
        const workflows = globSync(join(repository, "{examples/github-actions,.github/workflows}/*.yml"));
        assert.equal(workflows.length, 3);
        assert.equal(await run([join(sandbox.cache, "actionlint/bin/actionlint"), ...workflows]), "");
    });
});
