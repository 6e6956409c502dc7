import { createHash } from "node:crypto";
import * as pulumi from "@pulumi/pulumi";

export const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** A short text that changes whenever the inputs do. It is secret if any of them is. */
export const digestOf = (inputs: unknown): pulumi.Output<string> =>
    pulumi.jsonStringify(inputs).apply((text) => sha256(text).slice(0, 16));
