// How Karmada names a propagation policy, and how it notes on an object and on its binding which policy has claimed them.
import { Binding, objectOf } from "../client/bindings";
import { identityOf, Metadata, ObjectName } from "./templates";

export const POLICY_API = "policy.karmada.io/v1alpha1";

/** The policy of a namespace, or without one the policy for cluster-scoped objects. */
export const policyIn = (namespace: string | undefined, name: string): ObjectName => ({
    apiVersion: POLICY_API,
    kind: namespace ? "PropagationPolicy" : "ClusterPropagationPolicy",
    namespace,
    name,
});

export const selectorOf = ({ apiVersion, kind, namespace, name }: ObjectName): ObjectName => ({
    apiVersion,
    kind,
    namespace,
    name,
});

const [NAMESPACED, CLUSTER] = ["propagationpolicy.karmada.io", "clusterpropagationpolicy.karmada.io"];

/** The label that holds the id of a policy of a namespace, or of a cluster-wide one. */
export const idLabelOf = (namespace?: string): string => `${namespace ? NAMESPACED : CLUSTER}/permanent-id`;

export function claimantOf({ annotations = {} }: Partial<Metadata>): ObjectName | undefined {
    const [name, clusterName] = [NAMESPACED, CLUSTER].map((group) => annotations[`${group}/name`]);
    if (name) return policyIn(annotations[`${NAMESPACED}/namespace`] ?? "default", name);
    return clusterName ? policyIn(undefined, clusterName) : undefined;
}

/** A merge patch for an object's metadata, after which Karmada chooses its policy anew. */
export const UNCLAIMED = {
    labels: { [`${NAMESPACED}/permanent-id`]: null, [`${CLUSTER}/permanent-id`]: null },
    annotations: { [`${NAMESPACED}/name`]: null, [`${NAMESPACED}/namespace`]: null, [`${CLUSTER}/name`]: null },
};

/** Gives the function that finds the binding of an object. */
export function bindingFinder(bindings: Binding[]): (object: ObjectName) => Binding | undefined {
    const byObject = new Map(bindings.map((each) => [identityOf(objectOf(each)), each]));
    return (object) => byObject.get(identityOf(object));
}
