import { httpsUrl, hostAndPort } from "../network/addresses";
import type { ListenerSpec } from "../network/listener";
import { ETCD_MEMBER_NAME } from "../pki/table";
import { ETCD_IMAGE } from "../releases/images";
import { fixed, Flag, overridable } from "../workloads/flags";
import { PartDefinition, Plane, servedPart, serviceUrl } from "./part";
import { file } from "./shared";

export const etcdClientListener: ListenerSpec = {
    name: "client",
    scheme: "HTTPS",
    defaultPort: 2379,
    defaultServicePort: 2379,
    keys: { port: "clientPort", bindAddress: "bindAddress" },
    flags: (address) => ({ "listen-client-urls": address && httpsUrl(address.bindAddress, address.port) }),
};

export const etcdPeerListener: ListenerSpec = {
    name: "peer",
    scheme: "HTTPS",
    defaultPort: 2380,
    dialledByPeers: true,
    keys: { port: "peerPort", bindAddress: "peerBindAddress" },
    flags: (address) => ({ "listen-peer-urls": address && httpsUrl(address.bindAddress, address.port) }),
};

const metricsListener: ListenerSpec = {
    name: "metrics",
    block: "metrics",
    scheme: "HTTP",
    defaultPort: 2381,
    probes: { liveness: "/livez", readiness: "/readyz" },
    flags: (address) => ({
        "listen-metrics-urls": address && `http://${hostAndPort(address.bindAddress, address.port)}`,
    }),
};

/** The start script works these out for each member. */
const MEMBER_FLAGS = [
    "name",
    "data-dir",
    "advertise-client-urls",
    "initial-advertise-peer-urls",
    "initial-cluster",
    "initial-cluster-state",
];

export const etcd: PartDefinition = {
    name: "etcd",
    argument: "etcd",
    executable: "/usr/local/bin/etcd",
    image: () => ETCD_IMAGE,
    listeners: [etcdClientListener, etcdPeerListener, metricsListener],
    requests: { cpu: "100m", memory: "128Mi" },
    stopSeconds: 30,
    // The plain name is the headless Service's, through which members find each other.
    serviceRole: "etcd-client",
    flags: () => [
        ...fixed(Object.fromEntries(MEMBER_FLAGS.map((name) => [name, undefined]))),
        ...fixed({
            "client-cert-auth": true,
            "trusted-ca-file": file("etcd-ca.crt"),
            "cert-file": file("member.crt"),
            "key-file": file("member.key"),
            "peer-client-cert-auth": true,
            "peer-trusted-ca-file": file("etcd-ca.crt"),
            "peer-cert-file": file("member.crt"),
            "peer-key-file": file("member.key"),
            // A peer is known by its name. Checking its address would need reverse DNS, which lags behind pods.
            "peer-cert-allowed-cn": ETCD_MEMBER_NAME,
            "peer-skip-client-san-verification": true,
        }),
        ...overridable({ "tls-min-version": "TLS1.3", "snapshot-count": 10000 }),
    ],
};

/** For each part that stores its objects in etcd. */
export function etcdClientFlags(plane: Plane): Flag[] {
    return fixed({
        "etcd-servers": serviceUrl(servedPart(plane, etcd).service),
        "etcd-cafile": file("etcd-ca.crt"),
        "etcd-certfile": file("etcd-client.crt"),
        "etcd-keyfile": file("etcd-client.key"),
        "etcd-prefix": undefined,
    });
}
