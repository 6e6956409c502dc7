import * as pulumi from "@pulumi/pulumi";

export type StringMap = pulumi.Input<Record<string, pulumi.Input<string>>>;

/** Whether a value is an Output or a promise, and so cannot be read yet. */
export function isPending(value: unknown): value is pulumi.Output<unknown> | Promise<unknown> {
    return pulumi.Output.isInstance(value) || value instanceof Promise;
}

export function holdsPending(value: unknown): boolean {
    return isPending(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsPending));
}

/** Like `apply`, but gives a plain value if no input is an Output or a promise, so validation can read it at once. */
export function derive<T, Result>(inputs: T, compute: (known: pulumi.Unwrap<T>) => Result): pulumi.Input<Result> {
    return holdsPending(inputs) ? pulumi.output(inputs).apply(compute) : compute(inputs as pulumi.Unwrap<T>);
}

/** Merges maps; later ones win. An Output in one entry does not make the other entries unknown at preview. */
export function mergeMaps(...maps: (StringMap | undefined)[]): StringMap {
    const merge = (known: unknown[]): Record<string, pulumi.Input<string>> => Object.assign({}, ...known);
    return maps.some(isPending) ? pulumi.all(maps).apply(merge) : merge(maps);
}

/** Removes the secret mark from a value that is public, although it was computed from a secret or given as one. */
export function reveal<T>(value: pulumi.Input<T>): pulumi.Output<T> {
    return pulumi.unsecret(pulumi.output(value) as pulumi.Output<T>);
}

export const sortedSet = (values: string[]): string[] => [...new Set(values)].sort();

/** An input's value, or undefined if a preview does not know it. The value loses its secret mark and its dependencies. */
export async function valueIfKnown<T>(input: pulumi.Input<T>): Promise<pulumi.Unwrap<T> | undefined> {
    let value: pulumi.Unwrap<T> | undefined;
    // `apply` never calls back for an unknown value. `isSecret` is awaited only because it resolves even then.
    await pulumi.isSecret(pulumi.output(input).apply((known) => void (value = known)));
    return value;
}
