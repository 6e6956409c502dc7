import type * as pulumi from "@pulumi/pulumi";
import { dnsLabel } from "../validation/kubernetes";
import { boolean, integer, oneOf } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { connectionSchema, KarmadaConnection } from "./connection";
import { childNamePrefix } from "./name-prefix";

export const AccessRole = {
    /** Reads workloads, propagation policies and Clusters. It cannot read Secrets, Works or override policies. */
    View: "View",
    /** Also writes the workloads, Secrets, propagation policies and override policies of its `namespaces`. */
    Edit: "Edit",
    /** With `namespaces`, also writes their RBAC objects. Without, it is `cluster-admin`. */
    Admin: "Admin",
} as const;
/** What the holder of a `KarmadaAccess` may do in Karmada. */
export type AccessRole = (typeof AccessRole)[keyof typeof AccessRole];

/** The arguments of `KarmadaAccess`. It needs no Kubernetes provider, because all its objects are in Karmada. */
export interface KarmadaAccessArgs {
    /** The control plane's `connection` output. The machine that runs Pulumi must be able to reach its `endpoint`. */
    controlPlane: pulumi.Input<KarmadaConnection>;
    /** What the holder may do. */
    role: AccessRole;
    /**
     * The namespaces of Karmada in which the role applies. Missing ones are created, and none is ever deleted. The role
     * `Edit` requires this list. Default: the whole plane.
     */
    namespaces?: pulumi.Input<pulumi.Input<string>[]>;
    /**
     * Whether `Edit`, or `Admin` with `namespaces`, may deploy what can take over a member: pods beyond the Pod Security
     * level `baseline`, `externalIPs`, overrides of any field, and Roles that write workloads. Default: false.
     */
    allowPrivilegedWorkloads?: boolean;
    /**
     * Whether `Edit`, or `Admin` with `namespaces`, may make access that revoking this component does not end: token
     * Secrets, and RoleBindings for any user or group. Default: false.
     */
    allowDelegation?: boolean;
    /** Increase this number to replace the token. The old kubeconfig stops working. Default: 1. */
    generation?: number;
    /** The prefix of child resource names. Set it to the old name if you rename the component. Default: its name. */
    namePrefix?: string;
    /**
     * A name that sets the component apart from those with which it shares a Kubernetes provider. It is needed only to move
     * some components of a stack to another control plane while others stay. Default: all with one connection share one.
     */
    sharedProvider?: string;
    /** How many seconds `pulumi up` waits to reach the control plane. Default: 300. */
    timeoutSeconds?: number;
}

/** @internal */
export const accessSchema = block<KarmadaAccessArgs>(
    {
        controlPlane: connectionSchema,
        role: oneOf(AccessRole),
        namespaces: input(list(input(dnsLabel))),
        allowPrivilegedWorkloads: boolean,
        allowDelegation: boolean,
        generation: integer(1, Number.MAX_SAFE_INTEGER),
        namePrefix: childNamePrefix,
        sharedProvider: dnsLabel,
        timeoutSeconds: integer(10, 86400),
    },
    ["controlPlane", "role"],
);
