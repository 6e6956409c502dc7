import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { run, sandbox, temporaryFolder, uniqueName } from "../e2e/support";
import { repository } from "../e2e/support/project";

let workspace: string | undefined;

/**
 * The folder that holds all projects, and the dependencies that they share. These are copied, not linked: Pulumi stores
 * the path from the project to its SDK in every resource, so with a link the state's size would depend on the checkout.
 */
function workspaceFolder(): string {
    if (workspace) return workspace;
    workspace = temporaryFolder();
    cpSync(realpathSync(join(repository, "node_modules")), join(workspace, "node_modules"), { recursive: true });
    return workspace;
}

/** A TypeScript project like a user's, which has the built package installed and is run with the Pulumi CLI. */
export class Project {
    private readonly stack = uniqueName("bench");
    private readonly folder = join(workspaceFolder(), this.stack);

    static async create(program: string): Promise<Project> {
        const project = new Project();
        const installed = join(project.folder, "node_modules/@karmada-pulumi/karmada");
        mkdirSync(installed, { recursive: true });
        for (const entry of ["dist", "package.json"])
            cpSync(join(repository, entry), join(installed, entry), { recursive: true });
        // These are the options that `pulumi new` writes.
        const compilerOptions = {
            strict: true,
            target: "es2022",
            module: "commonjs",
            moduleResolution: "node",
            skipLibCheck: true,
        };
        project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["index.ts"] }));
        project.write("package.json", '{ "main": "index.ts" }');
        project.write("Pulumi.yaml", "name: bench\nruntime: nodejs\n");
        project.write("index.ts", program);
        await project.pulumi("stack", "init");
        return project;
    }

    write(file: string, text: string): void {
        writeFileSync(join(this.folder, file), text);
    }

    pulumi(...args: string[]): Promise<string> {
        return run(this.command(args));
    }

    private command(args: string[]): string[] {
        return ["pulumi", ...args, `--stack=${this.stack}`, `--cwd=${this.folder}`, "--non-interactive"];
    }

    up(): Promise<string> {
        return this.pulumi("up", "--yes", "--skip-preview");
    }

    destroy(): Promise<string> {
        return this.pulumi("destroy", "--yes", "--skip-preview");
    }

    /** Runs `pulumi up`, and calls `onLine` with each line as it is printed. */
    async follow(onLine: (line: string) => void): Promise<void> {
        const child = spawn("pulumi", ["up", "--yes", "--skip-preview", `--stack=${this.stack}`, "--non-interactive"], {
            cwd: this.folder,
        });
        createInterface(child.stdout).on("line", onLine);
        const [status] = await once(child, "exit");
        if (status !== 0) throw new Error(`pulumi up ended with status ${status}`);
    }

    get stateMegabytes(): number {
        return statSync(join(sandbox.folder, `pulumi/.pulumi/stacks/bench/${this.stack}.json`)).size / 1e6;
    }
}

const IMPORT =
    'import { KarmadaControlPlane, KarmadaMember, KarmadaPropagation, propagated } from "@karmada-pulumi/karmada";';

export const planeProgram = (args: object) => `${IMPORT}
export const { kubeconfig } = new KarmadaControlPlane("karmada", ${JSON.stringify(args)});`;

export const minimalProgram = `import * as k8s from "@pulumi/kubernetes";
new k8s.core.v1.ConfigMap("one", {});`;

export const manyProgram = (planes: number, members: number, memberArgs: object = {}) => `${IMPORT}
const [{ connection }] = Array.from({ length: ${planes} }, (_, index) => new KarmadaControlPlane("plane" + index, {}));
for (let index = 0; index < ${members}; index++) {
    new KarmadaMember("member" + index, { controlPlane: connection, apiEndpoint: "https://node.sandbox.test:6443", ...${JSON.stringify(memberArgs)} });
}`;

export const propagationsProgram = (count: number) => `${IMPORT}
const { connection: controlPlane } = new KarmadaControlPlane("karmada", {});
for (let index = 0; index < ${count}; index++) {
    const resources = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "object" + index } }];
    new KarmadaPropagation("app" + index, { controlPlane, namespace: "default", resources });
}`;

/** One propagation of ConfigMaps, on the plane of another stack. */
export const objectsProgram = (planeStack: string, count: number) => `${IMPORT}
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
const controlPlane = new pulumi.StackReference(${JSON.stringify(planeStack)}).requireOutput("connection");
const provider = new k8s.Provider("karmada", { kubeconfig: controlPlane.apply(({ kubeconfig }) => kubeconfig) });
const namespace = new k8s.core.v1.Namespace("app", {}, { provider }).metadata.name;
const resources = Array.from({ length: ${count} }, (_, index) =>
    new k8s.core.v1.ConfigMap("object" + index, { metadata: { namespace }, data: { a: "b" } }, { provider, transforms: [propagated] }));
new KarmadaPropagation("app", { controlPlane, namespace, resources, timeoutSeconds: 900 });`;
