// The rules for what a plane was created with, and must keep.
import { Problem, problemIf } from "../../validation/problems";
import { FixedFacts, ROTATION_AT_CREATION } from "./status";

const HOW_TO_ROTATE =
    "Set it back. To replace the CA, start a `rotation`, and give a new CA of your own as certificates.nextCa.";
const HOW_TO_MOVE =
    "Set it back. To move, back up, make a new plane and restore into it. If this plane never came up, unprotect and destroy its stack (docs/operations.md), and start again.";

export function fixedFactProblems(first: FixedFacts, { standby = false, ...desired }: FixedFacts): Problem[] {
    const changed = Object.entries(desired).flatMap(([path, value]) =>
        problemIf(path in first && first[path] !== value && path !== ROTATION_AT_CREATION, {
            path,
            value,
            message: `was ${JSON.stringify(first[path])} when the plane was created, and cannot change. ${path === "certificates.ca" ? HOW_TO_ROTATE : HOW_TO_MOVE}`,
        }),
    );
    return [...changed, ...standbyChangeProblems(Boolean(first.standby), Boolean(standby))];
}

/** The stack's state and the record both note a standby plane, so that it cannot go live even if one of them is lost. */
export function standbyChangeProblems(was: boolean | undefined, is: boolean): Problem[] {
    return problemIf(was !== undefined && was !== is, {
        path: "standby",
        value: is,
        message: is
            ? "is for a new plane, and would stop the controllers of this one. Remove it, and rehearse under another name."
            : "would start controllers on an outdated copy, which would undo later changes in the members. Run `pulumi destroy`, and then `up` without standby.",
    });
}
