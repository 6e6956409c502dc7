// Kubernetes' roles `view`, `edit` and `admin` are not used here. Karmada adds Works and ResourceBindings to them. A Work
// holds a copy of a propagated Secret, and whoever writes a ResourceBinding can propagate an object of any namespace.
import type { AccessRole } from "../arguments/karmada-access";
import { RBAC, READ, rule, Rule } from "../resources/rbac";

/** Resources by API group. They are all named, because a wildcard would include subresources such as `proxy`. */
type Resources = Record<string, string[]>;

const WRITE = ["create", "update", "patch", "delete", "deletecollection"];

const allow = (verbs: string[], resources: Resources): Rule[] =>
    Object.entries(resources).map(([group, names]) => rule(group, names, verbs));

const withScale = (...names: string[]): string[] => names.flatMap((name) => [name, `${name}/scale`]);

/** What `View` reads and `Edit` writes. */
const WORKLOADS: Resources = {
    "": ["configmaps", "persistentvolumeclaims", "pods", "serviceaccounts", "services"],
    apps: ["daemonsets", ...withScale("deployments", "replicasets", "statefulsets")],
    autoscaling: ["horizontalpodautoscalers"],
    batch: ["cronjobs", "jobs"],
    "networking.k8s.io": ["ingresses", "networkpolicies"],
    policy: ["poddisruptionbudgets"],
    "autoscaling.karmada.io": ["cronfederatedhpas", "federatedhpas"],
    "multicluster.x-k8s.io": ["serviceexports", "serviceimports"],
    "networking.karmada.io": ["multiclusteringresses", "multiclusterservices"],
    "policy.karmada.io": ["propagationpolicies"],
};

/** What every role reads in its namespaces, and none writes. */
const READ_ONLY: Resources = {
    "": ["endpoints", "events", "limitranges", "namespaces", "resourcequotas"],
    apps: ["controllerrevisions"],
    "discovery.k8s.io": ["endpointslices"],
    "events.k8s.io": ["events"],
    "metrics.k8s.io": ["pods"],
    "policy.karmada.io": ["federatedresourcequotas"],
    "work.karmada.io": ["resourcebindings"],
};

/** An OverridePolicy can set a Secret's data, so `View` may read neither. */
const CONFIDENTIAL: Resources = { "": ["secrets"], "policy.karmada.io": ["overridepolicies"] };

const VIEW = [...allow(READ, WORKLOADS), ...allow(READ, READ_ONLY)];
const EDIT = [...VIEW, ...allow(WRITE, WORKLOADS), ...allow([...READ, ...WRITE], CONFIDENTIAL)];
const ADMIN = [...EDIT, rule(RBAC, ["rolebindings", "roles"], [...READ, ...WRITE])];

/** The kinds that `Edit` writes and that can go to a member, with their API groups. */
export const EDITED_KINDS = Object.entries({
    "": ["ConfigMap", "PersistentVolumeClaim", "Pod", "Secret", "Service", "ServiceAccount"],
    apps: ["DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"],
    autoscaling: ["HorizontalPodAutoscaler"],
    batch: ["CronJob", "Job"],
    "networking.k8s.io": ["Ingress", "NetworkPolicy"],
    policy: ["PodDisruptionBudget"],
    "multicluster.x-k8s.io": ["ServiceExport", "ServiceImport"],
}).flatMap(([group, kinds]) => kinds.map((kind) => `${group}/${kind}`));

const READ_PODS = allow(READ, { "": ["events", "pods"], "events.k8s.io": ["events"] });

/** To find the new pods of a workload, and to confirm that a change has arrived, the wait also reads the copies. */
const FOLLOW_ROLLOUTS = [
    ...READ_PODS,
    rule("", ["pods/log"], ["get"]),
    ...allow(READ, {
        "": ["configmaps", "persistentvolumeclaims", "services"],
        apps: ["daemonsets", "deployments", "replicasets", "statefulsets"],
        batch: ["cronjobs", "jobs"],
    }),
];

/** The rights of a role in each of its namespaces in the members. */
export const MEMBER_RULES: Record<AccessRole, Rule[]> = {
    View: READ_PODS,
    Edit: FOLLOW_ROLLOUTS,
    Admin: FOLLOW_ROLLOUTS,
};

/** The rights of a role in each of its namespaces. */
export const NAMESPACE_RULES: Record<AccessRole, Rule[]> = { View: VIEW, Edit: EDIT, Admin: ADMIN };

/** Every role reads the Clusters, because a propagation policy selects them by their names and labels. */
const READ_CLUSTERS = [rule("cluster.karmada.io", ["clusters"], READ)];

const VIEW_PLANE = [
    ...VIEW,
    ...READ_CLUSTERS,
    ...allow(READ, {
        "apiextensions.k8s.io": ["customresourcedefinitions"],
        "metrics.k8s.io": ["nodes"],
        "policy.karmada.io": ["clusterpropagationpolicies", "clustertaintpolicies"],
        "work.karmada.io": ["clusterresourcebindings"],
    }),
];

/** The rights of a role in the whole plane: rules, or the name of a ClusterRole. */
export function planeRights(role: AccessRole, hasNamespaces: boolean): Rule[] | { clusterRole: string } {
    if (hasNamespaces) return [...READ_CLUSTERS, rule("cluster.karmada.io", ["clusters/proxy"], ["get"])];
    return role === "Admin" ? { clusterRole: "cluster-admin" } : VIEW_PLANE;
}
