import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import type { LiveObject, ObjectReference } from "../cluster/client";

/** The annotation that names an object's installation. Labels cannot, as two stacks may use the same component name. */
export const OWNER = "karmada-pulumi/owner";

export type WantedObject = ObjectReference & { metadata: { labels?: Record<string, string> } };

const IDENTIFYING_LABELS = ["name", "instance", "component"].map((key) => `app.kubernetes.io/${key}`);

/** Claims get no owner annotation, because a later plane may reuse one, and a StatefulSet may create one itself. */
export const isClaim = ({ kind }: { kind: string }): boolean => kind === "PersistentVolumeClaim";

/** Whether this package made an object. Karmada's operator uses similar labels, but its `name` is not "karmada". */
export const isOfPackage = ({ metadata }: Pick<LiveObject, "metadata">): boolean =>
    metadata?.labels?.["app.kubernetes.io/name"] === "karmada" &&
    IDENTIFYING_LABELS.every((key) => metadata.labels?.[key]);

interface Circumstances {
    /** This installation's owner annotation. Undefined in the preview of a new installation. */
    owner: string | undefined;
    /** Whether Pulumi is about to create the object. If not, the stack may hold it already. */
    isCreating: boolean;
}

/** Why a live object does not belong to this installation, as the end of a sentence. Undefined if it does, or might. */
export function whyForeign(
    wanted: WantedObject,
    live: LiveObject,
    { owner, isCreating }: Circumstances,
): string | undefined {
    const { labels, annotations } = live.metadata ?? {};
    if (IDENTIFYING_LABELS.some((key) => labels?.[key] !== wanted.metadata.labels?.[key])) {
        return isOfPackage(live)
            ? "belongs to a component with another name"
            : "exists and was not made by this package";
    }
    if (isClaim(wanted)) return undefined;
    const liveOwner = annotations?.[OWNER];
    if (liveOwner !== undefined)
        return liveOwner === owner ? undefined : `belongs to another stack or component (${liveOwner})`;
    // Release 0.1.0 wrote no owner. Previewing a replacement also runs the create hook, which finds the old object.
    const mayBeReplacement = pulumi.runtime.isDryRun() && owner !== undefined;
    return isCreating && !mayBeReplacement ? "exists and is not in this stack's state" : undefined;
}

/**
 * The owner annotation of a member's or an estimator's objects. The URN alone could recur in another organization. It
 * is a promise, because an Output would make each child that uses it depend on all the component's other children.
 */
export const ownerOf = (component: pulumi.Resource, installationId: pulumi.Input<string>): Promise<string> =>
    valueIfKnown(pulumi.interpolate`${component.urn} in ${installationId}`) as Promise<string>;
