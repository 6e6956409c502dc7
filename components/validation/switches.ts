import type { Problem } from "./problems";

/** Whether an optional feature is on. It is if its block is given and does not say `enabled: false`. */
export const isOn = (block: { enabled?: boolean } | undefined): boolean =>
    block !== undefined && block.enabled !== false;

/** Reports each field that is set beside `enabled: false`, because it would be ignored. */
export function switchedOffProblems(block: { enabled?: boolean } | undefined, path: string): Problem[] {
    if (block?.enabled !== false) return [];
    return Object.entries(block)
        .filter(([field, value]) => field !== "enabled" && value !== undefined)
        .map(([field, value]) => ({
            path: `${path}.${field}`,
            value,
            message: `has no effect, because ${path}.enabled is false. Remove one of the two.`,
        }));
}
