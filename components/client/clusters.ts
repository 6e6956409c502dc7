import { CLUSTERS } from "../karmada/api";
import { KarmadaApi } from "./karmada-api";
import { waitUntil } from "./wait-until";

/** The annotation of a Cluster that holds a digest of the settings with which the member was last seen Ready. */
export const JOINED_ANNOTATION = "karmada-pulumi/joined";

/** The annotation that says what happens to the workloads when a KarmadaMember deletes its Cluster. */
export const LEAVE_ANNOTATION = "karmada-pulumi/delete-workloads-on-leave";

/** After a rotation has begun, a pull member's Cluster notes which keys its agent has, as `2/Trust in <plane>`. */
export const ROTATION_ANNOTATION = "karmada-pulumi/rotation";

export interface Cluster {
    metadata: {
        name: string;
        annotations?: Record<string, string>;
        managedFields?: { manager: string; time: string; fieldsV1: { "f:spec"?: object } }[];
    };
    spec: {
        id?: string;
        syncMode?: string;
        apiEndpoint?: string;
        proxyURL?: string;
        taints?: { key: string; effect: string }[];
    };
    status?: { conditions?: { type: string; status: string; message: string }[] };
}

export function listClusters(subject: string, api: KarmadaApi, deadline: number): Promise<Cluster[]> {
    return waitUntil<Cluster[]>(subject, deadline, async () => {
        const { status, text } = await api.get(CLUSTERS);
        if (status === 200) return { result: JSON.parse(text).items ?? [] };
        const isFinal = status === 401 || status === 403;
        const cure = isFinal
            ? "Its admin certificate may have expired: run `up` on the plane's stack."
            : "Check the plane's pods.";
        const message = `answers a list of Clusters with status ${status}. ${cure}`;
        return { problem: { path: "controlPlane", message }, isFinal };
    });
}
