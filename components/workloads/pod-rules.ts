// The rules for pod settings that the host cannot check: they come from the package's defaults, images and Jobs, or from
// merging a part's settings with `defaults`. `dry-run.ts` leaves all others to the host.
import { z } from "zod";
import { isPending } from "../inputs/inputs";
import { amountOf } from "../validation/kubernetes";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";
import type { PodBlock, Requests } from "./pod-settings";

/** The long-running program of a pod, with its default requests. */
interface Server {
    name: string;
    requests: Requests;
}

/** The container runtime cannot start a process with a lower memory limit. */
const LEAST_MEMORY = "6Mi";

/** Parses a quantity, or returns NaN if it is missing or not yet known. The rounding makes "700m" equal to "0.7". */
const amount = (given: unknown): number => (typeof given === "string" ? Number(amountOf(given).toPrecision(15)) : NaN);

/** The fields of a setting, unless it is an Output. */
const fieldsOf = (setting: unknown): Record<string, unknown> => (isRecord(setting) ? setting : {});

/**
 * Reports only on the block's own fields, so that a mistake in `defaults` is not repeated for every part. Without a
 * `server`, the settings also apply to Jobs.
 */
export function podProblems(block: PodBlock, server?: Server): Problem[] {
    const { args, pathOf } = block;
    const { runAsUser, runAsNonRoot } = fieldsOf(args.podSecurityContext);
    const system = fieldsOf(args.nodeSelector)["kubernetes.io/os"];
    return [
        ...requestProblems(block),
        ...memoryLimitProblems(block, server),
        ...mountProblems(block),
        ...(server ? [] : jobLabelProblems(block)),
        ...problemIf(runAsUser === 0, {
            path: pathOf("podSecurityContext.runAsUser"),
            value: 0,
            message: runAsNonRoot
                ? "is root, which runAsNonRoot forbids, so the kubelet would start no container. Choose another user."
                : "runs the pod as root, which Pod Security `restricted` forbids. No part needs root.",
            isWarning: !runAsNonRoot,
        }),
        ...problemIf(typeof system === "string" && system !== "linux", {
            path: pathOf('nodeSelector["kubernetes.io/os"]'),
            value: system,
            message: 'selects no node that can run these images. Use "linux".',
        }),
    ];
}

/** A request and its limit may come from different blocks. */
function requestProblems({ args, pod, pathOf }: PodBlock): Problem[] {
    const { requests = {}, limits = {} } = pod.resources ?? {};
    return Object.keys({ ...args.resources?.requests, ...args.resources?.limits }).flatMap((name) => {
        const [request, limit] = ["requests", "limits"].map((side) => z.core.toDotPath(["resources", side, name]));
        return problemIf(amount(requests[name]) > amount(limits[name]), {
            path: pathOf(request),
            value: requests[name],
            message: `is above its limit, ${String(limits[name])}. Lower it, or raise the limit.`,
            restsOn: [pathOf(limit), `defaults.${limit}`],
        });
    });
}

/** The package lowers its default request to the limit, so the host accepts a limit that is far too low. */
function memoryLimitProblems({ args, pod, pathOf }: PodBlock, server?: Server): Problem[] {
    const [field, value] = ["resources.limits.memory", pod.resources?.limits?.memory];
    const isOwn = args.resources?.limits?.memory !== undefined;
    // To the kubelet, a limit of 0 is no limit.
    const isBelow = (least: string): boolean => amount(value) > 0 && amount(value) < amount(least);
    if (isBelow(LEAST_MEMORY)) {
        const message = `is less than ${LEAST_MEMORY}, in which no container can run. A plain number means bytes, and "m" means thousandths of a byte. Write mebibytes as "512Mi".`;
        return problemIf(isOwn, { path: pathOf(field), value, message });
    }
    return problemIf(server && isBelow(server.requests.memory), {
        path: isOwn ? pathOf(field) : `defaults.${field}`,
        value,
        message: `is less than the ${server?.requests.memory} that ${server?.name} requests by default, so it may be killed for lack of memory. Raise ${pathOf(field)}.`,
        restsOn: [pathOf(field)],
        isWarning: true,
    });
}

/** A mount and its volume may come from different blocks. */
function mountProblems({ args: { extraVolumeMounts = [] }, pod: { extraVolumes = [] }, pathOf }: PodBlock): Problem[] {
    const mayExist = (name: string): boolean => extraVolumes.some((each) => each.name === name || isPending(each.name));
    return extraVolumeMounts.flatMap(({ name }, index) =>
        problemIf(typeof name === "string" && !mayExist(name), {
            path: pathOf(`extraVolumeMounts[${index}].name`),
            value: name,
            message: "names no volume. Add one of that name to extraVolumes.",
            restsOn: [pathOf("extraVolumes"), "defaults.extraVolumes"],
        }),
    );
}

function jobLabelProblems({ args, pathOf }: PodBlock): Problem[] {
    const message =
        "is a label that Kubernetes gives the pods of a Job, and it refuses a Job that has another value. Choose another key.";
    return Object.entries(fieldsOf(args.podLabels))
        .filter(([key]) => /^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/.test(key))
        .map(([key, value]) => ({ path: pathOf(`podLabels["${key}"]`), value, message }));
}
