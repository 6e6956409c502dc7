// Pulumi hands a program the number 7 for both `7` and `007`. The root program can tell them apart in its stack's file.
import { existsSync, readFileSync } from "node:fs";
import * as pulumi from "@pulumi/pulumi";
import { parse, parseDocument } from "yaml";
import { z } from "zod";
import { controlPlaneSchema } from "../arguments/control-plane";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";
import { QUOTE_IT, unquotedValues, valueAt } from "../validation/unquoted";

/** The key `controlPlane` in `Pulumi.<stack>.yaml`, with every value as the text that was typed. */
export function typedControlPlane(): unknown {
    // The root program runs in the project's folder. Older language hosts do not tell the SDK that folder's path.
    const file = `Pulumi.${pulumi.getStack()}.yaml`;
    if (!existsSync(file)) return undefined;
    const config = parseDocument(readFileSync(file, "utf8"), { schema: "failsafe", merge: true }).toJS()?.config;
    return config?.[`${pulumi.getProject()}:controlPlane`] ?? config?.controlPlane;
}

/** Refuses each text argument, and each key of a map, that reached the program in another spelling than was typed. */
export function respellingProblems(args: unknown, typed: unknown): Problem[] {
    const values = unquotedValues(controlPlaneSchema, args).flatMap(({ path, value }) =>
        value === undefined ? [] : respellingProblem(path, valueAt(typed, path), String(value)),
    );
    return [...values, ...keyProblems(args, typed, [])];
}

function keyProblems(args: unknown, typed: unknown, path: string[]): Problem[] {
    if (!isRecord(args) || !isRecord(typed)) return [];
    return Object.keys(typed).flatMap((key) =>
        key in args
            ? keyProblems(args[key], typed[key], [...path, key])
            : Object.keys(args).flatMap((read) => respellingProblem([...path, key], key, read)),
    );
}

/** The file counts only where it explains what was read, because `--config-file` may have named another file. */
function respellingProblem(path: PropertyKey[], typed: unknown, read: string): Problem[] {
    if (typeof typed !== "string" || typed === read || !/^[-+.\w]+$/.test(typed)) return [];
    // Pulumi takes number formats from both versions of YAML.
    const explains = (["1.1", "1.2"] as const).some((version) => String(parse(typed, { version })) === read);
    return problemIf(explains, {
        path: z.core.toDotPath(path),
        value: typed,
        message: `has no quotes in the stack's file, so Pulumi reads it as ${read}. ${QUOTE_IT}`,
    });
}
