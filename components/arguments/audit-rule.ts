import { choice, kubernetesObject, listOf, withRule } from "../validation/kubernetes-object";
import { boolean, matching, verbatim } from "../validation/scalars";

/** A rule of an `audit.k8s.io/v1` Policy, for which Pulumi's SDK has no type. */
interface PolicyRule {
    level: string;
    users?: string[];
    userGroups?: string[];
    verbs?: string[];
    resources?: GroupResources[];
    namespaces?: string[];
    nonResourceURLs?: string[];
    omitStages?: string[];
    omitManagedFields?: boolean;
}

interface GroupResources {
    group?: string;
    resources?: string[];
    resourceNames?: string[];
}

const names = listOf(verbatim);

const group = matching(/^(\*|[-a-z0-9.]*)$/, 'is not an API group. Give it without a version: "apps", or "" for core.');

const groupResources = kubernetesObject<GroupResources>(
    { group, resources: names, resourceNames: names },
    [],
    ({ resources = [], resourceNames = [] }) => [
        resourceNames.length > 0 && resources.length === 0 && ["resources", "is needed beside resourceNames. Add it."],
    ],
);

const urlPattern = withRule(
    verbatim,
    (url) =>
        !/^(\/[^*]*\*?|\*)$/.test(url) &&
        'must start with "/", and may have "*" only at its end. Write it as "/metrics*".',
);

/** @internal */
export const auditRule = kubernetesObject<PolicyRule>(
    {
        level: choice("None", "Metadata", "Request", "RequestResponse"),
        users: names,
        userGroups: names,
        verbs: names,
        resources: listOf(groupResources),
        namespaces: names,
        nonResourceURLs: listOf(urlPattern),
        omitStages: listOf(choice("RequestReceived", "ResponseStarted", "ResponseComplete", "Panic")),
        omitManagedFields: boolean,
    },
    ["level"],
    ({ resources = [], namespaces = [], nonResourceURLs = [] }) => [
        nonResourceURLs.length > 0 &&
            resources.length + namespaces.length > 0 && [
                "nonResourceURLs",
                "cannot share a rule with resources or namespaces. Give it a rule of its own.",
            ],
    ],
);
