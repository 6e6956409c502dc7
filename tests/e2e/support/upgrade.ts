// What the tests of an upgrade from Karmada 1.18 to 1.19 share.
import type { Cluster } from "./cluster";

/** Whether a plane has the CRDs of 1.19, whose policies no longer accept the purge mode `Graciously`. */
export async function hasCrdsOf119(karmada: Cluster): Promise<boolean> {
    const { spec } = (await karmada.get("crd", "propagationpolicies.policy.karmada.io")).spec.versions[0].schema
        .openAPIV3Schema.properties;
    return !spec.properties.failover.properties.application.properties.purgeMode.enum.includes("Graciously");
}

/** A policy that selects nothing, and has a purge mode. */
export const policyWithPurgeMode = (purgeMode: string) => ({
    apiVersion: "policy.karmada.io/v1alpha1",
    kind: "PropagationPolicy",
    metadata: { name: "outdated", namespace: "default" },
    spec: {
        resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", name: "absent" }],
        placement: {},
        propagateDeps: true,
        failover: { application: { decisionConditions: {}, purgeMode } },
    },
});
