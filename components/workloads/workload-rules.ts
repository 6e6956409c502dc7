import type { Problem } from "../validation/problems";
import { switchedOffProblems } from "../validation/switches";
import { extraArgsProblems, Flag } from "./flags";
import { podProblems } from "./pod-rules";
import type { Workload } from "./workload";

export function workloadProblems({ binary, pod, args, extraArgs, pathOf }: Workload, flags: Flag[]): Problem[] {
    return [
        ...switchedOffProblems(args.health, pathOf("health")),
        ...switchedOffProblems(args.metrics, pathOf("metrics")),
        ...extraArgsProblems(flags, extraArgs, pathOf("extraArgs")),
        ...podProblems(args, pod, pathOf, binary),
    ];
}
