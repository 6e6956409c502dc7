import type { Problem } from "../validation/problems";
import { switchedOffProblems } from "../validation/switches";
import { flagProblems } from "./flag-rules";
import type { Flag } from "./flags";
import { podProblems } from "./pod-rules";
import type { Workload } from "./workload";

export function workloadProblems(workload: Workload, flags: Flag[]): Problem[] {
    const { args, binary, pathOf } = workload;
    return [
        ...switchedOffProblems(args.health, pathOf("health")),
        ...switchedOffProblems(args.metrics, pathOf("metrics")),
        ...flagProblems(workload, flags),
        ...(binary.variableProblems?.(workload) ?? []),
        ...podProblems(workload, binary),
    ];
}
