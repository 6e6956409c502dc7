import { isOn } from "../../validation/switches";
import type { Plane } from "../parts/part";
import { forFeature, KarmadaObject } from "./objects";

/** The key is the package's own, so that switching failover off can remove this taint and no other. */
export const FAILOVER_TAINT = "karmada-pulumi/member-down";

const whenReadyIs = (...statusValues: string[]): object[] => [{ conditionType: "Ready", operator: "In", statusValues }];

/** The policy that taints a member while it is down. Karmada evicts the workloads that do not tolerate the taint. */
export function failoverObjects({ args }: Plane): KarmadaObject[] {
    const policy = {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "ClusterTaintPolicy",
        metadata: { name: "karmada-pulumi-failover" },
        spec: {
            // A push member that is down is "False", and a pull member whose agent is silent is "Unknown".
            addOnConditions: whenReadyIs("False", "Unknown"),
            removeOnConditions: whenReadyIs("True"),
            taints: [{ key: FAILOVER_TAINT, effect: "NoExecute" }],
        },
    };
    return isOn(args.failover) ? forFeature("failover", [policy]) : [];
}
