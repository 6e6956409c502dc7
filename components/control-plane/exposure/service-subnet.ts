import { readVersion } from "../../karmada/versions";
import { familyOf } from "../../network/addresses";
import { Problem, problemIf } from "../../validation/problems";
import type { Plane } from "../parts/part";

const ADDRESS_BITS = { IPv4: 32, IPv6: 128 };

/** kube-apiserver's limits on the size of a Service range, in host bits. An IPv4 /24 has 8 host bits. */
const HOST_BITS = { leastInFirstRange: 3, most: 64, mostWithOldAllocator: 20 };

/** Finds Service ranges that keep the API server from starting, or from allocating cluster IPs. */
export function serviceSubnetProblems({ args: { apiServer }, kubernetesVersion }: Plane): Problem[] {
    const value = apiServer?.serviceSubnet;
    if (value === undefined) return [];
    const ranges = value.split(",");
    const problem = { path: "apiServer.serviceSubnet", value };
    // Before 1.34 the API server keeps a bitmap of each range, unless a feature gate switches that off.
    const hasOldAllocator =
        readVersion(kubernetesVersion).minor < 34 &&
        !apiServer?.extraArgs?.some((flag) => flag.includes("DisableAllocatorDualWrite=true"));
    const most = hasOldAllocator ? HOST_BITS.mostWithOldAllocator : HOST_BITS.most;
    return [
        ...problemIf(new Set(ranges.map(familyOf)).size < ranges.length, {
            ...problem,
            message: "has two ranges of one IP family. Give one range, or one IPv4 and one IPv6 range.",
        }),
        ...ranges.flatMap((range, index) => {
            const bits = ADDRESS_BITS[familyOf(range)];
            const hostBits = bits - Number(range.split("/")[1]);
            return [
                ...problemIf(index === 0 && hostBits < HOST_BITS.leastInFirstRange, {
                    ...problem,
                    message: `starts with a range of fewer than 8 addresses, which the API server refuses. Use a /${bits - HOST_BITS.leastInFirstRange} or a larger range.`,
                }),
                ...problemIf(hostBits > most, {
                    ...problem,
                    message: `has the range ${range}, which is too large for Kubernetes ${kubernetesVersion}. Use a /${bits - most} or a smaller range.`,
                    restsOn: ["version", "kubernetesVersion", "apiServer.extraArgs"],
                }),
            ];
        }),
    ];
}
