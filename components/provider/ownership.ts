import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import type { LiveObject, ObjectReference } from "./cluster-client";

/** Says which installation made an object. Its labels cannot: two stacks may give their components the same name. */
export const OWNER = "karmada-pulumi/owner";

export type WantedObject = ObjectReference & { metadata: { labels?: Record<string, string> } };

const IDENTIFYING_LABELS = ["name", "instance", "component"].map((key) => `app.kubernetes.io/${key}`);

/** Claims get no owner, because a retained one is meant for a later plane, and a StatefulSet can make one itself. */
export const isClaim = ({ kind }: { kind: string }): boolean => kind === "PersistentVolumeClaim";

/** Karmada's operator uses some of the same labels, but names the part where the package says "karmada". */
export const isOfPackage = ({ metadata }: LiveObject): boolean =>
    metadata?.labels?.["app.kubernetes.io/name"] === "karmada" &&
    IDENTIFYING_LABELS.every((key) => metadata.labels?.[key]);

interface Circumstances {
    /** Undefined in the preview of a new installation. */
    owner: string | undefined;
    /** Whether Pulumi is about to create the object. If not, the stack may hold it already. */
    isCreating: boolean;
}

/** Why a live object is not this installation's, as the end of a sentence. Undefined if it is, or may be. */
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
    // Release 0.1.0 wrote no owner. The preview of a replacement also counts as a create, and finds the old object.
    const mayBeReplacement = pulumi.runtime.isDryRun() && owner !== undefined;
    return isCreating && !mayBeReplacement ? "exists and is not in this stack's state" : undefined;
}

/**
 * The owner of a member's or an estimator's objects. Its URN alone could recur in another organization. The value is a
 * promise, because an Output would make each child that has it wait for all other children of the component.
 */
export const ownerOf = (component: pulumi.Resource, clusterIdentifier: pulumi.Input<string>): Promise<string> =>
    valueIfKnown(pulumi.interpolate`${component.urn} in ${clusterIdentifier}`) as Promise<string>;
