import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { isRecord, reject, Schema } from "../validation/shapes";

/** The values that an estimator needs so that the control plane's scheduler can find and trust it. */
export interface EstimatorConnection {
    /** The namespace of the host cluster in which the scheduler looks for estimators. */
    namespace: string;
    /** The prefix of the name of each estimator's Service. */
    servicePrefix: string;
    /** The port of each estimator's Service. */
    servicePort: number;
    /** The CA of the scheduler's client certificate. It signs only for estimators and their clients. */
    caCertificate: string;
    /** The serving certificate that the estimators use. */
    certificate: string;
    /** The private key of the serving certificate. */
    privateKey: string;
}

/** The step of the control plane's rotation, as the plane's members and clients get it. */
export interface RotationConnection {
    /** The number of the newest set of keys. */
    generation: number;
    /** `Trust`, `Switch` or `Finish`. */
    phase: string;
}

// No field of a connection has an enum type, because Pulumi YAML refuses to pass such an output on as an argument.
/** The values that a member or an estimator needs from its control plane. They are secret, and work across stacks. */
export interface KarmadaConnection {
    /** A kubeconfig for the control plane's `endpoint`. It has admin access, unless `accessRole` is set. */
    kubeconfig: string;
    /** An identifier of the control plane that never changes, not even through a restore. */
    clusterIdentifier: string;
    /** Tells a restored control plane from the earlier ones that had its `clusterIdentifier`. Any other plane has none. */
    installationId?: string;
    /** True while a restored control plane changes nothing in its members. */
    paused?: boolean;
    /** The Karmada version that the control plane runs. */
    version: string;
    /** The control plane's `endpoint` output. */
    endpoint: string;
    /** The control plane's `caCertificate` output. */
    caCertificate: string;
    /** The control plane's feature gates, in the format of the `--feature-gates` flag. */
    featureGates?: string;
    /** The control plane's `rotation` output. Clients replace their tokens when the signing key changes. */
    rotation?: RotationConnection;
    /** The settings for estimators. They are present only if the control plane's scheduler uses estimators. */
    estimators?: EstimatorConnection;
    /** The patterns of the namespaces that Karmada does not propagate. They are present only if they are not `kube-.*`. */
    skippedNamespaces?: string[];
    /** The role of the `KarmadaAccess` that this connection comes from. The control plane's own connection has none. */
    accessRole?: string;
    /** The name of that `KarmadaAccess`, or its `namePrefix`. */
    accessName?: string;
    /** True if the control plane is a `standby` copy, which nothing can join. */
    standby?: boolean;
}

/** @internal */
export const NOT_A_CONNECTION =
    "is not a plane's connection. Give the `connection` output of a KarmadaControlPlane as it is.";

/** Fields are checked later, one by one, because a certificate renewal leaves some unknown at preview. @internal */
export const connectionSchema: Schema<pulumi.Input<KarmadaConnection>> = z.unknown().transform((raw, context) => {
    const isPlausible = isPending(raw) || (isRecord(raw) && "kubeconfig" in raw);
    return isPlausible
        ? pulumi.output(raw as pulumi.Input<KarmadaConnection>)
        : reject(context, undefined, NOT_A_CONNECTION);
});
