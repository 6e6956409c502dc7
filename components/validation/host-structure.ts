import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { verbatim } from "./scalars";
import { input, isRecord, list, map, nested, plain, reject, Schema } from "./shapes";

/** More levels than any of Kubernetes' structures has. It stops the copy of an object that refers to itself. */
const DEEPEST = 16;

/** Copies any JSON value, in which Outputs may stand. A field that is null is left out, as in a `block`. */
function json(levels: number): Schema<unknown> {
    const inner = z.lazy(() => json(levels - 1));
    return z.unknown().transform((raw, context) => {
        // The parser would wait for a promise, so that becomes an Output.
        if (isPending(raw)) return pulumi.output(raw);
        if (typeof raw !== "object" || raw === null) return raw;
        if (levels === 0 || pulumi.Resource.isInstance(raw))
            return reject(context, undefined, "is not plain data. Give text, a number, a list or an object of those.");
        if (Array.isArray(raw)) return nested(list(inner, 10_000), raw, context);
        const fields = Object.entries(raw).filter(([, value]) => value !== null);
        return nested(map(verbatim, inner), Object.fromEntries(fields), context);
    });
}

const anyJson = json(DEEPEST);

/**
 * One of Kubernetes' own structures, such as a Volume. The host checks it, in `workloads/dry-run.ts`, so a field that a
 * newer host accepts needs no release of this package. `read` has the fields that the package itself reads.
 */
export function hostStructure<T>(read: Record<string, Schema<unknown>> = {}): Schema<T> {
    return plain((raw, context) => {
        if (!isRecord(raw)) return reject(context, undefined, "must be an object. Write it as Kubernetes does.");
        const copy = nested(anyJson, raw, context) as Record<string, unknown> | undefined;
        for (const [field, schema] of Object.entries(read)) {
            if (copy?.[field] !== undefined) copy[field] = nested(input(schema), copy[field], context, [field]);
        }
        return copy as T;
    });
}
