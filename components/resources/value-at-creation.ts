import * as pulumi from "@pulumi/pulumi";
import { childName } from "./names";
import { optionsOf, Scope } from "./scope";

export interface ValueAtCreation<T> {
    resource: pulumi.Resource;
    /** What it was when the component was created. */
    value: pulumi.Output<T>;
}

/** Keeps a value in the stack's state, so a preview can compare with it without asking any cluster. */
export function valueAtCreation<T>(
    scope: Scope,
    role: string,
    input: pulumi.Output<T>,
    options: pulumi.CustomResourceOptions = {},
): ValueAtCreation<T> {
    const resource = new pulumi.Stash(childName(scope, role), { input }, optionsOf(scope, options));
    // Mocks that only echo their inputs give no `output`.
    return { resource, value: resource.output.apply((first: T | undefined) => first ?? input) as pulumi.Output<T> };
}
