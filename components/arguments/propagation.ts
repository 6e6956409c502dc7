import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { block, isRecord, reject, Schema } from "../validation/shapes";
import { MOST_OBJECTS, PolicyArgs, policyShape } from "./policy";

/** The fields of an object's metadata that identify it. */
export interface PropagatedMetadataArgs {
    /** The object's name. */
    name: pulumi.Input<string>;
    /** The object's namespace. Default: the propagation's `namespace`, if its kind has namespaces. */
    namespace?: pulumi.Input<string>;
}

/** An object in Karmada. A resource of Pulumi's Kubernetes provider has these fields, so you can pass it as it is. */
export interface PropagatedResourceArgs {
    /** The object's API version, such as `apps/v1`. */
    apiVersion: pulumi.Input<string>;
    /** The object's kind, such as `Deployment`. */
    kind: pulumi.Input<string>;
    /** The object's metadata. Take it from the resource's outputs, so that Pulumi writes the object first. */
    metadata: pulumi.Input<PropagatedMetadataArgs>;
}

/** The arguments of `KarmadaPropagation`. It needs no Kubernetes provider, because its policies are in Karmada. */
export interface KarmadaPropagationArgs extends PolicyArgs {
    /** The objects in Karmada to send to the members, such as `[web]` or the `resources` of a Helm chart. */
    resources:
        | pulumi.Input<pulumi.Input<PropagatedResourceArgs>[]>
        | pulumi.OutputInstance<Record<string, pulumi.CustomResource>>;
}

/** @internal */
export const NOT_A_RESOURCE =
    "is not a Kubernetes object. Give a resource of the Kubernetes provider, or the `resources` output of a chart.";

/** The `resources` of a `helm.v3.Chart` are a map. @internal */
export const entriesOf = (raw: unknown): unknown => (isRecord(raw) && !("kind" in raw) ? Object.values(raw) : raw);

/** Why a value cannot be the list `resources`, whatever its entries are. @internal */
export function whyNotResources(raw: unknown): string | undefined {
    if (!Array.isArray(raw) || raw.length === 0)
        return "must be a list with at least one entry. Write it as [web], or give a chart's `resources`.";
    return raw.length > MOST_OBJECTS
        ? `has ${raw.length} entries, and one policy holds ${MOST_OBJECTS}. Divide them among several propagations.`
        : undefined;
}

/** The entries' fields are checked once they are known. The list becomes an Output, so that the parser copies no resource. */
const resourcesSchema = z.unknown().transform((raw, context) => {
    if (isPending(raw)) return pulumi.output(raw);
    const message = whyNotResources(raw);
    if (message) return reject(context, undefined, message);
    (raw as unknown[]).forEach((entry, index) => {
        const isPlausible = isPending(entry) || (isRecord(entry) && "kind" in entry && "metadata" in entry);
        if (!isPlausible) reject(context, entry, NOT_A_RESOURCE, [index]);
    });
    return pulumi.output(raw);
}) as Schema<KarmadaPropagationArgs["resources"]>;

/** @internal */
export const propagationSchema = block<KarmadaPropagationArgs>({ ...policyShape, resources: resourcesSchema }, [
    "controlPlane",
    "namespace",
    "resources",
]);
