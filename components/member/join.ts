import * as pulumi from "@pulumi/pulumi";
import { digestOf } from "../inputs/digest";
import { createHook } from "../inputs/hooks";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { CLUSTER_NAMESPACE } from "../karmada/api";
import { FixedNames } from "../provider/fixed-names";
import { ownerOf } from "../provider/ownership";
import { ensureNamespace } from "../resources/namespace";
import { after, Prerequisite, Scope } from "../resources/scope";
import { refuse } from "../validation/problems";
import { createAgent } from "./agent";
import { ownCluster, writeCluster } from "./cluster";
import { clusterIdOf } from "./cluster-id";
import { checkRoster, Cluster, readRoster } from "./clusters";
import { markJoinedWhenReady } from "./joined";
import { takeoverProblems } from "./ownership";
import { createPlaneProvider } from "./plane-provider";
import { createEstimatorKubeconfig, createPushAccess } from "./push-access";
import type { Member } from "./settings";

export interface Membership {
    /** Resolves once the member is Ready. */
    joined: pulumi.Output<unknown>;
    estimatorKubeconfig?: pulumi.Output<string>;
}

export function join(parent: pulumi.Resource, member: Member): Membership {
    const { prefix, timeoutSeconds, plane, clusterName, args } = member;
    const owner = ownerOf(parent, plane.clusterIdentifier);
    const fixedNames = new FixedNames(parent, member, owner);
    const root: Scope = { parent, prefix, namespace: CLUSTER_NAMESPACE, timeoutSeconds, prerequisites: [], fixedNames };
    const id = clusterIdOf(root);
    const check = pulumi.all([plane.kubeconfig, clusterName]).apply(async ([kubeconfig, name]) => {
        const roster = await readRoster(member, kubeconfig);
        return id.apply((known) => checkRoster(member, roster, name, known));
    });
    const existing = valueIfKnown(check) as Promise<Cluster | undefined>;
    const checked = after(root, afterCheck(check));
    const { provider, replaceWithPlane } = createPlaneProvider(
        checked,
        member,
        refuseTakeover(member, owner, existing),
    );
    // The provider's hook may refuse the member, so nothing is written to the member before it either.
    const inMember = after(checked, ensureNamespace(after(checked, provider)));
    const inPlane = { ...checked, provider, transformation: replaceWithPlane };

    const access =
        args.apiEndpoint === undefined ? undefined : createPushAccess(inMember, inPlane, member, replaceWithPlane);
    const cluster = writeCluster(after(inPlane, access?.stored ?? []), member, owner, { id, ...access?.spec });

    // Deletion runs backwards. Karmada empties a member whose Cluster goes while it can still act there.
    const earlier = args.deleteWorkloadsOnLeave ? cluster : ownCluster(after(inPlane, cluster), member);
    const agent = member.agent && createAgent(after(inMember, earlier), after(inPlane, earlier), member, member.agent);
    const means = [...(access?.open([earlier]) ?? []), ...(agent?.resources ?? [])];
    const last = args.deleteWorkloadsOnLeave ? [ownCluster(after(inPlane, means), member)] : means;

    const digest = reveal(digestOf([access?.identity, agent?.identity]));
    return {
        joined: markJoinedWhenReady(inPlane, member, last, digest, existing),
        estimatorKubeconfig:
            args.apiEndpoint === undefined ? undefined : createEstimatorKubeconfig(inMember, member, args.apiEndpoint),
    };
}

const afterCheck = (check: pulumi.Output<unknown>): Prerequisite => check.apply(() => []);

function refuseTakeover(
    { subject, prefix, plane: { clusterIdentifier, caCertificate } }: Member,
    owner: Promise<string>,
    existing: Promise<Cluster | undefined>,
): pulumi.ResourceHook[] {
    const check = async (): Promise<void> => {
        const [cluster, newcomer] = [await existing, await valueIfKnown({ owner, clusterIdentifier, caCertificate })];
        if (cluster && newcomer) refuse(subject, takeoverProblems(cluster, newcomer));
    };
    return createHook(`${prefix}-check-owner`, check, { onDryRun: true });
}
