// The writes with which a wait begins.
import type { Awaited, Policy } from "./health";
import { AWAITED_AT } from "./member-copy";
import type { ObjectApi } from "./object-api";
import { claimantOf, UNCLAIMED } from "./policy-names";
import { identityOf, ObjectName, Template } from "./templates";

/**
 * Writes the wait's start time to each object, and gives the objects as they then are. The annotation also makes Karmada try
 * again at once, where it would otherwise back off after an earlier refusal.
 */
export function markAll(api: ObjectApi, templates: Template[], policyName: string): Promise<(Awaited | undefined)[]> {
    const annotations = { [AWAITED_AT]: new Date().toISOString() };
    const claimants = new Map<string, Promise<Policy | undefined>>();
    const isBroader = async (claimant: ObjectName, template: Template): Promise<boolean> => {
        // A team may not read a cluster-wide policy, and Karmada itself prefers any policy of the object's namespace.
        if (template.namespace && !claimant.namespace) return true;
        if (claimant.name === policyName) return false;
        const key = identityOf(claimant);
        if (!claimants.has(key)) claimants.set(key, api.read<Policy>(claimant));
        const selectors = (await claimants.get(key))?.spec.resourceSelectors ?? [];
        return !selectors.some(({ kind, name }) => kind === template.kind && name === template.name);
    };
    return Promise.all(
        templates.map(async (template) => {
            const marked = await api.patch<Awaited>(template, { metadata: { annotations } });
            const claimant = marked && claimantOf(marked.metadata);
            // Karmada prefers the policy that names an object, but only while no policy has claimed the object.
            return claimant && (await isBroader(claimant, template))
                ? api.patch<Awaited>(template, { metadata: UNCLAIMED })
                : marked;
        }),
    );
}
