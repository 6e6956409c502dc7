// The checks of the objects that come before any policy is written.
import { valueIfKnown } from "../inputs/inputs";
import { Problem, problemIf } from "../validation/problems";
import { Delivery, inPlane } from "./delivery";
import { overrideProblems } from "./override-check";
import { resolveRules } from "./override-rules";
import { NEVER_HARMLESS } from "./plane-effects";
import { selectionProblems, toPropagate } from "./selection";
import { CLAIM, describeTemplate, groupKindOf, KubernetesObject, Template } from "./templates";

export async function objectProblems(delivery: Delivery, templates: Template[]): Promise<Problem[]> {
    const { args, plane } = delivery;
    // The namespace of a new application may not exist yet.
    const withDefaults = ({ content, namespace }: Template): Promise<KubernetesObject | undefined> =>
        inPlane(
            delivery,
            async (api) =>
                (await api.withDefaults(content(), namespace)) ?? api.withDefaults(content(), namespace && "default"),
        );
    const claim = templates.find((each) => groupKindOf(each) === CLAIM);
    return [
        ...selectionProblems(
            templates,
            (await valueIfKnown(plane.skippedNamespaces.apply((patterns) => patterns ?? ["kube-.*"]))) ?? [],
        ),
        ...templates.flatMap((template) => {
            const harm = NEVER_HARMLESS[groupKindOf(template)];
            const message = `would ${harm}, because Karmada keeps each object in its own API server. Leave it out, and create it in each member with that member's provider.`;
            return problemIf(harm, { path: template.path, value: describeTemplate(template), message });
        }),
        ...problemIf(claim && args.failover?.application && !args.allowClaimDeletion, {
            path: "failover.application",
            message: `would start the workload in another member, where the claim "${claim?.name}" is empty. Remove it. If that data is only a cache, set allowClaimDeletion.`,
        }),
        ...(await overrideProblems(await resolveRules(args.overrides), toPropagate(templates), withDefaults)),
    ];
}
