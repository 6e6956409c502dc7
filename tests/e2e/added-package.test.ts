// The package as a plugin of a program in another language. support/install-package.sh has made these projects.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import {
    assertSettled,
    assertWorks,
    Cluster,
    createNamespace,
    eventually,
    failure,
    host,
    removeMemberOnCleanup,
    sandbox,
    temporaryFolder,
    TestStack,
    uniqueName,
} from "./support";
import { repository } from "./support/project";

const users = join(sandbox.cache, "users");
const NOT_A_LABEL = /namespace = "Not A Name": is not a DNS label/;
const NODE_STACK_FRAME = /^\s+at .*:\d+:\d+\)?$/m;

/** Calls the plugin as a generated SDK does, so these tests need no language host. */
describe("the plugin refuses an argument without a stack trace of its own", () => {
    async function refusal(type: string, args: pulumi.Inputs): Promise<string> {
        const [folder, modules] = [temporaryFolder(), join(users, "tarball/node_modules")];
        const command = `node '${modules}/@pulumi/pulumi/cmd/run-plugin' '${modules}/@karmada-pulumi/karmada'`;
        writeFileSync(join(folder, "pulumi-resource-karmada"), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
        const stack = await TestStack.inline(
            () => void new pulumi.ComponentResource(`karmada:index:${type}`, "refused", args, {}, true),
            { env: { PATH: `${folder}:${process.env.PATH}` } },
        );
        const { text } = await failure(stack.preview());
        assert.doesNotMatch(text, /^\s+at .*@karmada-pulumi\/karmada/m);
        return text;
    }

    it("when its constructor finds the mistake", async () => {
        assert.match(await refusal("KarmadaControlPlane", { namespace: "Not A Name" }), NOT_A_LABEL);
    });
});

/** Makes a stack in a project of support/add-package.sh, with the home in which Pulumi has installed the plugin. */
function stackIn(project: string, config: Record<string, string>): Promise<TestStack> {
    const advice = "Run this file with `npm run test:e2e -- FILE`, which prepares the example.";
    assert.ok(existsSync(join(project, "sdks")), advice);
    return TestStack.inFolder(project, { config, env: { PULUMI_HOME: join(users, "pulumi") } });
}

async function assertRefusesBadValue(project: string): Promise<void> {
    const { text } = await failure((await stackIn(project, { namespace: "Not A Name" })).preview());
    assert.match(text, NOT_A_LABEL);
    assert.doesNotMatch(text, NODE_STACK_FRAME);
}

function example(language: string): void {
    const project = join(users, language);

    it("refuses a bad value at preview", () => assertRefusesBadValue(project));

    if (language === "python")
        it("does so too with the package from a folder", () =>
            assertRefusesBadValue(join(users, "clone/examples/python")));

    it("deploys a plane and a member, through which an application runs", async () => {
        // The member is the host, which other tests share, so the workloads get names of their own.
        const [name, workerName] = [uniqueName(language), uniqueName("worker")];
        const deployments = language === "python" ? [name, workerName] : [name];
        const manifest = readFileSync(join(repository, "examples", language, "web.yaml"), "utf8");
        writeFileSync(join(project, "web.yaml"), manifest.replaceAll("web", name));
        removeMemberOnCleanup(name);
        const stack = await stackIn(project, { namespace: await createNamespace(), memberName: name, workerName });
        await stack.preview();
        const { outputs, text } = await stack.up();
        assert.doesNotMatch(text, /experimental/);
        assert.deepEqual(stack.secretOutputNames, ["kubeconfig"]);
        assert.doesNotMatch(await stack.storedState(), /client-key-data|PRIVATE KEY/);

        const karmada = Cluster.fromKubeconfig(outputs.kubeconfig).fromOutside;
        await assertWorks(karmada);
        assert.equal((await karmada.get("cluster", name)).metadata.labels.environment, "test");
        assert.deepEqual(outputs.clusters, [{ name, replicas: 1 }]);
        for (const each of deployments)
            assert.equal((await host.in("default").get("deployment", each)).status.availableReplicas, 1);
        await assertSettled(stack);
        await stack.unprotectAndDestroy();
        for (const each of deployments)
            await eventually(() => assert.rejects(host.in("default").get("deployment", each), /NotFound/));
    });
}

// Mocha fails on pending tests here, so these tests are declared only if Pulumi's host for their language is installed.
const hasHost = (language: string) => spawnSync("sh", ["-c", `command -v pulumi-language-${language}`]).status === 0;

for (const language of ["go", "java", "python"]) {
    if (hasHost(language))
        describe(`the ${language} example, with the package from a git URL`, () => example(language));
    else
        console.error(
            `\nNOT RUN: \`pulumi package add\` and the ${language} example, in tests/e2e/added-package.test.ts. They need ` +
                `pulumi-language-${language} and a current pulumi-language-nodejs in the bin folder of KARMADA_SANDBOX_OVERRIDES.`,
        );
}
