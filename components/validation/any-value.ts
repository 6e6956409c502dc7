import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { isRecord, reject, Schema } from "./shapes";

/** Any JSON value, which may hold Outputs. Whoever receives it checks it. */
export const anyValue: Schema<unknown> = z.unknown();

/** A map of any JSON values, or an Output of one. */
export const anyMap: Schema<pulumi.Input<Record<string, unknown>>> = z
    .unknown()
    .transform((raw, context) =>
        isPending(raw) || isRecord(raw)
            ? (raw as pulumi.Input<Record<string, unknown>>)
            : reject(context, undefined, "must be a map. Write it as { key: value }."),
    );
