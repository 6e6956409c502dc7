import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { CLUSTER_NAMESPACE } from "../inner/access";
import { sha256 } from "../inputs/digest";
import { reveal } from "../inputs/inputs";
import { after, childName, ensureNamespace, Prerequisite, Scope } from "../workloads/scope";
import { createAgent } from "./agent";
import { clusterIdOf, markJoined, ownCluster, readClusterId, writeCluster } from "./cluster";
import { createEstimatorKubeconfig, createPushAccess } from "./push-access";
import { awaitReady } from "./readiness";
import { checkRoster, readRoster } from "./roster";
import type { Member } from "./settings";

export interface Membership {
    /** Done once the member is Ready. */
    joined: pulumi.Resource;
    estimatorKubeconfig?: pulumi.Output<string>;
}

export function join(parent: pulumi.Resource, member: Member): Membership {
    const { prefix, timeoutSeconds, plane, clusterName, args } = member;
    const root: Scope = { parent, prefix, namespace: CLUSTER_NAMESPACE, timeoutSeconds, prerequisites: [] };
    const id = clusterIdOf(root);
    const lastDigest = pulumi.all([plane.kubeconfig, clusterName]).apply(async ([kubeconfig, name]) => {
        const roster = await readRoster(member, kubeconfig);
        const isNew = pulumi.runtime.isDryRun() && !roster.some(({ metadata }) => metadata.name === name);
        return (isNew ? readClusterId(root) : id).apply((known) => checkRoster(member, roster, name, known));
    });
    const checked = after(root, afterCheck(lastDigest));
    const inMember = after(checked, ensureNamespace(checked));
    const inPlane = { ...checked, provider: providerFor(root, member) };

    const access = args.apiEndpoint === undefined ? undefined : createPushAccess(inMember, inPlane, member);
    const cluster = writeCluster(after(inPlane, access?.stored ?? []), member, { id, ...access?.spec });

    // Deletion runs backwards. Karmada empties a member whose Cluster goes while it can still act there.
    const earlier = args.deleteWorkloadsOnLeave ? cluster : ownCluster(after(inPlane, cluster), member);
    const agent = member.agent && createAgent(after(inMember, earlier), after(inPlane, earlier), member, member.agent);
    const means = [...(access?.open([earlier]) ?? []), ...(agent?.resources ?? [])];
    const last = args.deleteWorkloadsOnLeave ? [ownCluster(after(inPlane, means), member)] : means;

    const digest = reveal(
        pulumi.jsonStringify([access?.identity, agent?.identity]).apply((text) => sha256(text).slice(0, 16)),
    );
    const ready = pulumi
        .all([
            plane.kubeconfig,
            clusterName,
            args.apiEndpoint,
            digest,
            lastDigest,
            pulumi.all(last.map(({ urn }) => urn)),
        ])
        .apply(([kubeconfig, name, endpoint, wanted, reached]) =>
            wanted === reached ? undefined : awaitReady(member, kubeconfig, name, endpoint, reached !== undefined),
        );
    return {
        joined: markJoined(after(inPlane, last, afterCheck(ready)), member, digest),
        estimatorKubeconfig:
            args.apiEndpoint === undefined ? undefined : createEstimatorKubeconfig(inMember, member, args.apiEndpoint),
    };
}

const afterCheck = (check: pulumi.Output<unknown>): Prerequisite => check.apply(() => []);

function providerFor(scope: Scope, { plane: { kubeconfig, clusterIdentifier } }: Member): k8s.Provider {
    // The Cluster and its Secrets exist by the time the resources that own them are created.
    const args = {
        kubeconfig,
        clusterIdentifier,
        upsertExistingObjects: true,
        enableServerSideApply: true,
        enableSecretMutable: true,
    };
    return new k8s.Provider(childName(scope, "karmada"), args, { parent: scope.parent });
}
