import * as pulumi from "@pulumi/pulumi";
import { whenMocked } from "../inputs/mocks";
import { childName } from "./names";
import { optionsOf, Scope } from "./scope";

export interface ValueAtCreation<T> {
    resource: pulumi.Resource;
    /** What the value was when the component was created. */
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
    return { resource, value: whenMocked<T>(resource.output as pulumi.Output<T>, input) };
}
