import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";

/** Retries `attempt` until it neither throws nor returns `false`. On timeout, it throws with the last error. */
export async function eventually<T>(attempt: () => T | Promise<T>, { seconds = 120 } = {}): Promise<T> {
    const deadline = Date.now() + seconds * 1000;
    for (let pause = 200; ; pause = Math.min(pause * 1.5, 2000)) {
        try {
            const result = await attempt();
            if (result === false) throw new Error(`${attempt} returned false`);
            return result;
        } catch (cause) {
            if (Date.now() > deadline) throw new Error(`Still failing after ${seconds} s: ${cause}`, { cause });
        }
        await delay(pause);
    }
}

/** Awaits an operation that must fail early or be bounded, and asserts that it did not run into a long timeout. */
export async function withinSeconds<T>(limit: number, operation: Promise<T>): Promise<T> {
    const started = Date.now();
    const result = await operation;
    const seconds = (Date.now() - started) / 1000;
    assert.ok(seconds < limit, `The operation took ${seconds} s, and its limit is ${limit} s`);
    return result;
}
