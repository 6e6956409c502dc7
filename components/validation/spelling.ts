import { closest, distance } from "fastest-levenshtein";

/** The advice for a misspelt name. It suggests the closest known name, or lists all of them if none is close. */
export function suggest(given: string, known: readonly string[]): string {
    const lowered = known.map((name) => name.toLowerCase());
    const wanted = given.toLowerCase();
    const nearest = closest(wanted, lowered);
    const isNear = nearest !== undefined && distance(wanted, nearest) <= Math.max(2, wanted.length / 3);
    return isNear ? `Did you mean "${known[lowered.indexOf(nearest)]}"?` : `Use one of: ${known.join(", ")}.`;
}
