// Schemas for the few types of Kubernetes that the package must understand, such as a label selector. Any field or list
// entry in them may be a Pulumi Output.
import type * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { oneOf } from "./scalars";
import { block, Deferred, input, list, map, reject, Schema, Shape } from "./shapes";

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

/** A list in a Kubernetes type. It may name every node or namespace of a large cluster. */
export const listOf = <T>(item: Schema<T>): Schema<T[]> => list(input(item) as Schema<T>, 10_000);

export const mapOf = <T>(key: Schema<string>, value: Schema<T>): Schema<Record<string, T>> =>
    map(key, input(value) as Schema<T>);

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

/** The first value that occurs twice in a list. */
export const firstRepeated = <T>(values: T[]): T | undefined =>
    values.find((value, index) => values.indexOf(value) < index);
