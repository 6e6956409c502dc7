import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { dnsLabel } from "../validation/kubernetes";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block, input, isRecord, reject, Schema } from "../validation/shapes";
import { connectionSchema, KarmadaConnection } from "./connection";
import { childNamePrefix } from "./name-prefix";
import { PlacementArgs, placementSchema } from "./placement";

export const ConflictResolution = {
    /** Karmada leaves the member's object alone, and `pulumi up` fails. */
    Abort: "Abort",
    /** Karmada takes the member's object over. */
    Overwrite: "Overwrite",
} as const;
/** What happens if a member already has an object of the same name that Karmada did not make. */
export type ConflictResolution = (typeof ConflictResolution)[keyof typeof ConflictResolution];

/** The fields of an object's metadata that identify it. */
export interface PropagatedMetadataArgs {
    /** The object's name. */
    name: pulumi.Input<string>;
    /** The object's namespace. Default: the propagation's `namespace`, which is the only one allowed. */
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

/** The arguments of `KarmadaPropagation`. It needs no Kubernetes provider, because its policy is in Karmada. */
export interface KarmadaPropagationArgs {
    /** The `connection` output of the control plane, or of a `KarmadaAccess` that may write to `namespace`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** The namespace of Karmada that holds the resources. */
    namespace: pulumi.Input<string>;
    /** The objects in Karmada to send to the members, such as `[web]` or a Helm chart's `resources`. */
    resources: pulumi.Input<pulumi.Input<PropagatedResourceArgs>[]>;
    /** Which members get the resources, and how many replicas each runs. Default: all replicas in every member. */
    placement?: PlacementArgs;
    /** Also sends the ConfigMaps, Secrets, ServiceAccounts and claims that the pods refer to. Default: true. */
    propagateDeps?: boolean;
    /** What happens if a member already has an object of the same name. Default: `Abort`. */
    conflictResolution?: ConflictResolution;
    /** Keeps an object in the members when it is deleted in Karmada. Default: false. */
    preserveResourcesOnDeletion?: boolean;
    /** Lets a change of `placement`, `propagateDeps` or `resources` delete a PersistentVolumeClaim in a member. Default: false. */
    allowClaimDeletion?: boolean;
    /** The prefix of child resource names. Set it to the old name if you rename the component. Default: its name. */
    namePrefix?: string;
    /**
     * A name that sets the component apart from those with which it shares a Kubernetes provider. It is needed only to move
     * some components of a stack to another control plane while others stay. Default: all with one connection share one.
     */
    sharedProvider?: string;
    /** How many seconds `pulumi up` waits for the resources to be healthy in the members. Default: 300. */
    timeoutSeconds?: number;
}

/** A member that has some of a propagation's resources. */
export interface PlacedClusterInfo {
    /** The member's name in Karmada. */
    name: string;
    /** The sum of the replicas that Karmada has given to the member. It is 0 if the resources have no replicas. */
    replicas: number;
}

/** @internal */
export const NOT_A_RESOURCE =
    "is not a Kubernetes object. Give a resource of the Kubernetes provider, or the `resources` output of a chart.";

/** A policy names each resource, and etcd stores no object over 1.5 MiB. */
const MOST_RESOURCES = 5000;

/** Why a value cannot be the list `resources`, whatever its entries are. @internal */
export function whyNotResources(raw: unknown): string | undefined {
    if (!Array.isArray(raw) || raw.length === 0)
        return "must be a list with at least one entry. Write it as [web], or give a chart's `resources`.";
    return raw.length > MOST_RESOURCES
        ? `has ${raw.length} entries, and one policy holds ${MOST_RESOURCES}. Divide them among several propagations.`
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
export const propagationSchema = block<KarmadaPropagationArgs>(
    {
        controlPlane: connectionSchema,
        namespace: input(dnsLabel),
        resources: resourcesSchema,
        placement: placementSchema,
        propagateDeps: boolean,
        conflictResolution: oneOf(ConflictResolution),
        preserveResourcesOnDeletion: boolean,
        allowClaimDeletion: boolean,
        namePrefix: childNamePrefix,
        sharedProvider: dnsLabel,
        timeoutSeconds: integer(10, 86400),
    },
    ["controlPlane", "namespace", "resources"],
);
