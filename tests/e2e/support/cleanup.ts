import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const pending: (() => unknown)[] = [];

/** Runs `undo` when the current test ends or, if called from a `before` hook, when its `describe` ends. */
export function onCleanup(undo: () => unknown): void {
    pending.push(undo);
}

export function cleanupDepth(): number {
    return pending.length;
}

/** Runs the cleanups that were registered since `cleanupDepth()` returned `depth`, newest first. */
export async function cleanUp(depth = 0): Promise<void> {
    const errors: unknown[] = [];
    for (const undo of pending.splice(depth).reverse()) {
        try {
            await undo();
        } catch (error) {
            errors.push(error);
        }
    }
    if (errors.length > 0) throw new AggregateError(errors, `Cleaning up failed: ${errors.join("\n")}`);
}

export function temporaryFolder(): string {
    const folder = mkdtempSync(join(tmpdir(), "karmada-pulumi-"));
    onCleanup(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
}
