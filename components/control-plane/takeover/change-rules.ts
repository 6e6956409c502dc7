// The rules that compare `takeOver` with the plane's record.
import { Problem, problemIf } from "../../validation/problems";
import { RecordedFacts } from "../lifecycle/status";

export const ONLY_FOR_NEW_PLANES =
    "is for a new plane, and this one has its own data and CA already. Remove it, and take over under another name. If this plane never came up, unprotect and destroy its stack (docs/operations.md), and start again.";

export function takeOverChangeProblems(previous: RecordedFacts, desired: RecordedFacts): Problem[] {
    const hasData = previous.version ?? previous.etcdFormed ?? previous.etcdEndpoints;
    const problem = { path: "takeOver", value: desired.takeOver };
    if (!previous.takeOver) return problemIf(desired.takeOver && hasData, { ...problem, message: ONLY_FOR_NEW_PLANES });
    return problemIf(desired.takeOver !== previous.takeOver && (desired.takeOver || !previous.version), {
        ...problem,
        message: `was "${previous.takeOver}" when the takeover began. Set it back until an \`up\` has succeeded, and then remove it. To start again, delete this plane as docs/migrating.md shows.`,
    });
}
