// YAML reads some unquoted text as another type, and Pulumi hands a program only the result. docs/configuration.md
// lists what each spelling becomes.
import { z } from "zod";
import type { Problem } from "./problems";
import { isRecord, Schema, valueOf } from "./shapes";

/** The form in which Pulumi's config passes on an unquoted date or time: `2030-01-31 12:00:00 +0000 UTC`. */
export const CONFIG_TIME = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) ([-+]\d{4}) (?:[A-Z]{3,5}|[-+]\d{2,4})$/;

export const QUOTE_IT = "Put it in quotes in YAML, or add `--type string` to `pulumi config set --path`.";

/**
 * Whether a value can be used as text. YAML drops a fraction's trailing zeros and a very long number's last digits.
 * Integers and booleans are accepted, because `pulumi config set --path` itself produces them from `42` and `true`.
 */
export function keepsItsText(raw: unknown): boolean {
    return typeof raw === "string" ? !CONFIG_TIME.test(raw) : typeof raw === "boolean" || Number.isSafeInteger(raw);
}

/** The error message for a text argument that YAML read as another type. */
export function quotingProblem(raw: unknown): string {
    return `was read as ${kindOf(raw)}, and not as the text that was typed. ${QUOTE_IT}`;
}

function kindOf(raw: unknown): string {
    if (raw === null || raw === undefined) return "null";
    if (typeof raw === "string" || raw instanceof Date) return "a date";
    if (typeof raw === "object") return Array.isArray(raw) ? "a list" : "a map";
    return `a ${typeof raw}`;
}

/** An integer or a boolean that was given for a text argument. */
export interface UnquotedValue {
    path: PropertyKey[];
    /** The value, or undefined if the argument is secret. */
    value: unknown;
}

/** Finds unquoted text by parsing with NaN for every number and boolean. Only a text schema then asks for quotes. */
export function unquotedValues(schema: Schema<unknown>, raw: unknown): UnquotedValue[] {
    const issues = schema.safeParse(withNaN(raw)).error?.issues ?? [];
    return issues
        .filter(({ message }) => message.endsWith(quotingProblem(NaN)))
        .map((issue) => ({ issue, value: valueAt(raw, issue.path) }))
        .filter(({ value }) => keepsItsText(value))
        .map(({ issue, value }) => ({ path: issue.path, value: valueOf(issue) === undefined ? undefined : value }));
}

function withNaN(value: unknown): unknown {
    if (typeof value === "number" || typeof value === "boolean") return NaN;
    if (Array.isArray(value)) return value.map(withNaN);
    // A resource that was given by mistake refers to itself, so only plain objects are copied.
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withNaN(entry)]));
}

export function valueAt(root: unknown, path: PropertyKey[]): unknown {
    return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root);
}

/** Warns of each unquoted value, because `7`, `007`, `0x7` and `7.0` look the same once YAML has parsed them. */
export function unquotedWarnings(schema: Schema<unknown>, raw: unknown): Problem[] {
    return unquotedValues(schema, raw).map(({ path, value }) => ({
        path: z.core.toDotPath(path),
        value,
        message: `has no quotes, and is used as text. YAML changes spellings such as 007, 1.0 and True, so it may not be what was typed. ${QUOTE_IT}`,
        isWarning: true,
    }));
}
