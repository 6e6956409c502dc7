import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { mergeMaps, StringMap } from "../inputs/inputs";
import { addRandomSuffix } from "../provider/autonaming";
import type { FixedNames } from "../provider/fixed-names";
import type { Line } from "./line";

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

export const childName = ({ prefix }: Pick<Scope, "prefix">, role: string): string => `${prefix}-${role}`;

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

/** The labels that select one part's pods. They hold nothing that can change, because selectors cannot. */
export function selectorOf({ prefix }: Pick<Scope, "prefix">, component: string): Record<string, string> {
    return {
        "app.kubernetes.io/name": "karmada",
        "app.kubernetes.io/instance": prefix,
        "app.kubernetes.io/component": component,
    };
}

export interface ExtraMetadata {
    /** Without one, Pulumi adds a random suffix, and makes a replacement before it deletes the old object. */
    name?: pulumi.Input<string>;
    labels?: StringMap;
    annotations?: StringMap;
}

export function metadataOf(
    scope: Scope,
    component: string,
    { name, labels, annotations }: ExtraMetadata = {},
): k8s.types.input.meta.v1.ObjectMeta {
    return {
        name,
        namespace: scope.namespace,
        labels: mergeMaps(labels, selectorOf(scope, component)),
        // A killed `up` can leave an object of this name behind, with its fields under another manager.
        annotations: name === undefined ? annotations : mergeMaps(FORCE, annotations),
    };
}

/** Takes over fields that another manager holds. */
export const FORCE = { "pulumi.com/patchForce": "true" };

export const SKIP_AWAIT = { "pulumi.com/skipAwait": "true" };

/** A patch makes a missing namespace and accepts an existing one, where a plain create would fail. */
export function ensureNamespace(scope: Scope, role = "namespace"): pulumi.Resource {
    return new k8s.core.v1.NamespacePatch(
        childName(scope, role),
        { metadata: { name: scope.namespace } },
        optionsOf(scope, { retainOnDelete: true }),
    );
}
