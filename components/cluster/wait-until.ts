import { setTimeout as delay } from "node:timers/promises";
import { ArgumentError, Problem } from "../validation/problems";

/** What one attempt found: the result, or why there is none. `isFinal` means that waiting cannot help. */
export type Attempt<T> = { result: T } | { problem: Problem | Problem[]; isFinal?: boolean };

export const deadlineIn = (seconds: number): number => Date.now() + seconds * 1000;

/** Repeats `attempt` until it has a result. After `deadline`, it throws the last problem as an error of `subject`. */
export async function waitUntil<T>(
    subject: string,
    deadline: number,
    attempt: () => Promise<Attempt<T>>,
    pauseMilliseconds = 500,
): Promise<T> {
    for (;;) {
        const found = await attempt();
        if ("result" in found) return found.result;
        if (found.isFinal || Date.now() >= deadline) throw new ArgumentError(subject, [found.problem].flat());
        await delay(pauseMilliseconds);
    }
}
