import { CLUSTERS } from "../karmada/api";
import { KarmadaApi } from "./karmada-api";
import { waitUntil } from "../cluster/wait-until";

/** The annotation of a Cluster that holds a digest of the settings with which the member was last seen Ready. */
export const JOINED_ANNOTATION = "karmada-pulumi/joined";

/** The annotation that says what happens to the workloads when a KarmadaMember deletes its Cluster. */
export const LEAVE_ANNOTATION = "karmada-pulumi/delete-workloads-on-leave";

/** The annotation of a Cluster whose KarmadaMember has `allowClaimDeletion`. */
export const CLAIM_DELETION_ANNOTATION = "karmada-pulumi/allow-claim-deletion";

/** After a rotation has begun, a pull member's Cluster notes which keys its agent has, as `2/Trust in <plane>`. */
export const ROTATION_ANNOTATION = "karmada-pulumi/rotation";

export interface Cluster {
    metadata: {
        name: string;
        labels?: Record<string, string>;
        resourceVersion?: string;
        deletionTimestamp?: string;
        annotations?: Record<string, string>;
        managedFields?: { manager: string; time: string; fieldsV1: { "f:spec"?: object } }[];
    };
    spec: {
        id?: string;
        syncMode?: string;
        apiEndpoint?: string;
        insecureSkipTLSVerification?: boolean;
        proxyURL?: string;
        provider?: string;
        region?: string;
        zones?: string[];
        taints?: { key: string; value?: string; effect: string; timeAdded?: string }[];
    };
    status?: {
        conditions?: Condition[];
        apiEnablements?: { groupVersion: string; resources?: { kind: string }[] }[];
    };
}

/** Karmada itself sets and removes the taints with its own prefix. */
export const isKarmadaTaint = ({ key }: { key: string }): boolean => key.startsWith("cluster.karmada.io/");

export interface Condition {
    type: string;
    status: string;
    reason?: string;
    message: string;
}

export const conditionOf = (status: { conditions?: Condition[] } | undefined, type: string): Condition | undefined =>
    status?.conditions?.find((condition) => condition.type === type);

export function listClusters(subject: string, api: KarmadaApi, deadline: number): Promise<Cluster[]> {
    return waitUntil<Cluster[]>(subject, deadline, async () => {
        const { status, text } = await api.get(CLUSTERS);
        if (status === 200) return { result: JSON.parse(text).items ?? [] };
        const isFinal = status === 401 || status === 403;
        const cure = isFinal
            ? "Its credentials may have expired or been replaced: run `up` on the stack that exports them."
            : "Check the plane's pods.";
        const message = `answers a list of Clusters with status ${status}. ${cure}`;
        return { problem: { path: "controlPlane", message }, isFinal };
    });
}
