import type { ServiceInfo } from "@karmada-pulumi/karmada";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const plane = new pulumi.StackReference(config.require("planeStack"));

// With `clusterIdentifier`, Pulumi updates this provider in place when the plane's endpoint changes. Without it, Pulumi
// would replace the provider and every resource that it manages.
const karmada = new k8s.Provider("karmada", {
    kubeconfig: plane.requireOutput("kubeconfig"),
    clusterIdentifier: plane.requireOutput("clusterIdentifier"),
});

new k8s.apiextensions.CustomResource(
    "web-everywhere",
    {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "PropagationPolicy",
        metadata: { name: "web-everywhere", namespace: "default" },
        spec: { resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", name: "web" }], placement: {} },
    },
    { provider: karmada },
);

// This Ingress is in the host cluster, and leads to the Karmada API. Add its host name to the plane's
// `apiServer.certSans`, or clients will reject the API server's certificate.
const service = plane.requireOutput("apiServerService") as pulumi.Output<ServiceInfo>;
const backend = { service: { name: service.name, port: { name: service.portName } } };

new k8s.networking.v1.Ingress("karmada", {
    metadata: {
        namespace: service.namespace,
        annotations: { "nginx.ingress.kubernetes.io/ssl-passthrough": "true", "pulumi.com/skipAwait": "true" },
    },
    spec: {
        ingressClassName: config.get("ingressClassName"),
        rules: [{ host: config.require("host"), http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }],
    },
});
