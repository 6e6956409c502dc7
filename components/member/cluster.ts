import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { RotationInfo } from "../arguments/rotation";
import { Cluster, JOINED_ANNOTATION, LEAVE_ANNOTATION, ROTATION_ANNOTATION } from "../client/clusters";
import { declareCluster } from "../client/declared-clusters";
import { connectToPlane } from "../client/karmada-api";
import { SHARE_ANNOTATION } from "../client/proxy-credentials";
import { deadlineIn } from "../cluster/wait-until";
import { StringMap, valueIfKnown } from "../inputs/inputs";
import { CLUSTERS } from "../karmada/api";
import { formatRotation } from "../pki/rotation";
import { OWNER } from "../provider/ownership";
import { DELETE_IN_BACKGROUND, FORCE } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Scope } from "../resources/scope";
import { unlessEmpty } from "../workloads/pod";
import type { Member } from "./settings";
import { SHARED_PROVIDER } from "./shared-provider";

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

const deletionAnnotations = ({ args }: Member): Record<string, string> => ({
    [LEAVE_ANNOTATION]: String(args.deleteWorkloadsOnLeave ?? false),
    // A foreground deletion would delete the Works at once, perhaps before Karmada sees that it has lost its access.
    ...DELETE_IN_BACKGROUND,
});

/** Writes the Cluster with a patch, because a restored plane has it already. Only `createClusterOwner` deletes it. */
export function writeCluster(
    inPlane: Scope,
    member: Member,
    owner: pulumi.Input<string>,
    fields: object,
): pulumi.Resource {
    const { labels, cloudProvider, region, zones, sharedProvider } = member.args;
    const taints = unlessEmpty(member.args.taints);
    declareCluster(member.plane, {
        metadata: { name: member.clusterName, labels },
        spec: { provider: cloudProvider, region, zones, taints },
    });
    const cluster = new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "cluster"),
        clusterWith(member, {
            labels,
            // When the member moves to another plane, only this patch is applied again, so it has the owner's annotations too.
            annotations: {
                [OWNER]: owner,
                ...deletionAnnotations(member),
                ...(member.args.shareProxyHeaders && { [SHARE_ANNOTATION]: "true" }),
                ...(sharedProvider && { [SHARED_PROVIDER]: sharedProvider }),
            },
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
 * In a Cluster that was restored, or that another tool made, its first writer still owns each field. A label that the
 * user removed later would then stay, so this hook drops that field manager before the new patch is created.
 */
function forgetEarlierWriters(inPlane: Scope, { subject, plane, clusterName }: Member): pulumi.ResourceHook[] {
    return inPlane.hooks.create(childName(inPlane, "forget-earlier-writers"), async () => {
        const known = await valueIfKnown({ kubeconfig: plane.kubeconfig, clusterName });
        if (!known) return;
        const api = connectToPlane(subject, known.kubeconfig, deadlineIn(inPlane.timeoutSeconds));
        const path = `${CLUSTERS}/${known.clusterName}`;
        const { status, text } = await api.get(path);
        const all = status === 200 ? ((JSON.parse(text) as Cluster).metadata.managedFields ?? []) : [];
        const managedFields = all.filter(({ fieldsV1 }) => !("f:id" in (fieldsV1["f:spec"] ?? {})));
        if (managedFields.length < all.length) await api.patch(path, { metadata: { managedFields } });
    });
}

// Karmada owns `spec.taints` once it adds a taint. Omitting the field would then keep the user's last taint, so this
// patch writes an empty list once.
function clearTaintsOnce(inPlane: Scope, member: Member): void {
    new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "no-taints"),
        clusterWith(member, { spec: { taints: [] } }),
        clusterOptions(inPlane, { retainOnDelete: true, ignoreChanges: ["spec.taints"] }),
    );
}

/** The resource whose deletion deletes the Cluster. It is separate from the patch, so that it can be deleted earlier. */
export function createClusterOwner(inPlane: Scope, member: Member): pulumi.Resource {
    return new k8s.apiextensions.CustomResource(
        childName(inPlane, "membership"),
        clusterWith(member, { annotations: deletionAnnotations(member) }),
        clusterOptions(inPlane),
    );
}

/** Notes that the member was Ready with these settings. Pulumi runs the `wait` hook just before it writes the note. */
export function markJoined(
    inPlane: Scope,
    member: Member,
    digest: pulumi.Input<string>,
    wait: pulumi.ResourceHook[],
): k8s.apiextensions.CustomResourcePatch {
    // The plane reads this annotation before it finishes a rotation.
    const note = ([step, plane]: [RotationInfo, string]): string | undefined =>
        step.generation > 1 ? `${formatRotation(step)} in ${plane}` : undefined;
    const rotation = member.agent && pulumi.all([member.plane.rotation, member.plane.clusterIdentifier]).apply(note);
    const annotations = { [JOINED_ANNOTATION]: digest, [ROTATION_ANNOTATION]: rotation as pulumi.Input<string> };
    return new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "joined"),
        clusterWith(member, { annotations }),
        clusterOptions(inPlane, { retainOnDelete: true, hooks: { beforeCreate: wait, beforeUpdate: wait } }),
    );
}
