// Karmada calls an object that it copies to the members a resource template.

export interface Metadata {
    name: string;
    namespace?: string;
    uid?: string;
    generation?: number;
    resourceVersion?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    managedFields?: {
        manager: string;
        apiVersion?: string;
        time?: string;
        subresource?: string;
        fieldsV1?: { "f:spec"?: Record<string, object> };
    }[];
}

export interface Kind {
    apiVersion: string;
    kind: string;
}

/** Identifies an object in Karmada. One of a cluster-scoped kind has no `namespace`. */
export interface ObjectName extends Kind {
    name: string;
    namespace?: string;
}

export interface KubernetesObject<Spec = unknown> extends Kind {
    metadata: Metadata;
    spec?: Spec;
    [field: string]: unknown;
}

/** An object that the user gave, with the path of its argument. */
export interface GivenObject {
    path: string;
    object: KubernetesObject;
    /** Whether `object` may lack some of its top-level fields, as a resource of another provider does in a preview. */
    isPartial?: boolean;
}

/** `apiVersion` is the version in which Karmada reads the kind, which the object itself need not have. */
export interface Template extends ObjectName, Omit<GivenObject, "object"> {
    /** The object as the user gave it. It may hold secrets. It is a function, because Pulumi copies an Output's data for each use. */
    content<Spec>(): KubernetesObject<Spec>;
}

export const groupOf = ({ apiVersion }: Kind): string => apiVersion.slice(0, Math.max(apiVersion.indexOf("/"), 0));

/** A kind in any version, written as kubectl does: `Service`, or `Deployment.apps`. */
export const groupKindOf = (kind: Kind): string => [kind.kind, groupOf(kind)].filter(Boolean).join(".");

export const CRD = "CustomResourceDefinition.apiextensions.k8s.io";
export const CLAIM = "PersistentVolumeClaim";

/** The same text for one object in any version. */
export const identityOf = (object: ObjectName): string =>
    [groupKindOf(object), object.namespace, object.name].join("/");

export const nameOf = ({ apiVersion, kind, metadata }: KubernetesObject): ObjectName => ({
    apiVersion,
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
});

export const describeTemplate = ({ kind, name }: Pick<ObjectName, "kind" | "name">): string => `${kind} ${name}`;

/** The namespaces of some objects, with undefined for the cluster scope. */
export const namespacesOf = (objects: ObjectName[]): (string | undefined)[] => [
    ...new Set(objects.map(({ namespace }) => namespace)),
];

/** When users last wrote to an object, oldest first. The writes of Karmada, of Kubernetes and of the wait do not count. */
export const writeTimesOf = ({ managedFields = [] }: Partial<Metadata>): string[] =>
    managedFields
        .filter(({ manager, subresource }) => !subresource && !/^(karmada|kube)-/.test(manager))
        .map(({ time = "" }) => time)
        .sort();

/**
 * A text that changes whenever a user writes to the object. Its `generation` and `resourceVersion` would not do, because
 * Karmada raises them too, and a refresh would then look like a change.
 */
export const revisionOf = (metadata: Partial<Metadata>): string | undefined =>
    metadata.managedFields && [metadata.uid, ...writeTimesOf(metadata)].join(" ");
