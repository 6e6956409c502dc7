// Schemas for Kubernetes' own types, such as a Volume. Any field or list entry in them may be a Pulumi Output.
import type * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { matching, oneOf, verbatim } from "./scalars";
import { block, Deferred, input, isRecord, map, nested, plain, reject, Schema, Shape } from "./shapes";

/** A rule that an object breaks. If `field` is undefined, the error is reported for the whole object. */
type Fault<T> = [field: (keyof T & string) | undefined, message: string];

/** Checks that involve several fields. They are skipped if any field is an Output, and left to the API server. */
type Rules<T> = (known: T) => (Fault<T> | false | undefined)[];

/** The schema of a Kubernetes type. The compiler checks that `shape` has exactly the fields of `T`. */
export function kubernetesObject<T>(
    shape: Shape<pulumi.Unwrap<T>>,
    required: (keyof pulumi.Unwrap<T> & string)[] = [],
    rules?: Rules<pulumi.Unwrap<T>>,
): Schema<pulumi.Unwrap<T>> {
    const fields = Object.entries<Schema<unknown>>(shape).map(([name, field]) => [name, input(field.nullish())]);
    return block<pulumi.Unwrap<T>>(Object.fromEntries(fields), required as never[]).transform((parsed, context) => {
        for (const fault of rules && !containsDeferred(parsed) ? rules(parsed) : []) {
            if (!fault) continue;
            const [field, message] = fault;
            reject(context, field && (parsed as Record<string, unknown>)[field], message, field ? [field] : []);
        }
        return parsed;
    });
}

function containsDeferred(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    return value instanceof Deferred || Object.values(value).some(containsDeferred);
}

/** A list in a Kubernetes type. Unlike `list`, it has no limit on its length. */
export const listOf = <T>(item: Schema<T>): Schema<T[]> =>
    z.array(input(item) as Schema<T>, "must be a list. Put it in brackets.");

export const mapOf = <T>(key: Schema<string>, value: Schema<T>): Schema<Record<string, T>> =>
    map(key, input(value) as Schema<T>);

/** A map in which the schema of each value depends on its key. */
export function mapByKey<T>(key: Schema<string>, valueFor: (key: string) => Schema<T>): Schema<Record<string, T>> {
    return plain((raw, context) => {
        if (!isRecord(raw)) return reject(context, raw, "must be a map. Write it as { key: value }.");
        const parse = ([name, value]: [string, unknown]): [string, T][] =>
            Object.entries(nested(map(key, valueFor(name)), { [name]: value }, context) ?? {});
        return Object.fromEntries(Object.entries(raw).flatMap(parse));
    });
}

/** Adds a rule to a schema. `messageFor` returns an error message if the value breaks the rule. */
export const withRule = <T>(schema: Schema<T>, messageFor: (value: T) => string | false | undefined): Schema<T> =>
    schema.transform((value, context) => {
        const message = messageFor(value);
        return message ? reject(context, value, message) : value;
    });

/** For a field in which Kubernetes reads empty text as "not set". */
export const orEmpty = <T>(schema: Schema<T>): Schema<T> =>
    z.preprocess((raw) => (raw === "" ? undefined : raw), schema.optional()) as Schema<T>;

export const choice = (...words: string[]): Schema<string> => oneOf(Object.fromEntries(words.entries()));

export const nonEmpty = withRule(verbatim, (text) => text === "" && "is empty. Give it a value.");

export const notEmptyList = <T>(item: Schema<T>): Schema<T[]> =>
    withRule(listOf(item), (entries) => entries.length === 0 && "is empty. Give at least one entry.");

/** The name of another object, such as a Secret or a node. Unlike in DNS, a label may exceed 63 characters. */
export const referencedName = matching(
    /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/,
    "is not a Kubernetes name. Use at most 253 lower-case letters, digits, inner hyphens and dots.",
);

export const relativePath = withRule(
    nonEmpty,
    (path) => /^\/|(^|\/)\.\.(\/|$)/.test(path) && 'must be a relative path without "..". Write it as "folder/file".',
);

/** The first value that occurs twice in a list. */
export const firstRepeated = <T>(values: T[]): T | undefined =>
    values.find((value, index) => values.indexOf(value) < index);
