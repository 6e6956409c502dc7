import { AUTHENTICATION_PATH, CLUSTERS_PATH } from "../../karmada/api";
import { HTTPS_PORT } from "../../network/addresses";
import { secureListener } from "../../network/listener";
import { isOn } from "../../validation/switches";
import { EXTENSION_RULES } from "../../workloads/common-rules";
import { fixed, overridable, setBy } from "../../workloads/flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, servingFlags } from "./common-flags";
import { delegationFlags } from "./delegation";
import type { PartDefinition } from "./part";

const GROUP = "search.karmada.io";

export const search: PartDefinition = {
    ...karmadaBinary("search"),
    argument: "search",
    isEnabled: (args) => isOn(args.search),
    flagRules: EXTENSION_RULES,
    listeners: [
        secureListener({
            defaultPort: 7444,
            defaultServicePort: HTTPS_PORT,
            probes: { liveness: "/livez", readiness: "/readyz" },
        }),
    ],
    requests: { cpu: "50m", memory: "96Mi" },
    drainsBy: "flag",
    stopSeconds: 5,
    usesEtcd: true,
    // karmada-search becomes ready only after it has read its own API through the API server.
    servesBeforeReady: true,
    apis: [{ group: GROUP, version: "v1alpha1", groupPriorityMinimum: 2000, versionPriority: 10 }],
    waitsFor: { parts: [aggregatedApiServer], paths: [AUTHENTICATION_PATH, CLUSTERS_PATH] },
    // karmada-search gets no `featureGates`, because its --feature-gates flag accepts only Kubernetes' own gates.
    flags: (_plane, { shutdownDelaySeconds, pathOf }) => [
        ...delegationFlags,
        ...servingFlags,
        ...setBy(pathOf("shutdownDelaySeconds"), { "shutdown-delay-duration": `${shutdownDelaySeconds}s` }),
        ...overridable({ "shutdown-watch-termination-grace-period": "2s" }),
        // karmada-search crashes when it gets this flag.
        ...fixed({ "disable-proxy": undefined }),
    ],
};
