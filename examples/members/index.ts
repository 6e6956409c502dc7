import { KarmadaControlPlane, KarmadaMember } from "@karmada-pulumi/karmada";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const providerOf = (cluster: string) =>
    new k8s.Provider(cluster, { kubeconfig: config.requireSecret(`${cluster}Kubeconfig`) });

const karmada = new KarmadaControlPlane("karmada", {
    namespace: config.get("namespace"),
    apiServer: { service: { type: "LoadBalancer" } },
});

const controlPlane = karmada.connection;
const east = new KarmadaMember(
    "east",
    { controlPlane, apiEndpoint: config.require("eastEndpoint") },
    { providers: [providerOf("east")] },
);
const west = new KarmadaMember("west", { controlPlane, mode: "Pull" }, { providers: [providerOf("west")] });

// A Kubernetes provider does not retry if it cannot connect when it starts, and a new load balancer can take minutes to
// answer. The members do retry, so this provider waits until they have joined.
const provider = new k8s.Provider(
    "karmada",
    { kubeconfig: karmada.kubeconfig, clusterIdentifier: karmada.clusterIdentifier },
    { dependsOn: [east, west] },
);
const app = new k8s.core.v1.Namespace(
    "app",
    { metadata: { name: config.get("appNamespace") ?? "shop" } },
    { provider },
);
const metadata = { name: "web", namespace: app.metadata.name };
const resourceSelectors = [{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }];
const only = (member: KarmadaMember) => ({ clusterNames: [member.clusterName] });

const split = new k8s.apiextensions.CustomResource(
    "split",
    {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "PropagationPolicy",
        metadata,
        spec: {
            resourceSelectors,
            placement: {
                replicaScheduling: {
                    replicaSchedulingType: "Divided",
                    replicaDivisionPreference: "Weighted",
                    weightPreference: {
                        staticWeightList: [
                            { targetCluster: only(west), weight: 2 },
                            { targetCluster: only(east), weight: 1 },
                        ],
                    },
                },
            },
        },
    },
    { provider },
);

const differences = new k8s.apiextensions.CustomResource(
    "differences",
    {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "OverridePolicy",
        metadata,
        spec: {
            resourceSelectors,
            overrideRules: [east, west].map((member) => ({
                targetCluster: only(member),
                overriders: { labelsOverrider: [{ operator: "add", value: { site: member.clusterName } }] },
            })),
        },
    },
    { provider },
);

const labels = { app: "web" };
const container = {
    name: "web",
    image: "docker.io/library/busybox:1.37.0-musl",
    command: ["httpd", "-f", "-p", "8080"],
};

new k8s.apps.v1.Deployment(
    "web",
    {
        // Without `skipAwait`, Pulumi would wait for ReplicaSets in Karmada, but they exist only in the members.
        metadata: { ...metadata, labels, annotations: { "pulumi.com/skipAwait": "true" } },
        spec: {
            replicas: 3,
            selector: { matchLabels: labels },
            template: { metadata: { labels }, spec: { containers: [container], terminationGracePeriodSeconds: 1 } },
        },
    },
    { provider, dependsOn: [split, differences] },
);

export const { endpoint, kubeconfig } = karmada;
