// From 4.29 on, the Kubernetes provider creates an object under one field manager, and updates it by server-side apply
// under another. It transfers the fields in the first real update, but not in a preview. The dry run of that update
// therefore removes no field: an old port stays beside the new one, and the API server rejects the result.
//
// Upstream: this came with pulumi/pulumi-kubernetes#4278. A provider that transfers the fields in a dry run would end it.
import * as pulumi from "@pulumi/pulumi";
import { digestOf } from "../inputs/digest";
import { isMocked } from "../inputs/mocks";
import { isRecord } from "../validation/shapes";
import { ClusterClient, LiveObject, ObjectReference, valueIfFound } from "../cluster/client";

/** An annotation that holds a digest of the object's `spec`, and so changes exactly when the `spec` does. */
export const SPEC_DIGEST = "karmada-pulumi/spec-digest";

const CREATE_MANAGER = "pulumi-kubernetes";

/** Whether the provider made the object with a plain create, and Pulumi has not written to it since. */
export function isAsCreated({ metadata }: LiveObject): boolean {
    const writers = (metadata?.managedFields ?? []).filter(({ manager }) => manager?.startsWith(CREATE_MANAGER));
    return writers.length > 0 && writers.every(({ operation }) => operation === "Update");
}

const hasCreateManager = ({ metadata }: LiveObject): boolean =>
    !!metadata?.managedFields?.some(({ manager, operation }) => manager === CREATE_MANAGER && operation === "Update");

/** Whether the live value already has every wanted field. It may have more, such as the API server's defaults. */
function contains(live: unknown, wanted: unknown): boolean {
    if (Array.isArray(wanted)) {
        return (
            Array.isArray(live) && live.length === wanted.length && wanted.every((each, at) => contains(live[at], each))
        );
    }
    if (isRecord(wanted))
        return isRecord(live) && Object.entries(wanted).every(([key, each]) => contains(live[key], each));
    return wanted === undefined || live === wanted;
}

/**
 * The value of the `SPEC_DIGEST` annotation. If a preview's dry run would be wrong, the value is unknown, which makes
 * the provider skip the dry run. The preview shows no extra change, because the digest differs in that case anyway.
 */
export function specDigest(
    client: ClusterClient,
    reference: pulumi.Output<ObjectReference>,
    spec: unknown,
): pulumi.Output<string> {
    const digest = digestOf(spec);
    if (isMocked() || !pulumi.runtime.isDryRun()) return digest;
    return pulumi.all([digest, reference, pulumi.output(spec)]).apply(async ([wantedDigest, object, wantedSpec]) => {
        const live = valueIfFound(await client.lookUp(object));
        const skipsDryRun =
            live &&
            hasCreateManager(live) &&
            live.metadata?.annotations?.[SPEC_DIGEST] !== wantedDigest &&
            !contains(live.spec, wantedSpec);
        return skipsDryRun ? (pulumi.unknown as unknown as string) : wantedDigest;
    });
}
