import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { RotationInfo } from "../arguments/rotation";
import {
    CLAIM_DELETION_ANNOTATION,
    Cluster,
    JOINED_ANNOTATION,
    LEAVE_ANNOTATION,
    ROTATION_ANNOTATION,
} from "../client/clusters";
import { CONNECTION_ANNOTATION, connectionDigest } from "../client/failover";
import { SHARE_ANNOTATION } from "../client/proxy-credentials";
import { StringMap, valueIfKnown } from "../inputs/inputs";
import { formatRotation } from "../pki/rotation";
import { OWNER } from "../provider/ownership";
import { DELETE_IN_BACKGROUND, FORCE } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Scope } from "../resources/scope";
import { forecastAfter } from "../scheduling/preview";
import { unlessEmpty } from "../workloads/pod";
import { forgetEarlierWriters } from "./adoption";
import { checkRemovals } from "./removal-check";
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
    const { labels, cloudProvider, region, zones } = member.args;
    const taints = unlessEmpty(member.args.taints);
    const selectable = {
        metadata: { name: member.clusterName, labels },
        spec: { provider: cloudProvider, region, zones, taints },
    };
    const check = inPlane.hooks.guard(childName(inPlane, "check-removals"), async ({ oldInputs }) =>
        checkRemovals(member, await valueIfKnown(selectable), (await valueIfKnown(oldInputs)) as Cluster | undefined),
    );
    const adopt = inPlane.hooks.create(childName(inPlane, "forget-earlier-writers"), () =>
        forgetEarlierWriters(member),
    );
    const cluster = new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "cluster"),
        clusterWith(member, {
            labels,
            // When the member moves to another plane, only this patch is applied again, so it has the owner's annotations too.
            annotations: {
                [OWNER]: owner,
                ...deletionAnnotations(member),
                ...(member.args.shareProxyHeaders && { [SHARE_ANNOTATION]: "true" }),
                ...(member.args.allowClaimDeletion && { [CLAIM_DELETION_ANNOTATION]: "true" }),
            },
            spec: { ...selectable.spec, ...fields },
        }),
        clusterOptions(inPlane, {
            retainOnDelete: true,
            hooks: { beforeCreate: [...check, ...adopt], beforeUpdate: check },
        }),
    );
    forecastAfter(cluster);
    if (!taints) clearTaintsOnce(after(inPlane, cluster), member);
    return cluster;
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
    const rotation = member.agent && pulumi.all([member.plane.rotation, member.plane.installationId]).apply(note);
    const annotations = {
        [JOINED_ANNOTATION]: digest,
        [ROTATION_ANNOTATION]: rotation as pulumi.Input<string>,
        ...(member.agent && { [CONNECTION_ANNOTATION]: connectionDigest(member.plane) }),
    };
    return new k8s.apiextensions.CustomResourcePatch(
        childName(inPlane, "joined"),
        clusterWith(member, { annotations }),
        clusterOptions(inPlane, { retainOnDelete: true, hooks: { beforeCreate: wait, beforeUpdate: wait } }),
    );
}
