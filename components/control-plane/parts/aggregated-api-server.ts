import { AUTHENTICATION_PATH } from "../../karmada/api";
import { HTTPS_PORT } from "../../network/addresses";
import { secureListener } from "../../network/listener";
import { EXTENSION_RULES } from "../../workloads/common-rules";
import { apiServer } from "./api-server";
import { encryptionFlags, karmadaBinary, servingFlags } from "./common-flags";
import { delegationFlags } from "./delegation";
import { featureGateFlags } from "./feature-gates";
import type { PartDefinition } from "./part";

export const aggregatedApiServer: PartDefinition = {
    ...karmadaBinary("aggregated-apiserver"),
    argument: "aggregatedApiServer",
    flagRules: EXTENSION_RULES,
    listeners: [
        secureListener({
            defaultPort: 7443,
            defaultServicePort: HTTPS_PORT,
            probes: { liveness: "/livez", readiness: "/readyz" },
        }),
    ],
    requests: { cpu: "100m", memory: "96Mi" },
    drainsBy: "sleep",
    // On shutdown, this server waits for open watches, which never end, so the kubelet has to kill it.
    stopSeconds: 3,
    usesEtcd: true,
    apis: [{ group: "cluster.karmada.io", version: "v1alpha1", groupPriorityMinimum: 2000, versionPriority: 10 }],
    waitsFor: { parts: [apiServer], paths: [AUTHENTICATION_PATH] },
    flags: (plane) => [...delegationFlags, ...servingFlags, ...encryptionFlags, ...featureGateFlags(plane)],
};
