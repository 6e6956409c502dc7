import type { Binding } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { Attempt, waitUntil } from "../cluster/wait-until";
import { Problem, refuse } from "../validation/problems";
import { hasCompleted, isJob, noteCompleted } from "./completed-jobs";
import type { DeliverySettings } from "./delivery";
import { failuresInEvents } from "./events";
import { Awaited, checkBinding, checkMember, failed, Located, Policy } from "./health";
import { markAll } from "./marking";
import { inspectCopy, listEachOnce, ListInMember, withoutCause } from "./member-copy";
import type { ObjectApi } from "./object-api";
import { bindingFinder, policyIn } from "./policy-names";
import { missingDependencies, separated } from "./relations";
import { CRD, describeTemplate, groupKindOf, namespacesOf, Template } from "./templates";

/** How long a state must last to count. A failure may be left over from the last `up`, or end at Karmada's next try. */
const LASTING_MILLISECONDS = { Failed: 15_000, Unconfirmed: 5_000, Pending: Infinity };

export interface Wait {
    templates: Template[];
    policyName: string;
}

/** One object in a wait. */
export interface Subject {
    template: Template;
    live: Awaited;
    policy: Policy;
}

/** Narrows a wait to one step of a rollout. */
export interface Step {
    /** The members whose health counts. Default: all. */
    members?: string[];
    /** The time before which the wait does not end, unless it fails. */
    notBefore?: number;
}

/** Resolves once every object is healthy in all its members. Throws once a failure has lasted, or at the deadline. */
export async function awaitHealthy(api: ObjectApi, delivery: DeliverySettings, wait: Wait): Promise<void> {
    const { templates } = wait;
    // Karmada sends a custom resource only to members that have its kind, and does not look again when one gets it.
    const isDefinition = (template: Template): boolean => groupKindOf(template) === CRD;
    for (const some of [templates.filter(isDefinition), templates.filter((each) => !isDefinition(each))]) {
        const subjects = await beginWait(api, delivery, { ...wait, templates: some });
        if (subjects.length > 0) await awaitAll(api, delivery, subjects);
    }
}

/** Marks the objects, and gives those that need a wait. */
export async function beginWait(api: ObjectApi, { subject }: DeliverySettings, wait: Wait): Promise<Subject[]> {
    const { templates, policyName } = wait;
    const policies = new Map<string | undefined, Policy | undefined>();
    for (const namespace of namespacesOf(templates))
        policies.set(namespace, await api.read<Policy>(policyIn(namespace, policyName)));
    const marked = await markAll(api, templates, policyName);
    const lost: Problem[] = [];
    const subjects = templates.flatMap((template, index): Subject[] => {
        const [live, policy] = [marked[index], policies.get(template.namespace)];
        if (policy && hasCompleted(template, live, policy)) return [];
        if (policy && live) return [{ template, live, policy }];
        const message = policy
            ? whyAbsent(template)
            : `has lost its policy "${policyName}". Run \`pulumi up --refresh\`.`;
        lost.push(problemOf({ template, message }));
        return [];
    });
    refuse(subject, lost);
    return subjects;
}

const whyAbsent = (template: Template): string =>
    isJob(template)
        ? "is not in Karmada, and was not seen to complete. If its ttlSecondsAfterFinished deleted it, raise that to 60 or more. `pulumi up --refresh` runs the Job again. If it must not run again, remove it from the program."
        : `is not in Karmada. Create it there with a provider for Karmada. If it was deleted, run \`pulumi up --refresh\`.`;

export async function awaitAll(
    api: ObjectApi,
    { subject, timeoutSeconds }: DeliverySettings,
    all: Subject[],
    { members, notBefore = 0 }: Step = {},
): Promise<void> {
    let subjects = all;
    let firstSeen = new Map<string, number>();
    const poll = async (): Promise<Attempt<void>> => {
        const findings = await findAll(api, subjects, members);
        const isDone = ({ template, live }: Subject): boolean =>
            live.spec?.ttlSecondsAfterFinished !== undefined &&
            !live.spec.suspend &&
            findings.every((each) => each.template !== template);
        for (const { policy, live } of subjects.filter(isDone)) await noteCompleted(api, policy, [live]);
        subjects = subjects.filter((each) => !isDone(each));

        const now = Date.now();
        const keyOf = ({ template, member, state }: Located): string => JSON.stringify([template, member, state]);
        firstSeen = new Map(findings.map(keyOf).map((key) => [key, firstSeen.get(key) ?? now]));
        const hasLasted = (finding: Located): boolean =>
            now - (firstSeen.get(keyOf(finding)) ?? now) >= LASTING_MILLISECONDS[finding.state];

        if (findings.every((finding) => finding.state === "Unconfirmed" && hasLasted(finding)))
            return now >= notBefore ? { result: undefined } : { problem: [] };
        const failures = findings.filter(({ state }) => state === "Failed");
        if (failures.some(hasLasted)) return { problem: failures.map(problemOf), isFinal: true };
        const unhealthy = findings.filter(({ state }) => state !== "Unconfirmed").map(problemOf);
        const message = "has passed, and the resources are not healthy. The next `up` waits again.";
        const problem = [{ path: "timeoutSeconds", value: timeoutSeconds, message }, ...unhealthy];
        // What is only unconfirmed gets its few seconds, even after the deadline.
        return { problem, isFinal: now >= api.deadline && unhealthy.length > 0 };
    };
    await waitUntil(subject, Infinity, poll, 1000);
}

/** One poll. */
async function findAll(api: ObjectApi, subjects: Subject[], members?: string[]): Promise<Located[]> {
    const [bindings, clusters] = await Promise.all([
        api.bindings(subjects.map(({ template }) => template.namespace)),
        api.clusters(),
    ]);
    const [bindingOf, list, lastFailure] = [bindingFinder(bindings), listEachOnce(api), failuresInEvents(api)];
    const placed: (Subject & { binding: Binding })[] = [];
    const checks = subjects.map(async (subject): Promise<Located[]> => {
        const { template, live, policy } = subject;
        const binding = bindingOf(template);
        const unplaced = checkBinding(live, policy, binding);
        if (unplaced || !binding) {
            const cause = unplaced?.mayBeOld && (await lastFailure("ApplyPolicy", live.metadata));
            if (cause)
                return [
                    {
                        ...failed(`cannot be taken up by Karmada (${cause}). Correct the policy's arguments.`),
                        template,
                    },
                ];
            const isGone = live.spec?.ttlSecondsAfterFinished !== undefined && !(await api.read(template));
            return [{ ...(isGone || !unplaced ? failed(whyAbsent(template)) : unplaced), template }];
        }
        placed.push({ ...subject, binding });
        const findings = await checkMembers(list, subject, binding, clusters, members);
        const cause = findings.some(({ mayBeOld }) => mayBeOld) && (await lastFailure("SyncWork", binding.metadata));
        if (cause)
            return [{ ...failed(`cannot be prepared for its members (${cause}). Correct its overrides.`), template }];
        const missing = missingDependencies({ template, binding }, bindings);
        return [...findings, ...missing.filter(({ member = "" }) => members?.includes(member) ?? true)];
    });
    const findings = (await Promise.all(checks)).flat();
    return placed.length === subjects.length ? [...findings, ...separated(placed)] : findings;
}

async function checkMembers(
    list: ListInMember,
    { template, live }: Subject,
    binding: Binding,
    clusters: Cluster[],
    only?: string[],
): Promise<Located[]> {
    // A member with no share of divided replicas only keeps the object. It may be down, and a Job never completes there.
    const members = binding.spec.clusters ?? [];
    const withShare = members.filter(({ replicas }) => replicas);
    const awaited = (withShare.length > 0 ? withShare : members).filter(({ name }) => only?.includes(name) ?? true);
    const inMembers = awaited.map(async ({ name: member, replicas }) => {
        const cluster = clusters.find(({ metadata }) => metadata.name === member);
        const report = binding.status?.aggregatedStatus?.find(({ clusterName }) => clusterName === member);
        let finding = checkMember(live, cluster, report, replicas);
        if (finding?.needsCopy) {
            finding = cluster?.spec.apiEndpoint
                ? await inspectCopy(list, member, live, finding)
                : withoutCause(finding);
        }
        return finding ? [{ ...finding, template, member }] : [];
    });
    return (await Promise.all(inMembers)).flat();
}

const problemOf = ({ template, member, message }: Omit<Located, "state">): Problem => ({
    path: template.path,
    value: describeTemplate(template),
    message: member ? `is not healthy in the member "${member}": ${message}` : message,
});
