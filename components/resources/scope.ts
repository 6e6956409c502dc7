import * as pulumi from "@pulumi/pulumi";
import { addRandomSuffix } from "../provider/autonaming";
import type { FixedNames } from "../provider/fixed-names";
import type { Line } from "./registration-order";

/** Resources to wait for. As an Output it can also be a check: if it fails, nothing behind it changes. */
export type Prerequisite = pulumi.Input<pulumi.Resource | pulumi.Resource[]>;

/** Where a component's children go, and what they wait for. */
export interface Scope {
    parent: pulumi.Resource;
    prefix: string;
    namespace: pulumi.Input<string>;
    timeoutSeconds: number;
    prerequisites: Prerequisite[];
    /** Default: the component's own. */
    provider?: pulumi.ProviderResource;
    /** Where the children that wait for each other inside the cluster queue up. */
    line?: Line;
    /** Looks after the children with fixed names in the cluster of the component's own provider. */
    fixedNames?: FixedNames;
    /** Applied to each child, before the package's other transformations. */
    transformation?: pulumi.ResourceTransformation;
    /** Whether the children that hold data or lasting keys get Pulumi's `protect`. */
    protectsData?: boolean;
    /** The hosts that its pods must call directly, even if the user gives them a proxy. */
    ownHosts?: pulumi.Input<string[]>;
}

export function after(scope: Scope, ...prerequisites: Prerequisite[]): Scope {
    return { ...scope, prerequisites: [...scope.prerequisites, ...prerequisites] };
}

const dependenciesOf = ({ prerequisites }: Scope): pulumi.Output<pulumi.Resource[]> =>
    pulumi.output(prerequisites).apply((resources) => resources.flat());

export function optionsOf(scope: Scope, more: pulumi.CustomResourceOptions = {}): pulumi.CustomResourceOptions {
    const { parent, provider, fixedNames, transformation } = scope;
    const transformations = [
        ...(transformation ? [transformation] : []),
        addRandomSuffix,
        ...(fixedNames && !provider ? [fixedNames.transformation] : []),
    ];
    return { parent, provider, dependsOn: dependenciesOf(scope), transformations, ...more };
}

/** The options of a child whose loss cannot be undone. Without `protectData` it inherits the component's `protect`. */
export const protectionOf = ({ protectsData }: Scope): pulumi.ResourceOptions =>
    protectsData ? { protect: true } : {};

/** For a child that Pulumi waits on. `inputs` are its arguments. */
export function awaitedOptionsOf(
    scope: Scope,
    inputs: object,
    seconds = scope.timeoutSeconds,
): pulumi.CustomResourceOptions {
    const limit = `${seconds}s`;
    const turn = scope.line?.join(inputs, dependenciesOf(scope)) ?? [];
    return optionsOf(after(scope, turn), { customTimeouts: { create: limit, update: limit } });
}
