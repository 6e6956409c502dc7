// Decides from a ResourceBinding whether a template is healthy. Karmada's own `Healthy` is not enough: it can be about
// an earlier generation, and it counts a Deployment's old pods.
import { isDeepStrictEqual } from "node:util";
import type { Binding, MemberStatus, PolicySpec } from "../client/bindings";
import { Cluster, conditionOf } from "../client/clusters";
import { Policy, POLICY_NAME } from "./namespace-api";
import type { Metadata } from "./templates";

/** Why a template does not count as healthy yet. */
export interface Finding {
    /**
     * `Pending` may end by itself. `Failed` is unlikely to. `Unconfirmed` means that the member reports no fault, but
     * that its report could be older than the change.
     */
    state: "Pending" | "Failed" | "Unconfirmed";
    message: string;
    /** Whether the member's own copy of the object could tell more. */
    needsCopy?: boolean;
}

/** A template as it was in Karmada when the wait began. */
export interface Written {
    apiVersion: string;
    kind: string;
    metadata: Metadata;
    spec?: { suspend?: boolean; updateStrategy?: { type?: string; rollingUpdate?: { partition?: number } } };
}

export const pending = (message: string): Finding => ({ state: "Pending", message });
export const failed = (message: string): Finding => ({ state: "Failed", message });

const POLICY_ID = "propagationpolicy.karmada.io/permanent-id";

const settingsOf = (spec: PolicySpec): unknown[] => [
    spec.placement ?? {},
    !!spec.propagateDeps,
    spec.conflictResolution,
    !!spec.preserveResourcesOnDeletion,
];

/** Finds nothing once Karmada has chosen the members for this version of the template, under this version of the policy. */
export function checkBinding(
    { metadata: written }: Written,
    policy: Policy,
    binding: Binding | undefined,
): Finding | undefined {
    const notSeen = pending("has not been taken up by Karmada. Read the log of the plane's controller manager.");
    if (!binding || binding.spec.resource.uid !== written.uid) return notSeen;
    const { metadata, spec, status } = binding;
    if (metadata.labels?.[POLICY_ID] !== policy.metadata.labels?.[POLICY_ID]) {
        const other =
            metadata.annotations?.[POLICY_NAME] ?? metadata.annotations?.["clusterpropagationpolicy.karmada.io/name"];
        return other
            ? failed(
                  `belongs to the policy "${other}", and Karmada uses only one policy for an object. Take the object out of that policy, or delete that policy, which leaves the workload running. If you have renamed this component, use the \`aliases\` option.`,
              )
            : notSeen;
    }
    const isCurrent =
        BigInt(spec.resource.resourceVersion ?? 0) >= BigInt(written.resourceVersion ?? 0) &&
        isDeepStrictEqual(settingsOf(spec), settingsOf(policy.spec));
    if (!isCurrent) return notSeen;
    const scheduled = conditionOf(status, "Scheduled");
    if (scheduled?.status === "False")
        return failed(
            `fits no cluster (${scheduled.reason}: ${scheduled.message}). Change the placement, or make room in the members.`,
        );
    return scheduled && status?.schedulerObservedGeneration === metadata.generation
        ? undefined
        : pending("has not been scheduled. Read the log of the plane's scheduler.");
}

/** Checks what one member reports. `replicas` is that member's share. */
export function checkMember(
    template: Written,
    cluster: Cluster | undefined,
    report: MemberStatus | undefined,
    replicas = 0,
): Finding | undefined {
    // A member that is down keeps its last report.
    if (conditionOf(cluster?.status, "Ready")?.status !== "True")
        return pending("the member is not Ready. Repair it, or take it out of the placement.");
    if (report?.appliedMessage) return failed(`the member refused the object (${report.appliedMessage}).`);
    if (!report?.applied) return pending("Karmada has not applied the object there.");

    const { health, status = {} } = report;
    const kind = `${template.apiVersion}/${template.kind}`;
    const counted = COUNTED_KINDS[kind];
    if (
        (counted || "resourceTemplateGeneration" in status) &&
        (status.resourceTemplateGeneration ?? 0) < (template.metadata.generation ?? 0)
    ) {
        return pending("the member has not reported on the present generation.");
    }
    if (counted) return checkCounts(template, health, counted(status, template), replicas);
    if (kind === "batch/v1/Job" && !template.spec?.suspend) return checkJob(status);
    if (health !== "Healthy") {
        return pending(
            ["Service", "Ingress"].includes(template.kind)
                ? "it has no load balancer address."
                : `Karmada reports its health as ${health}.`,
        );
    }
    return { state: "Unconfirmed", message: "the member has not confirmed the change.", needsCopy: true };
}

interface Counts {
    all?: number;
    updated?: number;
    available?: number;
    /** How many pods the update strategy leaves at an older revision. */
    heldBack?: number;
}

type Status = NonNullable<MemberStatus["status"]>;

const heldBackBy = ({ spec }: Written): number | undefined =>
    spec?.updateStrategy?.type === "OnDelete" ? Infinity : spec?.updateStrategy?.rollingUpdate?.partition;

const countReplicas = (status: Status, template: Written): Counts => ({
    all: status.replicas,
    updated: status.updatedReplicas,
    available: status.availableReplicas,
    heldBack: heldBackBy(template),
});

const COUNTED_KINDS: Record<string, typeof countReplicas | undefined> = {
    "apps/v1/Deployment": countReplicas,
    "apps/v1/StatefulSet": countReplicas,
    "apps/v1/DaemonSet": (status, template) => ({
        all: status.desiredNumberScheduled,
        updated: status.updatedNumberScheduled,
        available: status.numberAvailable,
        heldBack: heldBackBy(template),
    }),
};

function checkCounts(
    { kind }: Written,
    health: string | undefined,
    { all = 0, updated = 0, available = 0, heldBack = 0 }: Counts,
    share: number,
): Finding | undefined {
    const message = `it has ${all} pods, of which ${updated} are up to date and ${available} are available.`;
    // Karmada never calls a workload healthy while its update strategy holds pods back.
    const isHealthy = health === "Healthy" || (heldBack > 0 && all >= share);
    if (!isHealthy || updated + heldBack < all || available < all) return { ...pending(message), needsCopy: true };
    // A new share raises no generation, so the report may be old. An override or an autoscaler may also have set the count.
    const isCertain = health === "Healthy" && (kind === "DaemonSet" || all === share);
    return isCertain ? undefined : { state: "Unconfirmed", message };
}

function checkJob(status: Status): Finding | undefined {
    const failure = conditionOf(status, "Failed");
    if (failure?.status === "True") return failed(`the Job has failed (${failure.reason}: ${failure.message}).`);
    return conditionOf(status, "Complete")?.status === "True"
        ? undefined
        : { ...pending("the Job has not completed."), needsCopy: true };
}
