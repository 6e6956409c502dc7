import * as pulumi from "@pulumi/pulumi";
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { isRecord, reject, Schema } from "../validation/shapes";

/** What an estimator needs to be found and trusted by a plane's scheduler. */
export interface EstimatorConnection {
    /** The host namespace in which the scheduler looks for it. */
    namespace: string;
    /** What the name of its Service starts with. */
    servicePrefix: string;
    /** The port of its Service. */
    servicePort: number;
    /** The CA of the scheduler's client certificate. It signs for nothing but estimators and their clients. */
    caCertificate: string;
    /** Its serving certificate. */
    certificate: string;
    /** The key of that certificate. */
    privateKey: string;
}

/** What a member or an estimator needs from its plane. It is secret, and can cross stacks. */
export interface KarmadaConnection {
    /** Admin access through the plane's `endpoint`. */
    kubeconfig: string;
    /** Stays the same for the plane's life. */
    clusterIdentifier: string;
    /** The plane's Karmada release. */
    version: string;
    /** The plane's `endpoint`. */
    endpoint?: string;
    /** The plane's `caCertificate`. */
    caCertificate?: string;
    /** The plane's feature gates, as the flag takes them. */
    featureGates?: string;
    /** Present when the plane's scheduler uses estimators. */
    estimators?: EstimatorConnection;
}

/** @internal */
export const NOT_A_CONNECTION =
    "is not a plane's connection. Give the `connection` output of a KarmadaControlPlane as it is.";

/** Its fields are checked one by one, as they become known: a renewal leaves only some of them unknown at preview. @internal */
export const connectionSchema: Schema<pulumi.Input<KarmadaConnection>> = z.unknown().transform((raw, context) => {
    const isPlausible = isPending(raw) || (isRecord(raw) && "kubeconfig" in raw);
    return isPlausible
        ? pulumi.output(raw as pulumi.Input<KarmadaConnection>)
        : reject(context, undefined, NOT_A_CONNECTION);
});
