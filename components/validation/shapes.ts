import type * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { suggest } from "./spelling";

export type Schema<T> = z.ZodType<T, unknown>;

/** One schema for each field of an interface. The compiler refuses a missing, extra or mistyped one. */
export type Shape<T> = { [K in keyof Required<T>]: Schema<Required<T>[K]> };

type RequiredKeys<T> = { [K in keyof T]-?: undefined extends T[K] ? never : K }[keyof T];

/** The most entries that a list or a map may have, unless its schema sets another limit. */
const MOST_ENTRIES = 256;

/** A placeholder in the parsed arguments for an Output or a promise, with the schema that will check its value. */
export class Deferred {
    constructor(
        readonly value: pulumi.Output<unknown> | Promise<unknown>,
        readonly schema: Schema<unknown>,
    ) {}
}

const NOT_PLAIN = "must be a plain value, so that a preview can check it. Give it without an Output.";
const tooMany = (most: number): string => `has more than ${most} entries. Remove or merge some.`;

const blocks = new WeakSet<Schema<unknown>>();
const secrets = new WeakSet<Schema<unknown>>();

/** A schema that refuses Outputs, so that a preview can check the value. `read` validates and normalizes it. */
export function plain<T>(read: (raw: unknown, context: z.RefinementCtx) => T): Schema<T> {
    return z
        .unknown()
        .transform((raw, context) => (isPending(raw) ? reject(context, raw, NOT_PLAIN) : read(raw, context)));
}

export function reject(context: z.RefinementCtx, value: unknown, message: string, path: PropertyKey[] = []): never {
    context.addIssue({ code: "custom", message, path, params: { value } });
    return z.NEVER;
}

/** Lets a schema also accept an Output or a promise, whose value is checked as soon as it is known. */
export function input<T>(schema: Schema<T>): Schema<pulumi.Input<T>> {
    const either = z.unknown().transform((raw, context) => {
        // parse.ts turns each Deferred into an Output before anything else sees it.
        return (isPending(raw) ? new Deferred(raw, schema) : nested(schema, raw, context)) as pulumi.Input<T>;
    });
    if (secrets.has(schema)) secrets.add(either);
    return either;
}

/** Keeps the value out of error messages. */
export function secret<T>(schema: Schema<T>): Schema<T> {
    const hidden = z.unknown().transform((raw, context) => {
        const result = schema.safeParse(raw);
        result.error?.issues.forEach((issue) => reject(context, undefined, issue.message, issue.path));
        return result.data as T;
    });
    secrets.add(hidden);
    return hidden;
}

/** A schema for an object with the given fields only. Null or "", which an empty YAML block yields, is read as `{}`. */
export function block<T>(shape: Shape<T>, required: RequiredKeys<T>[] = []): Schema<T> {
    const fields: Record<string, Schema<unknown>> = shape;
    const schema = plain((raw, context) => {
        const given = raw === "" ? {} : (raw ?? {});
        if (!isRecord(given)) {
            const shown = Object.values(fields).some((field) => secrets.has(field)) ? undefined : raw;
            const advice =
                typeof raw === "boolean" && "enabled" in fields
                    ? `Write { enabled: ${raw} }.`
                    : `Its fields are: ${Object.keys(fields).join(", ")}.`;
            return reject(context, shown, `must be an object. ${advice}`);
        }
        if (Object.keys(given).length > MOST_ENTRIES) return reject(context, undefined, tooMany(MOST_ENTRIES));
        const parsed: Record<string, unknown> = {};
        for (const [key, value] of Object.entries(given)) {
            if (value === undefined) continue;
            if (!Object.hasOwn(fields, key)) {
                // The value stays out of the message: it may be a secret under a misspelt key.
                reject(context, undefined, `is not an argument. ${adviceFor(key, Object.keys(fields))}`, [key]);
            } else if (value !== null || blocks.has(fields[key])) {
                parsed[key] = nested(fields[key], value, context, [key]);
            }
        }
        for (const key of required) {
            if (!(key in parsed)) reject(context, undefined, "is required here. Give it a value.", [key]);
        }
        return parsed as T;
    });
    blocks.add(schema);
    return schema;
}

/** The advice for a user who gave an unknown field. */
function adviceFor(field: string, known: string[]): string {
    const skipsVerification = /insecure|skip.*verif|tls.?verif|verify.?(tls|ssl)/i.test(field);
    return skipsVerification && known.includes("caCertificate")
        ? "The package always checks a server's certificate, because an impostor could otherwise take the credentials and data. Give the server's CA as caCertificate, and use a name or address that its certificate lists."
        : suggest(field, known);
}

export function list<T>(item: Schema<T>, most = MOST_ENTRIES): Schema<T[]> {
    return plain((raw, context) => {
        if (!Array.isArray(raw)) return reject(context, raw, "must be a list. Put it in brackets.");
        if (raw.length > most) return reject(context, raw, tooMany(most));
        return Array.from(raw, (entry, index) => nested(item, entry, context, [index]));
    });
}

export function map<T>(key: Schema<string>, value: Schema<T>): Schema<Record<string, T>> {
    return plain((raw, context) => {
        if (!isRecord(raw)) return reject(context, raw, "must be a map. Write it as { key: value }.");
        const entries = Object.entries(raw).filter(([, entry]) => entry !== undefined);
        if (entries.length > MOST_ENTRIES) return reject(context, raw, tooMany(MOST_ENTRIES));
        return Object.fromEntries(
            entries.map(([name, entry]) => [nested(key, name, context, [name]), nested(value, entry, context, [name])]),
        );
    });
}

/** Parses a value inside another, and reports its problems under `path`. */
export function nested<T>(schema: Schema<T>, raw: unknown, context: z.RefinementCtx, path: PropertyKey[] = []): T {
    const result = schema.safeParse(raw);
    result.error?.issues.forEach((issue) => reject(context, valueOf(issue), issue.message, [...path, ...issue.path]));
    return result.data as T;
}

export function valueOf(issue: z.core.$ZodIssue): unknown {
    return issue.code === "custom" ? issue.params?.value : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !isPending(value);
}
