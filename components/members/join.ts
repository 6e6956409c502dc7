import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { CLUSTER_NAMESPACE } from "../inner/access";
import { digestOf } from "../inputs/digest";
import { reveal } from "../inputs/inputs";
import { FixedNames } from "../provider/fixed-names";
import { ownerOf } from "../provider/ownership";
import { after, childName, ensureNamespace, optionsOf, Prerequisite, Scope } from "../workloads/scope";
import { createAgent } from "./agent";
import { ownCluster, writeCluster } from "./cluster";
import { clusterIdOf } from "./cluster-id";
import { markJoinedWhenReady } from "./joined";
import { createEstimatorKubeconfig, createPushAccess } from "./push-access";
import { checkRoster, readRoster } from "./roster";
import type { Member } from "./settings";

export interface Membership {
    /** Resolves once the member is Ready. */
    joined: pulumi.Output<unknown>;
    estimatorKubeconfig?: pulumi.Output<string>;
}

export function join(parent: pulumi.Resource, member: Member): Membership {
    const { prefix, timeoutSeconds, plane, clusterName, args } = member;
    const fixedNames = new FixedNames(parent, member, ownerOf(parent, plane.clusterIdentifier));
    const root: Scope = { parent, prefix, namespace: CLUSTER_NAMESPACE, timeoutSeconds, prerequisites: [], fixedNames };
    const id = clusterIdOf(root);
    const lastDigest = pulumi.all([plane.kubeconfig, clusterName]).apply(async ([kubeconfig, name]) => {
        const roster = await readRoster(member, kubeconfig);
        return id.apply((known) => checkRoster(member, roster, name, known));
    });
    const checked = after(root, afterCheck(lastDigest));
    const inMember = after(checked, ensureNamespace(checked));
    const inPlane = { ...checked, provider: providerFor(checked, member) };

    const access = args.apiEndpoint === undefined ? undefined : createPushAccess(inMember, inPlane, member);
    const cluster = writeCluster(after(inPlane, access?.stored ?? []), member, { id, ...access?.spec });

    // Deletion runs backwards. Karmada empties a member whose Cluster goes while it can still act there.
    const earlier = args.deleteWorkloadsOnLeave ? cluster : ownCluster(after(inPlane, cluster), member);
    const agent = member.agent && createAgent(after(inMember, earlier), after(inPlane, earlier), member, member.agent);
    const means = [...(access?.open([earlier]) ?? []), ...(agent?.resources ?? [])];
    const last = args.deleteWorkloadsOnLeave ? [ownCluster(after(inPlane, means), member)] : means;

    const digest = reveal(digestOf([access?.identity, agent?.identity]));
    return {
        joined: markJoinedWhenReady(after(inPlane, last), member, digest, pulumi.output(lastDigest)),
        estimatorKubeconfig:
            args.apiEndpoint === undefined ? undefined : createEstimatorKubeconfig(inMember, member, args.apiEndpoint),
    };
}

const afterCheck = (check: pulumi.Output<unknown>): Prerequisite => check.apply(() => []);

/**
 * A provider that cannot reach its cluster when it starts gives up for the whole run. `scope` therefore waits until the
 * plane has answered, which a new load balancer can delay by minutes.
 */
function providerFor(scope: Scope, { plane: { kubeconfig, clusterIdentifier } }: Member): k8s.Provider {
    // The Cluster and its Secrets exist by the time the resources that own them are created.
    const args = {
        kubeconfig,
        clusterIdentifier,
        upsertExistingObjects: true,
        enableServerSideApply: true,
        enableSecretMutable: true,
    };
    return new k8s.Provider(childName(scope, "karmada"), args, optionsOf(scope));
}
