import { execFile } from "node:child_process";

export interface CommandOptions {
    input?: string;
    env?: Record<string, string>;
    /** Runs the command as a client outside the cluster, with no route to pods or cluster IPs. */
    outside?: boolean;
}

/** Runs a command and returns its standard output. If it fails, the error's message holds all that it printed. */
export function run(command: string[], { input, env, outside }: CommandOptions = {}): Promise<string> {
    const [program, ...args] = outside ? ["outside", ...command] : command;
    return new Promise((resolve, reject) => {
        const options = { env: { ...process.env, ...env }, maxBuffer: Infinity };
        const child = execFile(program, args, options, (error, stdout) =>
            error ? reject(new Error(error.message + stdout)) : resolve(stdout),
        );
        // Writing fails if the command exits without reading its input. Its exit status already reports any failure.
        child.stdin!.on("error", () => {}).end(input);
    });
}
