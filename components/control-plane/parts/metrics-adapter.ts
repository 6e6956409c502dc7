import { AUTHENTICATION_PATH, CLUSTERS_PATH } from "../../karmada/api";
import { HTTPS_PORT } from "../../network/addresses";
import { metricsListener, secureListener } from "../../network/listener";
import { isOn } from "../../validation/switches";
import { EXTENSION_RULES } from "../../workloads/common-rules";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, servingFlags } from "./common-flags";
import { delegationFlags } from "./delegation";
import type { PartDefinition } from "./part";

const APIS = [
    ["metrics.k8s.io", "v1beta1"],
    ["custom.metrics.k8s.io", "v1beta1"],
    ["custom.metrics.k8s.io", "v1beta2"],
];

export const metricsAdapter: PartDefinition = {
    ...karmadaBinary("metrics-adapter"),
    argument: "metricsAdapter",
    isEnabled: (args) => isOn(args.metricsAdapter),
    flagRules: EXTENSION_RULES,
    listeners: [
        secureListener({
            defaultPort: 7445,
            defaultServicePort: HTTPS_PORT,
            probes: { liveness: "/healthz", readiness: "/readyz" },
        }),
        metricsListener,
    ],
    requests: { cpu: "50m", memory: "64Mi" },
    drainsBy: "sleep",
    stopSeconds: 3,
    apis: APIS.map(([group, version]) => ({ group, version, groupPriorityMinimum: 100, versionPriority: 200 })),
    waitsFor: { parts: [aggregatedApiServer], paths: [AUTHENTICATION_PATH, CLUSTERS_PATH] },
    flags: () => [...delegationFlags, ...servingFlags],
};
