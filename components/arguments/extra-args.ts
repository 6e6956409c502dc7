import { matching } from "../validation/scalars";
import { list } from "../validation/shapes";

/** @internal */
export const extraArgs = list(
    matching(/^--?[a-zA-Z][-\w.]*(=.*)?$/s, 'is not a flag. Write each as one entry, such as "--v=4".', 8192),
);
