import { boolean, integer } from "../validation/scalars";
import { block } from "../validation/shapes";

/** Moves workloads from a member that is down to the other members that their policies allow. */
export interface FailoverArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** How long a member may be down. Until then it counts as Ready, and a member takes as long to leave. Default: 30. */
    afterSeconds?: number;
}

/** @internal */
export const failoverSchema = block<FailoverArgs>({ enabled: boolean, afterSeconds: integer(0, 86400) });
