// Pulumi runs no code of the package when a member leaves in `destroy`, so the plane itself must finish the leaving.
import { LEAVE_ANNOTATION } from "../client/clusters";
import { KUBECONFIG_PATH } from "../pki/kubeconfig";
import type { Mount } from "../workloads/mounts";
import type { ContainerPlan } from "../workloads/pod";
import { readScript, scriptContainer } from "../workloads/scripts";
import { controllerManager } from "./parts/controller-manager";
import type { Part } from "./parts/part";

const script = readScript(__dirname, "leaving-members.sh");

/** The containers that run beside a part, with its credentials. Only the controller manager has one. */
export function sidecarsOf({ definition, images, pod }: Part, credentials: Mount[]): ContainerPlan[] {
    if (definition !== controllerManager) return [];
    const values = { KUBECONFIG: KUBECONFIG_PATH, ANNOTATION: LEAVE_ANNOTATION };
    // The part's own resources are far more than kubectl needs. If it has limits, a quota may demand them of each container.
    const hasLimits = Object.keys(pod.resources?.limits ?? {}).length > 0;
    return [
        {
            ...scriptContainer({ name: "leaving-members", image: images.kubectl, script, values, mounts: credentials }),
            resources: {
                requests: { cpu: "5m", memory: "32Mi" },
                limits: hasLimits ? { cpu: "200m", memory: "256Mi" } : undefined,
            },
        },
    ];
}
