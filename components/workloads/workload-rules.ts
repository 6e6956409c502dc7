import type { PodArgs } from "../arguments/pod";
import { isPending } from "../inputs/inputs";
import { amountOf } from "../validation/kubernetes";
import { Problem, problemIf } from "../validation/problems";
import { switchedOffProblems } from "../validation/switches";
import { extraArgsProblems, Flag } from "./flags";
import type { Workload } from "./workload";

export function workloadProblems({ pod, args, extraArgs, pathOf }: Workload, flags: Flag[]): Problem[] {
    return [
        ...switchedOffProblems(args.health, pathOf("health")),
        ...switchedOffProblems(args.metrics, pathOf("metrics")),
        ...extraArgsProblems(flags, extraArgs, pathOf("extraArgs")),
        ...podProblems(args, pod, pathOf),
    ];
}

/** Checks the fields of `own` in the light of `merged`, so that a mistake in `defaults` is not told once a part. */
export function podProblems(own: PodArgs, merged: PodArgs, pathOf: (field: string) => string): Problem[] {
    const { requests = {}, limits = {} } = merged.resources ?? {};
    const overLimit = Object.keys({ ...own.resources?.requests, ...own.resources?.limits }).flatMap((name) => {
        const [request, limit] = [requests[name], limits[name]];
        return problemIf(
            typeof request === "string" && typeof limit === "string" && amountOf(request) > amountOf(limit),
            {
                path: pathOf(`resources.requests.${name}`),
                value: request,
                message: `is above its limit, ${typeof limit === "string" ? limit : ""}. Lower it, or raise the limit.`,
            },
        );
    });
    const volumes = (merged.extraVolumes ?? []).map(({ name }) => name);
    const withoutVolume = (own.extraVolumeMounts ?? []).flatMap(({ name }, index) =>
        problemIf(![name, ...volumes].some(isPending) && !volumes.includes(name), {
            path: pathOf(`extraVolumeMounts[${index}].name`),
            value: name,
            message: `names no volume. Add one of that name to ${pathOf("extraVolumes")}.`,
            restsOn: [pathOf("extraVolumes"), "defaults.extraVolumes"],
        }),
    );
    return [...overLimit, ...withoutVolume];
}
