import { LONGEST_PREFIX, PREFIX_PATTERN } from "../resources/names";
import { matching } from "../validation/scalars";

/** @internal */
export const childNamePrefix = matching(
    PREFIX_PATTERN,
    `cannot start a Kubernetes name. Use at most ${LONGEST_PREFIX} lower-case letters, digits and inner hyphens, with a letter first.`,
    LONGEST_PREFIX,
);
