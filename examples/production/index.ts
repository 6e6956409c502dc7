import { KarmadaControlPlane } from "@karmada-pulumi/karmada";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

const karmada = new KarmadaControlPlane("karmada", {
    namespace: config.get("namespace"),
    version: "v1.18.4",
    highAvailability: true,
    protectData: true,
    // Snapshots are useless without this key, so keep a copy outside the stack.
    encryption: { key: config.requireSecret("encryptionKey") },
    apiServer: {
        service: { type: "LoadBalancer", port: 443 },
        advertise: { host: config.get("host") },
        // As long as your load balancer takes to stop sending to a pod.
        shutdownDelaySeconds: 20,
        audit: {},
    },
    etcd: {
        // etcd's members need a node each. An empty anti-affinity lifts that rule, for a trial on a small cluster.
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
