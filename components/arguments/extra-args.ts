import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { textOf } from "../validation/scalars";
import { list, reject, Schema } from "../validation/shapes";

const LONGEST_ENTRY = 8192;

const NOT_PLAIN =
    "must be a plain value, so that a preview can check it. For a secret or another Output, put the value in env and write the flag as --name=$(NAME).";

function refusingOutputs<T>(schema: Schema<T>): Schema<T> {
    return z
        .unknown()
        .transform((raw, context) => (isPending(raw) ? reject(context, raw, NOT_PLAIN) : raw))
        .pipe(schema);
}

/** Accepts any text. workloads/flag-rules.ts checks the flag, because it can name the typed argument to use instead. */
const entry = z.unknown().transform((raw, context) => {
    const text = textOf(raw);
    return text && text.length <= LONGEST_ENTRY
        ? text
        : reject(context, raw, 'is not a flag. Write each as one entry in quotes, such as "--v=4".');
});

/** @internal */
export const extraArgs: Schema<string[]> = refusingOutputs(list(refusingOutputs(entry)));
