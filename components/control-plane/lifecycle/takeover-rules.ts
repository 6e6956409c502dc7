// The rules of `planTransition` for `takeOver` and `standby`.
import { Problem, problemIf } from "../../validation/problems";
import { PlaneStatus } from "./status";

export const ONLY_FOR_NEW_PLANES =
    "is for a new plane, and this one has its own data and CA already. Remove it, and take over under another name. If this plane never came up, unprotect and destroy its stack (docs/operations.md), and start again.";

export function takeOverChangeProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    // The comparisons of fixed facts and of CAs have no version.
    if (!desired.version) return [];
    const hasData = previous.version ?? previous.etcdFormed ?? previous.etcdEndpoints;
    const problem = { path: "takeOver", value: desired.takeOver };
    if (!previous.takeOver) return problemIf(desired.takeOver && hasData, { ...problem, message: ONLY_FOR_NEW_PLANES });
    return problemIf(desired.takeOver !== previous.takeOver && (desired.takeOver || !previous.version), {
        ...problem,
        message: `was "${previous.takeOver}" when the takeover began. Set it back until an \`up\` has succeeded, and then remove it. To start again, delete this plane as docs/migrating.md shows.`,
    });
}

/** The stack's state and the record both note a standby plane, so that it cannot go live even if one of them is lost. */
export function standbyChangeProblems(previous: PlaneStatus, desired: PlaneStatus): Problem[] {
    const [was, is] = desired.fixed
        ? [previous.fixed && Boolean(previous.fixed.standby), Boolean(desired.fixed.standby)]
        : [desired.version && previous.standby, Boolean(desired.standby)];
    return problemIf(typeof was === "boolean" && was !== is, {
        path: "standby",
        value: is,
        message: is
            ? "is for a new plane, and would stop the controllers of this one. Remove it, and rehearse under another name."
            : "would start controllers on an outdated copy, which would undo later changes in the members. Run `pulumi destroy`, and then `up` without standby.",
    });
}
