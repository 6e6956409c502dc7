// The package's one model of Karmada's scheduler. It is pure: it is given the Clusters and the bindings.
import type { Affinity } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { divideByFixedWeights, divideByRoom } from "./division";
import {
    groupsToTry,
    hasPods,
    PlacedObject,
    PlannedBinding,
    SchedulerRules,
    selects,
    servesKind,
    strategyOf,
    whyNotFit,
} from "./filters";
import { anyOf, Doubt, isExact, Outcome, Presence, Share, Shares, sharesOf } from "./shares";
import { choose, isTooFew } from "./spread";
import { hasNewPlacement, replicasIn } from "./triggers";

/** A plane's Clusters and bindings, as they are or as a change would leave them. */
export interface Fleet {
    clusters: Cluster[];
    bindings: PlannedBinding[];
    rules: SchedulerRules;
}

/** What the scheduler will do with one object when it next places it. */
export interface Forecast extends Outcome {
    /** The members among which the scheduler will choose. If there are none, it deletes the object everywhere. */
    candidates: Cluster[];
}

export const keyOf = ({ namespace = "", name }: { namespace?: string; name: string }): string => `${namespace}/${name}`;

/** Forecasts an object's own placement. A member whose share of the replicas falls to zero keeps the object. */
export function forecast(object: PlacedObject, { clusters, rules }: Omit<Fleet, "bindings">): Forecast {
    const groups = groupsToTry(object).map((affinities) => ({
        affinities,
        members: clusters.filter((cluster) => !whyNotFit(object, affinities, cluster, rules)),
    }));
    const usable = groups.filter(({ members }) => members.length > 0 && !isTooFew(object.placement, members));
    const outcomes: Outcome[] = [];
    for (const { affinities, members } of usable) {
        outcomes.push(placeIn(object, affinities, members, rules));
        if (!outcomes.at(-1)?.needsRoom) break;
    }
    // If no group works, the scheduler deletes the object when the first has no member, and otherwise changes nothing.
    const needsRoom = outcomes.every((each) => each.needsRoom);
    if (needsRoom && groups[0].members.length === 0) outcomes.push({ shares: new Map(), doubts: [] });
    if (outcomes.length === 0) outcomes.push({ shares: sharesOf(object.binding?.spec.clusters), doubts: [] });

    const doubts = new Set(outcomes.flatMap((each) => each.doubts));
    if (outcomes.length > 1) doubts.add(Doubt.ByRoom);
    if (outcomes[0].needsRoom && !doubts.has(Doubt.ByRoom)) doubts.add(Doubt.NeedsRoom);
    return {
        candidates: (usable[0] ?? groups[0]).members,
        shares: anyOf(outcomes.map(({ shares }) => shares)),
        doubts: [...doubts],
    };
}

function placeIn(object: PlacedObject, [main]: Affinity[], members: Cluster[], rules: SchedulerRules): Outcome {
    const { placement, binding } = object;
    const { replicas = 0, schedulerName = "default-scheduler", clusters: current = [] } = binding?.spec ?? {};
    const strategy = hasPods(binding) ? strategyOf(placement) : "Duplicated";
    const overflows = members.some((member) => !selects(main, member, rules));
    const rangesIn = (sure: Cluster[], maybe: Cluster[], doubt: string = Doubt.ByRoom): Outcome => {
        const least = strategy === "Duplicated" ? replicas : 0;
        const shares: Shares = new Map<string, Share>([
            ...sure.map(({ metadata }) => [metadata.name, { presence: Presence.Sure, least, most: replicas }] as const),
            ...maybe.map(
                ({ metadata }) => [metadata.name, { presence: Presence.Maybe, least, most: replicas }] as const,
            ),
        ]);
        return { shares, doubts: isExact(shares) ? [] : [doubt], needsRoom: strategy === "ByRoom" && replicas > 0 };
    };
    const place = (): Outcome => {
        if (schedulerName !== "default-scheduler") return rangesIn([], members, Doubt.ByOtherScheduler);
        if (placement.workloadAffinity && hasPods(binding)) return rangesIn([], members, Doubt.ByOtherWorkloads);
        if (strategy === "Fixed") return divideByFixedWeights(object, members, rules);
        const { sure, maybe } = choose(object, members, overflows);
        if (strategy === "Duplicated") return rangesIn(sure, maybe);

        // The scheduler sees a new placement and a new number of replicas one after the other, in either order.
        const takesTwoSteps = current.length > 0 && replicasIn(current) !== replicas && hasNewPlacement(object);
        const kept = current.filter(({ name }) => sure.some(({ metadata }) => metadata.name === name));
        // It swaps a chosen member for one with more room, if the chosen ones cannot take all the replicas.
        if (sure.length < members.length && (takesTwoSteps || replicasIn(kept) < replicas))
            return rangesIn([], members);
        return overflows || takesTwoSteps || maybe.length > 0 ? rangesIn(sure, maybe) : divideByRoom(object, sure);
    };
    const outcome = place();
    const lacksKind = binding && current.length === 0 && members.some((member) => !servesKind(member, binding));
    return lacksKind ? { ...outcome, doubts: [...outcome.doubts, Doubt.NeedsKind] } : outcome;
}
