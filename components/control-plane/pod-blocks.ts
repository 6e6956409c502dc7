import type { PodArgs } from "../arguments/pod";
import { mergePodArgs, PodBlock } from "../workloads/pod-settings";
import type { Plane } from "./parts/part";

/** The blocks of arguments whose pod settings apply to Jobs. Each part is a block of its own. */
export function jobBlocksOf({ defaults, args: { etcd, crds } }: Plane): PodBlock[] {
    const blockAt = (path: string, args: PodArgs | undefined): PodBlock[] =>
        args ? [{ args, pod: mergePodArgs(defaults, args), pathOf: (field) => `${path}.${field}` }] : [];
    return [
        ...blockAt("defaults", defaults),
        ...blockAt("etcd.backup", etcd?.backup),
        ...blockAt("etcd.restore", etcd?.restore),
        ...blockAt("crds", crds?.env && { env: crds.env }),
    ];
}
