import type * as pulumi from "@pulumi/pulumi";
import { dnsLabel, objectName } from "../validation/kubernetes";
import { boolean, integer, oneOf, scalarAs } from "../validation/scalars";
import { block, input, list, Shape } from "../validation/shapes";
import { connectionSchema, KarmadaConnection } from "./connection";
import { childNamePrefix } from "./name-prefix";
import { OverrideRuleArgs, overrideRuleSchema } from "./overrides";
import { PlacementArgs, placementSchema } from "./placement";
import { PolicyFailoverArgs, policyFailoverSchema } from "./policy-failover";

export const ConflictResolution = {
    /** Karmada leaves the member's object alone, and `pulumi up` fails. */
    Abort: "Abort",
    /** Karmada takes the member's object over. */
    Overwrite: "Overwrite",
} as const;
/** What happens if a member already has an object of the same name that Karmada did not make. */
export type ConflictResolution = (typeof ConflictResolution)[keyof typeof ConflictResolution];

export const Preemption = {
    /** The policy takes its objects from any policy with a lower priority. */
    Always: "Always",
    /** The policy takes its objects only from a broader policy that does not name them. */
    Never: "Never",
} as const;
/** Whether a policy takes an object that another policy has already. */
export type Preemption = (typeof Preemption)[keyof typeof Preemption];

/** The priority with which Karmada's scheduler takes up the workloads. */
export interface SchedulePriorityArgs {
    /** Where the class is defined. The only choice is `KubePriorityClass`: a PriorityClass in Karmada. */
    priorityClassSource: string;
    /** The name of the PriorityClass. */
    priorityClassName: pulumi.Input<string>;
}

/** The arguments that `KarmadaApplication` and `KarmadaPropagation` share. */
export interface PolicyArgs {
    /** The `connection` output of the control plane, or of a `KarmadaAccess` that may write to `namespace`. For a preview, reading is enough. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** The namespace of Karmada for the objects that name none. */
    namespace: pulumi.Input<string>;
    /** Which members get the objects, and how many replicas each runs. Default: all replicas in every member. */
    placement?: pulumi.Input<PlacementArgs>;
    /** Changes to the objects in some members. The rules apply in their order. Default: none. */
    overrides?: OverrideRuleArgs[];
    /** Also sends the ConfigMaps, Secrets, ServiceAccounts and claims that the pods refer to. Default: true, unless there is a `rollout`. */
    propagateDeps?: boolean;
    /** What happens if a member already has an object of the same name. Default: `Abort`. */
    conflictResolution?: ConflictResolution;
    /** Keeps an object in a member when it is deleted in Karmada, or when the placement leaves that member. Default: false. */
    preserveResourcesOnDeletion?: boolean;
    /** How workloads move to another member after a failure. */
    failover?: PolicyFailoverArgs;
    /** Of several policies that match a new object, the one with the highest priority gets it. Default: 0. */
    priority?: number;
    /** `Always` needs the feature gate `PropagationPolicyPreemption`. Default: `Never`. */
    preemption?: Preemption;
    /** The order in which workloads are scheduled. It needs the feature gate `PriorityBasedScheduling`. Default: none. */
    schedulePriority?: SchedulePriorityArgs;
    /** The scheduler that places the objects. Default: `default-scheduler`, which is the control plane's own. */
    schedulerName?: string;
    /**
     * Lets a change delete a PersistentVolumeClaim in a member. An application also needs it to change anything in a
     * claim but its size, because Pulumi would replace the claim. Default: false.
     */
    allowClaimDeletion?: boolean;
    /** The prefix of child resource names. Set it to the old name if you rename the component. Default: its name. */
    namePrefix?: string;
    /**
     * A name that sets the component apart from those with which it shares a Kubernetes provider. It is needed only to move
     * some components of a stack to another control plane while others stay. Default: all with one connection share one.
     */
    sharedProvider?: string;
    /** How many seconds `pulumi up` waits for the objects to be healthy in the members. Default: 300. */
    timeoutSeconds?: number;
}

/** A member that has some of the objects. */
export interface PlacedClusterInfo {
    /** The member's name in Karmada. */
    name: string;
    /** The sum of the replicas that Karmada has given to the member. It is 0 if the objects have no replicas. */
    replicas: number;
}

/** A policy names each object, and etcd stores no policy over 1.5 MiB. @internal */
export const MOST_OBJECTS = 5000;

/** @internal */
export const policyShape: Shape<PolicyArgs> = {
    controlPlane: connectionSchema,
    namespace: input(dnsLabel),
    placement: input(placementSchema),
    overrides: list(overrideRuleSchema),
    propagateDeps: boolean,
    conflictResolution: oneOf(ConflictResolution),
    preserveResourcesOnDeletion: boolean,
    failover: policyFailoverSchema,
    priority: scalarAs("must be a whole number with at most nine digits. It may be negative.", (given) =>
        /^-?\d{1,9}$/.test(given) ? Number(given) : undefined,
    ),
    preemption: oneOf(Preemption),
    schedulePriority: block<SchedulePriorityArgs>(
        { priorityClassSource: oneOf({ Kube: "KubePriorityClass" }), priorityClassName: input(objectName) },
        ["priorityClassSource", "priorityClassName"],
    ),
    schedulerName: objectName,
    allowClaimDeletion: boolean,
    namePrefix: childNamePrefix,
    sharedProvider: dnsLabel,
    timeoutSeconds: integer(10, 86400),
};
