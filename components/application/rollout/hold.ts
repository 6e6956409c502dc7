// A hold is the field `suspension` of the application's policies. Karmada then prepares each change for the held members, but
// does not send it. The package writes the field beside Pulumi, because it changes several times in one `up`.
import { setTimeout as delay } from "node:timers/promises";
import type { Placement, PolicySpec } from "../../client/bindings";
import { waitUntil } from "../../cluster/wait-until";
import type { Policy } from "../../delivery/health";
import type { ObjectApi } from "../../delivery/object-api";
import { bindingFinder, claimantOf, policyIn } from "../../delivery/policy-names";
import { describeTemplate, namespacesOf, Template } from "../../delivery/templates";

/** The policies of an application, and the objects that they select. */
export interface Target {
    templates: Template[];
    /** The namespace of the main policy, which is held first and released last. It alone tells whether a hold is in force. */
    namespace: string;
    policyName: string;
}

export type Hold = NonNullable<PolicySpec["suspension"]>;

/** The annotation of the main policy that counts the holds which one `up` has left and a later one has ended. */
export const RESUMED = "karmada-pulumi/resumed-rollouts";

export const readMainPolicy = (api: ObjectApi, { namespace, policyName }: Target): Promise<Policy | undefined> =>
    api.read<Policy>(policyIn(namespace, policyName));

export const holdOf = (policy: Policy | undefined): Hold | undefined => {
    const hold = policy?.spec.suspension;
    return hold?.dispatching || hold?.dispatchingOnClusters?.clusterNames?.length ? hold : undefined;
};

/** Merge patches for the policies. */
export const HOLD_ALL = { suspension: { dispatching: true, dispatchingOnClusters: null } };
export const holdOnly = (clusterNames: string[]): object => ({
    suspension: { dispatching: null, dispatchingOnClusters: { clusterNames } },
});

/** The members that a placement names. Undefined if it would also select one that it does not name. */
export function namedIn({ clusterAffinity = {}, clusterAffinities }: Placement): string[] | undefined {
    const groups = clusterAffinities?.flatMap((group) => [group, ...(group.overflowAffinities ?? [])]) ?? [
        clusterAffinity,
    ];
    return groups.every((group) => group.clusterNames)
        ? groups.flatMap((group) => group.clusterNames ?? [])
        : undefined;
}

/**
 * A hold on some members lists their names, so a member that joins would get the change at once. This merge patch pins the
 * placement to `clusterNames`, or with null ends that. It writes only a field that the program does not.
 */
export function pinned(placement: Placement, clusterNames: string[] | null): object {
    if (namedIn(placement) || placement.clusterAffinities) return {};
    return { placement: { clusterAffinity: clusterNames || placement.clusterAffinity ? { clusterNames } : null } };
}

/** Patches the policies that exist, and gives them by their namespaces. `annotations` are for the main one, and put it last. */
export async function patchPolicies(
    api: ObjectApi,
    { templates, namespace: main, policyName }: Target,
    spec: object,
    annotations?: Record<string, string>,
): Promise<Map<string | undefined, Policy | undefined>> {
    const others = namespacesOf(templates).filter((namespace) => namespace !== main);
    const policies = new Map<string | undefined, Policy | undefined>();
    for (const namespace of annotations ? [...others, main] : [main, ...others]) {
        const metadata = namespace === main ? { annotations } : {};
        policies.set(namespace, await api.patch<Policy>(policyIn(namespace, policyName), { metadata, spec }));
    }
    return policies;
}

/** Karmada's controllers read policies, bindings and objects from separate caches. A policy with no binding yet shows nothing of that. */
const CACHE_MILLISECONDS = 1000;

/** Holds every member. Once it resolves, a change to an object or to an override reaches none of them. */
export async function holdAll(api: ObjectApi, subject: string, target: Target): Promise<void> {
    const policies = await patchPolicies(api, target, HOLD_ALL);
    const templates = target.templates.filter(({ namespace }) => policies.get(namespace));
    await waitUntil(subject, api.deadline, async () => {
        const bindingOf = bindingFinder(await api.bindings(namespacesOf(templates)));
        const unheld = templates.filter((template) => {
            const binding = bindingOf(template);
            return (
                binding &&
                claimantOf(binding.metadata)?.name === target.policyName &&
                !binding.spec.suspension?.dispatching
            );
        });
        const message =
            "is not held back by Karmada, so the rollout has not begun. Read the log of the plane's controller manager.";
        const problem = unheld.map((each) => ({ path: each.path, value: describeTemplate(each), message }));
        return unheld.length > 0 ? { problem } : { result: undefined };
    });
    await delay(CACHE_MILLISECONDS);
}
