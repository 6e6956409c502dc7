// Names and paths inside the Karmada API.
import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";

/** The inner namespace. Karmada copies any other to every member. */
export const SYSTEM_NAMESPACE = "karmada-system";

/** Holds the members' credentials. */
export const CLUSTER_NAMESPACE = "karmada-cluster";

/** The inner namespace of one member's Works. */
export const executionNamespace = (clusterName: pulumi.Input<string>): pulumi.Input<string> =>
    derive(clusterName, (name) => `karmada-es-${name}`);

export const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";
/** It answers only once the bootstrap Job has applied all else, so it stands for the CRDs and RBAC too. */
export const CLUSTERS_PATH = `${CLUSTERS}?limit=1`;
/** An extension server exits if it may not read this. */
export const AUTHENTICATION_PATH = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication";

export interface Lease {
    namespace: string;
    name: string;
}

export const CONTROLLER_MANAGER_LEASE: Lease = { namespace: SYSTEM_NAMESPACE, name: "karmada-controller-manager" };
