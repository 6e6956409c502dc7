import { scalarAs } from "../validation/scalars";
import { HIGHEST_PORT } from "./addresses";

/** Reads `"443"` or `"1024-29999"`. */
function readRange(text: string): { first: number; last: number } {
    const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(text) ?? [];
    return { first: Number(first), last: Number(last) };
}

export const portRange = scalarAs(
    `is not a port or a range of ports. Write "443" or "1024-29999", lowest first, within 1-${HIGHEST_PORT}.`,
    (text) => {
        const { first, last } = readRange(text);
        if (!(first >= 1 && first <= last && last <= HIGHEST_PORT)) return undefined;
        return first === last ? `${first}` : `${first}-${last}`;
    },
);

/** Whether the ranges together contain every wanted port. It compares bounds, so a wide range costs no more time. */
export function covers(ranges: string[], wanted: string | number): boolean {
    const { first, last } = readRange(String(wanted));
    let next = first;
    for (const range of ranges.map(readRange).sort((a, b) => a.first - b.first)) {
        if (range.first <= next) next = Math.max(next, range.last + 1);
    }
    return next > last;
}
