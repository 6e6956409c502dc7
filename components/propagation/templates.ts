// Karmada calls an object that it copies to the members a resource template. This file reads them from `resources`.
import * as pulumi from "@pulumi/pulumi";
import { KarmadaPropagationArgs, NOT_A_RESOURCE, whyNotResources } from "../arguments/propagation";
import { reveal } from "../inputs/inputs";
import { SKIP_AWAIT } from "../resources/metadata";
import { ArgumentError, Problem, problemIf, refuse } from "../validation/problems";

export interface Metadata {
    name: string;
    namespace?: string;
    uid?: string;
    generation?: number;
    resourceVersion?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    managedFields?: { manager: string; time?: string; subresource?: string }[];
}

export interface Template {
    apiVersion: string;
    kind: string;
    name: string;
    /** See `revisionOf`. It is undefined if the user gave only the name, or if a preview could not try the change. */
    revision?: string;
}

interface Entry {
    apiVersion?: string;
    kind?: string;
    metadata?: Partial<Metadata>;
    /** Whether the entry is a Pulumi resource, whose `metadata` is then complete. */
    isResource: boolean;
}

/** The kinds for which Pulumi's own wait never ends well inside Karmada, because it looks for pods. */
const KINDS_WITH_PODS = ["Deployment", "StatefulSet", "DaemonSet", "Job", "Service"];

/**
 * A text that changes whenever a user writes to the object. Its `generation` and `resourceVersion` would not do, because
 * Karmada raises them too, and a refresh would then look like a change.
 */
export function revisionOf({ uid, managedFields }: Partial<Metadata>): string | undefined {
    const byUsers = managedFields?.filter(
        ({ manager, subresource }) => !subresource && !/^(karmada|kube)-/.test(manager),
    );
    return byUsers && [uid, ...byUsers.map(({ time }) => time).sort()].join(" ");
}

export const describeTemplate = ({ kind, name }: Template): string => `${kind} ${name}`;

export function resolveTemplates(subject: string, args: KarmadaPropagationArgs): pulumi.Output<Template[]> {
    const entries = pulumi.output(args.resources).apply((resources: unknown) => {
        const message = whyNotResources(resources);
        if (message) throw new ArgumentError(subject, [{ path: "resources", message }]);
        // Pulumi does not look inside a resource for Outputs, so its fields are copied to a plain object.
        const plain = (resources as (Entry | undefined)[]).map((entry) => ({
            apiVersion: entry?.apiVersion,
            kind: entry?.kind,
            metadata: entry?.metadata,
            isResource: pulumi.Resource.isInstance(entry),
        }));
        return pulumi.output(plain) as pulumi.Output<Entry[]>;
    });
    const templates = pulumi.all([entries, args.namespace]).apply(([known, namespace]) => {
        refuse(
            subject,
            known.flatMap((entry, index) => entryProblems(entry, `resources[${index}]`, namespace)),
        );
        return known.map(
            ({ apiVersion, kind, metadata = {} }) =>
                ({ apiVersion, kind, name: metadata.name, revision: revisionOf(metadata) }) as Template,
        );
    });
    // The metadata of an object with a secret annotation is secret as a whole, but its name is not.
    return reveal(templates);
}

function entryProblems(
    { apiVersion, kind, metadata = {}, isResource }: Entry,
    path: string,
    namespace: string,
): Problem[] {
    if (![apiVersion, kind, metadata.name].every((field) => field && typeof field === "string")) {
        return [{ path, message: NOT_A_RESOURCE }];
    }
    const value = `${kind} ${metadata.name}`;
    // An object that the API server has returned lacks a namespace only if its kind has none.
    const isClusterScoped = metadata.uid && !metadata.namespace;
    return [
        ...problemIf(isClusterScoped, {
            path,
            value,
            message:
                "is in no namespace, so a PropagationPolicy cannot select it. Remove it from the list, and give it a ClusterPropagationPolicy.",
        }),
        ...problemIf(metadata.namespace && metadata.namespace !== namespace, {
            path,
            value,
            message: `is in the namespace "${metadata.namespace}", and this propagation is for "${namespace}". Give each namespace a KarmadaPropagation of its own.`,
        }),
        ...problemIf(
            isResource &&
                KINDS_WITH_PODS.includes(kind ?? "") &&
                !Object.entries(SKIP_AWAIT).every(([key, wanted]) => metadata.annotations?.[key] === wanted),
            {
                path,
                value,
                message:
                    'would make Pulumi wait for pods inside Karmada, which has none. Give it the option `transforms: [propagated]`, or the annotations `pulumi.com/skipAwait: "true"` and `pulumi.com/deletionPropagationPolicy: background`.',
            },
        ),
    ];
}
