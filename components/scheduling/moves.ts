// What a change to members or to bindings does in the fleet. The preview prints these moves, and the checks judge them.
import { isDeepStrictEqual } from "node:util";
import type { Cluster } from "../client/clusters";
import { groupsToTry, PlacedObject, PlannedBinding, whyEvicted, whyNotFit } from "./filters";
import { Fleet, forecast, keyOf } from "./forecast";
import { Doubt, isExact, NO_SHARE, Outcome, Presence, Shares, sharesOf } from "./shares";
import { followsMembers, isTriggered, replicasIn } from "./triggers";

/** Where one object is before and after a change. That includes the members that have it as a workload's dependency. */
export interface Move {
    /** The binding as the change leaves it. */
    binding: PlannedBinding;
    before: Shares;
    after: Shares;
    doubts: string[];
}

const byKey = ({ bindings }: Fleet): Map<string, PlannedBinding> =>
    new Map(bindings.map((binding) => [keyOf(binding.metadata), binding]));

/**
 * Gives a move for each object that the change may touch. `changed` must have the same objects as `live` for the Clusters and
 * bindings that stay as they are. `isWanted` saves the work for the objects that the caller does not need.
 */
export function movesOf(
    live: Fleet,
    changed: Fleet,
    isWanted: (binding: PlannedBinding) => boolean = () => true,
): Move[] {
    const [oldBindings, newBindings] = [live, changed].map(byKey);
    const fitsDifferently = memberChangesOf(live, changed);
    const isTouched = (binding?: PlannedBinding): boolean =>
        !!binding && (binding !== oldBindings.get(keyOf(binding.metadata)) || fitsDifferently(binding));
    const outcomes = new Map<PlannedBinding, Outcome>();
    const outcomeOf = (binding: PlannedBinding): Outcome => {
        const old = oldBindings.get(keyOf(binding.metadata));
        const outcome =
            outcomes.get(binding) ??
            (isTouched(binding)
                ? reactionTo(old, binding, live, changed, fitsDifferently(binding))
                : atRest(binding, live));
        outcomes.set(binding, outcome);
        return outcome;
    };
    return changed.bindings.filter(isWanted).flatMap((binding) => {
        const users = (binding.spec.requiredBy ?? []).map((user) => newBindings.get(keyOf(user)));
        if (![binding, ...users].some(isTouched)) return [];
        const before = withUsers(oldBindings.get(keyOf(binding.metadata)), oldBindings, (each) => atRest(each, live));
        const { shares: after, doubts } = withUsers(binding, newBindings, outcomeOf);
        return { binding, before: before.shares, after, doubts };
    });
}

/** Gives the test of whether the changes to the members alter the choice that the scheduler has for an object. */
export function memberChangesOf(live: Fleet, changed: Fleet): (binding: PlannedBinding) => boolean {
    const old = new Map(live.clusters.map((cluster) => [cluster.metadata.name, cluster]));
    const changes = changed.clusters.filter((cluster) => cluster !== old.get(cluster.metadata.name));
    return (binding) => {
        const { placement } = binding.spec;
        if (!placement) return false;
        const object = { placement, binding };
        return groupsToTry(object).some((group) => {
            const roleOf = (cluster?: Cluster): unknown =>
                !!cluster &&
                !whyNotFit(object, group, cluster, live.rules) &&
                (!placement.spreadConstraints || (cluster.spec.region ?? true));
            return changes.some((cluster) => roleOf(cluster) !== roleOf(old.get(cluster.metadata.name)));
        });
    };
}

/** A dependency is also in each member that has one of the workloads that need it. */
function withUsers(
    binding: PlannedBinding | undefined,
    bindings: Map<string, PlannedBinding>,
    outcomeOf: (binding: PlannedBinding) => Outcome,
): Outcome {
    if (!binding) return { shares: new Map(), doubts: [] };
    const own = outcomeOf(binding);
    const [shares, doubts] = [new Map(own.shares), new Set(own.doubts)];
    for (const user of binding.spec.requiredBy ?? []) {
        const workload = bindings.get(keyOf(user));
        if (workload && !workload.spec.propagateDeps) continue;
        const outcome = workload ? outcomeOf(workload) : { shares: sharesOf(user.clusters), doubts: [] };
        for (const [name, { presence }] of outcome.shares) {
            if (presence <= (shares.get(name) ?? NO_SHARE).presence) continue;
            shares.set(name, { ...NO_SHARE, presence });
            if (presence === Presence.Maybe) outcome.doubts.forEach((doubt) => doubts.add(doubt));
        }
    }
    return { shares, doubts: [...doubts] };
}

/** An object that stays where it is. It notes the members that it would leave if the scheduler placed it again. */
function atRest(binding: PlannedBinding, fleet: Fleet, countsMaybe = !!binding.change): Outcome {
    const { placement, clusters } = binding.spec;
    const shares = sharesOf(clusters);
    const next = placement && forecast({ placement, binding }, fleet).shares;
    for (const [name, share] of next ? shares : []) {
        const { presence } = next?.get(name) ?? NO_SHARE;
        if (presence === Presence.Gone || (presence === Presence.Maybe && countsMaybe))
            share.presence = Presence.UntilRescheduled;
    }
    return { shares, doubts: [] };
}

function reactionTo(
    old: PlannedBinding | undefined,
    binding: PlannedBinding,
    live: Fleet,
    changed: Fleet,
    hasOtherMembers: boolean,
): Outcome {
    const { placement, replicas = 0, clusters: current = [] } = binding.spec;
    if (!placement) return atRest(binding, changed);
    const object: PlacedObject = { placement, binding };
    const next = forecast(object, changed);
    if (followsMembers(object)) {
        // The scheduler places such an object again and again, so it has made each open choice already.
        const earlier = old?.spec.placement && forecast({ placement: old.spec.placement, binding: old }, live);
        const isSettled =
            !hasOtherMembers &&
            current.length > 0 &&
            isDeepStrictEqual(earlier?.shares, next.shares) &&
            limitsIn(old?.spec.placement) === limitsIn(placement);
        return isSettled && !isExact(next.shares) ? atRest(binding, changed, false) : next;
    }
    const isEvicted = (name: string): boolean =>
        changed.clusters.some((each) => each.metadata.name === name && whyEvicted(object, each, changed.rules));
    const staying = current.filter(({ name }) => !isEvicted(name));
    const isWritten = isTriggered(object);
    if (isWritten && binding !== old && hasOtherMembers) return { ...next, doubts: [...next.doubts, Doubt.ByOrder] };
    if (isWritten || replicasIn(staying) !== replicas) return next;
    const { shares } = atRest(binding, changed, hasOtherMembers);
    return { shares: new Map([...shares].filter(([name]) => !isEvicted(name))), doubts: [] };
}

const limitsIn = (placement: PlannedBinding["spec"]["placement"]): string =>
    JSON.stringify([
        placement?.spreadConstraints?.map((each) => [
            each.spreadByField ?? "cluster",
            each.minGroups ?? 1,
            each.maxGroups,
        ]),
        placement?.workloadAffinity?.affinity,
        placement?.workloadAffinity?.antiAffinity,
    ]);

/** The members that the change takes an object from, or may. With `Presence.Sure`, also those that lose it only later. */
export const lossesIn = ({ before, after }: Move, below: Presence = Presence.UntilRescheduled): string[] =>
    [...before].flatMap(([name, was]) =>
        (after.get(name) ?? NO_SHARE).presence < Math.min(below, was.presence) ? name : [],
    );

/** Whether deleting an object of this kind in a member deletes stored data. A Namespace takes its claims with it. */
export const holdsData = ({ apiVersion, kind }: { apiVersion: string; kind: string }): boolean =>
    apiVersion === "v1" && ["PersistentVolumeClaim", "PersistentVolume", "Namespace"].includes(kind);

/** The members that lose one object. */
export interface Loss {
    binding: PlannedBinding;
    members: string[];
}

/** The moves that take an object from a member. `below` is as for `lossesIn`. */
export const lossesOf = (moves: Move[], below?: Presence): Loss[] =>
    moves
        .map((move) => ({ binding: move.binding, members: lossesIn(move, below) }))
        .filter(({ members }) => members.length > 0);

/** The claims that the change lets Karmada delete in a member, now or when it next places the objects. */
export function lostClaims(live: Fleet, changed: Fleet): Loss[] {
    const isAtRisk = ({ spec }: PlannedBinding): boolean =>
        holdsData(spec.resource) && !spec.preserveResourcesOnDeletion;
    return lossesOf(movesOf(live, changed, isAtRisk), Presence.Sure);
}
