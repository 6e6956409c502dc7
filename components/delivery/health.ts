// Decides from a ResourceBinding whether a template is healthy. Karmada's own `Healthy` is not enough: it can be about
// an earlier generation, and it counts a Deployment's old pods.
import { isDeepStrictEqual } from "node:util";
import { CLAIMED_BY } from "../client/accounts";
import type { Binding, MemberStatus, PolicySpec } from "../client/bindings";
import { Cluster, conditionOf } from "../client/clusters";
import { claimantOf, idLabelOf } from "./policy-names";
import type { DefinitionSpec } from "./selection";
import { CLAIM, CRD, groupKindOf, KubernetesObject, ObjectName, Template } from "./templates";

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
    /** Whether the present version may not have got this far. One of Karmada's events may then say why. */
    mayBeOld?: boolean;
}

export interface Located extends Finding {
    template: Template;
    member?: string;
}

/** A template as it was in Karmada when the wait began. */
export type Awaited = KubernetesObject<
    Partial<DefinitionSpec> & {
        suspend?: boolean;
        ttlSecondsAfterFinished?: number;
        updateStrategy?: { type?: string; rollingUpdate?: { partition?: number } };
    }
>;

export interface Policy extends KubernetesObject {
    spec: PolicySpec & { resourceSelectors: Partial<ObjectName>[] };
}

/** An object that has this annotation, with the value "false", needs only to be applied in its members. */
export const WAIT_ANNOTATION = "karmada-pulumi/wait";

export const pending = (message: string): Finding => ({ state: "Pending", message });
export const failed = (message: string): Finding => ({ state: "Failed", message });

export const old = (message: string): Finding => ({ ...pending(message), mayBeOld: true });
const unconfirmed = (message: string): Finding => ({ state: "Unconfirmed", message, needsCopy: true, mayBeOld: true });

const settingsOf = (spec: PolicySpec): unknown[] => [
    spec.placement ?? {},
    !!spec.propagateDeps,
    spec.conflictResolution,
    !!spec.preserveResourcesOnDeletion,
    !!spec.suspension?.dispatching,
    spec.suspension?.dispatchingOnClusters?.clusterNames ?? [],
];

/** Finds nothing once Karmada has chosen the members for this version of the template, under this version of the policy. */
export function checkBinding(
    { metadata: written }: Awaited,
    policy: Policy,
    binding: Binding | undefined,
): Finding | undefined {
    const holder = written.labels?.[CLAIMED_BY];
    if (holder)
        return failed(`has the label ${CLAIMED_BY}=${holder}, so Karmada matches no policy against it. Leave it out.`);
    const notSeen = old(
        "has not been taken up by Karmada. Read the log of the plane's controller manager, and check that its flag --skipped-propagating-apis does not name this kind.",
    );
    if (!binding || binding.spec.resource.uid !== written.uid) return notSeen;
    const { metadata, spec, status } = binding;
    const idLabel = idLabelOf(written.namespace);
    if (metadata.labels?.[idLabel] !== policy.metadata.labels?.[idLabel]) {
        const other = claimantOf(metadata)?.name;
        return other
            ? failed(
                  `belongs to the policy "${other}", and Karmada uses only one policy for an object. Take the object out of that policy, or delete that policy, which leaves the workload running. If that policy does not name the object, give this component a higher \`priority\`. If you have renamed this component, use the \`aliases\` option.`,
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
        : pending(
              `has not been scheduled by "${spec.schedulerName}". Check that a scheduler of that name runs, and read its log.`,
          );
}

/**
 * A webhook may belong to an operator that is still starting. And for up to a minute after a CRD has come back, Karmada does not
 * see its own copies, and tries to create them again. Its message for an object of the member's own has other words.
 */
const PASSING_REFUSALS = /failed calling webhook|" already exists$/;

/** Checks what one member reports. `replicas` is that member's share. */
export function checkMember(
    template: Awaited,
    cluster: Cluster | undefined,
    report: MemberStatus | undefined,
    replicas = 0,
): Finding | undefined {
    // A member that is down keeps its last report.
    if (conditionOf(cluster?.status, "Ready")?.status !== "True")
        return pending("the member is not Ready. Repair it, or take it out of the placement.");
    if (report?.appliedMessage) {
        const state = PASSING_REFUSALS.test(report.appliedMessage) ? pending : failed;
        return state(`the member refused the object (${report.appliedMessage}).`);
    }
    if (!report?.applied) return old("Karmada has not applied the object there.");
    const applied = unconfirmed("the member has not confirmed the change.");
    if (template.metadata.annotations?.[WAIT_ANNOTATION] === "false") return applied;

    const { health, status = {} } = report;
    const kind = groupKindOf(template);
    if (
        (COUNTED_KINDS[kind] || "resourceTemplateGeneration" in status) &&
        (status.resourceTemplateGeneration ?? 0) < (template.metadata.generation ?? 0)
    ) {
        return old("the member has not reported on the present generation.");
    }
    if (COUNTED_KINDS[kind]) return checkCounts(template, health, status, replicas);
    if (kind === "Job.batch" && !template.spec?.suspend) return checkJob(status);
    if (kind === CRD)
        return servesKind(cluster, template) ? applied : pending("the member does not report its kind yet.");
    // A claim may be bound only by its first pod, and a pod that waits for its claim says so. Karmada calls a budget healthy
    // only if it allows a disruption.
    const isOnlyApplied = (kind === CLAIM && status.phase !== "Lost") || kind === "PodDisruptionBudget.policy";
    if (health === "Healthy" || isOnlyApplied) return applied;
    const cause = ["Service", "Ingress"].includes(template.kind)
        ? "it has no load balancer address"
        : `Karmada reports its health as ${health}`;
    return {
        ...pending(`${cause}. If it works so, annotate it with ${WAIT_ANNOTATION}: "false".`),
        needsCopy: kind === "Pod",
    };
}

const servesKind = (cluster: Cluster | undefined, { spec }: Awaited): boolean =>
    !!cluster?.status?.apiEnablements?.some(
        ({ groupVersion, resources }) =>
            groupVersion.startsWith(`${spec?.group}/`) && resources?.some(({ kind }) => kind === spec?.names?.kind),
    );

interface Counts {
    all?: number;
    updated?: number;
    available?: number;
    /** How many pods the update strategy leaves at an older revision. */
    heldBack?: number;
}

export type Status = NonNullable<MemberStatus["status"]>;

const heldBackBy = ({ spec }: Awaited): number | undefined =>
    spec?.updateStrategy?.type === "OnDelete" ? Infinity : spec?.updateStrategy?.rollingUpdate?.partition;

const countReplicas = (status: Status, template: Awaited): Counts => ({
    all: status.replicas,
    updated: status.updatedReplicas,
    available: status.availableReplicas,
    heldBack: heldBackBy(template),
});

const COUNTED_KINDS: Record<string, typeof countReplicas | undefined> = {
    "Deployment.apps": countReplicas,
    "StatefulSet.apps": countReplicas,
    "DaemonSet.apps": (status, template) => ({
        all: status.desiredNumberScheduled,
        updated: status.updatedNumberScheduled,
        available: status.numberAvailable,
        heldBack: heldBackBy(template),
    }),
};

/** Finds nothing if all pods in a status are up to date and available, or if the kind has no such counts. */
export function checkPods(template: Awaited, status: Status): Finding | undefined {
    const counts = COUNTED_KINDS[groupKindOf(template)]?.(status, template) ?? {};
    const { all = 0, updated = 0, available = 0, heldBack = 0 } = counts;
    return updated + heldBack < all || available < all ? notReady(counts) : undefined;
}

const notReady = ({ all = 0, updated = 0, available = 0 }: Counts): Finding => ({
    ...pending(`it has ${all} pods, of which ${updated} are up to date and ${available} are available.`),
    needsCopy: true,
});

function checkCounts(
    template: Awaited,
    health: string | undefined,
    status: Status,
    share: number,
): Finding | undefined {
    const counts = COUNTED_KINDS[groupKindOf(template)]?.(status, template) ?? {};
    const { all = 0, heldBack = 0 } = counts;
    // Karmada never calls a workload healthy while its update strategy holds pods back.
    const isHealthy = health === "Healthy" || (heldBack > 0 && all >= share);
    if (!isHealthy || checkPods(template, status)) return notReady(counts);
    // The wait's annotation raises the generation of a Deployment only. For the other kinds, the report may be older than an
    // override or a new share. A Deployment's count may differ from its share because of an override or an autoscaler.
    if (template.kind !== "Deployment") return unconfirmed(notReady(counts).message);
    return all === share ? undefined : { state: "Unconfirmed", message: notReady(counts).message };
}

function checkJob(status: Status): Finding | undefined {
    const failure = conditionOf(status, "Failed");
    if (failure?.status === "True") return failed(`the Job has failed (${failure.reason}: ${failure.message}).`);
    return conditionOf(status, "Complete")?.status === "True"
        ? undefined
        : { ...pending("the Job has not completed."), needsCopy: true };
}
