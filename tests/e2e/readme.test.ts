// Runs the README's first program, and compares a real preview with the one that the README shows.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import ts from "typescript";
import { stringify } from "yaml";
import * as karmada from "../../index";
import { createNamespace, startSecondCluster, temporaryFolder, TestStack, webDeployment } from "./support";
import { repository } from "./support/project";
import { markPodsReady } from "./support/services";

function writeChart(): string {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "templates"));
    writeFileSync(join(folder, "Chart.yaml"), stringify({ apiVersion: "v2", name: "shop", version: "2.0.0" }));
    writeFileSync(join(folder, "templates/web.yaml"), stringify(webDeployment("web", 6)));
    return folder;
}

describe("the README's first program", () => {
    it("deploys a chart to two members, and previews a change as the README shows", async () => {
        const readme = readFileSync(join(repository, "README.md"), "utf8");
        const [block, change, forecast] = [/```ts\n(.*?)```/s, /if you add `(.*?)`/, /```text\n(.*?)```/s].map(
            (pattern) => pattern.exec(readme)![1],
        );
        const [east, west] = await Promise.all([startSecondCluster(), startSecondCluster()]);
        for (const cluster of [east, west]) markPodsReady(cluster, "shop");
        let program = block
            .replace("{ apiServer:", `{ namespace: "${await createNamespace()}", apiServer:`)
            .replace("https://east.example.com", east.endpoint)
            .replace("https://west.example.com", west.endpoint)
            .replace(/"oci:.*" }/, `"${writeChart()}" }`);
        const stack = await TestStack.inline(() => {
            const providers = Object.entries({ east, west }).map(
                ([name, { kubeconfig }]) => new k8s.Provider(name, { kubeconfig: pulumi.secret(kubeconfig) }),
            );
            const code = ts.transpile(program, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
            new Function("exports", "require", "east", "west", code)({}, () => karmada, ...providers);
        });
        await stack.preview();
        await stack.up();

        program = program.replace("const placement = {", `$& ${change},`);
        const { text } = await stack.preview();
        const printed = text.split("\n").map((line) => line.trim());
        for (const line of forecast.trim().split("\n"))
            assert.ok(
                printed.some((each) => each.endsWith(line.trim())),
                text,
            );
    });
});
