// Reads what a paused plane would do in each member if it went live now.
import type { MemberRestoreReport } from "../../arguments/snapshots";
import { objectOf } from "../../client/bindings";
import { CLAIM_DELETION_ANNOTATION, Cluster, conditionOf } from "../../client/clusters";
import { listEachOnce, ListInMember } from "../../delivery/member-copy";
import type { ObjectApi } from "../../delivery/object-api";
import { identityOf, KubernetesObject, nameOf, ObjectName } from "../../delivery/templates";
import { listedNameOf } from "../../scheduling/messages";
import { holdsData } from "../../scheduling/moves";
import { isCurrent, memberOf, Work, WORK, wouldChange } from "./works";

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

export async function readPending(api: ObjectApi): Promise<Pending> {
    const [clusters, works, bindings] = await Promise.all([api.clusters(), api.list<Work>(WORK), api.allBindings()]);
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
            else if (!copy || !template || !isCurrent(copy.manifest, template)) stale.add(listedNameOf(object));
        }
    });

    const list = listEachOnce(api);
    const kept = new Set(revived.map(({ work }) => work));
    const compared = await Promise.all(
        clusters.map((cluster) => {
            const own = copies.filter(({ work }) => memberOf(work) === cluster.metadata.name && !kept.has(work));
            return compareMember(list, cluster, own);
        }),
    );
    const [members, claims] = [compared.map(({ report }) => report), compared.flatMap((each) => each.claims)];
    return { members, stale: [...stale], claims, revived };
}

async function compareMember(
    list: ListInMember,
    { metadata: { name, annotations = {} }, spec, status }: Cluster,
    copies: { work: Work; manifest: KubernetesObject }[],
): Promise<{ report: MemberRestoreReport; claims: Pending["claims"] }> {
    const isReachable = !!spec.apiEndpoint && conditionOf(status, "Ready")?.status !== "False";
    const report: MemberRestoreReport = { name, isRead: isReachable, creates: [], changes: [], deletes: [] };
    const claims: string[] = [];
    for (const { work, manifest } of copies) {
        const answer = report.isRead
            ? await list<KubernetesObject>(name, manifest, manifest.metadata.namespace)
            : undefined;
        // A member that lacks a kind has no object of it.
        if (answer && answer.status !== 200 && answer.status !== 404) report.isRead = false;
        const live = answer?.items.find(({ metadata }) => metadata.name === manifest.metadata.name);
        const text = listedNameOf(nameOf(manifest));
        if (work.metadata.deletionTimestamp) {
            if ((!live && report.isRead) || work.spec.preserveResourcesOnDeletion) continue;
            report.deletes.push(text);
            if (holdsData(manifest) && !annotations[CLAIM_DELETION_ANNOTATION]) claims.push(`${text} in ${name}`);
        } else if (!work.spec.suspendDispatching && (!live || wouldChange(live, manifest))) {
            report[live ? "changes" : "creates"].push(text);
        }
    }
    const [creates, changes] = [report.creates, report.changes].map((some) => (report.isRead ? some.sort() : []));
    return { report: { ...report, creates, changes, deletes: report.deletes.sort() }, claims };
}
