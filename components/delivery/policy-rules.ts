// The settings of a policy that Karmada would refuse during `up`, or accept and then ignore.
import type { PolicyArgs } from "../arguments/policy";
import type { Placement } from "../client/bindings";
import { isGateOnInPlane, PlaneGates } from "../karmada/feature-gates";
import { releaseOf } from "../karmada/releases";
import { Problem, problemIf } from "../validation/problems";

const FAILOVERS = ["application", "cluster"] as const;

export function policyProblems({ failover = {}, propagateDeps }: PolicyArgs): Problem[] {
    const { purgeMode = "Gracefully", gracePeriodSeconds } = failover.application ?? {};
    return [
        ...problemIf(failover.application && propagateDeps === false, {
            path: "failover.application",
            message:
                "needs propagateDeps, so that a workload takes its dependencies along. Remove `propagateDeps: false`.",
        }),
        ...problemIf(gracePeriodSeconds !== undefined && purgeMode !== "Gracefully", {
            path: "failover.application.gracePeriodSeconds",
            value: gracePeriodSeconds,
            message: 'needs the purgeMode "Gracefully". Set that mode, or remove it.',
        }),
        ...FAILOVERS.flatMap((cause) =>
            problemIf(failover[cause]?.statePreservation && failover[cause].purgeMode !== "Directly", {
                path: `failover.${cause}.statePreservation`,
                message: 'is ignored by Karmada unless the purgeMode is "Directly". Set that mode, or remove it.',
                restsOn: [`failover.${cause}.purgeMode`],
            }),
        ),
    ];
}

/** The settings that a plane with this release and these feature gates would store, and then not act on. */
export function gateProblems(args: PolicyArgs, placement: Placement, plane: PlaneGates): Problem[] {
    const { propagateDeps, preemption, schedulePriority, failover } = args;
    const needs: [path: string, given: unknown, gate: string][] = [
        ["propagateDeps", propagateDeps, "PropagateDeps"],
        ["preemption", preemption === "Always" && preemption, "PropagationPolicyPreemption"],
        ["schedulePriority", schedulePriority, "PriorityBasedScheduling"],
        ["placement.workloadAffinity", placement.workloadAffinity, "WorkloadAffinity"],
        ["failover.cluster", failover?.cluster, "Failover"],
        [
            "failover.application.statePreservation",
            failover?.application?.statePreservation,
            "StatefulFailoverInjection",
        ],
        ["failover.cluster.statePreservation", failover?.cluster?.statePreservation, "StatefulFailoverInjection"],
    ];
    const overflowing = placement.clusterAffinities?.findIndex(({ overflowAffinities }) => overflowAffinities) ?? -1;
    return [
        ...needs.flatMap(([path, value, gate]) =>
            problemIf(value && !isGateOnInPlane(plane, gate), {
                path,
                value,
                message: `has no effect, because the plane's feature gate ${gate} is off. ${gate === "Failover" ? "Give the plane `failover`" : "Switch that gate on in the plane's featureGates"}, or remove this argument.`,
            }),
        ),
        ...problemIf(overflowing >= 0 && !releaseOf(plane.version).hasOverflowAffinities, {
            path: `placement.clusterAffinities[${overflowing}].overflowAffinities`,
            message: `came with Karmada 1.18, and the plane runs ${plane.version}. Upgrade the plane, or remove it.`,
        }),
    ];
}
