import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { StringMap } from "../inputs/inputs";
import { unlessEmpty } from "../workloads/pod";
import { after, childName, FORCE, optionsOf, Scope } from "../workloads/scope";
import { JOINED_ANNOTATION } from "./roster";
import type { Member } from "./settings";

interface Fields {
    labels?: StringMap;
    annotations?: Record<string, pulumi.Input<string>>;
    spec?: object;
}

/** Each resource for the Cluster names the mode, because a preview tries each alone, and that field is required. */
function clusterWith(
    { clusterName, mode }: Member,
    { labels, annotations, spec }: Fields,
): k8s.apiextensions.CustomResourceArgs {
    return {
        apiVersion: "cluster.karmada.io/v1alpha1",
        kind: "Cluster",
        metadata: { name: clusterName, labels, annotations: { ...FORCE, ...annotations } },
        spec: { syncMode: mode, ...spec },
    };
}

/** Writes the Cluster, which a restored plane has already. It never deletes it. */
export function writeCluster(inPlane: Scope, member: Member, fields: object): pulumi.Resource {
    const { labels, cloudProvider, region, zones } = member.args;
    const taints = unlessEmpty(member.args.taints);
    const cluster = new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "cluster"),
        clusterWith(member, { labels, spec: { provider: cloudProvider, region, zones, taints, ...fields } }),
        optionsOf(inPlane, { retainOnDelete: true }),
    );
    if (!taints) clearTaintsOnce(after(inPlane, cluster), member);
    return cluster;
}

/** The taints are one value, which Karmada takes over when it adds its own. Merely left out, the last would stay. */
function clearTaintsOnce(inPlane: Scope, member: Member): void {
    new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "no-taints"),
        clusterWith(member, { spec: { taints: [] } }),
        optionsOf(inPlane, { retainOnDelete: true, ignoreChanges: ["spec.taints"] }),
    );
}

/** The resource whose deletion deletes the Cluster. It is apart from the writing, so that each has its own place in the order. */
export function ownCluster(inPlane: Scope, member: Member): pulumi.Resource {
    const annotations = {
        "karmada-pulumi/delete-workloads-on-leave": String(member.args.deleteWorkloadsOnLeave ?? false),
        // In the foreground, its Works would be deleted at once, perhaps before Karmada sees that it has lost its access.
        "pulumi.com/deletionPropagationPolicy": "background",
    };
    return new k8s.apiextensions.CustomResource(
        childName(inPlane, "membership"),
        clusterWith(member, { annotations }),
        optionsOf(inPlane),
    );
}

/** Notes that the member was Ready with these settings. Pulumi runs `wait` just before it really writes that. */
export function markJoined(
    inPlane: Scope,
    member: Member,
    digest: pulumi.Input<string>,
    wait: pulumi.ResourceHook[],
): k8s.apiextensions.CustomResourcePatch {
    return new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "joined"),
        clusterWith(member, { annotations: { [JOINED_ANNOTATION]: digest } }),
        optionsOf(inPlane, { retainOnDelete: true, hooks: { beforeCreate: wait, beforeUpdate: wait } }),
    );
}
