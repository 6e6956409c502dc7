// The checks that come before any of a member's resources, because they need its connection or the plane's Clusters.
import * as pulumi from "@pulumi/pulumi";
import type { Cluster } from "../client/clusters";
import { reveal, valueIfKnown } from "../inputs/inputs";
import type { Prerequisite, Scope } from "../resources/scope";
import { Problem, problemIf, refuseOrPass } from "../validation/problems";
import { dryRunPods } from "../workloads/dry-run";
import { checkForeignCluster, unverifiedProblems } from "./foreign-cluster";
import { clustersBefore } from "./other-members";
import { JoinPlan, Membership, planJoin } from "./plan";
import { checkProxyHeaders } from "./proxy-headers";
import type { Member } from "./settings";

/** What the plane had when the run began, as one member sees it. */
export interface Surroundings {
    /** The Output holds a function, because Pulumi would copy a list of all Clusters for each use of each member. */
    clusters: pulumi.Output<() => { all: Cluster[]; own?: Cluster; hasAnswered: boolean }>;
    /** Calls `planJoin`, with what is known of the member beyond its name, its id and its mode. */
    plan(more?: Partial<Membership>): pulumi.Output<JoinPlan>;
}

/** `id` is the uid of the member's `kube-system`. */
export function readSurroundings(scope: Scope, member: Member, id: pulumi.Output<string>): Surroundings {
    const { plane, clusterName, mode } = member;
    const clusters = pulumi.all([plane.kubeconfig, clusterName]).apply(async ([kubeconfig, name]) => {
        const { all, hasAnswered } = await clustersBefore(scope, kubeconfig, name, valueIfKnown(id));
        return () => ({ all, hasAnswered, own: all.find(({ metadata }) => metadata.name === name) });
    });
    return {
        clusters,
        plan: (more) =>
            pulumi
                .all([clusters, clusterName, id])
                .apply(([known, name, uid]) => planJoin(known().all, { clusterName: name, id: uid, mode, ...more })),
    };
}

/** The checks of every run. */
export function guardMember(scope: Scope, member: Member, { clusters, plan }: Surroundings): Prerequisite[] {
    const { subject, plane, agent } = member;
    return [
        dryRunPods(scope, agent ? [agent] : []),
        reveal(plane.estimators.servicePort).apply((port) =>
            refuseOrPass(subject, estimatorProblems(member.args, port !== undefined)),
        ),
        plan().apply(({ problems }) => refuseOrPass(subject, problems)),
        clusters.apply((known) => checkForeignCluster(member, scope.cluster, known().own)),
        checkProxyHeaders(member, clusters),
        clusters.apply((known) => refuseOrPass(subject, unverifiedProblems(known().own))),
    ];
}

export function estimatorProblems(
    args: Pick<Member["args"], "apiEndpoint" | "estimatorAccess">,
    hasEstimators: boolean,
): Problem[] {
    return problemIf(hasEstimators && args.apiEndpoint !== undefined && args.estimatorAccess === undefined, {
        path: "estimatorAccess",
        message:
            "is required, because the plane has estimators. Set it to true if a KarmadaSchedulerEstimator uses this member's estimatorKubeconfig, and to false otherwise.",
    });
}
