import { randomBytes } from "node:crypto";

/** A DNS label that no other test, in this run or another, will use. */
export function uniqueName(prefix: string): string {
    return `${prefix}-${randomBytes(4).toString("hex")}`;
}
