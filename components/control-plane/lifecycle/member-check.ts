// Before a rotation goes on, this check asks the plane which keys the agents of its pull members have.
import * as pulumi from "@pulumi/pulumi";
import { RotationArgs, RotationInfo } from "../../arguments/rotation";
import { Cluster, JOINED_ANNOTATION, listClusters, ROTATION_ANNOTATION } from "../../client/clusters";
import { connectToPlane } from "../../client/karmada-api";
import { valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { FIRST_ROTATION, formatRotation, generationsOf, parseRotation } from "../../pki/rotation";
import { Prerequisite, Scope } from "../../resources/scope";
import { Problem, problemIf, refuse } from "../../validation/problems";
import { Plane } from "../parts/part";
import { AdminAccess, asAdmin, causeOf } from "./admin-access";
import { Transition } from "./transition";

/** Trust keeps every key that an agent may rely on. The other two phases each give one up. */
const mayCutOff = ({ phase }: RotationInfo): boolean => phase !== "Trust";

/** Whether the keys that sign at one step are accepted at the other. */
const accepts = (one: RotationInfo, other: RotationInfo): boolean =>
    generationsOf(one).accepted.includes(generationsOf(other).active);

/** What is wrong with taking a plane that has these Clusters to the given step. */
export function staleMemberProblems(
    clusters: Cluster[],
    installationId: string,
    { skipMembers = [], ...rotation }: RotationArgs,
): Problem[] {
    const pulling = clusters.filter(
        ({ spec, metadata }) => spec.syncMode === "Pull" && !skipMembers.includes(metadata.name),
    );
    return pulling.flatMap(({ metadata: { name, annotations = {} } }): Problem[] => {
        const problem = { path: "rotation", value: formatRotation(rotation) };
        const skip = `add "${name}" to rotation.skipMembers`;
        if (!(JOINED_ANNOTATION in annotations)) {
            const message = `may cut off the pull member "${name}". No KarmadaMember manages it, so the package cannot see which keys its agent has. Declare a KarmadaMember for it, or give its agent new credentials yourself and ${skip}.`;
            return problemIf(mayCutOff(rotation), { ...problem, message });
        }
        // A restored Cluster may still have the annotation of the earlier plane.
        const [noted, plane] = annotations[ROTATION_ANNOTATION]?.split(" in ") ?? [];
        const held = plane === installationId ? parseRotation(noted) : FIRST_ROTATION;
        const effect = mayCutOff(rotation) ? "would cut off" : "has cut off";
        return problemIf(!accepts(rotation, held) || !accepts(held, rotation), {
            ...problem,
            message: `${effect} the pull member "${name}", whose agent has the keys of ${formatRotation(held)}. Run \`up\` in that member's stack first. To go on without it, ${skip}: it is then not Ready until its next \`up\`.`,
            isWarning: !mayCutOff(rotation),
        });
    });
}

/** What is wrong with taking a plane to the given step without knowing its Clusters. */
export const unreadProblems = (rotation: RotationInfo, cause: string): Problem[] => [
    {
        path: "rotation",
        value: formatRotation(rotation),
        message: `needs to know which keys the pull members have, and the plane's Clusters could not be read: ${cause} To go on without the check, set rotation.skipMembers to ["*"].`,
        isWarning: !mayCutOff(rotation),
    },
];

/** A prerequisite that fails if this run would take a step of rotation that a pull member cannot follow. */
export function checkMembers(
    scope: Scope,
    plane: Plane,
    transition: pulumi.Output<Transition>,
    installationId: pulumi.Input<string>,
    access: AdminAccess,
): Prerequisite {
    const { subject, args } = plane;
    const rotation = args.rotation ?? FIRST_ROTATION;
    return transition.apply(async ({ rotationSteps, problems, isNew }) => {
        const isSkipped = isMocked() || isNew || args.rotation?.skipMembers?.includes("*");
        if (isSkipped || rotationSteps === 0 || problems.length > 0) return [];
        const list = (kubeconfig: string): Promise<Cluster[]> =>
            listClusters(subject, connectToPlane(subject, kubeconfig, 0), 0);
        const identifier = (await valueIfKnown(installationId)) ?? "";
        const found = await asAdmin(scope, plane, access, list).then(
            (clusters) => staleMemberProblems(clusters, identifier, rotation),
            (error: Error) =>
                unreadProblems(rotation, `its endpoint failed, and so did a port-forward (${causeOf(error)}).`),
        );
        refuse(subject, found);
        return [];
    });
}
