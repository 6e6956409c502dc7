import type * as pulumi from "@pulumi/pulumi";
import type { KarmadaMemberArgs } from "../arguments/member";
import type { ResolvedConnection } from "../client/connection";
import { CLUSTER_NAMESPACE, executionNamespace } from "../karmada/api";
import { runsController } from "../karmada/controllers";
import { healthListener, metricsListener } from "../network/listener";
import { KUBECONFIG_PATH } from "../pki/kubeconfig";
import { KARMADA_RULES } from "../workloads/common-rules";
import { refuseFlag, warnOfFlag } from "../workloads/flag-rules";
import { fixed, Flag, overridable, setBy } from "../workloads/flags";
import { isFalse } from "../workloads/given-flags";
import type { Binary } from "../workloads/workload";

const FLAG_RULES = [
    ...KARMADA_RULES,
    refuseFlag(
        "karmada-context",
        "is not the one context in the package's --karmada-kubeconfig. Remove it.",
        (value) => value && value !== "karmada",
    ),
    refuseFlag(
        "controllers",
        'leaves out clusterStatus, so the Cluster would never be Ready, which `up` waits for. Start the list with "*", and leave that controller on.',
        (value, { given }) => value && !runsController("clusterStatus", given.items("controllers")),
    ),
    warnOfFlag(
        "controllers",
        "starts certRotation, but the package gives the agent a token and no certificate. Remove certRotation.",
        (_, { given }) => given.items("controllers").includes("certRotation"),
    ),
    warnOfFlag(
        "leader-elect",
        "keeps the agent running while its Cluster is deleted, which can hold up the member's leaving. Remove it.",
        isFalse,
    ),
];

export const AGENT: Binary = {
    name: "agent",
    executable: "/bin/karmada-agent",
    listeners: [healthListener(10357), metricsListener],
    requests: { cpu: "50m", memory: "96Mi" },
    flagRules: FLAG_RULES,
};

export function agentFlags({
    clusterName,
    args,
    plane,
}: {
    clusterName: pulumi.Input<string>;
    args: KarmadaMemberArgs;
    plane: ResolvedConnection;
}): Flag[] {
    return [
        ...setBy("clusterName", { "cluster-name": clusterName }),
        // These flags must match the Cluster, because the agent would otherwise try to change it, which it may not.
        ...setBy("apiEndpoint", { "cluster-api-endpoint": args.apiEndpoint }),
        ...setBy("proxyUrl", { "proxy-server-address": args.proxyUrl }),
        ...setBy("cloudProvider, region and zones", {
            "cluster-provider": undefined,
            "cluster-region": undefined,
            "cluster-zones": undefined,
        }),
        ...setBy("the plane's featureGates", { "feature-gates": plane.featureGates }),
        // While the plane is paused, the agent only reports on its member. It also lacks the right to read Works.
        ...overridable({ controllers: plane.paused.apply((paused) => (paused ? "clusterStatus" : "*")) }),
        ...fixed({
            "karmada-kubeconfig": KUBECONFIG_PATH,
            "cluster-namespace": CLUSTER_NAMESPACE,
            // By default, the agent would hand the plane a token with full access to the member.
            "report-secrets": "None",
            // That namespace is deleted with the Cluster. The agent then stops, which lets the deletion finish.
            "leader-elect-resource-namespace": executionNamespace(clusterName),
        }),
    ];
}
