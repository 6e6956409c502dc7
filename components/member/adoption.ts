// The changes to a Cluster that exists before its member joins, which a server-side apply cannot make.
import { Cluster } from "../client/clusters";
import { connectToPlane, messageOf } from "../client/karmada-api";
import { deadlineIn, waitUntil } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { CLUSTERS } from "../karmada/api";
import type { Member } from "./settings";

interface Edit {
    metadata?: object;
    spec?: object;
}

/**
 * In a Cluster that was restored, or that another tool made, its first writer still owns each field. A label that the
 * user removed later would then stay, so that field manager is dropped before the member's own patch is created.
 */
export function forgetEarlierWriters(member: Member): Promise<void> {
    return editCluster(member, ({ metadata: { managedFields: all = [] } }) => {
        const others = all.filter(({ fieldsV1 }) => !("f:id" in (fieldsV1["f:spec"] ?? {})));
        // Kubernetes ignores an empty list here. A list of one empty entry clears the field.
        const managedFields = others.length > 0 ? others : [{}];
        return others.length < all.length ? { metadata: { managedFields } } : undefined;
    });
}

/** `karmadactl join` copies this setting from a kubeconfig. It must be off before the plane gets the member's new token. */
export function requireVerification(member: Member): Promise<void> {
    return editCluster(member, ({ spec }) =>
        spec.insecureSkipTLSVerification ? { spec: { insecureSkipTLSVerification: null } } : undefined,
    );
}

/** Patches the member's Cluster, if it has one. It reads the Cluster again if someone else wrote to it in between. */
async function editCluster(
    { subject, plane, clusterName, timeoutSeconds }: Member,
    editOf: (cluster: Cluster) => Edit | undefined,
): Promise<void> {
    const known = await valueIfKnown({ kubeconfig: plane.kubeconfig, clusterName });
    if (!known) return;
    const deadline = deadlineIn(timeoutSeconds);
    const api = connectToPlane(subject, known.kubeconfig, deadline);
    const path = `${CLUSTERS}/${known.clusterName}`;
    await waitUntil<void>(subject, deadline, async () => {
        let answer = await api.get(path);
        const cluster: Cluster | undefined = answer.status === 200 ? JSON.parse(answer.text) : undefined;
        const edit = cluster && editOf(cluster);
        if (edit) {
            const { resourceVersion } = cluster.metadata;
            answer = await api.patch(path, { ...edit, metadata: { ...edit.metadata, resourceVersion } });
        }
        const { status } = answer;
        if (status === 200 || status === 404) return { result: undefined };
        const message = `answers a ${edit ? "change to" : "read of"} the Cluster "${known.clusterName}" with status ${status} (${messageOf(answer)}). Remove that cause, and run \`up\` again.`;
        return { problem: { path: "controlPlane", message }, isFinal: status < 500 && ![409, 429].includes(status) };
    });
}
