import { HTTPS_PORT } from "../../network/addresses";
import { healthListener, metricsListener, secureListener } from "../../network/listener";
import { KARMADA_RULES } from "../../workloads/common-rules";
import { warnOfFlag } from "../../workloads/flag-rules";
import { fixed, overridable } from "../../workloads/flags";
import { mountPath, PKI_FOLDER } from "../../workloads/mounts";
import { apiServer } from "./api-server";
import { karmadaBinary, kubeconfigFlags } from "./common-flags";
import { taintPolicyFlags } from "./failover";
import { featureGateFlags } from "./feature-gates";
import type { PartDefinition } from "./part";

export const webhook: PartDefinition = {
    ...karmadaBinary("webhook"),
    argument: "webhook",
    flagRules: [
        ...KARMADA_RULES,
        warnOfFlag(
            "tls-min-version",
            'replaces the package\'s minimum with a name that the webhook ignores, so it allows TLS 1.2. Use "1.2" or "1.3".',
            (value) => value && !/^1\.[0-3]$/.test(value),
        ),
    ],
    listeners: [
        secureListener({
            defaultPort: 8443,
            defaultServicePort: HTTPS_PORT,
            probes: { liveness: "/readyz/", readiness: "/readyz/" },
        }),
        // karmada-webhook registers no check on its health port, so every path there returns 404.
        { ...healthListener(8000), probes: undefined, offUnlessGiven: true },
        metricsListener,
    ],
    // Writes to Karmada wait for the webhook, so it requests enough CPU to keep up on a busy node. Otherwise calls
    // would queue at a terminating pod, and all fail when it exits.
    requests: { cpu: "100m", memory: "48Mi" },
    drainsBy: "sleep",
    files: ["server.crt", "server.key"],
    waitsFor: { parts: [apiServer] },
    flags: (plane) => [
        ...kubeconfigFlags,
        ...featureGateFlags(plane),
        ...taintPolicyFlags(plane),
        ...fixed({
            "cert-dir": mountPath(PKI_FOLDER),
            "tls-cert-file-name": "server.crt",
            "tls-private-key-file-name": "server.key",
        }),
        // Unlike the other servers, the webhook silently ignores the spelling "VersionTLS13".
        ...overridable({ "tls-min-version": "1.3" }),
    ],
};
