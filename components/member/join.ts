import * as pulumi from "@pulumi/pulumi";
import { planeProviderOf } from "../client/plane-provider";
import { digestOf } from "../inputs/digest";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { FixedNames } from "../provider/fixed-names";
import { ownerOf } from "../provider/ownership";
import { after, Scope } from "../resources/scope";
import { createAgent } from "./agent";
import { guardMember, readSurroundings, Surroundings } from "./checks";
import { clusterIdOf } from "./cluster-id";
import { createClusterOwner, writeCluster } from "./cluster-resources";
import { createNamespaceOfMember } from "./namespace";
import { createEstimatorKubeconfig, createPushAccess } from "./push-access";
import type { Member } from "./settings";
import { markJoinedWhenReady } from "./wait-until-ready";

export interface JoinedMember {
    /** Resolves once the member is Ready. */
    joined: pulumi.Output<unknown>;
    estimatorKubeconfig?: pulumi.Output<string>;
}

/** Declares a member's resources. `inMember` is the scope in the member cluster, and `inPlane` the one in Karmada. */
export function join(base: Scope, member: Member): JoinedMember {
    const { plane, args } = member;
    const owner = ownerOf(base.parent, plane.installationId);
    const root: Scope = { ...base, fixedNames: new FixedNames(base, owner) };
    const id = clusterIdOf(root);
    const surroundings = readSurroundings(root, member, id);
    const checked = after(root, ...guardMember(root, member, surroundings));
    const { inMember, hasChildren } = createNamespaceOfMember(checked, member, surroundings, owner);
    const { provider, replaceWithPlane } = planeProviderOf(inMember, member, {
        releasedName: releasedProviderName(member, surroundings),
        hasChildren,
    });
    const inPlane = { ...inMember, provider, transformation: replaceWithPlane };

    const access =
        args.apiEndpoint === undefined ? undefined : createPushAccess(inMember, inPlane, member, replaceWithPlane);
    const cluster = writeCluster(after(inPlane, access?.stored ?? []), member, owner, { id, ...access?.spec });

    // Karmada deletes a member's workloads if the Cluster is deleted while Karmada still has access. Pulumi deletes in
    // the reverse order of creation. So the resource that deletes the Cluster is created after the access if
    // `deleteWorkloadsOnLeave` is set, and before it otherwise.
    const deletedAfterAccess = args.deleteWorkloadsOnLeave
        ? cluster
        : createClusterOwner(after(inPlane, cluster), member);
    const agent =
        member.agent &&
        createAgent(after(inMember, deletedAfterAccess), after(inPlane, deletedAfterAccess), member, member.agent);
    const accessResources = [...(access?.grant([deletedAfterAccess]) ?? []), ...(agent?.resources ?? [])];
    const membershipResources = args.deleteWorkloadsOnLeave
        ? [createClusterOwner(after(inPlane, accessResources), member)]
        : accessResources;

    const digest = reveal(pulumi.concat(digestOf([access?.identity, agent?.identity]), access?.authorityDigest ?? ""));
    const plan = valueIfKnown(
        pulumi
            .all([digest, surroundings.clusters])
            .apply(([known, clusters]) =>
                clusters().hasAnswered ? valueIfKnown(surroundings.plan({ digest: known })) : undefined,
            ),
    );
    return {
        joined: markJoinedWhenReady(inPlane, member, membershipResources, digest, plan),
        estimatorKubeconfig:
            args.apiEndpoint !== undefined && args.estimatorAccess
                ? createEstimatorKubeconfig(inMember, member, args.apiEndpoint)
                : undefined,
    };
}

/** Release 0.2.0 wrote a member's `sharedProvider` to its Cluster. A plane that the member moves to may have no Cluster. */
function releasedProviderName({ args }: Member, { clusters }: Surroundings): pulumi.Output<string> {
    return clusters.apply((known) => {
        const { own } = known();
        return (own ? own.metadata.annotations?.["karmada-pulumi/shared-provider"] : args.sharedProvider) ?? "";
    });
}
