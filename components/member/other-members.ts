import * as pulumi from "@pulumi/pulumi";
import { Cluster, listClusters } from "../client/clusters";
import { connectToPlane } from "../client/karmada-api";
import { stopIfUpdating } from "../client/unreachable";
import { deadlineIn } from "../cluster/wait-until";
import { isMocked } from "../inputs/mocks";
import { perRun } from "../inputs/per-run";
import type { Scope } from "../resources/scope";

/** For each plane, by its kubeconfig: the Clusters that it had when this run began, and the members declared so far. */
const planes = perRun(() => new Map<string, { listed: Promise<Cluster[]>; declared: Cluster[] }>());

/**
 * Gives the Clusters that a member must not clash with: those in the plane, and those that the members declared before
 * it in this program will have. Only an `up` needs the plane to answer.
 */
export async function clustersBefore(
    scope: Scope,
    kubeconfig: string,
    name: string,
    id: Promise<string | undefined>,
): Promise<{ all: Cluster[]; hasAnswered: boolean }> {
    if (isMocked()) return { all: [], hasAnswered: false };
    const { subject, timeoutSeconds } = scope;
    const deadline = deadlineIn(pulumi.runtime.isDryRun() ? 0 : timeoutSeconds);
    const list = (): Promise<Cluster[]> =>
        listClusters(subject, connectToPlane(subject, kubeconfig, deadline), deadline);
    const plane = planes().get(kubeconfig) ?? { listed: list(), declared: [] };
    planes().set(kubeconfig, plane);
    const listed = await plane.listed.catch((error: unknown) => stopIfUpdating(scope, error));
    const own = { metadata: { name }, spec: { id: await id } };
    const earlier = plane.declared;
    plane.declared = [...earlier, own];
    return { all: [...(listed ?? []), ...earlier], hasAnswered: !!listed };
}
