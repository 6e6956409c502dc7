import { healthListener, metricsListener } from "../network/listener";
import { isOn } from "../validation/switches";
import { aggregatedApiServer } from "./aggregated-api-server";
import { PartDefinition, SYSTEM_NAMESPACE } from "./part";
import {
    CLUSTERS_PATH,
    karmadaBinary,
    kubeconfigFlags,
    leaderFlags,
    leaseRules,
    READ,
    READ_CLUSTERS,
    rule,
    WRITE_EVENTS,
} from "./shared";

const LEASE = "karmada-descheduler";

export const descheduler: PartDefinition = {
    ...karmadaBinary("descheduler"),
    argument: "descheduler",
    isEnabled: (args) => isOn(args.descheduler),
    listeners: [healthListener(10358), metricsListener],
    requests: { cpu: "25m", memory: "48Mi" },
    usesEstimators: true,
    access: {
        clusterRules: [READ_CLUSTERS, rule("work.karmada.io", ["resourcebindings"], [...READ, "update"]), WRITE_EVENTS],
        systemRules: leaseRules(LEASE),
    },
    waitsFor: { parts: [aggregatedApiServer], paths: [CLUSTERS_PATH] },
    lease: { namespace: SYSTEM_NAMESPACE, name: LEASE },
    // It has no flag for feature gates.
    flags: () => [...kubeconfigFlags, ...leaderFlags],
};
