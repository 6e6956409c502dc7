import { isOn } from "../../validation/switches";
import { Flag, setBy } from "../../workloads/flags";
import type { Plane } from "./part";

export function featureGateList({ args }: Plane): string {
    const settings = { ...args.featureGates, ...(isOn(args.failover) && { Failover: true }) };
    const gates = Object.entries(settings).map(([name, on]) => `${name}=${on}`);
    return gates.sort().join(",");
}

export function featureGateFlags(plane: Plane): Flag[] {
    return setBy("featureGates", { "feature-gates": featureGateList(plane) || undefined });
}
