import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { mergeMaps, StringMap } from "../inputs/inputs";
import type { Scope } from "./scope";

/** The labels that select one part's pods. They hold nothing that can change, because selectors cannot. */
export function selectorOf({ prefix }: Pick<Scope, "prefix">, component: string): Record<string, string> {
    return {
        "app.kubernetes.io/name": "karmada",
        "app.kubernetes.io/instance": prefix,
        "app.kubernetes.io/component": component,
    };
}

export interface ExtraMetadata {
    /** Without a name, Pulumi generates one with a random suffix, and creates a replacement before it deletes the old object. */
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

/** The annotation that makes server-side apply take over fields of another field manager. */
export const FORCE = { "pulumi.com/patchForce": "true" };

export const SKIP_AWAIT = { "pulumi.com/skipAwait": "true" };

export const DELETE_IN_BACKGROUND = { "pulumi.com/deletionPropagationPolicy": "background" };
