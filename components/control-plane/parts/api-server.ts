import { derive } from "../../inputs/inputs";
import { kubernetesImage } from "../../karmada/images";
import { secureListener } from "../../network/listener";
import { FRONT_PROXY_NAME } from "../../pki/table";
import { isOn } from "../../validation/switches";
import { fixed, overridable, POD_IP, setBy } from "../../workloads/flags";
import { admissionFlags, apiServerRules, authorizationFlags, mayRefuseAnonymous } from "./api-server-rules";
import { auditFiles, auditFlags } from "./audit";
import { encryptionFlags, file, servingFlags, trustBundle } from "./common-flags";
import { etcd } from "./etcd";
import { oidcFiles, oidcFlags } from "./oidc";
import type { PartDefinition, Plane } from "./part";

export const serviceSubnetOf = ({ args, ipFamily }: Plane): string =>
    args.apiServer?.serviceSubnet ?? (ipFamily === "IPv6" ? "fd00:10:96::/112" : "10.96.0.0/12");

export const defaultTokenIssuer = (clusterDomain: string): string => `https://kubernetes.default.svc.${clusterDomain}`;

export const apiServer: PartDefinition = {
    name: "apiserver",
    argument: "apiServer",
    executable: "/usr/local/bin/kube-apiserver",
    image: ({ kubernetesVersion }) => kubernetesImage("kube-apiserver", kubernetesVersion),
    listeners: [
        // The binary has the file capability NET_BIND_SERVICE, so it cannot start in a container that drops it.
        secureListener({
            defaultPort: 5443,
            defaultServicePort: 5443,
            bindsLowPorts: true,
            probes: { liveness: "/livez", readiness: "/readyz" },
        }),
    ],
    requests: { cpu: "250m", memory: "512Mi" },
    drainsBy: "flag",
    usesEtcd: true,
    configFiles: (plane) => ({ ...oidcFiles(plane), ...auditFiles(plane) }),
    waitsFor: { parts: [etcd] },
    flagRulesIn: apiServerRules,
    refusesAnonymous: mayRefuseAnonymous,
    flags: (plane, { shutdownDelaySeconds, pathOf, given }) => [
        ...servingFlags,
        ...encryptionFlags,
        ...oidcFlags(plane),
        ...auditFlags(plane),
        ...setBy("bootstrapToken", { "enable-bootstrap-token-auth": isOn(plane.args.bootstrapToken) || undefined }),
        ...fixed({
            "client-ca-file": trustBundle("ca"),
            "service-account-key-file": file("token.pub"),
            "service-account-signing-key-file": file("token.key"),
            "proxy-client-cert-file": file("front-proxy-client.crt"),
            "proxy-client-key-file": file("front-proxy-client.key"),
            "requestheader-client-ca-file": trustBundle("front-proxy-ca"),
            "requestheader-allowed-names": FRONT_PROXY_NAME,
            "requestheader-username-headers": "X-Remote-User",
            "requestheader-group-headers": "X-Remote-Group",
            "requestheader-extra-headers-prefix": "X-Remote-Extra-",
            // With this flag, kube-apiserver would refuse the ExternalName Services of the extension API servers.
            "enable-aggregator-routing": undefined,
            // No pods run inside Karmada, so its "kubernetes" Service needs no endpoints.
            "endpoint-reconciler-type": "none",
        }),
        ...setBy(pathOf("advertise.host"), { "advertise-address": POD_IP }),
        ...setBy(pathOf("shutdownDelaySeconds"), { "shutdown-delay-duration": `${shutdownDelaySeconds}s` }),
        ...setBy(pathOf("serviceSubnet"), {
            "service-cluster-ip-range": serviceSubnetOf(plane),
        }),
        ...setBy(pathOf("serviceNodePortRange"), {
            // The flag accepts only a range, so a single port N becomes N-N.
            "service-node-port-range": plane.args.apiServer?.serviceNodePortRange?.replace(/^\d+$/, "$&-$&"),
        }),
        ...authorizationFlags(given),
        ...overridable({ "allow-privileged": true }),
        ...admissionFlags(given),
        ...overridable({
            "service-account-issuer": derive(plane.clusterDomain, defaultTokenIssuer),
            "max-requests-inflight": 1500,
            "max-mutating-requests-inflight": 500,
            "shutdown-watch-termination-grace-period": "2s",
            profiling: false,
        }),
    ],
};
