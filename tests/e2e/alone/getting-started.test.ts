// This test follows docs/getting-started.md. It takes the program, the commands and their output from the page itself.
// It runs alone, because other tests' members of the host share an account with this one, which changes what `up` prints.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, host, onCleanup, removeNamespaceOnCleanup, run, temporaryFolder } from "../support";
import { codeInManual } from "../support/manual";
import { copyProject, repository } from "../support/project";

const PAGE = "getting-started.md";
const NO_LOAD_BALANCER = "Without a load balancer";
const PLANE_NAMESPACE = "karmada-tutorial";
const APP_NAMESPACE = "hello-karmada";

/** Returns the code blocks of one numbered section of the page, in order. */
function blocksOfStep(step: number): { language: string; code: string }[] {
    const sections = readFileSync(join(repository, "docs", PAGE), "utf8").split(/^## /m);
    const section = sections.find((text) => text.startsWith(`${step}. `)) ?? "";
    const blocks = [...section.matchAll(/```(\w+)\n(.*?)```/gs)].map(([, language, code]) => ({ language, code }));
    assert.ok(blocks.length > 0, `${PAGE} has no code in step ${step}`);
    return blocks;
}

/** Masks what differs between runs: URLs, pod names, anything that starts with a digit, and the width of columns. */
function comparableLines(output: string): string[] {
    const masked = output.replace(/(https:|\bweb-)\S+/g, "$1").replace(/\b\d[\w.+-]*/g, "0");
    return masked.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
}

function assertPrinted(output: string, shownOnPage: string): void {
    const printed = comparableLines(output);
    const missing = comparableLines(shownOnPage).filter((line) => line && !printed.includes(line));
    assert.deepEqual(missing, [], `The page shows lines that the command did not print. It printed:\n${output}`);
}

interface ReaderOptions {
    /** Changes each block of the program before it is saved. */
    editProgram?: (code: string) => string;
    /** Runs after each block of commands. */
    afterCommands?: (commands: string) => unknown;
}

/** A reader at a terminal outside the cluster, with an empty home folder and no Pulumi login. */
class Reader {
    private readonly home = temporaryFolder();
    // The sandbox reaches no npm registry, so the reader skips `npm install`, and the project finds the checkout's
    // packages in its parent folders. package.test.ts covers installing the tarball.
    private readonly startFolder = copyProject(temporaryFolder());

    constructor() {
        [PLANE_NAMESPACE, APP_NAMESPACE].forEach(removeNamespaceOnCleanup);
    }

    /** Does what one step of the page says, and checks that each command prints what the page shows below it. */
    async follow(step: number, { editProgram = (code) => code, afterCommands }: ReaderOptions) {
        let output: string | undefined;
        for (const { language, code } of blocksOfStep(step)) {
            if (language === "ts") {
                appendFileSync(join(this.startFolder, "hello-karmada/index.ts"), editProgram(code));
            } else if (language === "sh") {
                output = code.includes("npm install") ? undefined : await this.type(code);
                await afterCommands?.(code);
            } else if (language === "text" && output !== undefined) {
                assertPrinted(output, code);
            }
        }
    }

    /** If the test fails halfway, this removes the member's ClusterRoleBindings, which no namespace takes with it. */
    destroyOnCleanup(): void {
        const state = join(this.home, ".pulumi/stacks/hello-karmada/dev.json");
        onCleanup(
            () => existsSync(state) && this.type("pulumi state unprotect --all --yes\npulumi destroy --skip-preview"),
        );
    }

    /** Runs commands with the variables and the working directory that the previous commands left. */
    private async type(commands: string): Promise<string> {
        const script = [
            "exec 2>&1",
            "unset PULUMI_BACKEND_URL PULUMI_CONFIG_PASSPHRASE PULUMI_HOME",
            `cd '${this.startFolder}'`,
            'if [ -e ~/variables ]; then source ~/variables; cd "$PWD"; fi',
            // `--local` would use the home folder of the machine's account, whatever HOME says.
            commands
                .replace("/path/to/kubeconfig", host.kubeconfigFile)
                .replace("login --local", 'login "file://$HOME"'),
            "export -p >~/variables",
        ];
        const env = { HOME: this.home, PULUMI_SKIP_CONFIRMATIONS: "true", PULUMI_NODEJS_TRANSPILE_ONLY: "true" };
        const output = await run(["bash", "-ec", script.join("\n")], { env, outside: true });
        if (process.env.E2E_VERBOSE) console.log(`$ ${commands}${output}`);
        return output;
    }
}

/** Lists what the `KarmadaMember` has created in the member. */
function memberObjects(): Promise<any[]> {
    const kinds = "secrets,serviceaccounts,clusterroles,clusterrolebindings";
    return host.in("karmada-cluster").list(kinds, "--selector=app.kubernetes.io/instance=member1");
}

async function assertPodsRunInMember(): Promise<void> {
    const app = host.in(APP_NAMESPACE);
    assert.equal((await app.get("deployment", "web")).metadata.labels["karmada.io/managed"], "true");
    assert.deepEqual(
        (await app.list("pods")).map(({ status }) => status.phase),
        ["Running", "Running"],
    );
    assert.notDeepEqual(await memberObjects(), []);
}

function assertNothingIsLeft(): Promise<void> {
    return eventually(async () => {
        const left = [
            ...(await host.in(PLANE_NAMESPACE).list("all,secrets,persistentvolumeclaims")),
            ...(await host.list("namespaces", `--field-selector=metadata.name=${APP_NAMESPACE}`)),
            ...(await memberObjects()),
        ];
        assert.deepEqual(
            left.map(({ kind, metadata }) => `${kind} ${metadata.name}`),
            [],
        );
    });
}

async function followPage(options: ReaderOptions = {}): Promise<void> {
    const reader = new Reader();
    for (const step of [1, 2]) await reader.follow(step, options);
    reader.destroyOnCleanup();
    for (const step of [3, 4]) await reader.follow(step, options);
    await assertPodsRunInMember();
    // The check runs after each block, because deleting the namespace would hide what `pulumi destroy` left in it.
    await reader.follow(5, { ...options, afterCommands: assertNothingIsLeft });
}

/** Runs the page's `kubectl port-forward` until the test ends. It ends kubectl once, and resolves when it listens again. */
async function forwardPort(): Promise<void> {
    const command = ["bash", "-c", codeInManual(PAGE, NO_LOAD_BALANCER, "sh")];
    const forwarder = spawn("outside", command, { stdio: ["ignore", "pipe", "ignore"], detached: true });
    onCleanup(() => process.kill(-forwarder.pid!));
    let printed = "";
    forwarder.stdout.on("data", (text) => (printed += text));
    const untilListening = () => eventually(() => assertPrinted(printed, codeInManual(PAGE, NO_LOAD_BALANCER, "text")));
    await untilListening();
    await run(["pkill", "--parent", String(forwarder.pid), "kubectl"]);
    printed = "";
    await untilListening();
}

describe("the getting-started page", () => {
    it("leads to pods that run in the member, prints what it shows, and leaves nothing behind", () => followPage());

    it("does so through a forwarded port too, on a cluster with no load balancer", async () => {
        const [removed, added] = codeInManual(PAGE, NO_LOAD_BALANCER, "diff")
            .split("\n")
            .map((line) => line.slice(1));
        let forwarding: Promise<void> | undefined;
        await followPage({
            editProgram: (code) => {
                const edited = code.replace(removed, added);
                assert.doesNotMatch(edited, /LoadBalancer/);
                return edited;
            },
            afterCommands: (commands) => commands.includes("pulumi up") && (forwarding ??= forwardPort()),
        });
    });
});
