import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { isPending } from "../inputs/inputs";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";

/** The pod settings that are plain values, which the rules can check before any resource exists. */
export type KnownPod = pulumi.Unwrap<PodArgs>;

/** Copies a value with every Output and promise replaced by undefined, even where the type requires a value. */
export function withoutPending(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(withoutPending);
    if (!isRecord(value)) return isPending(value) ? undefined : value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withoutPending(entry)]));
}

export const warningIf = (applies: unknown, path: string, value: unknown, message: string): Problem[] =>
    problemIf(applies, { path, value, message, isWarning: true });
