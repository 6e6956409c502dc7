// If the Deployment controller is slow to see an update, the Kubernetes provider mistakes the old pods for the new ones
// and reports success. `up` would then record an upgrade as finished although the new pods never started.
import { setTimeout as delay } from "node:timers/promises";
import type * as k8s from "@pulumi/kubernetes";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { PlainError } from "../validation/problems";
import type { ClusterClient } from "./cluster-client";

interface Rollout {
    metadata?: { generation?: number };
    status?: Partial<k8s.types.output.apps.v1.DeploymentStatus>;
}

/** Whether all of a Deployment's pods have the current template, and have become available. */
export function isRolledOut({ metadata, status = {} }: Rollout): boolean {
    const { observedGeneration = 0, replicas = 0, updatedReplicas = 0, availableReplicas = 0, conditions } = status;
    const wasAvailable = conditions?.some(({ reason }) => reason === "NewReplicaSetAvailable");
    return (
        observedGeneration >= (metadata?.generation ?? 0) &&
        updatedReplicas === replicas &&
        (wasAvailable || (replicas > 0 && availableReplicas >= replicas))
    );
}

/** Waits for a rollout that was unfinished when the provider returned. It resolves to `[]`, for use in `dependsOn`. */
export async function confirmRollout(
    deployment: k8s.apps.v1.Deployment,
    client: ClusterClient | undefined,
    timeoutSeconds: number,
): Promise<[]> {
    const seen = isApplying() && (await valueIfKnown({ metadata: deployment.metadata, status: deployment.status }));
    if (!client || !seen || isRolledOut(seen)) return [];
    const { name, namespace, annotations } = seen.metadata;
    // A transform may have told the provider not to wait.
    if (annotations?.["pulumi.com/skipAwait"] === "true" || annotations?.["pulumi.com/waitFor"]) return [];
    const reference = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name, namespace } };
    const deadline = Date.now() + timeoutSeconds * 1000;
    while (Date.now() < deadline) {
        const { live } = await client.lookUp(reference);
        // If the cluster cannot be read, trust the provider's report of success.
        if (!live || isRolledOut(live as Rollout)) return [];
        await delay(1000);
    }
    throw new PlainError(
        `The new pods of the Deployment ${namespace}/${name} are not available after ${timeoutSeconds} seconds. ` +
            `Find the cause with \`kubectl describe pods -n ${namespace} ${name}\`, and run \`up\` again.`,
    );
}
