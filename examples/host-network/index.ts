import { KarmadaControlPlane } from "@karmada-pulumi/karmada";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const hostNetwork = true;
const bindAddress = "127.0.0.1";

// Pods on the node's network share its ports. These ports are chosen so that they collide neither with each other nor
// with a Kubernetes control plane on the same node.
const karmada = new KarmadaControlPlane("karmada", {
    namespace: config.get("namespace"),
    apiServer: { hostNetwork, port: 6444, advertise: { host: config.require("nodeAddress") } },
    etcd: { hostNetwork, clientPort: 2479, peerPort: 2480, metrics: { port: 2481, bindAddress } },
    kubeControllerManager: { hostNetwork, port: 10267, bindAddress },
    aggregatedApiServer: { hostNetwork },
    webhook: { hostNetwork, metrics: { enabled: false } },
    controllerManager: { hostNetwork, health: { bindAddress }, metrics: { port: 8081, bindAddress } },
    scheduler: { hostNetwork, health: { bindAddress }, metrics: { enabled: false } },
});

export const { endpoint, kubeconfig, ports } = karmada;
