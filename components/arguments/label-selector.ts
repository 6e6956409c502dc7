import type { meta } from "@pulumi/kubernetes/types/input";
import { labelValue, qualifiedName } from "../validation/kubernetes";
import { choice, kubernetesObject, listOf, mapOf } from "../validation/kubernetes-object";

function valueCountFault(operator: string, values: string[] = []): ["values", string] | false {
    if (operator === "Exists" || operator === "DoesNotExist") {
        return values.length > 0 && ["values", `must be empty with the operator ${operator}. Remove it, or use In.`];
    }
    return values.length === 0 && ["values", `needs an entry with the operator ${operator}. Give one, or use Exists.`];
}

const requirement = kubernetesObject<meta.v1.LabelSelectorRequirement>(
    { key: qualifiedName, operator: choice("In", "NotIn", "Exists", "DoesNotExist"), values: listOf(labelValue) },
    ["key", "operator"],
    ({ operator, values }) => [valueCountFault(operator, values)],
);

/** @internal */
export const labelSelector = kubernetesObject<meta.v1.LabelSelector>({
    matchLabels: mapOf(qualifiedName, labelValue),
    matchExpressions: listOf(requirement),
});
