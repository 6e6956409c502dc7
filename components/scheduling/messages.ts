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

/** The warnings that name each object that a change takes out of a member. `preserves` is for a policy that is about to change. */
export function removalWarnings(path: string, removals: Removal[], preserves = false): Problem[] {
    const isKept = ({ binding }: Removal): boolean => preserves || !!binding.spec.preserveResourcesOnDeletion;
    const warning = (some: Removal[], word: string, message: (list: string) => string): Problem[] => {
        const lines = some.flatMap(({ binding, leaves, mayLeave }) => [
            ...(leaves.length > 0 ? [`${describeBinding(binding)} ${word} ${inWords(leaves, ", ")}`] : []),
            ...(mayLeave.length > 0 ? [`${describeBinding(binding)} ${word} some of ${inWords(mayLeave, ", ")}`] : []),
        ]);
        return problemIf(lines.length > 0, { path, message: message(inWords(lines)), isWarning: true });
    };
    return [
        ...warning(
            removals.filter((each) => !isKept(each)),
            "from",
            (list) => `makes Karmada remove objects from members: ${list}.`,
        ),
        ...warning(
            removals.filter(isKept),
            "in",
            (list) =>
                `leaves objects running that Karmada no longer manages, because of preserveResourcesOnDeletion: ${list}. Delete them there yourself.`,
        ),
    ];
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
