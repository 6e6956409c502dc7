import { KarmadaControlPlane, KarmadaMember, KarmadaPropagation, propagated } from "@karmada-pulumi/karmada";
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
// answer. The members do retry, so this provider waits until they have joined. Depending on them also makes
// `pulumi destroy` delete the workloads before the members leave.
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
const only = (member: KarmadaMember) => ({ clusterNames: [member.clusterName] });

const differences = new k8s.apiextensions.CustomResource(
    "differences",
    {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "OverridePolicy",
        metadata,
        spec: {
            resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }],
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

const web = new k8s.apps.v1.Deployment(
    "web",
    {
        metadata: { ...metadata, labels },
        spec: {
            replicas: 3,
            selector: { matchLabels: labels },
            template: { metadata: { labels }, spec: { containers: [container], terminationGracePeriodSeconds: 1 } },
        },
    },
    { provider, dependsOn: [differences], transforms: [propagated] },
);

// `pulumi up` succeeds only once the Deployment is healthy in both members.
export const { clusters } = new KarmadaPropagation("web", {
    controlPlane,
    namespace: app.metadata.name,
    resources: [web],
    placement: {
        replicaScheduling: {
            replicaSchedulingType: "Divided",
            weightPreference: {
                staticWeightList: [
                    { targetCluster: only(west), weight: 2 },
                    { targetCluster: only(east), weight: 1 },
                ],
            },
        },
    },
});

export const { endpoint, kubeconfig } = karmada;
