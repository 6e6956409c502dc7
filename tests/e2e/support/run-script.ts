import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Rendered } from "../../unit/support/render";
import { temporaryFolder } from "./cleanup";
import { run } from "./command";
import { sandbox } from "./sandbox";

export interface ScriptRunner {
    /** The local folder that replaces the pod's `/plane`. */
    root: string;
    /** Writes a file below that folder. */
    write(path: string, content: string): void;
    /** Runs one container's script, and rejects with its output if it fails. `env` overrides the container's. */
    run(container: string, env?: Record<string, string>): Promise<string>;
}

/** Runs a rendered pod's scripts as local processes, with busybox and the real tools, so that no plane is needed. */
export async function prepareScripts(rendered: Rendered, component: string): Promise<ScriptRunner> {
    const pod = rendered.pod(component);
    const root = temporaryFolder();
    const local = (text: string) => text.replaceAll("/plane/", `${root}/`);
    const write = (path: string, content: string) => {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
    };
    for (const container of pod.containers) {
        for (const { mountPath } of container.volumeMounts) mkdirSync(local(mountPath), { recursive: true });
        // An optional ConfigMap marks a Job as done, so it does not exist yet when the Job first runs.
        const volumes = pod.spec.volumes.filter(({ configMap }: any) => !configMap?.optional);
        for (const [path, content] of Object.entries(rendered.filesOf({ ...pod, spec: { volumes } }, container)))
            writeFileSync(local(path), content);
    }
    await run(["/bin/busybox", "--install", "-s", join(root, "tools")]);
    const PATH = [join(root, "tools"), join(sandbox.cache, "bin"), join(sandbox.cache, "rclone/bin")].join(":");
    return {
        root,
        write,
        run(name, env = {}) {
            const { command, env: variables } = pod.containers.find((container) => container.name === name);
            const own = variables.flatMap(({ name, value }: any) => (value ? [[name, local(value)]] : []));
            // The script runs from a file, so that an error quotes its output and not its source.
            write(`${name}.sh`, local(command[2]));
            return run(["sh", join(root, `${name}.sh`)], { env: { ...Object.fromEntries(own), PATH, ...env } });
        },
    };
}
