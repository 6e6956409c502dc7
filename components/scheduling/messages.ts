import type { Binding } from "../client/bindings";
import { ArgumentError, Problem, problemIf } from "../validation/problems";
import type { Loss } from "./moves";

export function inWords(items: string[], separator = "; ", most = 20): string {
    const more = items.length > most ? [`and ${items.length - most} more`] : [];
    return [...items.slice(0, most), ...more].join(separator);
}

/** An object as a forecast and a restore's report name it, such as `shop/Deployment/web`. */
export const listedNameOf = ({ namespace, kind, name }: { namespace?: string; kind: string; name: string }): string =>
    [namespace, kind, name].filter(Boolean).join("/");

export function describeBinding({ metadata: { namespace }, spec: { resource } }: Binding): string {
    return `${resource.kind} ${namespace ? `${namespace}/` : ""}${resource.name}`;
}

export const describeLosses = (losses: Loss[]): string =>
    inWords(losses.map(({ binding, members }) => `${describeBinding(binding)} in ${inWords(members, ", ")}`));

/** With `allowClaimDeletion`, the problem is only a warning. */
export function claimProblems(path: string, claims: Loss[], isAllowed = false, otherWay = ""): Problem[] {
    const wayOut = `${otherWay} If the data may be deleted, set \`allowClaimDeletion: true\` for this one \`up\`.`;
    const message = `lets Karmada delete stored data: ${describeLosses(claims)}.${isAllowed ? "" : wayOut}`;
    return problemIf(claims.length > 0, { path, message, isWarning: isAllowed });
}

/** Refuses a change because the plane could not be read. `cause` is the error of that read. */
export function refuseUnchecked(subject: string, path: string, cause: unknown): never {
    if (!(cause instanceof ArgumentError)) throw cause;
    const message =
        "cannot be checked without reading the plane, and could make Karmada delete workloads. If this `up` is what opens the plane or grants the access, make this change in a later one.";
    throw new ArgumentError(subject, [...cause.problems, { path, message }]);
}
