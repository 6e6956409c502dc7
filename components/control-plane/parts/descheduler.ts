import { READ_CLUSTERS } from "../../karmada/access";
import { CLUSTERS_PATH, SYSTEM_NAMESPACE } from "../../karmada/api";
import { healthListener, metricsListener } from "../../network/listener";
import { leaseRules, READ, rule, WRITE_EVENTS } from "../../resources/rbac";
import { isOn } from "../../validation/switches";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import type { PartDefinition } from "./part";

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
    // The descheduler has no --feature-gates flag.
    flags: () => [...kubeconfigFlags, ...leaderFlags],
};
