import { MemberMode } from "../arguments/member";
import { Cluster, JOINED_ANNOTATION } from "../client/clusters";
import { Problem, problemIf } from "../validation/problems";
import { Newcomer, otherOwnerProblems } from "./ownership";

/** What a KarmadaMember wants its Cluster to be. */
export interface Membership {
    clusterName: string;
    /** The uid of the member's `kube-system`. A first preview may not know it. */
    id?: string;
    mode: MemberMode;
    /**
     * A digest of the member's credentials and address, followed by one of its CA if the plane calls the member. It is
     * known only once Pulumi has created the credentials.
     */
    digest?: string;
    /** Given only for a member that the stack's state does not hold yet. */
    newcomer?: Newcomer;
}

export interface JoinPlan {
    problems: Problem[];
    /** Whether the plane has the member's Cluster already. */
    exists: boolean;
    /** Whether `up` waits for the member to be Ready. It does not if the member was Ready with the same settings. */
    waits: boolean;
    /** Whether the plane's programs have a client for the member, which they must replace. The controller manager restarts for that. */
    restarts: boolean;
}

/** Decides whether a member may join a plane that has these Clusters, and what joining takes. */
export function planJoin(clusters: Cluster[], { clusterName, id, mode, digest, newcomer }: Membership): JoinPlan {
    const sameName = clusters.find(({ metadata }) => metadata.name === clusterName);
    const sameId = clusters.find(({ metadata, spec }) => metadata.name !== clusterName && spec.id === id);
    const problem = (message: string): Problem => ({ path: "clusterName", value: clusterName, message });
    const noted = sameName?.metadata.annotations?.[JOINED_ANNOTATION];
    // A stored note may lack the digest of the CA. It then holds for any CA.
    const waits = !(noted && digest?.startsWith(noted));
    const isCalled = [mode, sameName?.spec.syncMode].includes("Push") || !!sameName?.spec.apiEndpoint;
    return {
        problems: [
            ...problemIf(
                id && sameId,
                problem(
                    `is a second name for the cluster that has joined as "${sameId?.metadata.name}". A member's clusterName cannot change: use that name, or remove that member first, in an \`up\` of its own.`,
                ),
            ),
            ...problemIf(
                id && sameName?.spec.id && sameName.spec.id !== id,
                problem("is the name of another cluster in this plane. Choose another, or remove that member first."),
            ),
            ...(sameName && newcomer ? otherOwnerProblems(sameName, newcomer) : []),
        ],
        exists: sameName !== undefined,
        waits,
        restarts: waits && sameName !== undefined && isCalled,
    };
}
