import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./cleanup";
import { run } from "./command";
import { repository } from "./project";

/** The commit of each release whose stacks must keep working. */
export const RELEASES = { "0.1.0": "0d37fee", "0.2.0": "932c10c" };

/**
 * Builds an earlier release from git history, and returns its exports. It uses the checkout's dependencies, which have
 * undici only because release 0.2.0 needs it.
 */
export async function buildRelease(version: keyof typeof RELEASES): Promise<typeof import("../../../index")> {
    const folder = temporaryFolder();
    const archive = join(folder, "source.tar");
    await run(["git", "-C", repository, "archive", `--output=${archive}`, RELEASES[version]]);
    await run(["tar", "-C", folder, "-xf", archive]);
    symlinkSync(join(repository, "node_modules"), join(folder, "node_modules"));
    execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder });
    return import(join(folder, "dist/index.js"));
}
