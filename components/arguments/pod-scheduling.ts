// The schemas of tolerations, affinity and topology spread constraints.
import type { core, meta } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { dnsLabel, labelValue, qualifiedName } from "../validation/kubernetes";
import { choice, kubernetesObject, listOf, orEmpty, referencedName } from "../validation/kubernetes-object";
import { integer, scalarAs } from "../validation/scalars";
import { labelSelector, valueCountFault } from "./label-selector";

type Selector = pulumi.Unwrap<meta.v1.LabelSelector>;

const isInteger = (text = ""): boolean => /^-?\d{1,18}$/.test(text);
const comparesNumbers = (operator?: string): boolean => operator === "Gt" || operator === "Lt";

const seconds = scalarAs("must be a whole number. Give the seconds without a unit.", (text) =>
    isInteger(text) ? Number(text) : undefined,
);

/** @internal */
export const toleration = kubernetesObject<core.v1.Toleration>(
    {
        key: orEmpty(qualifiedName),
        operator: orEmpty(choice("Equal", "Exists", "Gt", "Lt")),
        value: labelValue,
        effect: orEmpty(choice("NoSchedule", "PreferNoSchedule", "NoExecute")),
        tolerationSeconds: seconds,
    },
    [],
    ({ key, operator, value, effect, tolerationSeconds }) => [
        !key &&
            operator !== "Exists" && ["key", "is missing. Give it, or tolerate every taint with the operator Exists."],
        operator === "Exists" && !!value && ["value", "cannot go with the operator Exists. Remove it, or use Equal."],
        comparesNumbers(operator) &&
            !isInteger(value) && [
                "value",
                `must be a whole number with the operator ${operator}. Give one, or use Equal.`,
            ],
        tolerationSeconds !== undefined &&
            effect !== "NoExecute" && [
                "tolerationSeconds",
                "needs the effect NoExecute. Set that effect, or remove it.",
            ],
    ],
);

const labelRequirement = kubernetesObject<core.v1.NodeSelectorRequirement>(
    {
        key: qualifiedName,
        operator: choice("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"),
        values: listOf(labelValue),
    },
    ["key", "operator"],
    ({ operator, values = [] }) => [
        comparesNumbers(operator)
            ? !isInteger(values.join()) && [
                  "values",
                  `must be one whole number with the operator ${operator}. Write it as ["4"].`,
              ]
            : valueCountFault(operator, values),
    ],
);

const fieldRequirement = kubernetesObject<core.v1.NodeSelectorRequirement>(
    { key: choice("metadata.name"), operator: choice("In", "NotIn"), values: listOf(referencedName) },
    ["key", "operator", "values"],
    ({ values }) => [
        values?.length !== 1 && ["values", "must hold one node's name. Give each node a term of its own."],
    ],
);

const nodeTerm = kubernetesObject<core.v1.NodeSelectorTerm>({
    matchExpressions: listOf(labelRequirement),
    matchFields: listOf(fieldRequirement),
});

const weight = integer(1, 100);

const nodeAffinity = kubernetesObject<core.v1.NodeAffinity>({
    requiredDuringSchedulingIgnoredDuringExecution: kubernetesObject<core.v1.NodeSelector>(
        { nodeSelectorTerms: listOf(nodeTerm) },
        ["nodeSelectorTerms"],
        ({ nodeSelectorTerms }) => [
            nodeSelectorTerms.every((term) => !term.matchExpressions?.length && !term.matchFields?.length) && [
                "nodeSelectorTerms",
                "matches no node. Give a term with matchExpressions or matchFields.",
            ],
        ],
    ),
    preferredDuringSchedulingIgnoredDuringExecution: listOf(
        kubernetesObject<core.v1.PreferredSchedulingTerm>({ weight, preference: nodeTerm }, ["weight"]),
    ),
});

/** Kubernetes adds each of `matchLabelKeys` to the selector, and refuses a key that the selector already has. */
function selectedTwice(selector: Selector = {}, matchLabelKeys: string[] = []): ["matchLabelKeys", string] | false {
    const { matchLabels = {}, matchExpressions = [] } = selector;
    const keys = [...Object.keys(matchLabels), ...matchExpressions.map(({ key }) => key)];
    const twice = matchLabelKeys.find((key, index) => [...keys, ...matchLabelKeys.slice(0, index)].includes(key));
    const message = `selects by "${twice}" a second time. Name that label once, here or in labelSelector.`;
    return twice !== undefined && ["matchLabelKeys", message];
}

const podTerm = kubernetesObject<core.v1.PodAffinityTerm>(
    {
        topologyKey: qualifiedName,
        labelSelector,
        matchLabelKeys: listOf(qualifiedName),
        mismatchLabelKeys: listOf(qualifiedName),
        namespaces: listOf(dnsLabel),
        namespaceSelector: labelSelector,
    },
    ["topologyKey"],
    ({ labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] }) => [
        !labelSelector &&
            matchLabelKeys.length + mismatchLabelKeys.length > 0 && [
                "labelSelector",
                "is needed beside matchLabelKeys or mismatchLabelKeys. Give {} to start from all pods.",
            ],
        selectedTwice(labelSelector, matchLabelKeys),
        mismatchLabelKeys.some((key) => matchLabelKeys.includes(key)) && [
            "mismatchLabelKeys",
            "shares a key with matchLabelKeys. Remove it from one of the two.",
        ],
    ],
);

const podAffinity = kubernetesObject<core.v1.PodAffinity & core.v1.PodAntiAffinity>({
    requiredDuringSchedulingIgnoredDuringExecution: listOf(podTerm),
    preferredDuringSchedulingIgnoredDuringExecution: listOf(
        kubernetesObject<core.v1.WeightedPodAffinityTerm>({ weight, podAffinityTerm: podTerm }, [
            "weight",
            "podAffinityTerm",
        ]),
    ),
});

/** @internal */
export const affinity = kubernetesObject<core.v1.Affinity>({ nodeAffinity, podAffinity, podAntiAffinity: podAffinity });

const count = integer(1, 2 ** 31 - 1);
const policy = choice("Honor", "Ignore");

/** The selector that the package uses if a constraint has no `labelSelector`. Only its keys are checked here. */
const DEFAULT_SELECTOR = {
    matchLabels: { "app.kubernetes.io/name": "", "app.kubernetes.io/instance": "", "app.kubernetes.io/component": "" },
};

/** @internal */
export const spreadConstraint = kubernetesObject<core.v1.TopologySpreadConstraint>(
    {
        maxSkew: count,
        topologyKey: qualifiedName,
        whenUnsatisfiable: choice("DoNotSchedule", "ScheduleAnyway"),
        labelSelector,
        matchLabelKeys: listOf(qualifiedName),
        minDomains: count,
        nodeAffinityPolicy: policy,
        nodeTaintsPolicy: policy,
    },
    ["maxSkew", "topologyKey", "whenUnsatisfiable"],
    ({ labelSelector = DEFAULT_SELECTOR, matchLabelKeys, minDomains, whenUnsatisfiable }) => [
        selectedTwice(labelSelector, matchLabelKeys),
        minDomains !== undefined &&
            whenUnsatisfiable !== "DoNotSchedule" && [
                "minDomains",
                "needs whenUnsatisfiable to be DoNotSchedule. Set that, or remove it.",
            ],
    ],
);
