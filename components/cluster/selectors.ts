// Kubernetes' label selectors. The host may not have checked one yet, so a single requirement counts as a list of one.
export interface Requirement {
    key: string;
    operator: string;
    values?: string[];
}

export interface Selector {
    matchLabels?: Record<string, string>;
    matchExpressions?: Requirement[];
}

/** `actual` are the values that an object has under the requirement's key. */
export function meets({ operator, values }: Requirement, actual: (string | undefined)[]): boolean {
    const isListed = actual.some((value) => value !== undefined && (!values?.length || values.includes(value)));
    return operator === "In" || operator === "Exists" ? isListed : !isListed;
}

export function matchesLabels(
    { matchLabels = {}, matchExpressions = [] }: Selector,
    labels: Record<string, string>,
): boolean {
    return (
        Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
        [matchExpressions].flat().every((each) => meets(each, [labels[each.key]]))
    );
}
