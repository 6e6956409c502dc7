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
            // With no node port, AWS has to send traffic straight to the pods.
            annotations: {
                "service.beta.kubernetes.io/aws-load-balancer-type": "external",
                "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type": "ip",
            },
        },
        // Without a host, the endpoint is the load balancer's own name or address.
        advertise: { host: config.get("host") },
        certSans: config.getObject<string[]>("certSans"),
        serviceNodePortRange: "20000-22767",
    },
});

export const { endpoint, kubeconfig, clusterIdentifier, apiServerService } = karmada;
