import type { Cluster } from "../client/clusters";
import { createPlaneProvider, PLANE_ANNOTATION, PlaneProvider } from "../client/plane-provider";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import { OWNER } from "../provider/ownership";
import type { Scope } from "../resources/scope";
import { problemIf, refuse } from "../validation/problems";
import type { Member } from "./settings";

/** The annotation of a Cluster that holds its member's `sharedProvider`. */
export const SHARED_PROVIDER = "karmada-pulumi/shared-provider";

const shared = perRun(() => new Map<string, PlaneProvider & { firstMember: Member }>());

/** The provider of that name. The first member to ask declares it, with no parent, so that it outlives that member. */
export function shareProvider(scope: Scope, member: Member, name: string): PlaneProvider {
    const provider = shared().get(name) ?? {
        ...createPlaneProvider({ ...scope, prefix: `${name}-shared` }, member.plane, { parent: undefined }),
        firstMember: member,
    };
    shared().set(name, provider);
    return provider;
}

/**
 * A prerequisite that fails if the member cannot use its provider. `hasMoved` is that provider's, and `cluster` is the
 * member's Cluster as it was when the run began.
 *
 * A provider keeps the identifier of its first plane. If a member changes to a provider with another identifier, Pulumi
 * replaces all its objects, and deleting the old ones deletes the Cluster.
 */
export async function checkProvider(
    { subject, args, plane }: Member,
    owner: Promise<string>,
    hasMoved: Promise<boolean>,
    cluster: Promise<Cluster | undefined>,
): Promise<[]> {
    const { sharedProvider: value } = args;
    const firstMember = value === undefined ? undefined : shared().get(value)?.firstMember;
    const [own, other] = await Promise.all(
        [plane, firstMember?.plane ?? plane].map(({ clusterIdentifier }) => valueIfKnown(clusterIdentifier)),
    );
    const annotations = (await cluster)?.metadata.annotations ?? {};
    const earlier = annotations[SHARED_PROVIDER];
    const changesProvider = OWNER in annotations && annotations[OWNER] === (await owner) && earlier !== value;
    refuse(subject, [
        ...problemIf(own !== other, {
            path: "sharedProvider",
            value,
            message: `is also used by ${firstMember?.subject}, which joins another plane. Give each plane's members a name of their own.`,
        }),
        ...problemIf(changesProvider && (PLANE_ANNOTATION in annotations || (await hasMoved)), {
            path: "sharedProvider",
            value,
            message: `cannot change, because the member or that provider has moved from an earlier plane, and Pulumi would delete the member's Cluster. ${earlier ? `Set it to "${earlier}"` : "Leave it out"}, or remove the member and join it again.`,
        }),
    ]);
    return [];
}
