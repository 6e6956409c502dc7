// Planes that between them use every part and option. Rules that must hold for any plane run over these.
import type { KarmadaControlPlaneArgs } from "../../../index";

export const ENCRYPTION_KEY = Buffer.alloc(32, "supplied").toString("base64");

/** Every listener and Service port of the seven core parts, none at its default. */
export const MOVED_PORTS = {
    etcd: { clientPort: 12001, peerPort: 12002, metrics: { port: 12003 }, service: { port: 13001 } },
    apiServer: { port: 12004, service: { port: 13002 } },
    kubeControllerManager: { port: 12005 },
    aggregatedApiServer: { port: 12006, service: { port: 13003 } },
    webhook: { port: 12007, health: { port: 12008 }, metrics: { port: 12009 }, service: { port: 13004 } },
    controllerManager: { health: { port: 12010 }, metrics: { port: 12011 } },
    scheduler: { health: { port: 12012 }, metrics: { port: 12013 } },
} satisfies KarmadaControlPlaneArgs;

export const SAMPLES: Record<string, KarmadaControlPlaneArgs> = {
    "no arguments": {},
    "moved ports": MOVED_PORTS,
    "replicas behind a load balancer": {
        apiServer: { replicas: 2, service: { type: "LoadBalancer" } },
        webhook: { replicas: 2, metrics: { enabled: false } },
        etcd: { replicas: 3, metrics: { enabled: false }, storage: { retainOnDelete: true } },
        encryption: { key: ENCRYPTION_KEY },
    },
    "throwaway storage on IPv6": {
        etcd: { storage: { ephemeral: true } },
        hostCluster: { ipFamily: "IPv6", clusterDomain: "corp.example" },
        encryption: { enabled: false },
    },
};
