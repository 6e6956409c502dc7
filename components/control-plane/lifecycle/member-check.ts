// Before a rotation goes on, this check asks the plane which keys the agents of its pull members have.
import type { V1Secret } from "@kubernetes/client-node";
import * as pulumi from "@pulumi/pulumi";
import { RotationArgs, RotationInfo } from "../../arguments/rotation";
import { Cluster, JOINED_ANNOTATION, listClusters, ROTATION_ANNOTATION } from "../../client/clusters";
import { connectToPlane } from "../../client/karmada-api";
import { withPortForward } from "../../cluster/port-forward";
import { deadlineIn } from "../../cluster/wait-until";
import { valueIfKnown } from "../../inputs/inputs";
import { isMocked } from "../../inputs/mocks";
import { kubeconfigText } from "../../pki/kubeconfig";
import { FIRST_ROTATION, formatRotation, generationsOf, parseRotation } from "../../pki/rotation";
import { providerOf, settingsOf } from "../../provider/settings";
import { selectorOf } from "../../resources/metadata";
import { Prerequisite, Scope } from "../../resources/scope";
import { ArgumentError, Problem, problemIf, refuse } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { Plane } from "../parts/part";
import { Transition } from "./transition";

/** Trust keeps every key that an agent may rely on. The other two phases each give one up. */
const mayCutOff = ({ phase }: RotationInfo): boolean => phase !== "Trust";

/** Whether the keys that sign at one step are accepted at the other. */
const accepts = (one: RotationInfo, other: RotationInfo): boolean =>
    generationsOf(one).accepted.includes(generationsOf(other).active);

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
            const message = `may cut off the pull member "${name}". No KarmadaMember manages it, so the package cannot see which keys its agent has. Declare a KarmadaMember for it, or give its agent new credentials yourself and ${skip}.`;
            return problemIf(mayCutOff(rotation), { ...problem, message });
        }
        // A restored Cluster may still have the annotation of the earlier plane.
        const [noted, plane] = annotations[ROTATION_ANNOTATION]?.split(" in ") ?? [];
        const held = plane === clusterIdentifier ? parseRotation(noted) : FIRST_ROTATION;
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
    { endpoint, clusterIdentifier }: Record<"endpoint" | "clusterIdentifier", pulumi.Input<string>>,
    kubeconfigFor: (server: pulumi.Input<string>) => pulumi.Output<string>,
): Prerequisite {
    const { subject, args } = plane;
    const rotation = args.rotation ?? FIRST_ROTATION;
    return transition.apply(async ({ rotationSteps, problems, isNew }) => {
        const isSkipped = isMocked() || isNew || args.rotation?.skipMembers?.includes("*");
        if (isSkipped || rotationSteps === 0 || problems.length > 0) return [];
        const namespace = (await valueIfKnown(plane.namespace)) ?? "";
        const listAt = async (server: pulumi.Input<string>, seconds: number): Promise<Cluster[]> => {
            const kubeconfig =
                (await valueIfKnown(kubeconfigFor(server))) ?? (await storedKubeconfig(scope, namespace, server));
            const deadline = deadlineIn(seconds);
            return listClusters(subject, connectToPlane(subject, kubeconfig, deadline), deadline);
        };
        // A plane's `up` needs only the host's API, so the endpoint may be out of reach from this machine.
        const throughHost = async (): Promise<Cluster[]> =>
            withPortForward(
                await settingsOf(providerOf(scope.parent)),
                namespace,
                selectorOf(plane, apiServer.name),
                (port) => listAt(`https://127.0.0.1:${port}`, 10),
            );
        const identifier = (await valueIfKnown(clusterIdentifier)) ?? "";
        const found = await listAt(endpoint, 0)
            .catch(throughHost)
            .then(
                (clusters) => staleMemberProblems(clusters, identifier, rotation),
                (error: Error) => {
                    const cause = error instanceof ArgumentError ? `it ${error.problems[0].message}` : error.message;
                    return unreadProblems(rotation, `its endpoint failed, and so did a port-forward (${cause}).`);
                },
            );
        refuse(subject, found);
        return [];
    });
}

/** A preview does not know a certificate that the run will renew. It uses the one that the plane's Jobs have in the host. */
async function storedKubeconfig(scope: Scope, namespace: string, server: pulumi.Input<string>): Promise<string> {
    const lookup = await scope.cluster.list<V1Secret>("v1", "Secret", namespace, selectorOf(scope, "admin"));
    if (lookup.state === "unreadable") throw new Error(`cannot read ${lookup.what}`);
    const createdAt = ({ metadata }: V1Secret): string => String(metadata?.creationTimestamp);
    const secrets = lookup.state === "found" ? lookup.value : [];
    const files = secrets.sort((one, other) => createdAt(other).localeCompare(createdAt(one)))[0]?.data;
    if (!files) throw new Error("the host has no Secret with the admin's certificate");
    const user = { "client-certificate-data": files["client.crt"], "client-key-data": files["client.key"] };
    const cluster = { server, "certificate-authority-data": files["ca.crt"] };
    const kubeconfig = await valueIfKnown(kubeconfigText("admin", cluster, user));
    if (!kubeconfig) throw new Error("the plane's endpoint is not known yet");
    return kubeconfig;
}
