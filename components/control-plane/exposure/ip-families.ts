import { ExposedServiceArgs, IpFamily } from "../../arguments/listeners";
import { familyOf, isWildcard } from "../../network/addresses";
import { Problem, problemIf } from "../../validation/problems";
import type { Plane, ServedPart } from "../parts/part";

type Families = Pick<ExposedServiceArgs, "ipFamilyPolicy" | "ipFamilies">;

const BOTH = Object.values(IpFamily);

export const mayBeDualStack = ({ ipFamilyPolicy = "SingleStack" }: Families): boolean =>
    ipFamilyPolicy !== "SingleStack";

/**
 * Returns the IP family fields of a Service's spec. Kubernetes adds the second family to a dual-stack Service that
 * lists only one, and then refuses every update that still lists one. So we list both families or none where we can.
 */
export function ipFamiliesOf({ ipFamily }: Plane, args: Families): Families {
    const given = args.ipFamilies?.length ? args.ipFamilies : undefined;
    const ipFamilyPolicy = args.ipFamilyPolicy ?? (given?.length === 2 ? "RequireDualStack" : undefined);
    if (ipFamilyPolicy === "PreferDualStack") return { ipFamilyPolicy, ipFamilies: given };
    const listed = given ?? (ipFamily && [ipFamily]);
    const ipFamilies = listed && ipFamilyPolicy === "RequireDualStack" ? [...new Set([...listed, ...BOTH])] : listed;
    return { ipFamilyPolicy, ipFamilies };
}

export function ipFamilyProblems(plane: Plane, part: ServedPart): Problem[] {
    const { ipFamilyPolicy, ipFamilies = [] } = part.service.args;
    const problem = { path: part.pathOf("service.ipFamilies"), value: ipFamilies };
    if (new Set(ipFamilies).size < ipFamilies.length) {
        return [{ ...problem, message: "names a family more than once. List IPv4, IPv6 or both." }];
    }
    return [
        ...problemIf(ipFamilyPolicy === "SingleStack" && ipFamilies.length === 2, {
            ...problem,
            message: `lists two families, but ${part.pathOf("service.ipFamilyPolicy")} is "SingleStack". List one, or use "RequireDualStack".`,
        }),
        ...problemIf(ipFamilyPolicy === "PreferDualStack" && ipFamilies.length === 1, {
            ...problem,
            message:
                "lists one family. A dual-stack host adds the other, and then refuses later changes to the Service. List both, or leave it out.",
            isWarning: true,
        }),
        ...(ipFamilyPolicy || ipFamilies.length > 0 ? addressProblems(plane, part) : []),
    ];
}

/** Checks the addresses that were given against the Service's families. A wildcard address listens on both families. */
function addressProblems(plane: Plane, { service: { args, listener }, pathOf }: ServedPart): Problem[] {
    const spec = ipFamiliesOf(plane, args);
    const families = mayBeDualStack(spec) ? BOTH : (spec.ipFamilies ?? []);
    const unserved = families.find((family) => family !== familyOf(listener.bindAddress));
    const restsOn = ["service.ipFamilyPolicy", "service.ipFamilies"].map(pathOf);
    return [
        ...problemIf(unserved && !isWildcard(listener.bindAddress), {
            path: listener.paths.bindAddress,
            value: listener.bindAddress,
            message: `takes no connections that reach the Service over ${unserved}. Leave it out to listen on both families.`,
            isWarning: spec.ipFamilyPolicy === "PreferDualStack",
            restsOn,
        }),
        ...(args.externalIPs ?? []).flatMap((value, index) => {
            if (typeof value !== "string" || families.length === 0 || families.includes(familyOf(value))) return [];
            const message = `would get no traffic, because the Service does not have the family ${familyOf(value)}. Add it to ${pathOf("service.ipFamilies")}.`;
            return [{ path: pathOf(`service.externalIPs[${index}]`), value, message, restsOn }];
        }),
    ];
}
