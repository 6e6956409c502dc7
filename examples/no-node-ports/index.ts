import { KarmadaControlPlane } from "@karmada-pulumi/karmada";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

const karmada = new KarmadaControlPlane("karmada", {
    namespace: config.get("namespace"),
    allowedPorts: ["1-29999"],
    apiServer: {
        service: {
            type: "LoadBalancer",
            port: config.getNumber("port") ?? 443,
            allocateLoadBalancerNodePorts: false,
            // The Service has no node port, so these annotations tell AWS to send traffic straight to the pods.
            annotations: {
                "service.beta.kubernetes.io/aws-load-balancer-type": "external",
                "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type": "ip",
            },
        },
        // If `host` is not set, the endpoint uses the load balancer's own DNS name or IP address.
        advertise: { host: config.get("host") },
        certSans: config.getObject<string[]>("certSans"),
    },
});

export const { endpoint, kubeconfig, clusterIdentifier, apiServerService } = karmada;
