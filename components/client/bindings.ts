import type * as pulumi from "@pulumi/pulumi";
import type { ClusterAffinityArgs, PlacementArgs } from "../arguments/placement";
import type { Condition } from "./clusters";
import { KarmadaApi, messageOf } from "./karmada-api";
import { waitUntil } from "../cluster/wait-until";

export type Affinity = pulumi.Unwrap<ClusterAffinityArgs>;

/** The placement of any policy. One that was written with kubectl can have more than `PlacementArgs` allows. */
export interface Placement extends Omit<pulumi.Unwrap<PlacementArgs>, "spreadConstraints"> {
    spreadConstraints?: { spreadByField?: string; minGroups?: number; maxGroups?: number }[];
}

/** The fields that Karmada copies from a PropagationPolicy to each of its bindings. */
export interface PolicySpec {
    placement?: Placement;
    propagateDeps?: boolean;
    conflictResolution?: string;
    preserveResourcesOnDeletion?: boolean;
    schedulerName?: string;
    /** The members to which Karmada sends no change: all of them, or those that it names. */
    suspension?: { dispatching?: boolean; dispatchingOnClusters?: { clusterNames?: string[] } };
}

/** What one member reports about its copy of an object. */
export interface MemberStatus {
    clusterName: string;
    applied?: boolean;
    appliedMessage?: string;
    health?: string;
    status?: Partial<Record<Count, number>> & { conditions?: Condition[]; phase?: string };
}

type Count =
    | "resourceTemplateGeneration"
    | "replicas"
    | "updatedReplicas"
    | "availableReplicas"
    | "desiredNumberScheduled"
    | "updatedNumberScheduled"
    | "numberAvailable";

/**
 * A ResourceBinding or a ClusterResourceBinding, in which Karmada keeps the members that it chose for one object, and
 * their reports. The binding of an object that only `propagateDeps` sends has no placement.
 */
export interface Binding {
    metadata: {
        name: string;
        namespace?: string;
        uid?: string;
        generation?: number;
        labels?: Record<string, string>;
        annotations?: Record<string, string>;
    };
    spec: PolicySpec & {
        resource: { apiVersion: string; kind: string; name: string; uid?: string; resourceVersion?: string };
        clusters?: { name: string; replicas?: number }[];
        /** The bindings of the workloads that depend on the object. It is also sent to each of their members. */
        requiredBy?: { namespace?: string; name: string; clusters?: { name: string }[] }[];
        gracefulEvictionTasks?: { fromCluster: string }[];
        replicas?: number;
        replicaRequirements?: object;
        components?: object[];
    };
    status?: {
        schedulerObservedGeneration?: number;
        /** The group of `clusterAffinities` that the scheduler used last. */
        schedulerObservingAffinityName?: string;
        conditions?: Condition[];
        aggregatedStatus?: MemberStatus[];
    };
}

/** The object that a binding places. */
export function objectOf({
    metadata: { namespace },
    spec,
}: Binding): Binding["spec"]["resource"] & { namespace?: string } {
    return { ...spec.resource, namespace };
}

export const BINDINGS_API = "/apis/work.karmada.io/v1alpha2";

const PAGE_SIZE = 500;

/** Lists the bindings of the whole plane. It leaves out the members' reports, which are most of their size. */
export async function listAllBindings(subject: string, api: KarmadaApi, deadline: number): Promise<Binding[]> {
    const readPage = (plural: string, token: string): Promise<{ items: Binding[]; metadata: { continue?: string } }> =>
        waitUntil(subject, deadline, async () => {
            const query = new URLSearchParams({ limit: String(PAGE_SIZE), continue: token });
            const answer = await api.get(`${BINDINGS_API}/${plural}?${query}`);
            if (answer.status === 200) return { result: JSON.parse(answer.text) };
            const message = `answers a list of ${plural} with status ${answer.status} (${messageOf(answer)}). Check the plane's pods.`;
            return {
                problem: { path: "controlPlane", message },
                isFinal: answer.status < 500 && answer.status !== 429,
            };
        });
    const bindings: Binding[] = [];
    for (const plural of ["resourcebindings", "clusterresourcebindings"]) {
        let token = "";
        do {
            const { items, metadata } = await readPage(plural, token);
            for (const { status, ...rest } of items)
                bindings.push({ ...rest, status: { ...status, aggregatedStatus: undefined } });
            token = metadata.continue ?? "";
        } while (token);
    }
    return bindings;
}
