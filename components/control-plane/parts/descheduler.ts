import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { healthListener, metricsListener } from "../../network/listener";
import { isOn } from "../../validation/switches";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import type { PartDefinition } from "./part";

export const descheduler: PartDefinition = {
    ...karmadaBinary("descheduler"),
    argument: "descheduler",
    isEnabled: (args) => isOn(args.descheduler),
    listeners: [healthListener(10358), metricsListener],
    requests: { cpu: "25m", memory: "48Mi" },
    usesEstimators: true,
    waitsFor: { parts: [aggregatedApiServer], paths: [CLUSTERS_PATH] },
    lease: { namespace: SYSTEM_NAMESPACE, name: "karmada-descheduler" },
    // The descheduler has no --feature-gates flag.
    flags: () => [...kubeconfigFlags, ...leaderFlags],
};
