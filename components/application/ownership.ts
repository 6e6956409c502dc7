// An application labels its objects, and compares them with what the plane has before it writes anything.
import type { ObjectApi } from "../delivery/object-api";
import {
    CLAIM,
    describeTemplate,
    groupKindOf,
    identityOf,
    KubernetesObject,
    nameOf,
    namespacesOf,
    Template,
} from "../delivery/templates";
import { sha256 } from "../inputs/digest";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";

/** Its value is the name of the application's policies. */
export const OWNER_LABEL = "karmada-pulumi/application";

/** The annotation of a claim that holds its `fixedFieldsOf`. */
export const FIXED_FIELDS = "karmada-pulumi/fixed-fields";

/** A digest of all in a claim's spec but its size. If one of these fields changes, the provider deletes the claim to replace it. */
export function fixedFieldsOf({ spec }: KubernetesObject): string {
    const sorted = (key: string, value: unknown): unknown =>
        key === "resources" || value === null
            ? undefined
            : isRecord(value)
              ? Object.fromEntries(Object.entries(value).sort())
              : value;
    return sha256(JSON.stringify(spec ?? {}, sorted)).slice(0, 16);
}

/** Deleting a CRD deletes every object of its kind. */
const KINDS_WITH_DATA = [
    { apiVersion: "v1", kind: CLAIM },
    { apiVersion: "v1", kind: "PersistentVolume", isClusterScoped: true },
    { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", isClusterScoped: true },
];

export interface Ownership {
    owner: string;
    namespace: string;
    isAdmin: boolean;
    allowClaimDeletion?: boolean;
}

const ALLOW = "If the data may be deleted, set `allowClaimDeletion: true` for this one `up`.";

/** `live` has, for each template, the object that the plane has under its name. */
export async function ownershipProblems(
    api: ObjectApi,
    templates: Template[],
    live: (KubernetesObject | undefined)[],
    ownership: Ownership,
): Promise<Problem[]> {
    const { owner, allowClaimDeletion: isWarning } = ownership;
    const withData = await listWithData(api, templates, ownership);
    const kept = new Set(templates.map(identityOf));
    const removed = withData.filter(
        (each) =>
            !kept.has(identityOf(nameOf(each))) && each.metadata.annotations?.["helm.sh/resource-policy"] !== "keep",
    );
    return [
        ...templates.flatMap((template, index): Problem[] => {
            const { labels = {}, annotations = {} } = live[index]?.metadata ?? {};
            const about = { path: template.path, value: describeTemplate(template) };
            if (!live[index]) return [];
            if (labels[OWNER_LABEL] !== owner) {
                const holder = labels[OWNER_LABEL] ? `the application "${labels[OWNER_LABEL]}"` : "something else";
                const message = `exists in Karmada already, and belongs to ${holder}. Give it another name. If you have renamed this component, use the \`aliases\` option. To hand the object over, take it out of its owner's state, and label it with ${OWNER_LABEL}=${owner}.`;
                return [{ ...about, message }];
            }
            // A claim that was handed over has no digest yet.
            const isReplaced =
                groupKindOf(template) === CLAIM &&
                (annotations[FIXED_FIELDS] ?? fixedFieldsOf(template.content())) !== fixedFieldsOf(template.content());
            const message = `changes in more than its size, so it would be deleted with its data in every member, and made anew.${isWarning ? "" : ` Undo that change. ${ALLOW}`}`;
            return problemIf(isReplaced, { ...about, message, isWarning });
        }),
        ...removed.map((object) => ({
            path: "(arguments)",
            value: describeTemplate(nameOf(object)),
            message: `has left the application, so it would be deleted with its data in every member.${isWarning ? "" : ` Put it back. ${ALLOW}`}`,
            isWarning,
        })),
    ];
}

/** A team can look only in the namespaces that the application has now. */
async function listWithData(
    api: ObjectApi,
    templates: Template[],
    { owner, namespace, isAdmin }: Ownership,
): Promise<KubernetesObject[]> {
    const query = { labelSelector: `${OWNER_LABEL}=${owner}` };
    const namespaces = new Set([namespace, ...namespacesOf(templates)].filter(Boolean));
    const lists = KINDS_WITH_DATA.flatMap(({ isClusterScoped, ...kind }) =>
        isAdmin
            ? [api.list(kind, undefined, query)]
            : [...(isClusterScoped ? [] : namespaces)].map((each) => api.list(kind, each, query)),
    );
    return (await Promise.all(lists)).flat();
}
