// The checks for a KarmadaMember that takes over a Cluster of `karmadactl join`, `karmadactl register` or the Helm chart.
import type { V1Deployment } from "@kubernetes/client-node";
import { KarmadaMemberArgs } from "../arguments/member";
import { Cluster, LEAVE_ANNOTATION } from "../client/clusters";
import { isOfPackage, OWNER } from "../provider/ownership";
import { Problem, problemIf } from "../validation/problems";

/** Whether a Cluster was made by another tool, and no KarmadaMember has written to it yet. */
export const isForeign = ({ metadata: { annotations = {} } }: Cluster): boolean =>
    !(OWNER in annotations) && !(LEAVE_ANNOTATION in annotations);

/** Finds the settings of the Cluster that the arguments leave out, and that cannot simply stay as they are. */
export function omittedSettingProblems({ spec }: Cluster, args: KarmadaMemberArgs): Problem[] {
    const addresses = { apiEndpoint: spec.apiEndpoint, proxyUrl: spec.proxyURL };
    // Karmada sets and removes the taints with its own prefix.
    const lostTaints = (spec.taints ?? []).filter(
        ({ key, effect }) =>
            !key.startsWith("cluster.karmada.io/") &&
            !args.taints?.some((taint) => taint.key === key && taint.effect === effect),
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
