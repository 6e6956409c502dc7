import { healthListener, metricsListener } from "../network/listener";
import { setBy } from "../workloads/flags";
import { aggregatedApiServer } from "./aggregated-api-server";
import { evictionFlags } from "./failover";
import { featureGateFlags } from "./feature-gates";
import { Lease, PartDefinition, SYSTEM_NAMESPACE } from "./part";
import { CLUSTERS_PATH, karmadaBinary, kubeconfigFlags, leaderFlags } from "./shared";
import { webhook } from "./webhook";

export const CONTROLLER_MANAGER_LEASE: Lease = { namespace: SYSTEM_NAMESPACE, name: "karmada-controller-manager" };

export const controllerManager: PartDefinition = {
    ...karmadaBinary("controller-manager"),
    argument: "controllerManager",
    listeners: [healthListener(10357), metricsListener],
    requests: { cpu: "100m", memory: "128Mi" },
    // It watches and labels objects of every kind, so nothing less will do. Unlike system:masters, this can be revoked.
    access: { clusterRoles: ["cluster-admin"] },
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
