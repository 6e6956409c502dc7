import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LocalWorkspace, LocalWorkspaceOptions, OutputMap, PulumiCommand, Stack } from "@pulumi/pulumi/automation";
import { onCleanup, temporaryFolder } from "./cleanup";
import { run } from "./command";
import { eventually } from "./eventually";
import { inlineProgram, Program } from "./inline-program";
import { uniqueName } from "./names";
import { Operation, OperationError, Recorder, Step } from "./operation";
import { copyProject } from "./project";
import { sandbox } from "./sandbox";

export interface StackOptions {
    /** Values other than strings are stored as JSON, which `Config.getObject` reads. */
    config?: Record<string, unknown>;
    secretConfig?: Record<string, unknown>;
    /** Environment variables for the Pulumi CLI and its plugins, such as another `KUBECONFIG`. */
    env?: Record<string, string>;
}

export interface OperationOptions {
    refresh?: boolean;
    runProgram?: boolean;
    parallel?: number;
    continueOnError?: boolean;
    /** The URNs for `--target`, which may have wildcards. */
    target?: string[];
    /** The URNs for `--replace`. */
    replace?: string[];
    /** Called as each step begins. */
    onStep?: (step: Step) => void;
}

const fasterCli = { PULUMI_NODEJS_TRANSPILE_ONLY: "true", PULUMI_DIY_BACKEND_DISABLE_CHECKPOINT_BACKUPS: "true" };

/** A stack on the real engine, in the sandbox's file backend. A failed operation throws an `OperationError`. */
export class TestStack {
    /** The outputs of the last successful `up`, with secrets in plain text. */
    outputs: Record<string, any> = {};
    secretOutputNames: string[] = [];

    private constructor(
        readonly automation: Stack,
        private readonly project: string,
    ) {}

    /** The program runs anew in each operation, so it sees changes to the variables that it closes over. */
    static inline(program: Program, options: StackOptions = {}): Promise<TestStack> {
        const projectSettings = { name: "test", runtime: "nodejs" } as const;
        return this.create({ workDir: temporaryFolder(), projectSettings, program: inlineProgram(program) }, options);
    }

    /** Creates a stack from a copy of a project in this repository, such as `"."` or `"examples/…"`. */
    static async project(folder: string, options: StackOptions & { outside?: boolean } = {}): Promise<TestStack> {
        const pulumiCommand = options.outside ? await outsideCli() : undefined;
        return this.create({ workDir: copyProject(folder), pulumiCommand }, options);
    }

    /** Creates a stack from a project that is ready to run in its own folder. */
    static inFolder(workDir: string, options: StackOptions = {}): Promise<TestStack> {
        return this.create({ workDir }, options);
    }

    private static async create(source: LocalWorkspaceOptions, options: StackOptions): Promise<TestStack> {
        const workspace = await LocalWorkspace.create({ ...source, envVars: { ...fasterCli, ...options.env } });
        const automation = await Stack.create(uniqueName("stack"), workspace);
        onCleanup(() => workspace.removeStack(automation.name, { force: true }));
        const stack = new TestStack(automation, (await workspace.projectSettings()).name);
        await stack.setConfig(options.config ?? {});
        await stack.setConfig(options.secretConfig ?? {}, { secret: true });
        return stack;
    }

    /** The name by which a `StackReference` refers to this stack. */
    get fullName(): string {
        return `organization/${this.project}/${this.automation.name}`;
    }

    async setConfig(config: Record<string, unknown>, { secret = false } = {}): Promise<void> {
        for (const [key, value] of Object.entries(config)) {
            const text = typeof value === "string" ? value : JSON.stringify(value);
            await this.automation.setConfig(key, { value: text, secret });
        }
    }

    /** Like `pulumi up --skip-preview`. */
    async up({ onStep, ...flags }: OperationOptions = {}): Promise<Operation & { outputs: Record<string, any> }> {
        const operation = await record(onStep, async (common) => {
            const { outputs } = await this.automation.up({
                ...common,
                ...flags,
                diff: true,
                showSecrets: false,
            });
            this.keepOutputs(outputs);
        });
        return { ...operation, outputs: this.outputs };
    }

    preview({ onStep, ...flags }: OperationOptions = {}): Promise<Operation> {
        return record(onStep, (common) => this.automation.preview({ ...common, ...flags, diff: true }));
    }

    refresh(): Promise<Operation> {
        return record(undefined, (common) => this.automation.refresh({ ...common, showSecrets: false }));
    }

    destroy({ refresh, onStep }: OperationOptions = {}): Promise<Operation> {
        return record(onStep, (common) => this.automation.destroy({ ...common, refresh, showSecrets: false }));
    }

    /** Deletes a stack that has a protected plane, with the commands that the manual gives for a trial. */
    async unprotectAndDestroy(options: OperationOptions = {}): Promise<Operation> {
        await this.cli("state", "unprotect", "--all", "--yes");
        return this.destroy(options);
    }

    /** Runs a command of the CLI on this stack, and returns what it printed. */
    cli(...args: string[]): Promise<string> {
        return this.cliWith({}, ...args);
    }

    /** Like `cli`, with more environment variables. */
    cliWith(env: Record<string, string>, ...args: string[]): Promise<string> {
        const { workDir, envVars } = this.automation.workspace;
        const flags = ["--cwd", workDir, "--stack", this.automation.name, "--non-interactive", "--color", "never"];
        return run(["pulumi", ...args, ...flags], { env: { ...envVars, ...env } });
    }

    /** The URN of the resource with this kind and name, such as `("Deployment", "karmada-scheduler")`. */
    async urnOf(kind: string, name: string): Promise<string> {
        const found = (await this.resources()).find(({ urn }) => urn.endsWith(`:${kind}::${name}`));
        if (!found) throw new Error(`The state has no ${kind} ${name}`);
        return found.urn;
    }

    /**
     * Kills the running operation, as when a CI runner is lost, and then unlocks the stack with `pulumi cancel`. `withChildren`
     * also kills the providers, and a program that is not inline.
     */
    async kill({ withChildren = false } = {}): Promise<void> {
        const pid = await run(["pgrep", "--parent", String(process.pid), "--full", this.automation.name]);
        const rows = withChildren ? (await run(["ps", "-eo", "pid=,ppid="])).trim().split("\n") : [];
        const pairs = rows.map((row) => row.trim().split(/ +/).map(Number));
        const treeOf = (root: number): number[] => [
            root,
            ...pairs.flatMap(([id, parent]) => (parent === root ? treeOf(id) : [])),
        ];
        // A child may have ended by now.
        await run(["kill", "-KILL", ...treeOf(Number(pid)).map(String)]).catch(() => {});
        await eventually(() => !existsSync(`/proc/${Number(pid)}`));
        // The kill can leave this file of the backend empty, and Pulumi then cannot load the state. It is optional.
        await rm(`${this.stateFile}.attrs`, { force: true });
        await this.automation.cancel();
    }

    /** The resources in the state. Each secret appears decrypted, as `{ plaintext }`. */
    async resources(): Promise<any[]> {
        return (await this.automation.exportStack()).deployment.resources ?? [];
    }

    /** Exports the state, lets `edit` change its resources in place, and imports it again. */
    async editState(edit: (resources: any[]) => void): Promise<void> {
        const state = await this.automation.exportStack();
        edit(state.deployment.resources);
        await this.automation.importStack(state);
    }

    /** The state file as the backend stores it, which is what someone without the passphrase can read. */
    storedState(): Promise<string> {
        return readFile(this.stateFile, "utf8");
    }

    private get stateFile(): string {
        return join(sandbox.folder, "pulumi/.pulumi/stacks", this.project, `${this.automation.name}.json`);
    }

    private keepOutputs(outputs: OutputMap): void {
        this.outputs = Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
        this.secretOutputNames = Object.keys(outputs).filter((name) => outputs[name].secret);
    }
}

/** A CLI that reaches the host's API but no pod or cluster IP. It cannot report steps, so previews run normally. */
async function outsideCli(): Promise<PulumiCommand> {
    const root = temporaryFolder();
    await mkdir(join(root, "bin"));
    const cli = (await run(["sh", "-c", "command -v pulumi"])).trim();
    const script = `#!/bin/sh\nif [ "$1" = preview ]; then from=; else from=outside; fi\nexec $from "${cli}" "$@"\n`;
    await writeFile(join(root, "bin/pulumi"), script, { mode: 0o755 });
    return PulumiCommand.get({ root });
}

async function record(
    onStep: OperationOptions["onStep"],
    start: (common: Recorder["callbacks"] & { color: "never" }) => Promise<unknown>,
): Promise<Operation> {
    const recorder = new Recorder(onStep);
    try {
        await start({ ...recorder.callbacks, color: "never" });
    } catch (cause) {
        throw new OperationError(recorder.operation, cause);
    }
    return recorder.operation;
}
