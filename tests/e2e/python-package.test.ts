// The package as a plugin of a program in another language. support/install-package.sh has made these projects.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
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

const NOT_A_LABEL = /namespace = "Not A Name": is not a DNS label/;
const NODE_STACK_FRAME = /^\s+at .*:\d+:\d+\)?$/m;

/** Calls the plugin as a generated SDK does, so these tests need no language host. */
describe("the plugin refuses an argument without a stack trace of its own", () => {
    async function refusal(type: string, args: pulumi.Inputs): Promise<string> {
        const [folder, modules] = [temporaryFolder(), join(sandbox.cache, "users/tarball/node_modules")];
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

function pythonExample(): void {
    const project = join(sandbox.cache, "users/clone/examples/python");

    before(() => {
        const advice = "Run this file with `npm run test:e2e -- FILE`, which prepares the example.";
        assert.ok(existsSync(join(project, "sdks")), advice);
    });

    it("refuses a bad value at preview", async () => {
        const stack = await TestStack.inFolder(project, { config: { namespace: "Not A Name" } });
        const { text } = await failure(stack.preview());
        assert.match(text, NOT_A_LABEL);
        assert.doesNotMatch(text, NODE_STACK_FRAME);
    });

    it("deploys a plane and a member, through which a Deployment runs", async () => {
        const memberName = uniqueName("python");
        removeMemberOnCleanup(memberName);
        const stack = await TestStack.inFolder(project, {
            config: { namespace: await createNamespace(), memberName, appName: memberName },
        });
        await stack.preview();
        const { outputs, text } = await stack.up();
        assert.doesNotMatch(text, /experimental/);
        assert.equal(outputs.member, memberName);
        assert.deepEqual(stack.secretOutputNames, ["kubeconfig"]);

        const karmada = Cluster.fromKubeconfig(outputs.kubeconfig).fromOutside;
        await assertWorks(karmada);
        assert.equal((await karmada.get("cluster", memberName)).metadata.labels.environment, "test");
        assert.deepEqual(outputs.clusters, [{ name: memberName, replicas: 1 }]);
        assert.equal((await host.in("default").get("deployment", memberName)).status.availableReplicas, 1);
        await assertSettled(stack);
        await stack.unprotectAndDestroy();
        await eventually(() => assert.rejects(host.in("default").get("deployment", memberName), /NotFound/));
    });
}

// Mocha fails on pending tests here, so these tests are declared only if Pulumi's Python language host is installed.
if (spawnSync("sh", ["-c", "command -v pulumi-language-python"]).status === 0) {
    describe("the Python example", pythonExample);
} else {
    console.error(
        "\nNOT RUN: the Python example, in tests/e2e/python-package.test.ts. It needs pulumi-language-python and a " +
            "current pulumi-language-nodejs in the bin folder of KARMADA_SANDBOX_OVERRIDES.",
    );
}
