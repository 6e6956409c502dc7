import { READ, Rule, rule } from "../resources/rbac";

/** Who a part is in the Karmada API, and all that it may do there. */
export interface Access {
    /** Default: `system:karmada:<part>`. */
    user?: string;
    /** Built-in ClusterRoles to bind. */
    clusterRoles?: string[];
    clusterRules?: Rule[];
    /** Rules within the inner `karmada-system`. */
    systemRules?: Rule[];
}

export const READ_CLUSTERS = rule("cluster.karmada.io", ["clusters"], READ);

/** What Kubernetes' server library reads, and the members' credentials, which Karmada watches in every namespace. */
export const EXTENSION_SERVER_RULES = [
    rule("", ["secrets"], READ),
    rule("flowcontrol.apiserver.k8s.io", ["flowschemas", "prioritylevelconfigurations"], ["list", "watch"]),
];
