import * as pulumi from "@pulumi/pulumi";
import type { ClusterClient } from "../cluster/client";
import type { Hooks } from "../inputs/hooks";
import type { FixedNames } from "../provider/fixed-names";
import type { RegistrationOrder } from "../workarounds/registration-order";

/** Resources to wait for, or a check: an Output that gives `[]` or throws. If it throws, no waiting child changes. */
export type Prerequisite = pulumi.Input<pulumi.Resource | pulumi.Resource[]>;

/** Where a component's children go, and what they wait for. */
export interface Scope {
    parent: pulumi.Resource;
    /** Names the component in its errors. */
    subject: string;
    prefix: string;
    namespace: pulumi.Input<string>;
    timeoutSeconds: number;
    prerequisites: Prerequisite[];
    /** Reads the cluster of the component's own provider, whatever `provider` says. */
    cluster: ClusterClient;
    hooks: Hooks;
    /** Whether this run adds the component to the stack's state. */
    isNew: Promise<boolean>;
    /** Default: the component's own provider. */
    provider?: pulumi.ProviderResource;
    /** Sends pods to Pulumi after the pods that they wait for, so that waiting pods cannot fill all its workers. */
    registrationOrder?: RegistrationOrder;
    /** Checks who owns a fixed name before a child takes it. It is ignored if `provider` is set. */
    fixedNames?: FixedNames;
    /** Applied to each child, before the package's other transformations. */
    transformation?: pulumi.ResourceTransformation;
    /** Whether the children that hold data or long-lived keys get Pulumi's `protect`. */
    protectsData?: boolean;
    /** The hosts that the component's pods must call directly, even if the user gives them a proxy. */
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
        ...(fixedNames && !provider ? [fixedNames.transformation] : []),
    ];
    return { parent, provider, dependsOn: dependenciesOf(scope), transformations, ...more };
}

/** The options of a child whose loss cannot be undone. With `protectData` off, it inherits the component's `protect`. */
export const protectionOf = ({ protectsData }: Scope): pulumi.ResourceOptions =>
    protectsData ? { protect: true } : {};

/** The options of a child whose readiness Pulumi waits for. `inputs` are that child's arguments. */
export function awaitedOptionsOf(
    scope: Scope,
    inputs: object,
    seconds = scope.timeoutSeconds,
): pulumi.CustomResourceOptions {
    const limit = `${seconds}s`;
    const turn = scope.registrationOrder?.enqueue(inputs, dependenciesOf(scope)) ?? [];
    return optionsOf(after(scope, turn), { customTimeouts: { create: limit, update: limit } });
}
