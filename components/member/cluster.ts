import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { KarmadaClient } from "../client/karmada-api";
import { createHook } from "../inputs/hooks";
import { StringMap, valueIfKnown } from "../inputs/inputs";
import { CLUSTERS } from "../karmada/api";
import { OWNER } from "../provider/ownership";
import { FORCE } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Scope } from "../resources/scope";
import { unlessEmpty } from "../workloads/pod";
import { Cluster, JOINED_ANNOTATION, LEAVE_ANNOTATION } from "./clusters";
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

/** Each resource for the Cluster gets the whole live `spec` as an output, and `proxyHeaders` may hold a password. */
const clusterOptions = (inPlane: Scope, more?: pulumi.CustomResourceOptions): pulumi.CustomResourceOptions =>
    optionsOf(inPlane, { additionalSecretOutputs: ["spec"], ...more });

/** Writes the Cluster, which a restored plane has already. It never deletes it. */
export function writeCluster(
    inPlane: Scope,
    member: Member,
    owner: pulumi.Input<string>,
    fields: object,
): pulumi.Resource {
    const { labels, cloudProvider, region, zones } = member.args;
    const taints = unlessEmpty(member.args.taints);
    const cluster = new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "cluster"),
        clusterWith(member, {
            labels,
            annotations: { [OWNER]: owner },
            spec: { provider: cloudProvider, region, zones, taints, ...fields },
        }),
        clusterOptions(inPlane, {
            retainOnDelete: true,
            hooks: { beforeCreate: forgetEarlierWriters(inPlane, member) },
        }),
    );
    if (!taints) clearTaintsOnce(after(inPlane, cluster), member);
    return cluster;
}

/**
 * In a restored Cluster, the field manager of the earlier plane's patch still owns each field. A label that the user
 * removed later would then stay, so this hook drops that manager before the new patch is created.
 */
function forgetEarlierWriters(inPlane: Scope, { subject, plane, clusterName }: Member): pulumi.ResourceHook[] {
    return createHook(childName(inPlane, "forget-earlier-writers"), async () => {
        const known = await valueIfKnown({ kubeconfig: plane.kubeconfig, clusterName });
        if (!known) return;
        const client = new KarmadaClient(subject, known.kubeconfig);
        const [path, deadline] = [`${CLUSTERS}/${known.clusterName}`, Date.now() + inPlane.timeoutSeconds * 1000];
        const { status, text } = await client.get(path, deadline);
        const all = status === 200 ? ((JSON.parse(text) as Cluster).metadata.managedFields ?? []) : [];
        const managedFields = all.filter(
            ({ manager, fieldsV1 }) => !(manager.startsWith("pulumi-") && "f:id" in (fieldsV1["f:spec"] ?? {})),
        );
        if (managedFields.length < all.length) await client.merge(path, deadline, { metadata: { managedFields } });
    });
}

/** The taints are one value, which Karmada takes over when it adds its own. Merely left out, the last would stay. */
function clearTaintsOnce(inPlane: Scope, member: Member): void {
    new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "no-taints"),
        clusterWith(member, { spec: { taints: [] } }),
        clusterOptions(inPlane, { retainOnDelete: true, ignoreChanges: ["spec.taints"] }),
    );
}

/** The resource whose deletion deletes the Cluster. It is apart from the writing, so that each has its own place in the order. */
export function ownCluster(inPlane: Scope, member: Member): pulumi.Resource {
    const annotations = {
        [LEAVE_ANNOTATION]: String(member.args.deleteWorkloadsOnLeave ?? false),
        // In the foreground, its Works would be deleted at once, perhaps before Karmada sees that it has lost its access.
        "pulumi.com/deletionPropagationPolicy": "background",
    };
    return new k8s.apiextensions.CustomResource(
        childName(inPlane, "membership"),
        clusterWith(member, { annotations }),
        clusterOptions(inPlane),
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
        clusterOptions(inPlane, { retainOnDelete: true, hooks: { beforeCreate: wait, beforeUpdate: wait } }),
    );
}
