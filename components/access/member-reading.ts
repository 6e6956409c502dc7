// Lets a team read its own namespaces in the members, through the plane's cluster proxy. The proxy calls a member as the
// team's user, so the member decides what the team sees, by a Role and a RoleBinding that Karmada sends there.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { SYSTEM_NAMESPACE } from "../karmada/api";
import { childName } from "../resources/names";
import { RBAC, rule, Rule } from "../resources/rbac";
import { optionsOf, Scope } from "../resources/scope";

/** The Roles and RoleBindings that go to the members have this label, with the name of the team's account. */
export const MEMBER_ACCESS_LABEL = "karmada-pulumi/member-access";

/**
 * The proxy also acts as the groups of the team's account. Karmada lets it act as each subject of a role that names the proxy,
 * whatever the verbs are. So this role has a verb that no request has, and gives those groups nothing.
 */
function allowGroups(scope: Scope): pulumi.Resource {
    const name = childName(scope, "proxy-groups");
    const rules = [rule("cluster.karmada.io", ["clusters/proxy"], ["none"])];
    const role = new k8s.rbac.v1.ClusterRole(name, { metadata: {}, rules }, optionsOf(scope));
    const groups = ["system:serviceaccounts", `system:serviceaccounts:${SYSTEM_NAMESPACE}`];
    return new k8s.rbac.v1.ClusterRoleBinding(
        name,
        {
            metadata: {},
            roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: role.metadata.name },
            subjects: groups.map((group) => ({ apiGroup: RBAC, kind: "Group", name: group })),
        },
        optionsOf(scope),
    );
}

/** Creates what all of a team's namespaces share. Gives the resources, on which `createMemberRole` must wait. */
export function createMemberPolicy(scope: Scope, account: pulumi.Output<string>): pulumi.Resource[] {
    const labelSelector = { matchLabels: { [MEMBER_ACCESS_LABEL]: account } };
    const policy = new k8s.apiextensions.CustomResource(
        childName(scope, "member-access"),
        {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "ClusterPropagationPolicy",
            metadata: {},
            spec: {
                resourceSelectors: ["Role", "RoleBinding"].map((kind) => ({
                    apiVersion: `${RBAC}/v1`,
                    kind,
                    labelSelector,
                })),
                placement: { clusterTolerations: [{ operator: "Exists" }] },
            },
        },
        optionsOf(scope),
    );
    return [policy, allowGroups(scope)];
}

export function createMemberRole(scope: Scope, account: pulumi.Output<string>, rules: Rule[]): pulumi.Resource {
    const name = childName(scope, `members-of-${scope.namespace}`);
    const metadata = { namespace: scope.namespace, labels: { [MEMBER_ACCESS_LABEL]: account } };
    const role = new k8s.rbac.v1.Role(name, { metadata, rules }, optionsOf(scope));
    return new k8s.rbac.v1.RoleBinding(
        name,
        {
            metadata,
            roleRef: { apiGroup: RBAC, kind: "Role", name: role.metadata.name },
            subjects: [{ kind: "ServiceAccount", name: account, namespace: SYSTEM_NAMESPACE }],
        },
        optionsOf(scope),
    );
}
