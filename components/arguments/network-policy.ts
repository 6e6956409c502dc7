import { BlockList, isIPv6 } from "node:net";
import type { networking } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { cidr } from "../network/addresses";
import { kubernetesObject, listOf } from "../validation/kubernetes-object";
import { boolean } from "../validation/scalars";
import { block, input, list } from "../validation/shapes";
import { labelSelector } from "./label-selector";

/** NetworkPolicies that admit to each Karmada component only the clients that it needs. They do not limit egress. */
export interface NetworkPolicyArgs {
    /** Whether the NetworkPolicies are created. Default: true when this block is given. */
    enabled?: boolean;
    /** Who may reach the API server, besides the plane's own pods. Default: anyone. */
    apiServerFrom?: pulumi.Input<networking.v1.NetworkPolicyPeer>[];
    /** Who may reach the metrics listeners. Default: any host cluster pod if `monitoring` is on, else no one. */
    metricsFrom?: pulumi.Input<networking.v1.NetworkPolicyPeer>[];
    /** The CIDR ranges of the nodes. Required if a pod uses `hostNetwork`, because no selector matches such a pod. */
    nodeCidrs?: pulumi.Input<string>[];
}

/** Whether the CIDR range `inner` lies within `outer` and is smaller than it. */
function isInside(inner: string, outer: string): boolean {
    const [[address, bits], [network, networkBits]] = [inner.split("/"), outer.split("/")];
    const family = isIPv6(network) ? "ipv6" : "ipv4";
    const range = new BlockList();
    range.addSubnet(network, Number(networkBits), family);
    return Number(bits) > Number(networkBits) && range.check(address, family);
}

const ipBlock = kubernetesObject<networking.v1.IPBlock>(
    { cidr, except: listOf(cidr) },
    ["cidr"],
    ({ cidr: whole, except = [] }) =>
        except
            .filter((range) => !isInside(range, whole))
            .map((range) => [
                "except",
                `has ${range}, which is not a smaller range inside ${whole}. Remove that entry.`,
            ]),
);

const peer = kubernetesObject<networking.v1.NetworkPolicyPeer>(
    { ipBlock, namespaceSelector: labelSelector, podSelector: labelSelector },
    [],
    (known) => [
        !known.ipBlock === !(known.namespaceSelector ?? known.podSelector) && [
            undefined,
            "must name its callers in one way. Give either ipBlock, or namespaceSelector and podSelector, of which one is enough.",
        ],
    ],
);

const peers = list(input(peer));

/** @internal */
export const networkPolicySchema = block<NetworkPolicyArgs>({
    enabled: boolean,
    apiServerFrom: peers,
    metricsFrom: peers,
    nodeCidrs: list(input(cidr)),
});
