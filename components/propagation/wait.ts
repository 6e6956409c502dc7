import type { Binding } from "../client/bindings";
import type { Cluster } from "../client/clusters";
import { Attempt, waitUntil } from "../cluster/wait-until";
import { ArgumentError, Problem } from "../validation/problems";
import { checkBinding, checkMember, Finding, Written } from "./health";
import { AWAITED_AT, inspectCopy, listEachOnce, ListInMember, withoutCause } from "./member-copy";
import { bindingOf, NamespaceApi, Policy, POLICY } from "./namespace-api";
import type { Propagation } from "./settings";
import { describeTemplate, Template } from "./templates";

/** How long a state must last to count. A failure may be left over from the last `up`, or end at Karmada's next try. */
const LASTING_MILLISECONDS = { Failed: 15_000, Unconfirmed: 5_000, Pending: Infinity };

interface Located extends Finding {
    template: Template;
    member?: string;
}

/** Resolves once every template is healthy in all its members. Throws once a failure has lasted, or at the deadline. */
export async function awaitHealthy(
    api: NamespaceApi,
    { subject, timeoutSeconds }: Propagation,
    templates: Template[],
    policyName: string,
): Promise<void> {
    // The annotation also makes Karmada try again at once, where it would otherwise back off after an earlier refusal.
    const mark = { [AWAITED_AT]: new Date().toISOString() };
    const written = await Promise.all(templates.map((template) => api.annotate<Written>(template, mark)));
    const policy = await api.read<Policy>({ ...POLICY, name: policyName });
    if (!policy) {
        const message = `has lost its PropagationPolicy "${policyName}". Run \`pulumi up --refresh\`.`;
        throw new ArgumentError(subject, [{ path: "namespace", value: api.namespace, message }]);
    }

    let firstSeen = new Map<string, number>();
    const poll = async (): Promise<Attempt<void>> => {
        const [bindings, clusters] = await Promise.all([api.bindings(), api.clusters()]);
        const list = listEachOnce(api);
        const checks = templates.map((template, index) =>
            check(list, template, written[index], policy, bindingOf(bindings, template), clusters),
        );
        const findings = (await Promise.all(checks)).flat();

        const now = Date.now();
        const keyOf = ({ template, member, state }: Located): string => JSON.stringify([template, member, state]);
        firstSeen = new Map(findings.map(keyOf).map((key) => [key, firstSeen.get(key) ?? now]));
        const hasLasted = (finding: Located): boolean =>
            now - (firstSeen.get(keyOf(finding)) ?? now) >= LASTING_MILLISECONDS[finding.state];

        if (findings.every((finding) => finding.state === "Unconfirmed" && hasLasted(finding)))
            return { result: undefined };
        const failures = findings.filter(({ state }) => state === "Failed");
        if (failures.some(hasLasted))
            return { problem: failures.map((each) => problemOf(each, templates)), isFinal: true };
        const unhealthy = findings
            .filter(({ state }) => state !== "Unconfirmed")
            .map((each) => problemOf(each, templates));
        const message = "has passed, and the resources are not healthy. The next `up` waits again.";
        const problem = [{ path: "timeoutSeconds", value: timeoutSeconds, message }, ...unhealthy];
        // What is only unconfirmed gets its few seconds, even after the deadline.
        return { problem, isFinal: now >= api.deadline && unhealthy.length > 0 };
    };
    await waitUntil(subject, Infinity, poll, 1000);
}

async function check(
    list: ListInMember,
    template: Template,
    written: Written,
    policy: Policy,
    binding: Binding | undefined,
    clusters: Cluster[],
): Promise<Located[]> {
    const unplaced = checkBinding(written, policy, binding);
    if (unplaced) return [{ ...unplaced, template }];
    // A member with no share of divided replicas only keeps the object. It may be down, and a Job never completes there.
    const members = binding?.spec.clusters ?? [];
    const withShare = members.filter(({ replicas }) => replicas);
    const inMembers = (withShare.length > 0 ? withShare : members).map(async ({ name: member, replicas }) => {
        const cluster = clusters.find(({ metadata }) => metadata.name === member);
        const report = binding?.status?.aggregatedStatus?.find(({ clusterName }) => clusterName === member);
        let finding = checkMember(written, cluster, report, replicas);
        if (finding?.needsCopy) {
            finding = cluster?.spec.apiEndpoint
                ? await inspectCopy(list, member, written, finding)
                : withoutCause(finding);
        }
        return finding ? [{ ...finding, template, member }] : [];
    });
    return (await Promise.all(inMembers)).flat();
}

const problemOf = ({ template, member, message }: Located, templates: Template[]): Problem => ({
    path: `resources[${templates.indexOf(template)}]`,
    value: describeTemplate(template),
    message: member ? `is not healthy in the member "${member}": ${message}` : message,
});
