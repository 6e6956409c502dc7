import { KarmadaControlPlane } from "@karmada-pulumi/karmada";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

const karmada = new KarmadaControlPlane("karmada", {
    namespace: config.get("namespace"),
    version: "v1.19.2",
    highAvailability: true,
    // You need this key to restore a snapshot, so keep a copy of it outside the stack.
    encryption: { key: config.requireSecret("encryptionKey") },
    apiServer: {
        service: { type: "LoadBalancer", port: 443 },
        advertise: { host: config.get("host") },
        // Set this to the time that your load balancer needs to stop sending requests to a terminating pod.
        shutdownDelaySeconds: 20,
        audit: {},
    },
    etcd: {
        // By default, each etcd member needs its own node. An empty anti-affinity lets them share one for a trial.
        affinity: config.getBoolean("fewerThanThreeNodes") ? { podAntiAffinity: {} } : undefined,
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
    networkPolicy: {},
    monitoring: {},
});

export const { endpoint, kubeconfig, connection, certificatesExpireAt } = karmada;
