import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { LocalWorkspace, PulumiCommand, Stack } from "@pulumi/pulumi/automation";
import { temporaryFolder } from "../e2e/support/cleanup";
import { copyProject } from "../e2e/support/project";

/** Creates a stack of the root program. It has its own Pulumi home, backend and passphrase, to spare the user's. */
export async function createRootStack(controlPlane: object): Promise<Stack> {
    const cache = process.env.SANDBOX_CACHE!;
    const pulumiCommand = await PulumiCommand.get().catch(() => {
        console.log("There is no Pulumi CLI on PATH, so the demo installs one in its cache.");
        return PulumiCommand.install({ root: join(cache, "pulumi-cli") });
    });
    const stack = await LocalWorkspace.createStack(
        { stackName: "demo", workDir: copyProject(".") },
        {
            pulumiCommand,
            pulumiHome: join(cache, "pulumi-home"),
            envVars: {
                PULUMI_BACKEND_URL: `file://${temporaryFolder()}`,
                PULUMI_CONFIG_PASSPHRASE: randomBytes(16).toString("hex"),
                PULUMI_NODEJS_TRANSPILE_ONLY: "true",
                PULUMI_SKIP_UPDATE_CHECK: "true",
            },
        },
    );
    await stack.setConfig("controlPlane", { value: JSON.stringify(controlPlane) });
    return stack;
}
