// The plane deletes a Job with `ttlSecondsAfterFinished`, and nothing then shows how it ended. So the wait notes each such Job
// that it has seen complete, in an annotation of the policy, and later waits skip it.
import type { Awaited, Policy } from "./health";
import type { ObjectApi } from "./object-api";
import { groupKindOf, nameOf, Template } from "./templates";

const COMPLETED_JOBS = "karmada-pulumi/completed-jobs";

/** The uid of each completed Job, by its name. */
const completedIn = ({ metadata }: Policy): Record<string, string> =>
    JSON.parse(metadata.annotations?.[COMPLETED_JOBS] ?? "{}");

export const isJob = (template: Template): boolean => groupKindOf(template) === "Job.batch";

/** `live` is undefined if the Job is gone. A Job that was given only by name then counts as the one that was seen last. */
export function hasCompleted(template: Template, live: Awaited | undefined, policy: Policy): boolean {
    const noted = isJob(template) && completedIn(policy)[template.name];
    const uid = (live ?? template.content()).metadata.uid;
    return !!noted && noted === (uid ?? noted);
}

/** Notes that these Jobs of the policy have completed. `policy` gets the note too. */
export async function noteCompleted(api: ObjectApi, policy: Policy, jobs: Awaited[]): Promise<void> {
    const selected = policy.spec.resourceSelectors.map(({ name }) => name);
    const kept = Object.entries(completedIn(policy)).filter(([name]) => selected.includes(name));
    const all = Object.fromEntries([...kept, ...jobs.map(({ metadata }) => [metadata.name, metadata.uid])]);
    const annotations = { [COMPLETED_JOBS]: JSON.stringify(all) };
    Object.assign((policy.metadata.annotations ??= {}), annotations);
    await api.patch(nameOf(policy), { metadata: { annotations } });
}
