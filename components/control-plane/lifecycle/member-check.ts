// Before a rotation goes on, this check asks the plane which keys the agents of its pull members have.
import * as pulumi from "@pulumi/pulumi";
import { RotationArgs } from "../../arguments/rotation";
import { Cluster, JOINED_ANNOTATION, listClusters, ROTATION_ANNOTATION } from "../../client/clusters";
import { connectToPlane } from "../../client/karmada-api";
import { deadlineIn } from "../../cluster/wait-until";
import { valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { FIRST_ROTATION, formatRotation, parseRotation, stepOf } from "../../pki/rotation";
import { withPortForward } from "../../cluster/port-forward";
import { providerOf, settingsOf } from "../../provider/settings";
import { selectorOf } from "../../resources/metadata";
import { Prerequisite, Scope } from "../../resources/scope";
import { Problem, problemIf, refuse } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { Plane } from "../parts/part";
import { Transition } from "./transition";

/** What is wrong with taking a plane that has these Clusters to the given step. */
export function staleMemberProblems(
    clusters: Cluster[],
    clusterIdentifier: string,
    { skipMembers = [], ...rotation }: RotationArgs,
): Problem[] {
    const pulling = clusters.filter(
        ({ spec, metadata }) => spec.syncMode === "Pull" && !skipMembers.includes(metadata.name),
    );
    return pulling.flatMap(({ metadata: { name, annotations = {} } }): Problem[] => {
        const problem = { path: "rotation", value: formatRotation(rotation) };
        const skip = `add "${name}" to rotation.skipMembers`;
        if (!(JOINED_ANNOTATION in annotations)) {
            const message = `cuts off the pull member "${name}", which no KarmadaMember manages, unless you give its agent new credentials. To silence this warning, ${skip}.`;
            return problemIf(rotation.phase !== "Trust" && rotation.generation > 1, {
                ...problem,
                message,
                isWarning: true,
            });
        }
        // A restored Cluster may still have the annotation of the earlier plane.
        const [noted, plane] = annotations[ROTATION_ANNOTATION]?.split(" in ") ?? [];
        const held = plane === clusterIdentifier ? noted : formatRotation(FIRST_ROTATION);
        return problemIf(Math.abs(stepOf(rotation) - stepOf(parseRotation(held))) > 1, {
            ...problem,
            message: `would cut off the pull member "${name}", whose agent has the keys of ${held}. Run \`up\` in that member's stack first. To go on without it, ${skip}: it is then not Ready until its next \`up\`.`,
            // Only Finish cannot be undone.
            isWarning: rotation.phase !== "Finish",
        });
    });
}

/** A prerequisite that fails if this run would finish a rotation that a pull member has not followed. */
export function checkMembers(
    scope: Scope,
    plane: Plane,
    transition: pulumi.Output<Transition>,
    { endpoint, clusterIdentifier }: Record<"endpoint" | "clusterIdentifier", pulumi.Input<string>>,
    kubeconfigFor: (server: pulumi.Input<string>) => pulumi.Output<string>,
): Prerequisite {
    const { subject, args } = plane;
    const rotation = args.rotation ?? FIRST_ROTATION;
    return transition.apply(async ({ rotationSteps, problems, isNew }) => {
        const isSkipped = isMocked() || isNew || args.rotation?.skipMembers?.includes("*");
        if (isSkipped || rotationSteps === 0 || problems.length > 0) return [];
        const listAt = async (server: pulumi.Input<string>, isLocal = false): Promise<Cluster[]> => {
            const kubeconfig = await valueIfKnown(kubeconfigFor(server));
            // A preview does not know a certificate that the run will renew. The `up` then makes the check.
            if (!kubeconfig) return [];
            const deadline = deadlineIn(isLocal ? 10 : 0);
            return listClusters(subject, connectToPlane(subject, kubeconfig, deadline), deadline);
        };
        // A plane's `up` needs only the host's API, so the endpoint may be out of reach from this machine.
        const throughHost = async (): Promise<Cluster[]> => {
            const namespace = (await valueIfKnown(plane.namespace)) ?? "";
            const selector = selectorOf(plane, apiServer.name);
            return withPortForward(await settingsOf(providerOf(scope.parent)), namespace, selector, (port) =>
                listAt(`https://127.0.0.1:${port}`, true),
            );
        };
        const clusters = await listAt(endpoint)
            .catch(throughHost)
            .catch(() => undefined);
        const unread = {
            path: "rotation",
            value: formatRotation(rotation),
            message: `may cut off pull members, and the plane's Clusters could not be read through its endpoint, nor through a port-forward. Allow either, or set rotation.skipMembers to ["*"].`,
            isWarning: rotation.phase !== "Finish" || rotationSteps < 0,
        };
        const identifier = (await valueIfKnown(clusterIdentifier)) ?? "";
        refuse(subject, clusters ? staleMemberProblems(clusters, identifier, rotation) : [unread]);
        return [];
    });
}
