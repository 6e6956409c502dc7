import * as pulumi from "@pulumi/pulumi";
import { createPlaneProvider } from "../client/plane-provider";
import { digestOf } from "../inputs/digest";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { FixedNames } from "../provider/fixed-names";
import { ownerOf } from "../provider/ownership";
import { ensureNamespace } from "../resources/namespace";
import { after, Scope } from "../resources/scope";
import { refuse, refuseOrPass } from "../validation/problems";
import { dryRunPods } from "../workloads/dry-run";
import { requireVerification } from "./adoption";
import { createAgent } from "./agent";
import { clusterIdOf } from "./cluster-id";
import { createClusterOwner, writeCluster } from "./cluster-resources";
import { checkForeignCluster, unverifiedProblems } from "./foreign-cluster";
import { clustersBefore } from "./other-members";
import { JoinPlan, Membership, planJoin } from "./plan";
import { checkProxyHeaders } from "./proxy-headers";
import { createEstimatorKubeconfig, createPushAccess } from "./push-access";
import type { Member } from "./settings";
import { checkProvider, shareProvider } from "./shared-provider";
import { markJoinedWhenReady } from "./wait-until-ready";

export interface JoinedMember {
    /** Resolves once the member is Ready. */
    joined: pulumi.Output<unknown>;
    estimatorKubeconfig?: pulumi.Output<string>;
}

/** Declares a member's resources. `inMember` is the scope in the member cluster, and `inPlane` the one in Karmada. */
export function join(base: Scope, member: Member): JoinedMember {
    const { prefix, plane, clusterName, args } = member;
    const owner = ownerOf(base.parent, plane.clusterIdentifier);
    const root: Scope = { ...base, fixedNames: new FixedNames(base, owner) };
    const id = clusterIdOf(root);
    // The Output holds a function, because Pulumi would copy a list of all Clusters for each use of each member.
    const clusters = pulumi.all([plane.kubeconfig, clusterName]).apply(async ([kubeconfig, name]) => {
        const all = await clustersBefore(member, kubeconfig, name, valueIfKnown(id));
        return () => ({ all, own: all.find(({ metadata }) => metadata.name === name) });
    });
    // `planJoin` runs at the start, before a new member's first resource is created, and once the credentials are known.
    const planWith = (more: Partial<Membership>): pulumi.Output<JoinPlan> =>
        pulumi
            .all([clusters, clusterName, id])
            .apply(([known, name, uid]) =>
                planJoin(known().all, { clusterName: name, id: uid, mode: member.mode, ...more }),
            );
    const checked = after(
        root,
        dryRunPods(root, member.agent ? [member.agent] : []),
        planWith({}).apply(({ problems }) => refuseOrPass(member.subject, problems)),
        clusters.apply((known) => checkForeignCluster(member, root.cluster, known().own)),
        checkProxyHeaders(member, clusters),
        clusters.apply((known) => refuseOrPass(member.subject, unverifiedProblems(known().own))),
    );
    const refuseTakeover = async (): Promise<void> => {
        const { clusterIdentifier, caCertificate } = plane;
        const newcomer = await valueIfKnown({ owner, clusterIdentifier, caCertificate });
        refuse(member.subject, (await valueIfKnown(planWith({ newcomer })))?.problems ?? []);
    };
    // These hooks go on the member's first resource, so that they run only for a new member.
    const checkOwner = root.hooks.guard(`${prefix}-check-owner`, refuseTakeover);
    const verify = root.hooks.create(`${prefix}-require-verification`, () => requireVerification(member));
    const ifNew = { hooks: { beforeCreate: [...checkOwner, ...verify] } };
    const { provider, hasMoved, replaceWithPlane } = args.sharedProvider
        ? shareProvider(
              after(
                  root,
                  clusters.apply(() => []),
              ),
              member,
              args.sharedProvider,
          )
        : createPlaneProvider(checked, plane, ifNew);
    const allowed = after(
        checked,
        checkProvider(
            member,
            owner,
            hasMoved,
            valueIfKnown(clusters).then((known) => known?.().own),
        ),
    );
    // Resources in the member cluster also wait for the provider, because its hook may refuse the join.
    const namespace = ensureNamespace(after(allowed, provider), "namespace", args.sharedProvider ? ifNew : {});
    const inMember = after(allowed, namespace);
    const inPlane = { ...(args.sharedProvider ? inMember : allowed), provider, transformation: replaceWithPlane };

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
    const plan = valueIfKnown(digest.apply((known) => planWith({ digest: known })));
    return {
        joined: markJoinedWhenReady(inPlane, member, membershipResources, digest, plan),
        estimatorKubeconfig:
            args.apiEndpoint === undefined || args.estimatorAccess === false
                ? undefined
                : createEstimatorKubeconfig(inMember, member, args.apiEndpoint),
    };
}
