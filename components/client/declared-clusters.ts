// In a preview, the plane does not yet have the members that the program adds, nor their new labels and taints.
import type * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import type { Cluster } from "./clusters";
import type { ResolvedConnection } from "./connection";

const declared = perRun((): { plane: pulumi.Output<string>; cluster: object }[] => []);

/** Notes the Cluster that a KarmadaMember of this program will write. Its fields may be Outputs. */
export function declareCluster({ clusterIdentifier }: ResolvedConnection, cluster: object): void {
    declared().push({ plane: clusterIdentifier, cluster });
}

/** A plane's Clusters as they will be once the members declared so far are written. Undefined if one is not known yet. */
export async function withDeclaredClusters(plane: ResolvedConnection, live: Cluster[]): Promise<Cluster[] | undefined> {
    const identifier = await valueIfKnown(plane.clusterIdentifier);
    const clusters = new Map(live.map((cluster) => [cluster.metadata.name, cluster]));
    for (const entry of declared()) {
        if ((await valueIfKnown(entry.plane)) !== identifier) continue;
        const cluster = (await valueIfKnown(entry.cluster)) as Cluster | undefined;
        if (!cluster) return undefined;
        const { metadata, status } = clusters.get(cluster.metadata.name) ?? {};
        // Other tools may have labelled the Cluster, and their labels stay.
        const labels = { ...metadata?.labels, ...cluster.metadata.labels };
        clusters.set(cluster.metadata.name, { metadata: { ...cluster.metadata, labels }, spec: cluster.spec, status });
    }
    return [...clusters.values()];
}
