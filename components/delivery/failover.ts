import * as pulumi from "@pulumi/pulumi";
import type { Placement } from "../client/bindings";
import { FAILOVER_TAINT } from "../client/failover";
import { isGateOnInPlane } from "../karmada/feature-gates";
import type { DeliverySettings } from "./delivery";
import type { Template } from "./templates";

const STAY = { key: FAILOVER_TAINT, operator: "Exists", effect: "NoExecute" };

/**
 * The placement for the policy. In a plane with failover, resources that cannot move stay in a member that is down.
 *
 * Karmada deletes the evicted copy within ten minutes, whether or not another member has taken over. It copies no data,
 * so a claim would start empty in the other member. A toleration of the user's own for this taint takes precedence.
 */
export function placementWithFailover(
    { args, plane }: DeliverySettings,
    templates: pulumi.Output<Template[]>,
): pulumi.Output<object> {
    const given = (args.placement ?? {}) as pulumi.Input<Placement>;
    return pulumi.all([plane.version, plane.featureGates]).apply(([version, featureGates]): pulumi.Input<object> => {
        if (!isGateOnInPlane({ version, featureGates }, "Failover")) return given;
        return pulumi.all([given, templates]).apply(([placement, resources]) => {
            const { clusterAffinity, clusterTolerations = [] } = placement;
            const hasClaim = resources.some(({ kind }) => kind === "PersistentVolumeClaim");
            const cannotMove = hasClaim || clusterAffinity?.clusterNames?.length === 1;
            const isDecided = clusterTolerations.some(({ key }) => key === FAILOVER_TAINT);
            if (!cannotMove || isDecided) return placement;
            return { ...placement, clusterTolerations: [...clusterTolerations, STAY] };
        });
    });
}
