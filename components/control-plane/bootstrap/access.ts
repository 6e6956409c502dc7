import { CLUSTER_NAMESPACE, SYSTEM_NAMESPACE } from "../../karmada/api";
import { userOf } from "../../pki/plan";
import { ADMIN_USER } from "../../pki/table";
import { RBAC, READ, rule, Rule } from "../../resources/rbac";
import { FIND_ESTIMATORS, usesEstimators } from "../parts/estimators";
import type { Part, Plane } from "../parts/part";
import { forFeature, KarmadaObject } from "./objects";

export interface Subject {
    kind: "User" | "Group";
    name: string;
}

/** A Role if a namespace is given, and a ClusterRole otherwise. */
export function role(name: string, rules: Rule[], namespace?: string, labels?: Record<string, string>): KarmadaObject {
    return {
        apiVersion: `${RBAC}/v1`,
        kind: namespace ? "Role" : "ClusterRole",
        metadata: { name, namespace, labels },
        rules,
    };
}

export function binding(name: string, roleName: string, subject: Subject, namespace?: string): KarmadaObject {
    const kind = namespace ? "Role" : "ClusterRole";
    return {
        apiVersion: `${RBAC}/v1`,
        kind: `${kind}Binding`,
        metadata: { name, namespace },
        roleRef: { apiGroup: RBAC, kind, name: roleName },
        subjects: [{ apiGroup: RBAC, ...subject }],
    };
}

export function grant(name: string, subject: Subject, rules: Rule[] | undefined, namespace?: string): KarmadaObject[] {
    return rules ? [role(name, rules, namespace), binding(name, name, subject, namespace)] : [];
}

/**
 * Lets Karmada approve the subject's certificate requests of one kind. Karmada's own installers have a binding of the
 * plain name with another role, and a binding's role cannot change, so this binding's name has a suffix.
 */
export function autoApproval(
    name: string,
    subject: Subject,
    kind: "clusteragent" | "selfclusteragent",
): KarmadaObject[] {
    const rules = [rule("certificates.k8s.io", [`certificatesigningrequests/${kind}`], ["create"])];
    return [role(name, rules), binding(`${name}:karmada-pulumi`, name, subject)];
}

const REGISTERED_AGENTS: Subject = { kind: "Group", name: "system:karmada:agents" };

/** The namespaces inside Karmada, and the RBAC objects of the parts and of users. */
export function accessObjects(plane: Plane): KarmadaObject[] {
    return [
        ...[SYSTEM_NAMESPACE, CLUSTER_NAMESPACE].map((name) => ({
            apiVersion: "v1",
            kind: "Namespace",
            metadata: { name },
        })),
        ...plane.parts.flatMap((part) => forFeature(part.name, partAccess(plane, part))),
        userRole("view", READ),
        userRole("edit", ["create", "update", "patch", "delete", "deletecollection"]),
        // The cluster proxy may impersonate only users whom a binding names, so even the admin needs one.
        ...grant("cluster-proxy-admin", { kind: "User", name: ADMIN_USER }, [
            rule("cluster.karmada.io", ["clusters/proxy"], ["*"]),
        ]),
        // Agents of `karmadactl register` renew their own certificates long after the bootstrap token is gone.
        ...autoApproval("system:karmada:agent-autoapprove-certificate-rotation", REGISTERED_AGENTS, "selfclusteragent"),
    ];
}

function partAccess(plane: Plane, { name, definition, access }: Part): KarmadaObject[] {
    if (!access) return [];
    const own = userOf(name);
    const user: Subject = { kind: "User", name: access.user ?? own };
    const bind = (roleName: string, namespace?: string): KarmadaObject =>
        binding(`${own}:${roleName.replace("system:", "")}`, roleName, user, namespace);
    const forEstimators = definition.usesEstimators && usesEstimators(plane.args) ? [FIND_ESTIMATORS] : [];
    return [
        ...grant(own, user, access.clusterRules && [...access.clusterRules, ...forEstimators]),
        ...grant(own, user, access.systemRules, SYSTEM_NAMESPACE),
        ...(access.clusterRoles ?? []).map((roleName) => bind(roleName)),
        // An extension server's init container waits for the second binding, so that one comes last.
        ...(definition.apis
            ? [bind("system:auth-delegator"), bind("extension-apiserver-authentication-reader", "kube-system")]
            : []),
    ];
}

const WITH_STATUS = {
    "autoscaling.karmada.io": ["cronfederatedhpas", "federatedhpas"],
    "multicluster.x-k8s.io": ["serviceexports", "serviceimports"],
    "networking.karmada.io": ["multiclusteringresses", "multiclusterservices"],
    "work.karmada.io": ["resourcebindings", "works"],
};

/** Adds Karmada's namespaced kinds to Kubernetes' role of that name. */
function userRole(name: "view" | "edit", verbs: string[]): KarmadaObject {
    const rules = [
        rule("policy.karmada.io", ["overridepolicies", "propagationpolicies"], verbs),
        ...Object.entries(WITH_STATUS).map(([group, kinds]) =>
            rule(
                group,
                kinds.flatMap((kind) => [kind, `${kind}/status`]),
                verbs,
            ),
        ),
    ];
    return role(`karmada-${name}`, rules, undefined, {
        [`${RBAC}/aggregate-to-${name}`]: "true",
        "karmada.io/bootstrapping": "rbac-defaults",
    });
}
