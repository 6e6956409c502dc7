import { Problem, problemIf } from "../../validation/problems";
import { DEFAULT_CLASS } from "./status";

/** A claim's class cannot change, so Pulumi would replace the claim. Undefined stands for the host's default class. */
export function classChangeProblems(earlier = DEFAULT_CLASS, className = DEFAULT_CLASS): Problem[] {
    const setBack = earlier === DEFAULT_CLASS ? "Leave it out, as before" : `Set it back to "${earlier}"`;
    return problemIf(className !== earlier, {
        path: "etcd.storage.className",
        value: className,
        message: `would replace etcd's volumes. ${setBack}, or restore a backup into a new plane. If this plane never came up, unprotect and destroy its stack (docs/operations.md), and start again.`,
    });
}
