import { CLUSTERS_PATH, CONTROLLER_MANAGER_LEASE } from "../../karmada/api";
import { healthListener, metricsListener } from "../../network/listener";
import { setBy } from "../../workloads/flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import { evictionFlags } from "./failover";
import { featureGateFlags } from "./feature-gates";
import type { PartDefinition } from "./part";
import { webhook } from "./webhook";

export const controllerManager: PartDefinition = {
    ...karmadaBinary("controller-manager"),
    argument: "controllerManager",
    listeners: [healthListener(10357), metricsListener],
    requests: { cpu: "100m", memory: "128Mi" },
    waitsFor: { parts: [aggregatedApiServer, webhook], paths: [CLUSTERS_PATH] },
    lease: CONTROLLER_MANAGER_LEASE,
    flags: (plane, { pathOf }) => [
        ...kubeconfigFlags,
        ...leaderFlags,
        ...featureGateFlags(plane),
        ...evictionFlags(plane),
        ...setBy(pathOf("controllers"), { controllers: plane.args.controllerManager?.controllers?.join(",") }),
    ],
};
