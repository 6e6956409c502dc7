import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { unlessEmpty } from "../workloads/pod";
import { after, childName, optionsOf, Scope } from "../workloads/scope";
import { JOINED_ANNOTATION } from "./checks";
import type { Member } from "./settings";

const CLUSTER = { apiVersion: "cluster.karmada.io/v1alpha1", kind: "Cluster" };
const FORCE = { "pulumi.com/patchForce": "true" };

/** What Karmada knows a cluster by: the uid of `kube-system`. An empty patch keeps it in state, so a dead member blocks no `up`. */
export function clusterIdOf(inMember: Scope): pulumi.Output<string> {
    const metadata = { name: "kube-system" };
    return new k8s.core.v1.NamespacePatch(
        childName(inMember, "id"),
        { metadata },
        optionsOf(inMember, { retainOnDelete: true }),
    ).metadata.uid;
}

/** Writes the Cluster, which a restored plane has already. It never deletes it. */
export function writeCluster(inPlane: Scope, { clusterName, mode, args }: Member, fields: object): pulumi.Resource {
    const { labels, cloudProvider, region, zones } = args;
    const taints = unlessEmpty(args.taints);
    const cluster = new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "cluster"),
        {
            ...CLUSTER,
            metadata: { name: clusterName, labels, annotations: FORCE },
            spec: { syncMode: mode, provider: cloudProvider, region, zones, taints, ...fields },
        },
        optionsOf(inPlane, { retainOnDelete: true }),
    );
    if (!taints) clearTaintsOnce(after(inPlane, cluster), clusterName);
    return cluster;
}

/** The taints are one value, which Karmada takes over when it adds its own. Merely left out, the last would stay. */
function clearTaintsOnce(inPlane: Scope, name: pulumi.Input<string>): void {
    new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "no-taints"),
        { ...CLUSTER, metadata: { name, annotations: FORCE }, spec: { taints: [] } },
        optionsOf(inPlane, { retainOnDelete: true, ignoreChanges: ["spec"] }),
    );
}

/** The resource whose deletion deletes the Cluster. It is apart from the writing, so that each has its own place in the order. */
export function ownCluster(inPlane: Scope, { clusterName, args }: Member): pulumi.Resource {
    const annotations = {
        "karmada-pulumi/delete-workloads-on-leave": String(args.deleteWorkloadsOnLeave ?? false),
        // In the foreground, its Works would be deleted at once, perhaps before Karmada sees that it has lost its access.
        "pulumi.com/deletionPropagationPolicy": "background",
    };
    return new k8s.apiextensions.CustomResource(
        childName(inPlane, "membership"),
        { ...CLUSTER, metadata: { name: clusterName, annotations } },
        optionsOf(inPlane),
    );
}

/** Notes that the member was Ready with these settings, so that later runs need not wait for it. */
export function markJoined(inPlane: Scope, { clusterName }: Member, digest: pulumi.Input<string>): pulumi.Resource {
    return new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "joined"),
        { ...CLUSTER, metadata: { name: clusterName, annotations: { ...FORCE, [JOINED_ANNOTATION]: digest } } },
        optionsOf(inPlane, { retainOnDelete: true }),
    );
}
