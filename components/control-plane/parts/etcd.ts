import { derive } from "../../inputs/inputs";
import { releaseOf } from "../../karmada/releases";
import { hostAndPort, httpsUrl } from "../../network/addresses";
import type { ListenerSpec } from "../../network/listener";
import { ETCD_MEMBER_NAME } from "../../pki/table";
import { childName } from "../../resources/names";
import { amountOf } from "../../validation/kubernetes";
import { fixed, Flag, overridable, setBy } from "../../workloads/flags";
import { mountPath } from "../../workloads/mounts";
import { file, trustBundle } from "./common-flags";
import { etcdctlProblems, etcdRules, needsTls12 } from "./etcd-rules";
import { PartDefinition, Plane, servedPart, serviceUrl } from "./part";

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

/** etcd/start.sh computes these flags for each etcd member, so the user cannot set them. */
const MEMBER_FLAGS = [
    "name",
    "data-dir",
    "advertise-client-urls",
    "initial-advertise-peer-urls",
    "initial-cluster",
    "initial-cluster-state",
];

export const DEFAULT_VOLUME_SIZE = "10Gi";

/** The default is at most a quarter of the volume: defragmentation copies the database, and the WAL needs room too. */
export function quotaBytes({ args: { etcd: { quota, storage } = {} } }: Plane): number {
    return Math.floor(
        quota ? amountOf(quota) : Math.min(amountOf("2Gi"), amountOf(storage?.size ?? DEFAULT_VOLUME_SIZE) / 4),
    );
}

export const etcd: PartDefinition = {
    name: "etcd",
    argument: "etcd",
    isEnabled: (args) => !args.etcd?.external,
    executable: "/usr/local/bin/etcd",
    image: ({ version }) => releaseOf(version).etcdImage,
    listeners: [etcdClientListener, etcdPeerListener, metricsListener],
    requests: { cpu: "100m", memory: "128Mi" },
    stopSeconds: 30,
    // The name `<prefix>-etcd` is taken by the headless Service through which the etcd members find each other.
    serviceRole: "etcd-client",
    flagRulesIn: etcdRules,
    flagVariablePrefix: "ETCD_",
    variableProblems: etcdctlProblems,
    flags: (plane, { pathOf, given }) => [
        ...setBy(pathOf("quota"), { "quota-backend-bytes": quotaBytes(plane) }),
        ...fixed(Object.fromEntries(MEMBER_FLAGS.map((name) => [name, undefined]))),
        ...fixed({
            "client-cert-auth": true,
            "trusted-ca-file": trustBundle("etcd-ca"),
            "cert-file": file("member.crt"),
            "key-file": file("member.key"),
            "peer-client-cert-auth": true,
            "peer-trusted-ca-file": trustBundle("etcd-ca"),
            "peer-cert-file": file("member.crt"),
            "peer-key-file": file("member.key"),
            // etcd checks only a peer's common name. An address check needs reverse DNS, which lags behind new pods.
            "peer-cert-allowed-cn": ETCD_MEMBER_NAME,
            "peer-skip-client-san-verification": true,
        }),
        ...overridable({ "tls-min-version": needsTls12(given) ? undefined : "TLS1.3", "snapshot-count": 10000 }),
    ],
};

/** The name of the ConfigMap that exists once the plane's etcd has held data. */
export const formedName = (scope: { prefix: string }): string => childName(scope, `${etcd.name}-formed`);

/** The folder in which an API server's pod mounts the certificates and key for an external etcd. */
export const EXTERNAL_ETCD_FOLDER = "etcd";
export const DEFAULT_KEY_PREFIX = "/registry";

/** The flags that connect a part with `usesEtcd` to the plane's own etcd or to the external one. */
export function etcdClientFlags(plane: Plane): Flag[] {
    const external = plane.args.etcd?.external;
    const given = (name: string): string => mountPath(EXTERNAL_ETCD_FOLDER, name);
    const connection = setBy("etcd.external", {
        "etcd-servers": external
            ? derive(external.endpoints, (urls) => urls.join(","))
            : serviceUrl(servedPart(plane, etcd).service),
        "etcd-cafile": external ? given("ca.crt") : trustBundle("etcd-ca"),
        "etcd-certfile": external ? given("tls.crt") : file("etcd-client.crt"),
        "etcd-keyfile": external ? given("tls.key") : file("etcd-client.key"),
        "etcd-prefix": external && (external.keyPrefix ?? DEFAULT_KEY_PREFIX),
    });
    const interval = `${plane.args.etcd?.compactionIntervalMinutes ?? 5}m`;
    return [...connection, ...setBy("etcd.compactionIntervalMinutes", { "etcd-compaction-interval": interval })];
}
