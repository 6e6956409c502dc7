// Sample arguments that together use every component and option, for tests of rules that hold for any plane.
import { KarmadaControlPlane, KarmadaControlPlaneArgs, KarmadaMember, KarmadaSchedulerEstimator } from "../../../index";
import { issue } from "./authorities";

export const AUTHORITY = issue("sample");

export const ENCRYPTION_KEY = Buffer.alloc(32, "supplied").toString("base64");

/** Moves every listener and Service port of the seven core components away from its default. */
export const MOVED_PORTS = {
    etcd: { clientPort: 12001, peerPort: 12002, metrics: { port: 12003 }, service: { port: 13001 } },
    apiServer: { port: 12004, service: { port: 13002 } },
    kubeControllerManager: { port: 12005 },
    aggregatedApiServer: { port: 12006, service: { port: 13003 } },
    webhook: { port: 12007, health: { port: 12008 }, metrics: { port: 12009 }, service: { port: 13004 } },
    controllerManager: { health: { port: 12010 }, metrics: { port: 12011 } },
    scheduler: { health: { port: 12012 }, metrics: { port: 12013 } },
} satisfies KarmadaControlPlaneArgs;

const S3 = { bucket: "snapshots", accessKeyId: "id", secretAccessKey: "s3-secret" };
const EXTERNAL_TLS = {
    caCertificate: AUTHORITY.certificate,
    clientCertificate: AUTHORITY.certificate,
    clientKey: AUTHORITY.privateKey,
};

export const SAMPLES: Record<string, KarmadaControlPlaneArgs> = {
    "no arguments": {},
    "moved ports": MOVED_PORTS,
    "replicas behind a load balancer": {
        apiServer: { replicas: 2, service: { type: "LoadBalancer" } },
        webhook: { replicas: 2, metrics: { enabled: false } },
        etcd: { replicas: 3, metrics: { enabled: false }, storage: { retainOnDelete: true } },
        encryption: { key: ENCRYPTION_KEY },
    },
    "everything on": {
        apiServer: {
            replicas: 2,
            ingress: { host: "a.example" },
            tlsRoute: { host: "b.example", parentRefs: [{ name: "edge" }] },
            audit: {},
            oidc: { issuerUrl: "https://login.example", clientId: "karmada" },
        },
        etcd: { backup: { s3: S3 }, restore: { s3: S3, snapshot: "old.db" } },
        encryption: { key: ENCRYPTION_KEY },
        bootstrapToken: { expiresAt: "2099-01-01T00:00:00Z" },
        descheduler: {},
        search: {},
        metricsAdapter: {},
        networkPolicy: {},
        monitoring: { mode: "PodMonitor" },
    },
    "an external etcd": {
        search: {},
        etcd: { external: { endpoints: ["https://etcd.example:2379"], ...EXTERNAL_TLS } },
        encryption: { key: ENCRYPTION_KEY },
    },
    "throwaway storage on IPv6": {
        etcd: { storage: { ephemeral: true } },
        hostCluster: { ipFamily: "IPv6", clusterDomain: "corp.example" },
        encryption: { enabled: false },
    },
};

export function declareMembers({ connection: controlPlane }: KarmadaControlPlane, more: object = {}): object {
    const push = new KarmadaMember("push", {
        controlPlane,
        apiEndpoint: "https://push.example",
        estimatorAccess: true,
        ...more,
    });
    const pull = new KarmadaMember("pull", { controlPlane, mode: "Pull", ...more });
    const estimator = new KarmadaSchedulerEstimator("push", {
        controlPlane,
        clusterName: push.clusterName,
        memberKubeconfig: push.estimatorKubeconfig,
    });
    return { agentPorts: pull.ports, estimatorPorts: estimator.ports, estimatorKubeconfig: push.estimatorKubeconfig };
}
