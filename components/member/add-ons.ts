// Search and the metrics adapter keep their first client for a member, with that token, address and CA. A member's stack
// cannot restart them, because it has no access to the host. It makes each build a new client through the Karmada API.
import { KarmadaApi, messageOf } from "../client/karmada-api";
import { waitUntil } from "../cluster/wait-until";
import { CLUSTERS } from "../karmada/api";

/**
 * The metrics adapter builds a new client when the Cluster's address or proxy settings change. A header is the one such
 * setting that can change without harm: only a proxy sees it, if there is one.
 */
export function reconnectMetricsAdapter(
    subject: string,
    api: KarmadaApi,
    clusterName: string,
    deadline: number,
): Promise<void> {
    const proxyHeader = { "Karmada-Pulumi-Token-Generation": String(Date.now()) };
    return waitUntil<void>(subject, deadline, async () => {
        const answer = await api.patch(`${CLUSTERS}/${clusterName}`, { spec: { proxyHeader } });
        const message = `did not let the package update the member's Cluster (${messageOf(answer)}). Check the plane's pods, and run \`up\` again.`;
        return answer.status === 200 ? { result: undefined } : { problem: { path: "controlPlane", message } };
    });
}
