import type { networking } from "@pulumi/kubernetes/types/input";
import type * as pulumi from "@pulumi/pulumi";
import { cidr } from "../network/addresses";
import { boolean } from "../validation/scalars";
import { block, input, kubernetesObject, list } from "../validation/shapes";

/** NetworkPolicies that let into each part only its own callers. They do not limit egress. */
export interface NetworkPolicyArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** Who may reach the API server, besides the plane's own pods. Default: anyone. */
    apiServerFrom?: pulumi.Input<networking.v1.NetworkPolicyPeer>[];
    /** Who may reach the metrics listeners. Default: with `monitoring`, any pod of the host; otherwise no one. */
    metricsFrom?: pulumi.Input<networking.v1.NetworkPolicyPeer>[];
    /** The ranges that pods on the node's network call from. Required when there are such pods: no selector matches them. */
    nodeCidrs?: pulumi.Input<string>[];
}

const peers = list(
    input(kubernetesObject<networking.v1.NetworkPolicyPeer>(["ipBlock", "namespaceSelector", "podSelector"])),
);

/** @internal */
export const networkPolicySchema = block<NetworkPolicyArgs>({
    enabled: boolean,
    apiServerFrom: peers,
    metricsFrom: peers,
    nodeCidrs: list(input(cidr)),
});
