import { CLUSTERS_PATH, CONTROLLER_MANAGER_LEASE } from "../../karmada/api";
import { runsController } from "../../karmada/controllers";
import { healthListener, metricsListener } from "../../network/listener";
import { setBy } from "../../workloads/flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { karmadaBinary, kubeconfigFlags, leaderFlags } from "./common-flags";
import { evictionFlags } from "./failover";
import { featureGateFlags } from "./feature-gates";
import { isPaused, PartDefinition, Plane } from "./part";
import { webhook } from "./webhook";

/** These keep the Works and the members' status current. None writes to a member, or moves a workload by itself. */
const WHILE_PAUSED = ["binding", "bindingStatus", "cluster", "clusterStatus", "namespace", "unifiedAuth"];

function controllersOf(plane: Plane): string[] | undefined {
    const given = plane.args.controllerManager?.controllers;
    return isPaused(plane) ? WHILE_PAUSED.filter((name) => runsController(name, given)) : given;
}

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
        ...setBy(pathOf("controllers"), { controllers: controllersOf(plane)?.join(",") }),
    ],
};
