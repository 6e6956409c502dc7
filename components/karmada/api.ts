// Names and paths inside the Karmada API.
import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";

/** The namespace of the plane's own objects. Karmada copies ordinary namespaces to every member, but not this one. */
export const SYSTEM_NAMESPACE = "karmada-system";

/** The namespace that holds the members' credentials. */
export const CLUSTER_NAMESPACE = "karmada-cluster";

/** The namespace of one member's Works. */
export const executionNamespace = (clusterName: pulumi.Input<string>): pulumi.Input<string> =>
    derive(clusterName, (name) => `karmada-es-${name}`);

/** A member keeps its own count of replicas for a workload that has this label, with the value "true". */
export const RETAIN_REPLICAS = "resourcetemplate.karmada.io/retain-replicas";

export const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";
/** The bootstrap Job registers this API last. Once the path answers, the CRDs and RBAC objects exist too. */
export const CLUSTERS_PATH = `${CLUSTERS}?limit=1`;
/** An extension server exits if it may not read this ConfigMap. */
export const AUTHENTICATION_PATH = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication";

export interface Lease {
    namespace: string;
    name: string;
}

export const CONTROLLER_MANAGER_LEASE: Lease = { namespace: SYSTEM_NAMESPACE, name: "karmada-controller-manager" };
