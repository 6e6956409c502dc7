// The checks for a KarmadaMember that takes over a Cluster of `karmadactl join`, `karmadactl register` or the Helm chart.
import type { V1Deployment } from "@kubernetes/client-node";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMemberArgs } from "../arguments/member";
import { Cluster, isKarmadaTaint, LEAVE_ANNOTATION } from "../client/clusters";
import { ClusterClient, valueOrRefuse } from "../cluster/client";
import { isOfPackage, OWNER } from "../provider/ownership";
import { Problem, problemIf, refuse } from "../validation/problems";
import type { Member } from "./settings";

/** Whether a Cluster was made by another tool, and no KarmadaMember has written to it yet. */
export const isForeign = ({ metadata: { annotations = {} } }: Cluster): boolean =>
    !(OWNER in annotations) && !(LEAVE_ANNOTATION in annotations);

/** Finds the settings of the Cluster that the arguments leave out, and that cannot simply stay as they are. */
export function omittedSettingProblems({ spec }: Cluster, args: KarmadaMemberArgs): Problem[] {
    const addresses = { apiEndpoint: spec.apiEndpoint, proxyUrl: spec.proxyURL };
    const lostTaints = (spec.taints ?? []).filter(
        ({ key, effect }) =>
            !isKarmadaTaint({ key }) && !args.taints?.some((taint) => taint.key === key && taint.effect === effect),
    );
    return [
        ...(["apiEndpoint", "proxyUrl"] as const).flatMap((path) =>
            problemIf(addresses[path] && args[path] === undefined, {
                path,
                message: `is missing, but the Cluster that this member takes over has it. Set it to the Cluster's spec.${path.replace("Url", "URL")}. You can remove it in a later \`up\`.`,
            }),
        ),
        ...problemIf(lostTaints.length > 0, {
            path: "taints",
            message: `lacks taints of the Cluster that this member takes over (${lostTaints.map(({ key, effect }) => `${key}:${effect}`).join(", ")}), so workloads could move there. List them. You can remove them in a later \`up\`.`,
        }),
    ];
}

/** A member switches verification on when it takes a Cluster over. In a Cluster that it has already, the user must. */
export function unverifiedProblems(cluster: Cluster | undefined): Problem[] {
    if (!cluster?.spec.insecureSkipTLSVerification) return [];
    const { name } = cluster.metadata;
    const patch = JSON.stringify({ spec: { insecureSkipTLSVerification: false } });
    const cure = isForeign(cluster)
        ? "`up` switches that off."
        : `The plane sends its admin token to a server that it has not verified. Run \`kubectl patch cluster ${name} --type merge --patch '${patch}'\` in the plane, and raise tokenGeneration.`;
    const message = `names a Cluster that has insecureSkipTLSVerification. ${cure} If the certificate of apiEndpoint is not from the member's own CA, set caCertificate.`;
    return [{ path: "clusterName", value: name, message, isWarning: isForeign(cluster) }];
}

/** Two agents would both apply the member's Works. A preview only warns, so that the old agent can run until the `up`. */
export function oldAgentProblems(clusterName: string, deployments: V1Deployment[], isPreview: boolean): Problem[] {
    return deployments.flatMap((deployment) => {
        const { metadata, spec, status } = deployment;
        const isAgent = spec?.template.spec?.containers.some(
            ({ command = [], args = [] }) =>
                command[0]?.endsWith("karmada-agent") &&
                [...command, ...args].includes(`--cluster-name=${clusterName}`),
        );
        return problemIf(isAgent && !isOfPackage(deployment) && (spec?.replicas || status?.replicas), {
            path: "clusterName",
            value: clusterName,
            message: `still has an agent of another installer. Before \`up\`, run \`kubectl scale deployment ${metadata?.name} --namespace ${metadata?.namespace} --replicas 0\` in the member. Do not run \`karmadactl unregister\`, which deletes the member's workloads.`,
            isWarning: isPreview,
        });
    });
}

/** A prerequisite that fails if the member cannot take over a Cluster that another tool has made. */
export async function checkForeignCluster(
    { subject, args }: Member,
    client: ClusterClient,
    cluster?: Cluster,
): Promise<[]> {
    if (!cluster || !isForeign(cluster)) return [];
    const need = {
        path: "clusterName",
        value: cluster.metadata.name,
        purpose: "to see whether an old agent still runs",
    };
    const deployments =
        cluster.spec.syncMode === "Pull"
            ? valueOrRefuse(subject, need, await client.list<V1Deployment>("apps/v1", "Deployment"))
            : [];
    refuse(subject, [
        ...omittedSettingProblems(cluster, args),
        ...oldAgentProblems(cluster.metadata.name, deployments ?? [], pulumi.runtime.isDryRun()),
    ]);
    return [];
}
