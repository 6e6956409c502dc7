import { KarmadaControlPlane } from "@karmada-pulumi/karmada";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const replicas = 2;

const karmada = new KarmadaControlPlane(
    "karmada",
    {
        namespace: config.get("namespace"),
        version: "v1.18.4",
        // Snapshots are useless without this key, so keep a copy outside the stack.
        encryption: { key: config.requireSecret("encryptionKey") },
        apiServer: {
            replicas,
            service: { type: "LoadBalancer", port: 443 },
            advertise: { host: config.get("host") },
            // As long as your load balancer takes to stop sending to a pod.
            shutdownDelaySeconds: 20,
            audit: {},
        },
        etcd: {
            replicas: 3,
            storage: { size: "20Gi" },
            backup: {
                schedule: config.get("backupSchedule"),
                s3: {
                    bucket: config.require("bucket"),
                    prefix: "karmada",
                    endpoint: config.get("s3Endpoint"),
                    accessKeyId: config.get("s3AccessKeyId"),
                    secretAccessKey: config.getSecret("s3SecretAccessKey"),
                },
            },
        },
        webhook: { replicas },
        aggregatedApiServer: { replicas },
        kubeControllerManager: { replicas },
        controllerManager: { replicas },
        scheduler: { replicas },
        networkPolicy: {},
        monitoring: {},
    },
    { transforms: [protectData] },
);

/** `protect` on the whole plane would also refuse a renewal, which replaces certificates and Secrets. */
function protectData({ type, props, opts }: pulumi.ResourceTransformArgs): pulumi.ResourceTransformResult | undefined {
    return /:(StatefulSet|PersistentVolumeClaim|SelfSignedCert)$/.test(type)
        ? { props, opts: { ...opts, protect: true } }
        : undefined;
}

export const { endpoint, kubeconfig, connection, certificatesExpireAt } = karmada;
