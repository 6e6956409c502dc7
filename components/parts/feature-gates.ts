import { Flag, setBy } from "../workloads/flags";
import type { Plane } from "./part";

export function featureGateList({ args }: Plane): string {
    const gates = Object.entries(args.featureGates ?? {}).map(([name, on]) => `${name}=${on}`);
    return gates.sort().join(",");
}

export function featureGateFlags(plane: Plane): Flag[] {
    return setBy("featureGates", { "feature-gates": featureGateList(plane) || undefined });
}
