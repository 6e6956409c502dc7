// The Kubernetes provider can mistake the old pods of a Deployment or StatefulSet for the new ones, and report success.
// `up` would then record an upgrade or a rotation as finished although the new pods never started.
import { setTimeout as delay } from "node:timers/promises";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { PlainError } from "../validation/problems";
import type { ClusterClient } from "./cluster-client";

interface Rollout {
    metadata?: { generation?: number };
    status?: Partial<k8s.types.output.apps.v1.DeploymentStatus> & { currentRevision?: string; updateRevision?: string };
}

/** Whether all of a workload's pods have the current template, and have become available. */
export function isRolledOut({ metadata, status = {} }: Rollout): boolean {
    const { observedGeneration = 0, replicas = 0, updatedReplicas = 0, availableReplicas = 0, conditions } = status;
    if (observedGeneration < (metadata?.generation ?? 0)) return false;
    // Only a StatefulSet has revisions. Its current one advances once all pods are updated and ready.
    if (status.updateRevision) return status.currentRevision === status.updateRevision;
    const wasAvailable = conditions?.some(({ reason }) => reason === "NewReplicaSetAvailable");
    return updatedReplicas === replicas && (wasAvailable || (replicas > 0 && availableReplicas >= replicas));
}

/** Waits for a rollout that was unfinished when the provider returned. It resolves to `[]`, for use in `dependsOn`. */
export async function confirmRollout(
    workload: k8s.apps.v1.Deployment | k8s.apps.v1.StatefulSet,
    client: ClusterClient | undefined,
    timeoutSeconds: number,
): Promise<[]> {
    const status = workload.status as pulumi.Output<Rollout["status"]>;
    const seen = isApplying() && (await valueIfKnown({ metadata: workload.metadata, status }));
    if (!client || !seen || isRolledOut(seen)) return [];
    const { name, namespace, annotations } = seen.metadata;
    // A transform may have told the provider not to wait.
    if (annotations?.["pulumi.com/skipAwait"] === "true" || annotations?.["pulumi.com/waitFor"]) return [];
    const kind = k8s.apps.v1.StatefulSet.isInstance(workload) ? "StatefulSet" : "Deployment";
    const reference = { apiVersion: "apps/v1", kind, metadata: { name, namespace } };
    const deadline = Date.now() + timeoutSeconds * 1000;
    while (Date.now() < deadline) {
        const { live } = await client.lookUp(reference);
        // If the cluster cannot be read, trust the provider's report of success.
        if (!live || isRolledOut(live as Rollout)) return [];
        await delay(1000);
    }
    throw new PlainError(
        `The new pods of the ${kind} ${namespace}/${name} are not available after ${timeoutSeconds} seconds. ` +
            `Find the cause with \`kubectl describe pods -n ${namespace} ${name}\`, and run \`up\` again.`,
    );
}
