import { sha256 } from "../inputs/digest";
import { Problem, problemIf } from "../validation/problems";

/** Leaves room for the longest name of a child: a CronJob's name may have 52 characters, a Job's and a Service's 63. */
export const LONGEST_PREFIX = 40;
export const PREFIX_PATTERN = /^[a-z]([-a-z0-9]*[a-z0-9])?$/;

/** What the names of a component's children start with: the component's name, if Kubernetes accepts that. */
export function namePrefix(name: string): string {
    if (PREFIX_PATTERN.test(name)) return name;
    const words = name.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ["karmada"];
    // Without the digest, the names "A" and "a!" would give the same prefix.
    return `${words
        .join("-")
        .slice(0, LONGEST_PREFIX - 7)
        .replace(/-$/, "")}-${sha256(name).slice(0, 6)}`;
}

export const childName = ({ prefix }: { prefix: string }, role: string): string => `${prefix}-${role}`;

export function nameProblems(name: string, prefix: string): Problem[] {
    return problemIf(prefix.length > LONGEST_PREFIX, {
        path: "(name)",
        value: name,
        message: `is too long for the names of its children. Use at most ${LONGEST_PREFIX} characters, or set namePrefix.`,
        restsOn: ["namePrefix"],
    });
}
