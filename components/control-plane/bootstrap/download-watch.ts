import { setTimeout as delay } from "node:timers/promises";
import type { V1ContainerState, V1Pod } from "@kubernetes/client-node";
import type * as pulumi from "@pulumi/pulumi";
import { valueIfFound } from "../../cluster/client";
import { valueIfKnown } from "../../inputs/inputs";
import { selectorOf } from "../../resources/metadata";
import type { Scope } from "../../resources/scope";
import { BOOTSTRAP } from "./jobs";

/** Resolves to true once the bootstrap Job has downloaded the CRDs, or to false if the Job ends before that is seen. */
export async function hasDownloadedCrds(scope: Scope, job: pulumi.Resource): Promise<boolean> {
    const namespace = await valueIfKnown(scope.namespace);
    const selector = selectorOf(scope, BOOTSTRAP);
    const deadline = Date.now() + scope.timeoutSeconds * 1000;
    let hasEnded = false;
    void Promise.allSettled([valueIfKnown(job.urn)]).then(() => (hasEnded = true));
    while (!hasEnded && Date.now() < deadline) {
        const pods = valueIfFound(await scope.cluster.list<V1Pod>("v1", "Pod", namespace, selector));
        if (pods?.some(isPastDownload)) return true;
        await delay(500);
    }
    return false;
}

function isPastDownload({ status }: V1Pod): boolean {
    const stateOf = (container: string): V1ContainerState | undefined =>
        status?.containerStatuses?.find(({ name }) => name === container)?.state;
    return stateOf("download")?.terminated?.exitCode === 0 && stateOf("apply")?.running !== undefined;
}
