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
