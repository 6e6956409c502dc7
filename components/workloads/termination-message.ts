import type { V1Pod } from "@kubernetes/client-node";
import { valueOrRefuse } from "../cluster/client";
import type { Scope } from "../resources/scope";

/** What a container of a Job that has succeeded wrote to `/dev/termination-log`. Undefined if the Job's pod is gone. */
export async function readTerminationMessage(
    { subject, cluster }: Scope,
    job: { namespace: string; name: string },
    need: Parameters<typeof valueOrRefuse>[1],
): Promise<string | undefined> {
    const lookup = await cluster.list<V1Pod>("v1", "Pod", job.namespace, { "job-name": job.name });
    return (valueOrRefuse(subject, need, lookup) ?? [])
        .flatMap(({ status }) => status?.containerStatuses ?? [])
        .flatMap(({ state }) => (state?.terminated?.exitCode === 0 && state.terminated.message) || [])[0];
}
