import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { ArgumentError, Problem, refuse } from "./problems";
import { Deferred, isRecord, Schema, valueOf } from "./shapes";

type Path = PropertyKey[];

/**
 * Parses the arguments, resolves them to settings, and checks the rules that involve several of them. To report
 * every problem in one error, it sets invalid arguments aside and runs the rules on the others.
 */
export function resolveArguments<Args, Settings>(
    subject: string,
    schema: Schema<Args>,
    raw: unknown,
    resolve: (args: Args) => Settings,
    rules: (settings: Settings) => Problem[],
): Settings {
    let result = schema.safeParse(raw);
    const schemaProblems = problemsOf(result.error, []);
    const dropped: string[] = [];
    let validArgs = raw;
    while (!result.success) {
        // Dropping a required field makes its parent object invalid, so the next iteration drops the parent.
        const paths = result.error.issues.map((issue) => existingPrefix(validArgs, issue.path));
        if (paths.some((path) => path.length === 0)) throw new ArgumentError(subject, schemaProblems);
        dropped.push(...paths.map(z.core.toDotPath));
        validArgs = paths.reduce(without, validArgs);
        result = schema.safeParse(validArgs);
    }
    const settings = resolve(withOutputs(subject, result.data, []) as Args);
    const wasParsed = (path: string): boolean => !dropped.some((prefix) => `${path}.`.startsWith(`${prefix}.`));
    const ruleProblems = rules(settings).filter(({ path, restsOn = [] }) => [path, ...restsOn].every(wasParsed));
    refuse(subject, [...schemaProblems, ...ruleProblems]);
    return settings;
}

function problemsOf(error: z.ZodError | undefined, base: Path): Problem[] {
    return (error?.issues ?? []).map((issue) => ({
        path: z.core.toDotPath([...base, ...issue.path]) || "(arguments)",
        value: valueOf(issue),
        message: issue.message,
    }));
}

/** The longest prefix of a path that `value` has. It stops at a list, because dropping an entry would renumber the rest. */
function existingPrefix(value: unknown, [key, ...rest]: Path): Path {
    if (typeof key !== "string" || !isRecord(value) || value[key] === undefined) return [];
    return [key, ...existingPrefix(value[key], rest)];
}

function without(value: unknown, [key, ...rest]: Path): unknown {
    if (!isRecord(value)) return value;
    return { ...value, [key]: rest.length === 0 ? undefined : without(value[key as string], rest) };
}

function withOutputs(subject: string, value: unknown, path: Path): unknown {
    if (value instanceof Deferred) return checkWhenKnown(subject, value, path);
    if (Array.isArray(value)) return value.map((entry, index) => withOutputs(subject, entry, [...path, index]));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
        Object.entries(value).map(([key, entry]) => [key, withOutputs(subject, entry, [...path, key])]),
    );
}

function checkWhenKnown(subject: string, { value, schema }: Deferred, path: Path): pulumi.Output<unknown> {
    const output = pulumi.output(value as pulumi.Input<object>);
    return output.apply(async (known) => {
        const result = schema.safeParse(known);
        if (result.success) return result.data;
        const problems = problemsOf(result.error, path);
        const hidden = await pulumi.isSecret(output);
        throw new ArgumentError(subject, hidden ? problems.map((each) => ({ ...each, value: undefined })) : problems);
    });
}
