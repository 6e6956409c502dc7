// What a team may not write, although RBAC lets it write objects of that kind. The expressions are in CEL, and use only
// what Kubernetes 1.30 has.
import type { KarmadaAccessArgs } from "../arguments/karmada-access";
import { CLAIMED_BY } from "../client/accounts";
import { RBAC, READ } from "../resources/rbac";
import {
    APPARMOR_ANNOTATION,
    POD_IS_UNCHANGED,
    POD_RESOURCES,
    POD_VARIABLES,
    PRIVILEGED_SETTINGS,
} from "./pod-security";

export const EXCEPTIONS = ["allowPrivilegedWorkloads", "allowDelegation"] as const;

export interface Limit {
    /** A CEL identifier that is unique among the limits. */
    name: string;
    /** Resources by API group. */
    resources: Record<string, string[]>;
    variables?: Record<string, string>;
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

const POD_SPEC = "/spec(/jobTemplate/spec)?(/template/spec)?";
const METADATA = "(/spec(/jobTemplate/spec)?/template)?/metadata";

/** The paths at and below which an override can neither make a pod privileged, nor turn an object into another. */
const OVERRIDABLE = [
    "/(data|binaryData|stringData)",
    `${METADATA}/(labels|annotations/[^/]+)`,
    "/spec/(replicas|minReplicas|maxReplicas|strategy|updateStrategy|schedule|suspend|parallelism|completions)",
    "/spec/(type|ports|loadBalancerClass|loadBalancerSourceRanges|ingressClassName|rules|tls|storageClassName|resources)",
    `${POD_SPEC}/(nodeSelector|affinity|tolerations|topologySpreadConstraints|imagePullSecrets|priorityClassName)`,
    `${POD_SPEC}/(containers|initContainers)/[0-9]+/(image|imagePullPolicy|command|args|env|envFrom|resources)`,
];

/** The paths that the overriders `each` write to. The other overriders have fixed paths, which are all harmless. */
const OVERRIDDEN_PATHS = [
    "each.?plaintext.orValue([]).map(entry, entry.path)",
    "each.?fieldOverrider.orValue([]).map(entry, entry.fieldPath)",
    "each.?imageOverrider.orValue([]).filter(entry, has(entry.predicate)).map(entry, entry.predicate.path)",
    `each.?annotationsOverrider.orValue([]).filter(entry, entry.value.exists(key, key.startsWith('${APPARMOR_ANNOTATION}'))).map(entry, '${APPARMOR_ANNOTATION}')`,
].join(" + ");

const IS_REFUSED_PATH = `!path.matches('^(${OVERRIDABLE.join("|")})(/|$)') || path.contains('${APPARMOR_ANNOTATION}')`;

const OF_EDIT: Limit[] = [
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
];

const ofAdmin = (namespaces: string[]): Limit[] => [
    {
        name: "overrides",
        resources: { "policy.karmada.io": ["overridepolicies"] },
        findings: `(object.spec.?overrideRules.orValue([]) + [object.spec]).map(rule, rule.?overriders.orValue({})).map(each, (${OVERRIDDEN_PATHS}).filter(path, ${IS_REFUSED_PATH}).join(', ')).filter(paths, paths != '')`,
        isUnchanged: same("spec"),
        mayNot: "override a path that could make a pod privileged or move an object",
        liftedBy: "allowPrivilegedWorkloads",
    },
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
        findings: `object.?subjects.orValue([]).filter(each, each.kind != 'ServiceAccount' || !(each.?namespace.orValue(request.namespace) in ${JSON.stringify(namespaces)})).map(each, each.name)`,
        isUnchanged: same("subjects"),
        mayNot: "give rights to anyone but the ServiceAccounts of its namespaces",
        liftedBy: "allowDelegation",
    },
    // Without its label, the Role of a KarmadaAccess could be propagated to a member.
    {
        name: "ownObjects",
        resources: { [RBAC]: ["roles", "rolebindings"] },
        findings: `oldObject != null && '${CLAIMED_BY}' in oldObject.metadata.?labels.orValue({}) ? [object.metadata.name] : []`,
        isUnchanged: "false",
        mayNot: "change an object that a KarmadaAccess manages",
    },
];

/** Whether the role writes in Karmada without being `cluster-admin`, whom no admission policy can hold. */
export const isTeamThatWrites = ({ role, namespaces }: KarmadaAccessArgs): boolean =>
    role !== "View" && namespaces !== undefined;

/** A team with both exceptions gets no limits at all, so that it also works on a Kubernetes that has no admission policies. */
export function limitsOf(args: KarmadaAccessArgs): Limit[] {
    if (!isTeamThatWrites(args) || EXCEPTIONS.every((name) => args[name])) return [];
    const limits = [...OF_EDIT, ...(args.role === "Admin" ? ofAdmin(args.namespaces ?? []) : [])];
    return limits.filter(({ liftedBy }) => !liftedBy || !args[liftedBy]);
}
