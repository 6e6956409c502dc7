// What a team may not write, although RBAC lets it write objects of that kind. The expressions are in CEL, and use only
// what Kubernetes 1.30 has.
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaAccessArgs } from "../arguments/karmada-access";
import { CLAIMED_BY } from "../client/accounts";
import { RBAC, READ } from "../resources/rbac";
import { MEMBER_ACCESS_LABEL } from "./member-reading";
import {
    IS_OTHER_SUBJECT,
    KINDS_OF_OVERRIDES,
    OVERRIDE_IDENTITY,
    OVERRIDE_PATHS,
    OVERRIDDEN_SUBJECTS,
} from "./override-limits";
import { POD_IS_UNCHANGED, POD_RESOURCES, POD_VARIABLES, PRIVILEGED_SETTINGS } from "./pod-security";

export const EXCEPTIONS = ["allowPrivilegedWorkloads", "allowDelegation"] as const;

export interface Limit {
    /** A CEL identifier that is unique among the limits. */
    name: string;
    /** Resources by API group. */
    resources: Record<string, string[]>;
    variables?: Record<string, pulumi.Input<string>>;
    /** A list of texts, each of which names a part of the object that is refused. */
    findings: string;
    /** Whether an update leaves those parts alone. It then passes, so a team can still label or scale what it has. */
    isUnchanged: string;
    /** Completes the sentence "This KarmadaAccess may not". */
    mayNot: string;
    /** The argument that lifts the limit. */
    liftedBy?: (typeof EXCEPTIONS)[number];
}

const same = (path: string): string => `object.?${path} == oldObject.?${path}`;

const POLICIES = { "policy.karmada.io": ["propagationpolicies"] };

const OVERRIDES = { "policy.karmada.io": ["overridepolicies"] };

const OF_TEAMS: Limit[] = [
    {
        name: "privilegedPods",
        resources: POD_RESOURCES,
        variables: POD_VARIABLES,
        findings: PRIVILEGED_SETTINGS,
        isUnchanged: POD_IS_UNCHANGED,
        mayNot: "give a pod access to its node",
        liftedBy: "allowPrivilegedWorkloads",
    },
    {
        name: "externalIPs",
        resources: { "": ["services"] },
        findings: "object.spec.?externalIPs.orValue([])",
        isUnchanged: same("spec"),
        mayNot: "set externalIPs, which divert a member's traffic",
        liftedBy: "allowPrivilegedWorkloads",
    },
    {
        name: "apiService",
        resources: POLICIES,
        findings:
            "request.namespace == 'default' && object.spec.resourceSelectors.exists(each, each.kind == 'Service' && each.?name.orValue('') in ['', 'kubernetes']) ? ['default/kubernetes'] : []",
        isUnchanged: same("spec"),
        mayNot: "select the Service through which a member's pods reach its API, so each selector of Services in this namespace needs another name",
        liftedBy: "allowPrivilegedWorkloads",
    },
    {
        name: "tokenSecrets",
        resources: { "": ["secrets"] },
        findings: "object.type == 'kubernetes.io/service-account-token' ? [object.type] : []",
        isUnchanged: same("data"),
        mayNot: "make a token, which would outlive its own",
        liftedBy: "allowDelegation",
    },
    // Karmada's webhook checks this only from 1.17 on. In 1.16, a policy with preemption takes the object that it names.
    {
        name: "otherNamespaces",
        resources: POLICIES,
        findings:
            "object.spec.resourceSelectors.map(each, each.?namespace.orValue('')).filter(name, name != '' && name != request.namespace)",
        isUnchanged: same("spec"),
        mayNot: "select objects outside the policy's namespace",
    },
    {
        name: "overrides",
        resources: OVERRIDES,
        findings: OVERRIDE_PATHS,
        isUnchanged: same("spec"),
        mayNot: "override a path that could make a pod privileged or move an object",
        liftedBy: "allowPrivilegedWorkloads",
    },
];

const ONLY_OF_EDIT: Limit[] = [
    {
        name: "overriddenKinds",
        resources: OVERRIDES,
        findings: KINDS_OF_OVERRIDES,
        isUnchanged: same("spec"),
        mayNot: "override a kind that it may not write",
    },
    {
        name: "overriddenIdentity",
        resources: OVERRIDES,
        findings: OVERRIDE_IDENTITY,
        isUnchanged: same("spec"),
        mayNot: "override an object's kind, name or namespace",
    },
];

const ofAdmin = (namespaces: KarmadaAccessArgs["namespaces"]): Limit[] => [
    // A pod that has such a role in a member could create a privileged pod there, which Karmada would never see.
    {
        name: "writingRoles",
        resources: { [RBAC]: ["roles"] },
        findings: `!has(object.rules) || object.rules == null ? [] : object.rules.filter(rule, rule.verbs.exists(verb, !(verb in ${JSON.stringify(READ)}))).map(rule, rule.resources.filter(name, !(name in ['configmaps', 'secrets', 'events', 'leases'])).join(', ')).filter(names, names != '')`,
        isUnchanged: same("rules"),
        mayNot: "let a Role write anything but ConfigMaps, Secrets, Events and Leases",
        liftedBy: "allowPrivilegedWorkloads",
    },
    {
        name: "clusterRoles",
        resources: { [RBAC]: ["rolebindings"] },
        findings: "object.roleRef.kind == 'ClusterRole' ? [object.roleRef.name] : []",
        isUnchanged: same("subjects"),
        mayNot: "bind a ClusterRole, which may allow more in a member than in Karmada",
        liftedBy: "allowPrivilegedWorkloads",
    },
    {
        name: "otherSubjects",
        resources: { [RBAC]: ["rolebindings"] },
        variables: { namespaces: pulumi.jsonStringify(namespaces) },
        findings: `object.?subjects.orValue([]).filter(subject, ${IS_OTHER_SUBJECT}).map(subject, subject.name)`,
        isUnchanged: same("subjects"),
        mayNot: "give rights to anyone but the ServiceAccounts of its namespaces",
        liftedBy: "allowDelegation",
    },
    {
        name: "overriddenSubjects",
        resources: OVERRIDES,
        findings: OVERRIDDEN_SUBJECTS,
        isUnchanged: same("spec"),
        mayNot: "give rights to anyone but the ServiceAccounts of its namespaces",
        liftedBy: "allowDelegation",
    },
    // These labels decide which Roles of a KarmadaAccess are propagated to the members.
    {
        name: "ownObjects",
        resources: { [RBAC]: ["roles", "rolebindings"] },
        findings: `oldObject != null && ['${CLAIMED_BY}', '${MEMBER_ACCESS_LABEL}'].exists(key, key in oldObject.metadata.?labels.orValue({})) ? [object.metadata.name] : []`,
        isUnchanged: "false",
        mayNot: "change an object that a KarmadaAccess manages",
    },
];

/** Whether the role writes in Karmada without being `cluster-admin`, whom no admission policy can hold. */
export const isTeamThatWrites = ({ role, namespaces }: KarmadaAccessArgs): boolean =>
    role !== "View" && namespaces !== undefined;

/** An `Admin` with both exceptions gets no limits at all, so that it also works on a Kubernetes that has no admission policies. */
export function limitsOf(args: KarmadaAccessArgs): Limit[] {
    if (!isTeamThatWrites(args) || (args.role === "Admin" && EXCEPTIONS.every((name) => args[name]))) return [];
    const limits = args.role === "Admin" ? [...OF_TEAMS, ...ofAdmin(args.namespaces)] : [...ONLY_OF_EDIT, ...OF_TEAMS];
    return limits.filter(({ liftedBy }) => !liftedBy || !args[liftedBy]);
}
