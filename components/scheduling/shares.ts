// The vocabulary of a forecast: what each member will have of one object, and how sure that is.

/** How sure it is that a member has an object. A higher number is surer. */
export const Presence = {
    Gone: 0,
    Maybe: 1,
    /** The member keeps the object for now, and may lose it when the scheduler next places it. */
    UntilRescheduled: 2,
    Sure: 3,
} as const;
export type Presence = (typeof Presence)[keyof typeof Presence];

/** What one member has of an object. `least` and `most` are the bounds of its replicas. */
export interface Share {
    presence: Presence;
    least: number;
    most: number;
}

/** By the members' names. A member that surely lacks the object has no entry. */
export type Shares = Map<string, Share>;

export const NO_SHARE: Share = { presence: Presence.Gone, least: 0, most: 0 };

export const exactly = (replicas = 0): Share => ({ presence: Presence.Sure, least: replicas, most: replicas });

export const sharesOf = (members: { name: string; replicas?: number }[] = []): Shares =>
    new Map(members.map(({ name, replicas }) => [name, exactly(replicas)]));

export const isExact = (shares: Shares): boolean =>
    [...shares.values()].every(({ presence, least, most }) => presence !== Presence.Maybe && least === most);

/** The shares that hold whichever of several outcomes comes true. */
export function anyOf(outcomes: Shares[]): Shares {
    const names = new Set(outcomes.flatMap((shares) => [...shares.keys()]));
    const merge = (all: Share[]): Share => ({
        presence: all.every(({ presence }) => presence === Presence.Sure) ? Presence.Sure : Presence.Maybe,
        least: Math.min(...all.map(({ least }) => least)),
        most: Math.max(...all.map(({ most }) => most)),
    });
    return new Map([...names].map((name) => [name, merge(outcomes.map((shares) => shares.get(name) ?? NO_SHARE))]));
}

/** Why a forecast is not exact, in the words that a preview prints. */
export const Doubt = {
    ByRoom: "decided by free room",
    NeedsRoom: "if there is room",
    Tie: "Karmada breaks a tie",
    ByOtherWorkloads: "decided by the other workloads of its group",
    ByOtherScheduler: "decided by another scheduler",
    NeedsKind: "if the members have its kind",
    ByOrder: "if the members change first",
} as const;

/** One way in which the scheduler may place an object. */
export interface Outcome {
    shares: Shares;
    doubts: string[];
    /** Whether the scheduler may find too little room for this. It then tries the next group, or changes nothing. */
    needsRoom?: boolean;
}
