// Schemas for Kubernetes' own structures, in which any field and any entry may come from another resource.
import type * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { matching, oneOf, verbatim } from "./scalars";
import { block, Deferred, input, isRecord, map, plain, reject, Schema, Shape, valueOf } from "./shapes";

/** A rule that an object breaks. Without a field, the object as a whole is at fault. */
type Fault<T> = [field: (keyof T & string) | undefined, message: string];

interface Checks<T> {
    required?: (keyof T & string)[];
    /** The rules between its fields. They are left to the host if a field comes from another resource. */
    rules?: (known: T) => (Fault<T> | false | undefined)[];
}

/** A Kubernetes structure. The compiler refuses a `shape` that lacks a field of `T`, or has one more. */
export function kubernetesObject<T>(
    shape: Shape<pulumi.Unwrap<T>>,
    { required = [], rules }: Checks<pulumi.Unwrap<T>> = {},
): Schema<pulumi.Unwrap<T>> {
    const fields = Object.entries<Schema<unknown>>(shape).map(([name, field]) => [name, input(field.nullish())]);
    return block<pulumi.Unwrap<T>>(Object.fromEntries(fields), required as never[]).transform((parsed, context) => {
        for (const fault of rules && !holdsDeferred(parsed) ? rules(parsed) : []) {
            if (!fault) continue;
            const [field, message] = fault;
            reject(context, field && (parsed as Record<string, unknown>)[field], message, field ? [field] : []);
        }
        return parsed;
    });
}

function holdsDeferred(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    return value instanceof Deferred || Object.values(value).some(holdsDeferred);
}

/** A list in a Kubernetes structure. Only the host limits its length. */
export const listOf = <T>(item: Schema<T>): Schema<T[]> =>
    z.array(input(item) as Schema<T>, "must be a list. Put it in brackets.");

export const mapOf = <T>(key: Schema<string>, value: Schema<T>): Schema<Record<string, T>> =>
    map(key, input(value) as Schema<T>);

/** A map in which the schema of each value depends on its key. */
export function mapByKey<T>(key: Schema<string>, valueFor: (key: string) => Schema<T>): Schema<Record<string, T>> {
    return plain((raw, context) => {
        if (!isRecord(raw)) return reject(context, raw, "must be a map. Write it as { key: value }.");
        const entries = Object.entries(raw).flatMap(([name, value]) => {
            const { data = {}, error } = map(key, valueFor(name)).safeParse({ [name]: value });
            error?.issues.forEach((issue) => reject(context, valueOf(issue), issue.message, issue.path));
            return Object.entries(data);
        });
        return Object.fromEntries(entries);
    });
}

/** Adds a rule to a schema. `complaint` gives the message for a value that breaks it. */
export const withRule = <T>(schema: Schema<T>, complaint: (value: T) => string | false | undefined): Schema<T> =>
    schema.transform((value, context) => {
        const message = complaint(value);
        return message ? reject(context, value, message) : value;
    });

/** For a field in which Kubernetes reads empty text as "not set". */
export const orEmpty = <T>(schema: Schema<T>): Schema<T> =>
    z.preprocess((raw) => (raw === "" ? undefined : raw), schema.optional()) as Schema<T>;

export const choice = (...words: string[]): Schema<string> => oneOf(Object.fromEntries(words.entries()));

export const nonEmpty = withRule(verbatim, (text) => text === "" && "is empty. Give it a value.");

export const notEmptyList = <T>(item: Schema<T>): Schema<T[]> =>
    withRule(listOf(item), (entries) => entries.length === 0 && "is empty. Give at least one entry.");

/** The name of a Secret, a node or the like. Unlike in DNS, only the whole name has a longest length. */
export const referencedName = matching(
    /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/,
    "is not a Kubernetes name. Use at most 253 lower-case letters, digits, inner hyphens and dots.",
);

export const relativePath = withRule(
    nonEmpty,
    (path) => /^\/|(^|\/)\.\.(\/|$)/.test(path) && 'must be a relative path without "..". Write it as "folder/file".',
);

/** The first value that a list holds twice. */
export const firstRepeated = <T>(values: T[]): T | undefined =>
    values.find((value, index) => values.indexOf(value) < index);

/** The fault of an object that must have exactly one field, if it has none or several. */
export function needsOneField<T extends object>(known: T, example: string): Fault<T> | false {
    const given = Object.keys(known);
    if (given.length === 0) return [undefined, `is empty. Give it one source, such as ${example}.`];
    return given.length > 1 && [undefined, `has several sources: ${given.join(", ")}. Keep one.`];
}
