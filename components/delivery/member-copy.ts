// Reads a member's copy of a template, and its pods, through the plane's cluster proxy. Karmada reports only counts.
import type { V1ContainerStatus, V1Pod } from "@kubernetes/client-node";
import { conditionOf } from "../client/clusters";
import { Answer, messageOf } from "../client/karmada-api";
import { Awaited, checkPods, failed, Finding, old, pending, Status, WAIT_ANNOTATION } from "./health";
import type { ObjectApi } from "./object-api";
import type { Kind, Metadata } from "./templates";

/** The wait writes its start time to each template under this key. A copy that has the same value is up to date. */
export const AWAITED_AT = "karmada-pulumi/awaited-at";

/** A pod may crash a few times while something that it needs is still starting. */
const RESTARTS_OF_A_CRASH = 3;

interface Copy {
    metadata: Metadata & { ownerReferences?: { uid: string }[] };
    status?: Status & { observedGeneration?: number; updateRevision?: string };
}

/** Gives the objects of a kind in one member. `items` is empty unless the status is 200. */
export type ListInMember = <T>(member: string, kind: Kind, namespace?: string) => Promise<Answer & { items: T[] }>;

/** The reads of one poll. Each kind is listed once in each member, however many objects ask for it. */
export function listEachOnce(api: Pick<ObjectApi, "listInMember">): ListInMember {
    const lists = new Map<string, Promise<Answer & { items: never[] }>>();
    return (member, kind, namespace) => {
        const key = [member, kind.apiVersion, kind.kind, namespace].join(" ");
        const list =
            lists.get(key) ??
            api
                .listInMember(member, kind, namespace)
                .then((answer) => ({ ...answer, items: answer.status === 200 ? JSON.parse(answer.text).items : [] }));
        lists.set(key, list);
        return list;
    };
}

/** Confirms `finding` as healthy, or finds its cause. It stays as it is if the member cannot be read with these rights. */
export async function inspectCopy(
    list: ListInMember,
    member: string,
    template: Awaited,
    finding: Finding,
): Promise<Finding | undefined> {
    const answer = await list<Copy>(member, template, template.metadata.namespace);
    if (answer.status === 401 || answer.status === 403) return withoutCause(finding);
    if (answer.status !== 200) return pending(`the object cannot be read there (${messageOf(answer)}).`);
    const copy = answer.items.find(({ metadata }) => metadata.name === template.metadata.name);
    if (!copy) return old("the member does not have the object.");
    if (copy.metadata.annotations?.[AWAITED_AT] !== template.metadata.annotations?.[AWAITED_AT]) {
        return old("the member still has an earlier version of the object.");
    }
    const hasPods =
        ["Deployment", "StatefulSet", "DaemonSet"].includes(template.kind) &&
        template.metadata.annotations?.[WAIT_ANNOTATION] !== "false";
    // Until the member's controller has seen the change, the pods that look new are the old ones.
    if (hasPods && copy.status?.observedGeneration !== copy.metadata.generation)
        return pending("the member has not acted on the change.");
    if (finding.state === "Unconfirmed") return hasPods ? checkPods(template, copy.status ?? {}) : undefined;
    const refusal = conditionOf(copy.status, "ReplicaFailure");
    if (refusal?.status === "True") return failed(`the member refused its pods (${refusal.message}).`);
    const causes = (await newPodsOf(list, member, template.kind, copy)).flatMap((pod) => causesIn(pod, template.kind));
    return causes.find(({ state }) => state === "Failed") ?? causes[0] ?? finding;
}

export const withoutCause = (finding: Finding): Finding =>
    finding.state === "Pending"
        ? {
              ...finding,
              message: `${finding.message} This connection cannot read the member's pods, so look at them there.`,
          }
        : finding;

/** Lists the pods of the present generation. The faults of older pods may be the very thing that the change repairs. */
async function newPodsOf(
    list: ListInMember,
    member: string,
    kind: string,
    { metadata, status }: Copy,
): Promise<V1Pod[]> {
    const ownedBy = async <T extends Copy | V1Pod>(owner: string | undefined, owned: Kind): Promise<T[]> =>
        (await list<T>(member, owned, metadata.namespace)).items.filter((item) =>
            item.metadata?.ownerReferences?.some(({ uid }) => uid === owner),
        );
    const pods = async (owner?: string, labels: Record<string, string | undefined> = {}): Promise<V1Pod[]> =>
        (await ownedBy<V1Pod>(owner, { apiVersion: "v1", kind: "Pod" })).filter((pod) =>
            Object.entries(labels).every(([key, value]) => pod.metadata?.labels?.[key] === value),
        );
    switch (kind) {
        case "Pod":
            return (await list<V1Pod>(member, { apiVersion: "v1", kind }, metadata.namespace)).items.filter(
                (pod) => pod.metadata?.uid === metadata.uid,
            );
        case "Deployment": {
            const revision = ({ annotations }: Metadata): string | undefined =>
                annotations?.["deployment.kubernetes.io/revision"];
            const sets = await ownedBy<Copy>(metadata.uid, { apiVersion: "apps/v1", kind: "ReplicaSet" });
            return pods(sets.find((set) => revision(set.metadata) === revision(metadata))?.metadata.uid);
        }
        case "StatefulSet":
            return pods(metadata.uid, { "controller-revision-hash": status?.updateRevision });
        case "DaemonSet":
            return pods(metadata.uid, {
                "pod-template-generation": metadata.annotations?.["deprecated.daemonset.template.generation"],
            });
        default:
            return pods(metadata.uid);
    }
}

function causesIn({ metadata, status }: V1Pod, kind: string): Finding[] {
    if (metadata?.deletionTimestamp) return [];
    const pod = `the pod ${metadata?.name}`;
    const unscheduled = status?.conditions?.find(
        ({ type, status: value }) => type === "PodScheduled" && value === "False",
    );
    if (unscheduled) return [pending(`${pod} fits no node (${unscheduled.message}).`)];
    const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
    return containers.flatMap((container) => causeIn(container, pod, kind) ?? []);
}

function causeIn(
    { name, image, ready, restartCount, state, lastState }: V1ContainerStatus,
    pod: string,
    kind: string,
): Finding | undefined {
    const { reason = "", message } = state?.waiting ?? {};
    if (/^(ErrImage|ImagePull|InvalidImage)/.test(reason))
        return failed(`${pod} cannot pull the image ${image} (${reason}: ${message}).`);
    // A Job's own backoffLimit decides how often it may fail.
    const exit = state?.terminated ?? lastState?.terminated;
    if (!ready && exit && restartCount >= RESTARTS_OF_A_CRASH && kind !== "Job") {
        return failed(
            `${pod} crashes. Its container ${name} has restarted ${restartCount} times, and last exited with code ${exit.exitCode} (${exit.reason}). Read its log.`,
        );
    }
    // A ConfigMap or a Secret that the container needs may still be on its way.
    return message ? pending(`${pod} cannot start its container ${name} (${reason}: ${message}).`) : undefined;
}
