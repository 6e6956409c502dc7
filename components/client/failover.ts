// Karmada cannot tell a member that is down from one whose credentials are stale. The package therefore pauses failover
// for a member whose credentials are in doubt, until that member has reported its status once. Both the plane and a
// KarmadaMember do so, and this file has what they must agree on.
import type * as pulumi from "@pulumi/pulumi";
import type { RotationInfo } from "../arguments/rotation";
import { digestOf } from "../inputs/digest";
import { derive } from "../inputs/inputs";
import { CLUSTERS } from "../karmada/api";
import { formatRotation } from "../pki/rotation";
import { type Cluster, conditionOf } from "./clusters";
import { KarmadaApi, messageOf } from "./karmada-api";
import { waitUntil } from "../cluster/wait-until";

/** The key is the package's own, so that switching failover off can remove this taint and no other. */
export const FAILOVER_TAINT = "karmada-pulumi/member-down";

/**
 * Karmada sets this condition of a Cluster to True or False in each report of a healthy member, and never to Unknown.
 * The policy for failover ignores a Cluster in which it is Unknown. So a pause ends by itself with the next report.
 */
export const REPORT_CONDITION = "CompleteAPIEnablements";

/** The fields that `REPORT_CONDITION` has while failover is paused. */
export const PAUSED = {
    status: "Unknown",
    reason: "AwaitingReport",
    message: "The member has not reported since its credentials or those of the plane changed. Failover is paused.",
};

export const isFailoverPaused = (cluster: Cluster | undefined): boolean =>
    conditionOf(cluster?.status, REPORT_CONDITION)?.status === PAUSED.status;

/** The annotation of a pull member's Cluster that holds the `connectionDigest` with which its agent runs. */
export const CONNECTION_ANNOTATION = "karmada-pulumi/agent-connection";

/** What an agent's kubeconfig depends on. */
export interface AgentConnection {
    installationId: pulumi.Input<string>;
    endpoint: pulumi.Input<string>;
    rotation: pulumi.Input<RotationInfo>;
}

export function connectionDigest({ installationId, endpoint, rotation }: AgentConnection): pulumi.Output<string> {
    return digestOf([installationId, endpoint, derive(rotation, formatRotation)]);
}

/** Pauses failover for one member. A Cluster that has never reported needs no pause. */
export function pauseFailover(subject: string, api: KarmadaApi, clusterName: string, deadline: number): Promise<void> {
    const path = `${CLUSTERS}/${clusterName}`;
    return waitUntil<void>(subject, deadline, async () => {
        let answer = await api.get(path);
        if (answer.status === 200) {
            const { metadata, status } = JSON.parse(answer.text) as Cluster & { metadata: { resourceVersion: string } };
            const conditions = status?.conditions?.map((each) =>
                each.type === REPORT_CONDITION ? { ...each, ...PAUSED } : each,
            );
            const patch = { metadata: { resourceVersion: metadata.resourceVersion }, status: { conditions } };
            answer = await api.patch(`${path}/status`, patch);
        }
        if (answer.status === 200 || answer.status === 404) return { result: undefined };
        const message = `did not let the package update the status of the member's Cluster (${messageOf(answer)}). Check the plane's pods, and run \`up\` again.`;
        return { problem: { path: "controlPlane", message } };
    });
}
