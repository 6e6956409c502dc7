// What the agent and the estimator share: each is one workload that runs beside a plane, at the plane's release.
import type { KarmadaMemberArgs } from "../arguments/member";
import { karmadaImage } from "../karmada/images";
import { listenerProblems } from "../network/listener-rules";
import type { Problem } from "../validation/problems";
import type { Flag } from "../workloads/flags";
import { monitoringProblems } from "../workloads/monitoring";
import { resolveImages } from "../workloads/pod-settings";
import { Binary, listenerFlags, resolveWorkload, Workload, WorkloadArgs } from "../workloads/workload";
import { workloadProblems } from "../workloads/workload-rules";
import type { ResolvedConnection } from "./connection";

export const DEFAULT_TIMEOUT_SECONDS = 300;

type Shared = Pick<KarmadaMemberArgs, "images" | "monitoring" | "allowedPorts">;

export function resolveClientWorkload(
    binary: Binary,
    plane: ResolvedConnection,
    path: string,
    args: WorkloadArgs,
    { images, monitoring }: Shared,
): Workload {
    const image = karmadaImage(`karmada-${binary.name}`, plane.version);
    return resolveWorkload(binary, image, path, args, { images: resolveImages(images), monitoring });
}

export function clientWorkloadProblems(
    workload: Workload,
    flags: Flag[],
    { allowedPorts, monitoring }: Shared,
): Problem[] {
    return [
        ...listenerProblems(workload.listeners, allowedPorts),
        ...workloadProblems(workload, [...listenerFlags(workload), ...flags]),
        ...monitoringProblems(monitoring),
    ];
}
