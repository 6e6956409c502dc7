import { boolean, integer } from "../validation/scalars";
import { block } from "../validation/shapes";

/** Moves workloads from a member that is down to the other members that their policies allow. */
export interface FailoverArgs {
    /** Whether failover is on. Default: true when this block is given. */
    enabled?: boolean;
    /**
     * How many seconds a member may be down before Karmada marks it as not Ready and moves its workloads. Removing a
     * member also takes at least this long. Default: 30.
     */
    afterSeconds?: number;
}

/** @internal */
export const failoverSchema = block<FailoverArgs>({ enabled: boolean, afterSeconds: integer(0, 86400) });
