import type { Binding } from "../client/bindings";
import { ArgumentError, Problem, problemIf } from "../validation/problems";
import type { Forecast, LostClaim } from "./forecast";

const MOST_SHOWN = 20;

export function inWords(items: string[], separator = "; "): string {
    const more = items.length > MOST_SHOWN ? [`and ${items.length - MOST_SHOWN} more`] : [];
    return [...items.slice(0, MOST_SHOWN), ...more].join(separator);
}

export function describeBinding({ metadata: { namespace }, spec: { resource } }: Binding): string {
    return `${resource.kind} ${namespace ? `${namespace}/` : ""}${resource.name}`;
}

export type Removal = Pick<Forecast, "leaves" | "mayLeave"> & { binding: Binding };

/** The warning that names each object that a change removes from a member. */
export function removalWarnings(path: string, removals: Removal[]): Problem[] {
    const lines = removals.flatMap(({ binding, leaves, mayLeave }) => [
        ...(leaves.length > 0 ? [`${describeBinding(binding)} from ${inWords(leaves, ", ")}`] : []),
        ...(mayLeave.length > 0 ? [`${describeBinding(binding)} from some of ${inWords(mayLeave, ", ")}`] : []),
    ]);
    const message = `makes Karmada remove objects from members: ${inWords(lines)}.`;
    return problemIf(lines.length > 0, { path, message, isWarning: true });
}

/** With `allowClaimDeletion`, the problem is only a warning. */
export function claimProblems(path: string, claims: LostClaim[], isAllowed = false, otherWay = ""): Problem[] {
    const lines = claims.map(({ binding, members }) => `${describeBinding(binding)} in ${inWords(members, ", ")}`);
    const wayOut = `${otherWay} If the data may be deleted, set \`allowClaimDeletion: true\` for this one \`up\`.`;
    const message = `lets Karmada delete stored data: ${inWords(lines)}.${isAllowed ? "" : wayOut}`;
    return problemIf(lines.length > 0, { path, message, isWarning: isAllowed });
}

/** Refuses a change because the plane could not be read. `cause` is the error of that read. */
export function refuseUnchecked(subject: string, path: string, cause: unknown): never {
    if (!(cause instanceof ArgumentError)) throw cause;
    const message =
        "cannot be checked without reading the plane, and could make Karmada delete workloads. If this `up` is what opens the plane or grants the access, make this change in a later one.";
    throw new ArgumentError(subject, [...cause.problems, { path, message }]);
}
