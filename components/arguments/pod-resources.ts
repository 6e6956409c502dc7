// The schemas of a container's requests and limits. Each rule here needs only one amount and its resource's name.
import type * as pulumi from "@pulumi/pulumi";
import { amountOf, qualifiedName, quantity } from "../validation/kubernetes";
import { mapByKey, withRule } from "../validation/kubernetes-object";
import { input, Schema } from "../validation/shapes";
import { suggest } from "../validation/spelling";

const BUILT_IN = ["cpu", "memory", "ephemeral-storage"];

/** The container runtime cannot start a process in less. */
const LEAST_MEMORY = "6Mi";
/** The kubelet counts a pod's logs and folders too, and evicts a pod that is over its limit. */
const LEAST_STORAGE = "1Mi";
/** No node has this many cores, and the kernel takes no quota of much more. */
const MOST_CORES = { requests: 10_000, limits: 170_000_000 };

/** @internal */
export const pageSizeOf = (name: string): number => amountOf(/^hugepages-(.*)/.exec(name)?.[1] ?? "");

/** @internal */
export const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/");

/** @internal */
export function mebibytesAdvice(size: string): string {
    const [, digits, unit] = /^([1-9]\d*)(m?)$/.exec(size) ?? [];
    const meaning = unit
        ? 'The unit "m" means thousandths of a byte. '
        : digits
          ? "A number without a unit means bytes. "
          : "";
    return digits ? `${meaning}Did you mean "${digits}Mi"?` : 'Give more, such as "512Mi".';
}

const resourceName = withRule(qualifiedName, (name) => {
    if (name.startsWith("requests.")) return 'is a name for quotas. Remove "requests." from it.';
    const isKnown =
        BUILT_IN.includes(name) || name.includes("/") || (pageSizeOf(name) > 0 && Number.isInteger(pageSizeOf(name)));
    return (
        !isKnown &&
        `is not a container's resource. ${suggest(name, [...BUILT_IN, "hugepages-2Mi", "example.com/device"])}`
    );
});

function complaintAbout(side: keyof typeof MOST_CORES, name: string, given: string): string | false {
    const amount = amountOf(given);
    if (name === "cpu") {
        return (
            amount > MOST_CORES[side] && `is ${amount} cores. Give cores as "2", or thousandths of a core as "500m".`
        );
    }
    if (isExtended(name)) return !Number.isInteger(amount) && "must be a whole number. Round it up.";
    if (pageSizeOf(name) > 0)
        return amount % pageSizeOf(name) !== 0 && "is not a whole number of pages. Give a multiple of the page size.";
    // To the kubelet, a memory limit of 0 is no limit.
    const least = name === "memory" && amount > 0 ? LEAST_MEMORY : name === "ephemeral-storage" ? LEAST_STORAGE : "0";
    return (
        side === "limits" &&
        amount < amountOf(least) &&
        `is less than ${least}, in which no container can run. ${mebibytesAdvice(given)}`
    );
}

/** @internal */
export function amounts(side: keyof typeof MOST_CORES): Schema<Record<string, pulumi.Input<string>>> {
    const amountOfResource = (name: string): Schema<pulumi.Input<string>> =>
        input(withRule(quantity, (given) => complaintAbout(side, name, given)));
    return mapByKey(resourceName, amountOfResource);
}
