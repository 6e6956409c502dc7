import type * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import type { PodArgs } from "../arguments/pod";
import { matchesLabels } from "../cluster/selectors";
import { derive } from "../inputs/inputs";

type Affinity = k8s.types.input.core.v1.Affinity;
type Term = pulumi.Unwrap<k8s.types.input.core.v1.PodAffinityTerm>;

/** Adds the rule that no two pods with these labels share a node, unless the user has given an anti-affinity. */
export function onePerNode(given: PodArgs["affinity"], matchLabels: Record<string, string>): pulumi.Input<Affinity> {
    const term = { topologyKey: "kubernetes.io/hostname", labelSelector: { matchLabels } };
    return derive(given, (known) => ({
        ...known,
        podAntiAffinity: known?.podAntiAffinity ?? { requiredDuringSchedulingIgnoredDuringExecution: [term] },
    }));
}

/** Whether an anti-affinity term keeps a Deployment's new pod off the nodes of its old pods, which have `labels`. */
function selects({ labelSelector, matchLabelKeys }: Term, labels: Record<string, string>): boolean {
    return (
        !!labelSelector &&
        ![matchLabelKeys].flat().includes("pod-template-hash") &&
        matchesLabels(labelSelector, labels)
    );
}

/**
 * A rollout starts a new pod before it stops an old one. Where the two cannot share a node, because they use the node's
 * ports or a required anti-affinity keeps them apart, it stops the old one first. Otherwise it would need a spare node.
 */
export function rollingUpdateOf(
    { hostNetwork, affinity, podLabels }: PodArgs,
    selector: Record<string, string>,
): pulumi.Input<k8s.types.input.apps.v1.RollingUpdateDeployment> {
    const terms = derive(affinity, (known) => known?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution);
    return derive({ terms, podLabels: affinity && podLabels }, (known) => {
        const labels = { ...known.podLabels, ...selector };
        const needsOwnNode = hostNetwork || [known.terms ?? []].flat().some((term) => selects(term, labels));
        return needsOwnNode ? { maxSurge: 0, maxUnavailable: 1 } : { maxSurge: 1, maxUnavailable: 0 };
    });
}
