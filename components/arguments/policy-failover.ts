import { z } from "zod";
import { qualifiedName } from "../validation/kubernetes";
import { integer, oneOf, text } from "../validation/scalars";
import { block, Schema } from "../validation/shapes";
import { someOf } from "./placement";

export const PurgeMode = {
    /** Karmada deletes the old copy before it starts the new one. */
    Directly: "Directly",
    /** Karmada deletes the old copy once the new one is healthy, or after the grace period. */
    Gracefully: "Gracefully",
    /** Karmada keeps the old copy. It is a choice only for `failover.application`. */
    Never: "Never",
} as const;
/** What happens to the copy in the member that a workload leaves. */
export type PurgeMode = (typeof PurgeMode)[keyof typeof PurgeMode];

/** Hands one value of the old copy's status to the new copy, as a label. */
export interface StatePreservationRuleArgs {
    /** The key of the label. */
    aliasLabelName: string;
    /** The value in the status, such as `{ .jobStatus.jobID }`. */
    jsonPath: string;
}

/** The state that a workload takes along. It needs the feature gate `StatefulFailoverInjection`, and the purge mode `Directly`. */
export interface StatePreservationArgs {
    /** The values to take along. */
    rules: StatePreservationRuleArgs[];
}

/** When a workload counts as failed in a member. */
export interface DecisionConditionsArgs {
    /** How many seconds it may be unhealthy. Default: 300. */
    tolerationSeconds?: number;
}

/** Moves a workload out of a member in which it is unhealthy. */
export interface ApplicationFailoverArgs {
    /** When it counts as failed. */
    decisionConditions: DecisionConditionsArgs;
    /** What happens to the old copy. Default: `Gracefully`. */
    purgeMode?: PurgeMode;
    /** With `Gracefully`, the most seconds for which the old copy stays. Default: 600. */
    gracePeriodSeconds?: number;
    /** The state that it takes along. Default: none. */
    statePreservation?: StatePreservationArgs;
}

/** How a workload leaves a member that is down. It needs a control plane with `failover`. */
export interface ClusterFailoverArgs {
    /** What happens to the old copy. Default: `Gracefully`. */
    purgeMode?: PurgeMode;
    /** The state that it takes along. Default: none. */
    statePreservation?: StatePreservationArgs;
}

/** How workloads move to another member after a failure. The fields are those of a PropagationPolicy. */
export interface PolicyFailoverArgs {
    /**
     * After the workload has failed in a healthy member. It does not need the control plane's `failover`, and is refused
     * beside a claim, which would be empty in the other member. Default: it stays.
     */
    application?: ApplicationFailoverArgs;
    /** After the member has failed. Default: as the control plane's `failover` says. */
    cluster?: ClusterFailoverArgs;
}

/** Karmada's own examples use these names, which 1.19 no longer takes. */
const OTHER_NAMES = new Map<unknown, PurgeMode>([
    ["Immediately", "Directly"],
    ["Graciously", "Gracefully"],
]);

const purgeModeOf = (choices: Record<string, PurgeMode>): Schema<PurgeMode> =>
    z.preprocess((raw) => OTHER_NAMES.get(raw) ?? raw, oneOf(choices));

const rule = block<StatePreservationRuleArgs>({ aliasLabelName: qualifiedName, jsonPath: text }, [
    "aliasLabelName",
    "jsonPath",
]);
const statePreservation = block<StatePreservationArgs>({ rules: someOf(rule) }, ["rules"]);

/** @internal */
export const policyFailoverSchema = block<PolicyFailoverArgs>({
    application: block<ApplicationFailoverArgs>(
        {
            decisionConditions: block<DecisionConditionsArgs>({ tolerationSeconds: integer(0, 2 ** 31 - 1) }),
            purgeMode: purgeModeOf(PurgeMode),
            gracePeriodSeconds: integer(1, 2 ** 31 - 1),
            statePreservation,
        },
        ["decisionConditions"],
    ),
    cluster: block<ClusterFailoverArgs>({
        purgeMode: purgeModeOf({ Directly: "Directly", Gracefully: "Gracefully" }),
        statePreservation,
    }),
});
