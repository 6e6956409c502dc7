// Checks a pod's settings against each other. The schemas in arguments/ check each setting by itself.
import type { PodArgs } from "../arguments/pod";
import { firstRepeated } from "../validation/kubernetes-object";
import { Problem, problemIf } from "../validation/problems";
import { KnownPod, warningIf, withoutPending } from "./known-pod";
import { annotationProblems, containerNameProblems, jobLabelProblems } from "./metadata-rules";
import { memoryLimitProblems, resourceProblems, Server } from "./resource-rules";
import { seccompProblems, securityProblems } from "./security-rules";
import { mountProblems, volumeProblems } from "./volume-rules";

/**
 * Reports only on the fields in `own`, so that a mistake in `defaults` is not repeated for every part. `merged` adds
 * `defaults` to `own`. `server` is the pod's long-running program. Without it, the settings also apply to Jobs.
 */
export function podProblems(
    own: PodArgs,
    merged: PodArgs,
    pathOf: (field: string) => string,
    server?: Server,
): Problem[] {
    const [known, knownMerged] = [own, merged].map((pod) => withoutPending(pod) as KnownPod);
    const nameservers = known.dnsConfig?.nameservers;
    const relative = [
        ...schedulingProblems(known),
        ...securityProblems(known, knownMerged),
        ...seccompProblems(known, knownMerged),
        ...annotationProblems(known, knownMerged),
        ...(server ? [] : jobLabelProblems(known)),
        ...containerNameProblems(known, server?.name),
        ...volumeProblems(known, merged),
        ...mountProblems(known, merged),
        ...warningIf(
            nameservers?.length === 3,
            "dnsConfig.nameservers",
            nameservers,
            "has one server too many: a pod uses three, and the cluster's DNS comes first. Remove the last.",
        ),
    ];
    return [
        ...resourceProblems(own, merged, pathOf),
        ...(server ? memoryLimitProblems(server, own, merged, pathOf) : []),
        ...relative.map(({ path, restsOn = [], ...problem }) => ({
            ...problem,
            path: pathOf(path),
            restsOn: restsOn.flatMap((field) => [pathOf(field), `defaults.${field}`]),
        })),
    ];
}

function schedulingProblems({ topologySpreadConstraints = [], tolerations = [], nodeSelector }: KnownPod): Problem[] {
    const twice = firstRepeated(
        topologySpreadConstraints.flatMap((each) =>
            each?.topologyKey && each.whenUnsatisfiable ? `${each.topologyKey} with ${each.whenUnsatisfiable}` : [],
        ),
    );
    const system = nodeSelector?.["kubernetes.io/os"] ?? "linux";
    return [
        ...problemIf(twice, {
            path: "topologySpreadConstraints",
            message: `has two constraints for ${twice}. Remove one.`,
        }),
        ...problemIf(system !== "linux", {
            path: 'nodeSelector["kubernetes.io/os"]',
            value: system,
            message: 'selects no node that can run these images. Use "linux".',
        }),
        ...tolerations.flatMap((each, index) =>
            warningIf(
                each?.operator === "Gt" || each?.operator === "Lt",
                `tolerations[${index}].operator`,
                each?.operator,
                "is refused by a host without the feature gate TaintTolerationComparisonOperators. Use Equal or Exists there.",
            ),
        ),
    ];
}
