// The schemas of a container's requests and limits. Rules that compare amounts are in workloads/resource-rules.ts.
import type * as pulumi from "@pulumi/pulumi";
import { amountOf, qualifiedName, quantity } from "../validation/kubernetes";
import { mapByKey, withRule } from "../validation/kubernetes-object";
import { input, Schema } from "../validation/shapes";
import { suggest } from "../validation/spelling";

const BUILT_IN = ["cpu", "memory", "ephemeral-storage"];

/** The container runtime cannot start a process with a lower memory limit. */
const LEAST_MEMORY = "6Mi";
/** A pod's logs and folders count toward its ephemeral storage, so the kubelet would evict a pod with a lower limit. */
const LEAST_STORAGE = "1Mi";
/** No node could satisfy a larger CPU request, and the kernel rejects the CPU quota of a much larger limit. */
const MOST_CORES = { requests: 10_000, limits: 170_000_000 };

/** @internal */
export const pageSizeOf = (name: string): number => amountOf(/^hugepages-(.*)/.exec(name)?.[1] ?? "");

/** @internal */
export const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/");

/** @internal */
export function mebibytesAdvice(size: string): string {
    const [, digits, unit] = /^([1-9]\d*)(m?)$/.exec(size) ?? [];
    if (!digits) return 'Give more, such as "512Mi".';
    const meaning = unit ? 'The unit "m" means thousandths of a byte.' : "A number without a unit means bytes.";
    return `${meaning} Did you mean "${digits}Mi"?`;
}

const resourceName = withRule(qualifiedName, (name) => {
    if (name.startsWith("requests.")) return 'is a name for quotas. Remove "requests." from it.';
    const isKnown =
        BUILT_IN.includes(name) || name.includes("/") || (pageSizeOf(name) > 0 && Number.isInteger(pageSizeOf(name)));
    const examples = [...BUILT_IN, "hugepages-2Mi", "example.com/device"];
    return !isKnown && `is not a container's resource. ${suggest(name, examples)}`;
});

function amountProblem(side: keyof typeof MOST_CORES, name: string, given: string): string | false {
    const amount = amountOf(given);
    if (name === "cpu" && amount > MOST_CORES[side])
        return `is ${amount} cores. Give cores as "2", or thousandths of a core as "500m".`;
    if (isExtended(name)) return !Number.isInteger(amount) && "must be a whole number. Round it up.";
    if (pageSizeOf(name) > 0)
        return amount % pageSizeOf(name) !== 0 && "is not a whole number of pages. Give a multiple of the page size.";
    // To the kubelet, a memory limit of 0 is no limit.
    const least = name === "memory" && amount > 0 ? LEAST_MEMORY : name === "ephemeral-storage" ? LEAST_STORAGE : "0";
    const isTooLow = side === "limits" && amount < amountOf(least);
    return isTooLow && `is less than ${least}, in which no container can run. ${mebibytesAdvice(given)}`;
}

/** @internal */
export function amounts(side: keyof typeof MOST_CORES): Schema<Record<string, pulumi.Input<string>>> {
    return mapByKey(resourceName, (name) => input(withRule(quantity, (given) => amountProblem(side, name, given))));
}
