import assert from "node:assert/strict";
import { log } from "@pulumi/pulumi";
import { resolvePlane } from "../../../components/control-plane/settings";
import { ArgumentError, Problem } from "../../../components/validation/problems";

export function refusalOf(resolve: () => unknown): ArgumentError | undefined {
    try {
        resolve();
        return undefined;
    } catch (error) {
        if (error instanceof ArgumentError) return error;
        throw error;
    }
}

export function problemsOf(args: unknown, name = "karmada"): Problem[] {
    return refusalOf(() => resolvePlane(name, args))?.problems ?? [];
}

/** The warnings that are logged while `action` runs. */
export async function warningsOf(action: () => unknown): Promise<string[]> {
    const warnings: string[] = [];
    const { warn } = log;
    Object.assign(log, { warn: async (message: string) => void warnings.push(message) });
    try {
        await action();
    } finally {
        Object.assign(log, { warn });
    }
    return warnings;
}

/** A test case of invalid arguments. They must cause exactly one problem, with this path and a matching message. */
export type Refusal = [title: string, args: unknown, path: string, message: RegExp];

export function itRefuses(cases: Refusal[], find: (args: any) => Problem[] = problemsOf): void {
    for (const [title, args, path, message] of cases) {
        it(`refuses ${title}`, () => {
            const problems = find(args);
            assert.deepEqual(
                problems.map((problem) => problem.path),
                [path],
            );
            assert.match(problems[0].message, message);
        });
    }
}
