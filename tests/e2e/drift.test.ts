// Runs the commands of the weekly workflow in examples/github-actions, and checks what its README says that they see.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import {
    ageLeaves,
    Cluster,
    createNamespace,
    eventually,
    host,
    removeMemberOnCleanup,
    run,
    temporaryFolder,
    TestStack,
    uniqueName,
} from "./support";
import { repository } from "./support/project";

const PROGRAM = `
import * as pulumi from "@pulumi/pulumi";
import * as karmada from "@karmada-pulumi/karmada";

const config = new pulumi.Config();
const plane = new karmada.KarmadaControlPlane("karmada", {
    namespace: config.require("namespace"),
    apiServer: { service: { type: "LoadBalancer" } },
});
const member = new karmada.KarmadaMember(config.require("name"), { controlPlane: plane.connection, mode: "Pull" });
new karmada.KarmadaApplication("app", {
    controlPlane: plane.connection,
    namespace: "default",
    files: ["web.yaml"],
    placement: { clusterAffinity: { clusterNames: [member.clusterName] } },
});
export const { kubeconfig, certificatesExpireAt } = plane;
`;

const read = (file: string) => readFileSync(join(repository, "examples", file), "utf8");

describe("the weekly workflow", () => {
    const name = uniqueName("drift");
    let stack: TestStack, namespace: string, karmada: Cluster;

    function step(title: string): Promise<string> {
        const { steps } = parse(read("github-actions/renew.yml")).jobs.up;
        const { workDir, envVars } = stack.automation.workspace;
        const env = { ...envVars, STACK: stack.automation.name, RUNNER_TEMP: temporaryFolder() };
        const script = steps.find((each: any) => each.name === title).run;
        return run(["env", `--chdir=${workDir}`, "bash", "-eo", "pipefail", "-c", script], { env });
    }

    before(async () => {
        namespace = await createNamespace();
        removeMemberOnCleanup(name);
        stack = await TestStack.project("examples/consuming-stack", { config: { namespace, name } });
        const { workDir } = stack.automation.workspace;
        writeFileSync(join(workDir, "index.ts"), PROGRAM);
        writeFileSync(join(workDir, "web.yaml"), read("go/web.yaml").replaceAll("web", name));
        karmada = Cluster.fromKubeconfig((await stack.up()).outputs.kubeconfig).in("default");
    });
    after(() => stack.unprotectAndDestroy());

    it("renews the certificates that are due, and then finds no drift", async () => {
        const before = stack.outputs.kubeconfig;
        await ageLeaves(stack, 24);
        await step("Renew");
        const kubeconfig = await stack.cli("stack", "output", "kubeconfig", "--show-secrets");
        assert.notEqual(kubeconfig.trim(), before.trim());
        await step("Report drift");
    });

    it("sees neither what a Job has made in Karmada, nor a member's copy, nor an added field", async () => {
        await karmada.kubectl("delete", "clusterrolebinding", "cluster-proxy-admin");
        await host.in(namespace).kubectl("label", "deployment", "karmada-webhook", "example.com/added=true");
        const copy = host.in("default");
        await copy.kubectl("scale", "deployment", name, "--replicas=0");
        await step("Report drift");
        await eventually(async () => (await copy.get("deployment", name)).spec.replicas === 1);
    });

    it("reports a deleted object and a changed field, which the README's command restores", async () => {
        await host.in(namespace).kubectl("delete", "deployment", "karmada-scheduler");
        await karmada.kubectl("set", "image", `deployment/${name}`, "*=docker.io/library/busybox:drifted");
        await assert.rejects(step("Report drift"), ({ message }: Error) => {
            assert.match(message, /Deployment karmada-scheduler create/);
            assert.match(message, new RegExp(`Deployment app:default/${name} update \\[diff: ~spec`));
            return true;
        });
        await stack.cliWith({ PULUMI_K8S_ENABLE_PATCH_FORCE: "true" }, "up", "--refresh", "--run-program", "--yes");
        await host.in(namespace).get("deployment", "karmada-scheduler");
        assert.doesNotMatch((await karmada.get("deployment", name)).spec.template.spec.containers[0].image, /drifted/);
    });
});
