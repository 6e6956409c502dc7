// A Work is what Karmada has prepared for one member of one object. A paused plane keeps its Works current, and applies none.
import { isDeepStrictEqual } from "node:util";
import { AWAITED_AT } from "../../delivery/member-copy";
import { groupOf, KubernetesObject, Metadata } from "../../delivery/templates";
import { isRecord } from "../../validation/shapes";

export const WORK = { apiVersion: "work.karmada.io/v1alpha1", kind: "Work" };

export interface Work {
    metadata: Metadata & { deletionTimestamp?: string };
    spec: {
        workload: { manifests: KubernetesObject[] };
        suspendDispatching?: boolean;
        preserveResourcesOnDeletion?: boolean;
    };
}

export const memberOf = ({ metadata }: Work): string => metadata.namespace?.replace(/^karmada-es-/, "") ?? "";

/** Whether a Work's copy was made from the present version of its object. Only some kinds have a generation that tells. */
export function isCurrent({ metadata: { annotations = {} } }: KubernetesObject, template: KubernetesObject): boolean {
    const { uid, generation, annotations: own = {} } = template.metadata;
    return (
        annotations["resourcetemplate.karmada.io/uid"] === uid &&
        annotations[AWAITED_AT] === own[AWAITED_AT] &&
        (groupOf(template) !== "apps" || annotations["resourcetemplate.karmada.io/generation"] === String(generation))
    );
}

/** A member fills in fields of its own, so only those that `wanted` has count. */
function contains(live: unknown, wanted: unknown): boolean {
    if (Array.isArray(wanted)) {
        const items = Array.isArray(live) ? live : [];
        return items.length === wanted.length && wanted.every((each, index) => contains(items[index], each));
    }
    if (!isRecord(wanted)) return wanted === null || live === wanted;
    return Object.entries(wanted).every(([key, value]) => contains(isRecord(live) ? live[key] : undefined, value));
}

/** Whether applying `manifest` would change more in a member's object than the labels and annotations of Karmada, Pulumi and this package. */
export function wouldChange(live: KubernetesObject, { metadata, ...content }: KubernetesObject): boolean {
    const isNote = (key: string): boolean => /^((.*\.)?karmada\.io|karmada-pulumi|pulumi\.com)\//.test(key);
    const [labels, annotations] = [metadata.labels, metadata.annotations].map((map = {}) =>
        Object.fromEntries(Object.entries(map).filter(([key]) => !isNote(key))),
    );
    const wanted = { ...content, apiVersion: null, kind: null, status: null, metadata: { labels, annotations } };
    return !contains(live, wanted) || !isDeepStrictEqual(live.data ?? {}, content.data ?? {});
}
