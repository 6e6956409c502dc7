import { matching } from "../validation/scalars";

/** Leaves room for the longest child: a CronJob's name may have 52 characters, a Job's and a Service's 63. @internal */
export const LONGEST_PREFIX = 40;
/** @internal */
export const PREFIX_PATTERN = /^[a-z]([-a-z0-9]*[a-z0-9])?$/;

/** @internal */
export const childNamePrefix = matching(
    PREFIX_PATTERN,
    `cannot start a Kubernetes name. Use at most ${LONGEST_PREFIX} lower-case letters, digits and inner hyphens, with a letter first.`,
    LONGEST_PREFIX,
);
