import { closest, distance } from "fastest-levenshtein";

/** The way out of a misspelt name: the nearest right one, or else all of them. */
export function suggest(given: string, known: readonly string[]): string {
    const lowered = known.map((name) => name.toLowerCase());
    const wanted = given.toLowerCase();
    const nearest = closest(wanted, lowered);
    const isNear = nearest !== undefined && distance(wanted, nearest) <= Math.max(2, wanted.length / 3);
    return isNear ? `Did you mean "${known[lowered.indexOf(nearest)]}"?` : `Use one of: ${known.join(", ")}.`;
}
