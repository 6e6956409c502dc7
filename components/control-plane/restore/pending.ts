// Reads what a paused plane would do in each member if it went live now.
import type { MemberRestoreReport } from "../../arguments/snapshots";
import type { Binding } from "../../client/bindings";
import { CLAIM_DELETION_ANNOTATION, Cluster, conditionOf } from "../../client/clusters";
import { listEachOnce, ListInMember } from "../../delivery/member-copy";
import type { ObjectApi } from "../../delivery/object-api";
import { identityOf, KubernetesObject, nameOf, ObjectName } from "../../delivery/templates";
import { KINDS_WITH_DATA } from "../../scheduling/moves";
import { describeObject, isCurrent, memberOf, Work, WORK, wouldChange } from "./works";

export interface Pending {
    members: MemberRestoreReport[];
    /** The objects for which Karmada has not prepared the present version in every member. */
    stale: string[];
    /** The claims that would be deleted in a member that does not allow it. */
    claims: string[];
    /** The Works that are being deleted, although their member is to have the object again. Each comes with that object. */
    revived: { work: Work; object: ObjectName }[];
}

const keyOf = (member: string, object: ObjectName): string => `${member} ${identityOf(object)}`;
const objectOf = ({ metadata, spec }: Binding): ObjectName => ({ ...spec.resource, namespace: metadata.namespace });

export async function readPending(api: ObjectApi): Promise<Pending> {
    const bindingsOf = (kind: string): Promise<Binding[]> => api.list({ apiVersion: "work.karmada.io/v1alpha2", kind });
    const [clusters, works, ...lists] = await Promise.all([
        api.clusters(),
        api.list<Work>(WORK),
        bindingsOf("ResourceBinding"),
        bindingsOf("ClusterResourceBinding"),
    ]);
    const bindings = lists.flat();
    const templates = await api.readAll(bindings.map(objectOf));
    const copies = works.flatMap((work) => work.spec.workload.manifests.map((manifest) => ({ work, manifest })));
    const copyOf = new Map(copies.map((copy) => [keyOf(memberOf(copy.work), nameOf(copy.manifest)), copy]));
    const names = new Set(clusters.map(({ metadata }) => metadata.name));

    const [stale, revived]: [Set<string>, Pending["revived"]] = [new Set(), []];
    bindings.forEach((binding, index) => {
        const [object, template] = [objectOf(binding), templates[index]];
        const members = [binding.spec, ...(binding.spec.requiredBy ?? [])].flatMap((each) => each.clusters ?? []);
        for (const { name } of template ? members.filter((each) => names.has(each.name)) : []) {
            const copy = copyOf.get(keyOf(name, object));
            if (copy?.work.metadata.deletionTimestamp) revived.push({ work: copy.work, object });
            else if (!copy || !template || !isCurrent(copy.manifest, template)) stale.add(describeObject(object));
        }
    });

    const list = listEachOnce(api);
    const kept = new Set(revived.map(({ work }) => work));
    const members = await Promise.all(
        clusters.map((cluster) => {
            const own = copies.filter(({ work }) => memberOf(work) === cluster.metadata.name && !kept.has(work));
            return compareMember(list, cluster, own);
        }),
    );
    const claims = members.flatMap(({ name, deletes }, index) =>
        clusters[index].metadata.annotations?.[CLAIM_DELETION_ANNOTATION]
            ? []
            : deletes
                  .filter((each) => KINDS_WITH_DATA.includes(each.split("/").at(-2) ?? ""))
                  .map((each) => `${each} in ${name}`),
    );
    return { members, stale: [...stale], claims, revived };
}

async function compareMember(
    list: ListInMember,
    { metadata: { name }, spec, status }: Cluster,
    copies: { work: Work; manifest: KubernetesObject }[],
): Promise<MemberRestoreReport> {
    const isReachable = !!spec.apiEndpoint && conditionOf(status, "Ready")?.status !== "False";
    const report: MemberRestoreReport = { name, isRead: isReachable, creates: [], changes: [], deletes: [] };
    for (const { work, manifest } of copies) {
        const answer = report.isRead
            ? await list<KubernetesObject>(name, manifest, manifest.metadata.namespace)
            : undefined;
        // A member that lacks a kind has no object of it.
        if (answer && answer.status !== 200 && answer.status !== 404) report.isRead = false;
        const live = answer?.items.find(({ metadata }) => metadata.name === manifest.metadata.name);
        const text = describeObject(nameOf(manifest));
        if (work.metadata.deletionTimestamp) {
            if ((live || !report.isRead) && !work.spec.preserveResourcesOnDeletion) report.deletes.push(text);
        } else if (!work.spec.suspendDispatching && (!live || wouldChange(live, manifest))) {
            report[live ? "changes" : "creates"].push(text);
        }
    }
    const [creates, changes] = [report.creates, report.changes].map((some) => (report.isRead ? some.sort() : []));
    return { ...report, creates, changes, deletes: report.deletes.sort() };
}
