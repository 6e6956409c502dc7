// A preview prints one forecast for all its changes, once the last component has been checked.
import * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import { inWords } from "./messages";
import { describeMove, Entry, forecastLines } from "./move-text";
import { movesOf } from "./moves";
import { changedPlanes, PlannedChanges, withChanges } from "./planned-changes";

const run = perRun(() => ({
    /** How many components the engine has not dealt with yet. */
    open: 0,
    /** The components whose changes the forecast lacks. */
    leftOut: [] as string[],
    /** What has been printed for each object. A program in another language may declare a component after all others are done. */
    printed: new Map<string, string>(),
}));

export const leaveOutOfForecast = (subject: string): void => void run().leftOut.push(subject);

/** The forecast waits until the engine has dealt with `resource`, and so has run the checks in its hooks. */
export function forecastAfter(resource: pulumi.Resource): void {
    if (!pulumi.runtime.isDryRun()) return;
    const state = run();
    state.open++;
    void valueIfKnown(resource.urn).then(
        () => (--state.open === 0 ? print() : undefined),
        // The resource reports its own failure.
        () => {},
    );
}

function print(): void {
    for (const [identifier, changes] of changedPlanes()) {
        const lines = forecastLines(newEntries(identifier, changes)).map((line) => `  ${line}`);
        const plane = changedPlanes().size > 1 ? ` of the plane ${identifier}` : "";
        const heading = `Forecast for the members${plane} (exact, unless a line ends in a remark):`;
        if (lines.length > 0) void pulumi.log.info([heading, ...lines].join("\n"));
    }
    const leftOut = run().leftOut.splice(0);
    const reason = "this preview cannot read the plane, or does not know all the values yet";
    if (leftOut.length > 0) void pulumi.log.info(`No forecast for ${inWords(leftOut, ", ", 4)}: ${reason}.`);
}

function newEntries(identifier: string, changes: PlannedChanges): Entry[] {
    const reads = [...changes.reads];
    if (reads.length === 0 || changes.hasUnknownCluster) return [];
    const live = withChanges(reads[0], { bindings: reads.flatMap(({ bindings }) => bindings) });
    const { printed } = run();
    return movesOf(live, withChanges(live, changes))
        .map(describeMove)
        .flatMap((entry) => {
            const key = `${identifier} ${entry.name}`;
            if (entry.text === (printed.get(key) ?? "")) return [];
            printed.set(key, entry.text);
            return { ...entry, text: entry.text || "stays as it is, with the later changes" };
        });
}
