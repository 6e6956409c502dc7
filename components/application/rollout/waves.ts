import type { Affinity } from "../../client/bindings";
import { selects } from "../../scheduling/filters";
import type { Fleet } from "../../scheduling/forecast";
import { inWords } from "../../scheduling/messages";
import type { Problem } from "../../validation/problems";

/** The names of the members in each wave, and then of those that no wave selects. It has only those of `members`. */
export function sortIntoWaves(
    waves: Affinity[],
    members: Iterable<string>,
    fleet: Omit<Fleet, "bindings">,
): string[][] {
    const names = new Set(members);
    const sorted: string[][] = [...waves.map(() => []), []];
    for (const cluster of fleet.clusters.filter(({ metadata }) => names.has(metadata.name))) {
        const index = waves.findIndex((wave) => selects(wave, cluster, fleet.rules));
        sorted.at(index)?.push(cluster.metadata.name);
    }
    return sorted.map((wave) => wave.sort());
}

export const withoutEmpty = (waves: string[][]): string[][] => waves.filter((members) => members.length > 0);

export const describeMembers = (members: string[]): string => inWords(members, ", ", 10);

/** A misspelt label would otherwise send the change to every member at once. `sorted` is the result of `sortIntoWaves`. */
export function emptyWaveProblems(sorted: string[][]): Problem[] {
    const empty = sorted.slice(0, -1).flatMap((members, index) => (members.length === 0 ? index : []));
    const all = describeMembers(sorted.flat());
    if (empty.length === sorted.length - 1) {
        const message = `selects none of the application's members (${all}), so all would get the change at once. Correct the waves, or the members' labels.`;
        return [{ path: "rollout.waves", message }];
    }
    const message = `selects none of the application's members (${all}) that an earlier wave does not, so it is skipped.`;
    return empty.map((index) => ({ path: `rollout.waves[${index}]`, message, isWarning: true }));
}
