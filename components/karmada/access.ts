import { leaseRules, READ, rule, Rule, WRITE_EVENTS } from "../resources/rbac";

/** Who a part is in the Karmada API, and all that it may do there. */
export interface Access {
    /** Default: `system:karmada:<part>`. */
    user?: string;
    /** Built-in ClusterRoles to bind. */
    clusterRoles?: string[];
    clusterRules?: Rule[];
    /** Rules that apply only within Karmada's namespace `karmada-system`. */
    systemRules?: Rule[];
}

const READ_CLUSTERS = rule("cluster.karmada.io", ["clusters"], READ);
const BINDINGS = ["resourcebindings", "clusterresourcebindings"];
const BINDING_STATUSES = BINDINGS.map((name) => `${name}/status`);

/** An extension server reads the members' credentials in every namespace, and Kubernetes' flow control settings. */
const EXTENSION_SERVER_RULES = [
    rule("", ["secrets"], READ),
    rule("flowcontrol.apiserver.k8s.io", ["flowschemas", "prioritylevelconfigurations"], ["list", "watch"]),
];

/** A part that is listed here gets a client certificate and a kubeconfig. */
export const PART_ACCESS: Record<string, Access> = {
    // Kubernetes' built-in roles cover this user.
    "kube-controller-manager": { user: "system:kube-controller-manager" },
    "aggregated-apiserver": { clusterRules: EXTENSION_SERVER_RULES },
    webhook: {
        clusterRules: [
            rule("config.karmada.io", ["resourceinterpretercustomizations"], READ),
            rule("policy.karmada.io", ["federatedresourcequotas"], READ),
            rule("policy.karmada.io", ["federatedresourcequotas/status"], ["update"]),
        ],
    },
    // The controller manager watches and labels objects of every kind. Unlike system:masters, a role can be revoked.
    "controller-manager": { clusterRoles: ["cluster-admin"] },
    scheduler: {
        clusterRules: [
            READ_CLUSTERS,
            rule("work.karmada.io", BINDINGS, [...READ, "patch"]),
            rule("work.karmada.io", BINDING_STATUSES, ["patch"]),
            WRITE_EVENTS,
        ],
        systemRules: leaseRules("karmada-scheduler"),
    },
    descheduler: {
        clusterRules: [READ_CLUSTERS, rule("work.karmada.io", ["resourcebindings"], [...READ, "update"]), WRITE_EVENTS],
        systemRules: leaseRules("karmada-descheduler"),
    },
    search: {
        clusterRules: [
            ...EXTENSION_SERVER_RULES,
            READ_CLUSTERS,
            rule("search.karmada.io", ["resourceregistries"], READ),
        ],
    },
    "metrics-adapter": { clusterRules: [...EXTENSION_SERVER_RULES, READ_CLUSTERS] },
};

/** The rights of a pull member's agent: in the whole plane, on its heartbeat Lease, and in the namespace of its Works. */
export const AGENT_ACCESS = (clusterName: string): Record<"cluster" | "heartbeat" | "works", Rule[]> => ({
    cluster: [
        // The agent's informers list all Clusters, so this right cannot be limited to its own.
        READ_CLUSTERS,
        rule(
            "config.karmada.io",
            ["resourceinterpreterwebhookconfigurations", "resourceinterpretercustomizations"],
            READ,
        ),
        rule("", ["services"], ["list", "watch"]),
        rule("", ["namespaces"], ["get"]),
        { ...rule("cluster.karmada.io", ["clusters/status"], ["update", "patch"]), resourceNames: [clusterName] },
        WRITE_EVENTS,
    ],
    heartbeat: leaseRules(clusterName),
    works: [
        rule("work.karmada.io", ["works", "works/status"], [...READ, "create", "update", "patch", "delete"]),
        rule("coordination.k8s.io", ["leases"], ["create", "get", "update"]),
    ],
});
