import type { PodArgs } from "../arguments/pod";
import { isExtended, mebibytesAdvice, pageSizeOf } from "../arguments/pod-resources";
import { amountOf } from "../validation/kubernetes";
import { Problem, problemIf } from "../validation/problems";
import type { Requests } from "./pod-settings";

/** The long-running program of a pod, with its default requests. */
export type Server = { name: string; requests: Requests };
type PathOf = (field: string) => string;

/** Parses a quantity, or returns NaN if it is missing or not yet known. The rounding makes "700m" equal to "0.7". */
const amount = (given: unknown): number => (typeof given === "string" ? Number(amountOf(given).toPrecision(15)) : NaN);

const fieldOf = (side: string, name: string): string =>
    /^\w+$/.test(name) ? `resources.${side}.${name}` : `resources.${side}[${JSON.stringify(name)}]`;

/** Checks the requests and limits that `own` sets, after they are merged with those of `defaults`. */
export function resourceProblems(own: PodArgs, merged: PodArgs, pathOf: PathOf): Problem[] {
    const { requests = {}, limits = {} } = merged.resources ?? {};
    const againstLimits = Object.keys({ ...own.resources?.requests, ...own.resources?.limits }).flatMap((name) => {
        const [request, limit] = [requests[name], limits[name]];
        const about = {
            path: pathOf(fieldOf("requests", name)),
            value: request,
            restsOn: [pathOf(fieldOf("limits", name)), `defaults.${fieldOf("limits", name)}`],
        };
        if (amount(request) > amount(limit)) {
            return [{ ...about, message: `is above its limit, ${String(limit)}. Lower it, or raise the limit.` }];
        }
        const lacksEqualLimit = request !== undefined && (limit === undefined || amount(request) < amount(limit));
        return problemIf(lacksEqualLimit && (isExtended(name) || pageSizeOf(name) > 0), {
            ...about,
            message: `needs a limit of the same amount, because nodes do not overcommit ${name}. Give only the limit.`,
        });
    });
    const warnings = (["requests", "limits"] as const).flatMap((side) =>
        Object.entries(own.resources?.[side] ?? {}).flatMap(([name, value]) => {
            const message = typeof value === "string" && warningFor(side, name, value);
            return message ? [{ path: pathOf(fieldOf(side, name)), value, message, isWarning: true }] : [];
        }),
    );
    return [...againstLimits, ...warnings];
}

function warningFor(side: string, name: string, given: string): string | false {
    const size = amount(given);
    if (name === "memory" || name === "ephemeral-storage") {
        return size > 0 && size < amount("1Mi") && `reserves next to nothing. ${mebibytesAdvice(given)}`;
    }
    if (name !== "cpu") return false;
    if (size >= 100) return `is ${size} cores. Thousandths of a core are written as "100m".`;
    if (side === "limits" && size > 0 && size < amount("25m")) {
        return 'throttles the pod so much that it may not start in time. Raise it to "200m" or more.';
    }
    const thousandths = Number((size * 1000).toPrecision(12));
    const rounded = Math.ceil(thousandths);
    return rounded !== thousandths && `is finer than 1m, so the host rounds it up. Write it as "${rounded}m".`;
}

/** Warns if a part's memory limit, whether its own or from `defaults`, is below the part's default request. */
export function memoryLimitProblems(server: Server, own: PodArgs, merged: PodArgs, pathOf: PathOf): Problem[] {
    const usual = server.requests.memory;
    const [field, value] = ["resources.limits.memory", merged.resources?.limits?.memory];
    return problemIf(amount(value) > 0 && amount(value) < amount(usual), {
        path: own.resources?.limits?.memory === undefined ? `defaults.${field}` : pathOf(field),
        value,
        message: `is less than the ${usual} that ${server.name} requests by default, so it may be killed for lack of memory. Raise ${pathOf(field)}.`,
        restsOn: [pathOf(field)],
        isWarning: true,
    });
}
