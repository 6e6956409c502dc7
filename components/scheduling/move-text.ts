// Puts moves into the lines of a forecast. What is alike is said once, and removals come first.
import { objectOf } from "../client/bindings";
import { hasPods, PlannedBinding } from "./filters";
import { inWords, listedNameOf } from "./messages";
import { lossesIn, Move } from "./moves";
import { NO_SHARE, Presence, Share } from "./shares";

const MOST_LINES = 30;
const MOST_CHANGES_IN_A_LINE = 6;
const MOST_NAMES = 4;
/** A reviewer must see more of the names if something is removed. */
const MOST_NAMES_IN_A_REMOVAL = 12;

/** Something that happens to one member, or to one object. */
export interface Entry {
    name: string;
    text: string;
    removes: boolean;
}

/** The text is empty if nothing changes. */
function describeShare(binding: PlannedBinding, was: Share, will: Share): string {
    const count = ({ least, most }: Share): string => (least === most ? `${most}` : `${least}..${most}`);
    const isCounted = hasPods(binding) || was.most > 0;
    const [from, to] = isCounted ? [`${count(was)} -> `, count(will)] : ["-> ", "kept"];
    const removed = binding.spec.preserveResourcesOnDeletion ? "left running unmanaged" : "removed";
    if (was.presence === Presence.Gone) {
        const news = will.presence === Presence.Maybe ? "(may be new)" : "(new)";
        return isCounted ? `${from}${to} ${news}` : news;
    }
    if (will.presence === Presence.Gone) return `${from}${removed}`;
    if (will.presence === Presence.Maybe) return `${from}${to} or ${removed}`;
    if (will.presence < was.presence) return `${from}${to}, but may be ${removed} when next scheduled`;
    return count(was) === count(will) ? "" : `${from}${to}`;
}

/** Joins the entries that have the same text. Past `most` of those, it only counts the entries, which it calls `things`. */
function grouped(entries: Entry[], separator: string, most: number, things: string): string[] {
    const sorted = [...entries].sort((a, b) => Number(b.removes) - Number(a.removes) || a.name.localeCompare(b.name));
    const groups = new Map<string, Entry[]>();
    for (const entry of sorted) groups.set(entry.text, [...(groups.get(entry.text) ?? []), entry]);
    const shown = [...groups].slice(0, most).map(([text, alike]) => {
        const names = alike.map(({ name }) => name);
        return `${inWords(names, ", ", alike[0].removes ? MOST_NAMES_IN_A_REMOVAL : MOST_NAMES)}${separator}${text}`;
    });
    const rest = [...groups.values()].slice(most).flat();
    const removals = rest.filter(({ removes }) => removes).length;
    return rest.length > 0 ? [...shown, `and ${rest.length} more ${things}, ${removals} with a removal`] : shown;
}

/** What happens to one object in all members. The text is empty if nothing moves. */
export function describeMove(move: Move): Entry {
    const { binding, before, after } = move;
    const losses = lossesIn(move, Presence.Sure);
    const members = [...new Set([...before.keys(), ...after.keys()])].map((name) => ({
        name,
        text: describeShare(binding, before.get(name) ?? NO_SHARE, after.get(name) ?? NO_SHARE),
        removes: losses.includes(name),
    }));
    const changes = members.filter(({ text }) => text);
    const assumed = binding.change?.assumesReplicas ? [`if it has ${binding.spec.replicas ?? 0} replicas`] : [];
    const doubts = [...move.doubts, ...assumed];
    const parts = grouped(changes, " ", MOST_CHANGES_IN_A_LINE, "members");
    if (parts.length > 0 && doubts.length > 0) parts.push(`[${doubts.join("; ")}]`);
    return { name: listedNameOf(objectOf(binding)), text: parts.join("   "), removes: losses.length > 0 };
}

export const forecastLines = (objects: Entry[]): string[] => grouped(objects, "   ", MOST_LINES, "objects");
