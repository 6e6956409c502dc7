// The Kubernetes provider can mistake the old pods of a Deployment or StatefulSet for the new ones, and report success.
// `up` would then record an upgrade or a rotation as finished although the new pods never started.
//
// Upstream: pulumi/pulumi-kubernetes#3980 closed one cause of this race. No issue is known for the rest.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { ClusterClient, describeObject } from "../cluster/client";
import { deadlineIn, waitUntil } from "../cluster/wait-until";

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
    { subject, cluster, timeoutSeconds }: { subject: string; cluster: ClusterClient; timeoutSeconds: number },
    workload: k8s.apps.v1.Deployment | k8s.apps.v1.StatefulSet,
): Promise<[]> {
    const status = workload.status as pulumi.Output<Rollout["status"]>;
    const seen = isApplying() && (await valueIfKnown({ metadata: workload.metadata, status }));
    if (!seen || isRolledOut(seen)) return [];
    const { name, namespace, annotations } = seen.metadata;
    // A transform may have told the provider not to wait.
    if (annotations?.["pulumi.com/skipAwait"] === "true" || annotations?.["pulumi.com/waitFor"]) return [];
    const kind = k8s.apps.v1.StatefulSet.isInstance(workload) ? "StatefulSet" : "Deployment";
    const reference = { apiVersion: "apps/v1", kind, metadata: { name, namespace } };
    return waitUntil<[]>(subject, deadlineIn(timeoutSeconds), async () => {
        const lookup = await cluster.lookUp<Rollout>(reference);
        if (lookup.state === "found" && isRolledOut(lookup.value)) return { result: [] };
        const message =
            lookup.state === "unreadable"
                ? `has passed, and the package cannot read ${lookup.what} to see whether its new pods run. Run \`up\` again.`
                : `has passed, and the new pods of ${describeObject(reference)} are not available. Find the cause with \`kubectl describe pods -n ${namespace} ${name}\`, and run \`up\` again.`;
        return { problem: { path: "timeoutSeconds", value: timeoutSeconds, message } };
    });
}
