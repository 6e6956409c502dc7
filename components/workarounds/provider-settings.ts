// The SDK gives a provider an Output for each of its arguments, although its type does not declare them. In a preview, an
// argument that was left out counts as unknown too, and `apply` would never run. Only the Output's promise tells the two
// apart: it gives undefined for the one, and Pulumi's marker for unknown values for the other.
//
// Upstream: no issue is known. A provider that could list objects for a program would end this, and most of `cluster/`.
import type * as pulumi from "@pulumi/pulumi";
import { NoAnswerError } from "../cluster/http";

/** The value of one argument of a provider. */
export function settingOf(provider: pulumi.ProviderResource, key: string): Promise<unknown> {
    const outputs = provider as unknown as Record<
        string,
        { promise?(withUnknowns: true): Promise<unknown> } | undefined
    >;
    const value = outputs[key]?.promise?.(true);
    if (!value) throw new NoAnswerError(`this version of Pulumi's SDK does not show the provider's setting "${key}"`);
    return value;
}
