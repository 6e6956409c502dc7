/** What a member or an estimator needs from its plane. It is secret, and can cross stacks. */
export interface KarmadaConnection {
    /** Admin access through the plane's `endpoint`. */
    kubeconfig: string;
    /** Stays the same for the plane's life. */
    clusterIdentifier: string;
    /** The plane's Karmada release. */
    version: string;
}
