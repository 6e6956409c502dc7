import { runsController } from "../../karmada/controllers";
import { Problem, problemIf } from "../../validation/problems";
import { isOn, switchedOffProblems } from "../../validation/switches";
import { Flag, overridable, setBy } from "../../workloads/flags";
import { isFalse } from "../../workloads/given-flags";
import type { Plane } from "./part";

const EVICTION_FLAG = "enable-no-execute-taint-eviction";
const POLICY_FLAG = "allow-no-execute-taint-policy";

/** The flags that must be true for failover. `--enable-taint-manager` is true by default. */
const NEEDED_FLAGS: Record<string, string[]> = {
    controllerManager: [EVICTION_FLAG, "enable-taint-manager"],
    webhook: [POLICY_FLAG],
};

/** The controllers that failover uses, and what goes wrong without each. */
const NEEDED_CONTROLLERS = [
    { name: "cluster", otherwise: "nothing evicts workloads from a member that is down" },
    { name: "clustertaintpolicy", otherwise: "nothing taints a member that is down" },
    { name: "clusterStatus", otherwise: "nothing notices that a push member is down", isWarning: true },
    { name: "gracefulEviction", otherwise: "a member that comes back keeps its old replicas", isWarning: true },
];

/** How often the agent of a pull member renews its lease. */
const LEASE_RENEWAL_SECONDS = 10;

/** The controller manager's flags. Without `failover` there are none, so that `extraArgs` may set them all. */
export function evictionFlags({ args: { failover } }: Plane): Flag[] {
    if (!isOn(failover)) return [];
    const seconds = failover?.afterSeconds;
    const eviction = overridable({ [EVICTION_FLAG]: true });
    if (seconds === undefined) return eviction;
    const delays = {
        "cluster-failure-threshold": `${seconds}s`,
        // This delay is for pull members. It counts from the Lease's last renewal, so it must allow for a late one.
        "cluster-monitor-grace-period": `${LEASE_RENEWAL_SECONDS + Math.max(seconds, LEASE_RENEWAL_SECONDS)}s`,
    };
    return [...eviction, ...setBy("failover.afterSeconds", delays)];
}

/** Without this flag, the webhook refuses a ClusterTaintPolicy whose taint evicts workloads. */
export function taintPolicyFlags({ args }: Plane): Flag[] {
    return isOn(args.failover) ? overridable({ [POLICY_FLAG]: true }) : [];
}

export function failoverProblems(plane: Plane): Problem[] {
    const { failover, featureGates } = plane.args;
    const evicts = plane.parts.some(({ given }) => given.has(EVICTION_FLAG) && !isFalse(given.value(EVICTION_FLAG)));
    const gate = { path: "featureGates.Failover", value: featureGates?.Failover };
    if (isOn(failover)) {
        const message = "switches off the feature gate that failover needs. Remove one of the two.";
        const gateConflicts = problemIf(gate.value === false, { ...gate, message });
        return [...gateConflicts, ...flagConflicts(plane), ...controllerConflicts(plane)];
    }
    return [
        ...switchedOffProblems(failover, "failover"),
        ...problemIf(gate.value && !evicts, {
            ...gate,
            message: "moves no workload off a failed member by itself. Use `failover: {}`, which sets up all of it.",
            isWarning: true,
            restsOn: ["failover", "controllerManager.extraArgs"],
        }),
    ];
}

function flagConflicts({ parts }: Plane): Problem[] {
    return parts.flatMap(({ definition, given }) =>
        (NEEDED_FLAGS[definition.argument] ?? []).flatMap((name) => {
            const last = given.all.findLast((flag) => flag.name === name);
            const message = "switches off a flag that failover needs. Remove one of the two.";
            return last && isFalse(last.value) ? [{ path: last.path, value: last.text, message }] : [];
        }),
    );
}

function controllerConflicts({ args }: Plane): Problem[] {
    const controllers = args.controllerManager?.controllers ?? ["*"];
    return NEEDED_CONTROLLERS.flatMap(({ name, otherwise, isWarning }) => {
        return problemIf(!runsController(name, controllers), {
            path: "controllerManager.controllers",
            value: controllers,
            message: `leaves out "${name}", so ${otherwise}. Switch that controller on, or remove failover.`,
            isWarning,
        });
    });
}
