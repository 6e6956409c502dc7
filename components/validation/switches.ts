import type { Problem } from "./problems";

/** For an option that is on when its block is given, unless that says otherwise. */
export const isOn = (block: { enabled?: boolean } | undefined): boolean =>
    block !== undefined && block.enabled !== false;

/** For a block that says `enabled: false` and yet sets fields, which would be ignored. */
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
