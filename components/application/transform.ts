// Prepares each object of an application just before the provider writes it to Karmada.
import { AsyncResource } from "node:async_hooks";
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../arguments/application";
import { isJob } from "../delivery/completed-jobs";
import type { Delivery } from "../delivery/delivery";
import type { Written } from "../delivery/healthy";
import { createOverridePolicy } from "../delivery/override-policies";
import { resolveRules, Rule, rulesFor } from "../delivery/override-rules";
import { withoutEffects } from "../delivery/plane-effects";
import { propagated } from "../delivery/propagated";
import { restoredAnnotation } from "../delivery/restored";
import { toPropagate } from "../delivery/selection";
import { CLAIM, describeTemplate, groupKindOf, identityOf, KubernetesObject, nameOf } from "../delivery/templates";
import { valueIfKnown } from "../inputs/inputs";
import { ArgumentError } from "../validation/problems";
import { asLastingJob, removingOverride } from "./jobs";
import { FIXED_FIELDS, fixedFieldsOf, OWNER_LABEL } from "./ownership";
import type { Plan } from "./plan";
import { refusingUnheldChanges } from "./rollout/unheld-changes";
import { hidingSecrets, secretTextsIn } from "./secrets";

/** The transform for the chart and the YAML resource, and what it has seen once those two are done. */
export interface Preparation {
    transform: pulumi.ResourceTransform;
    /** The `identityOf` each object that goes to the members. A chart that looks into the plane may leave out some that were planned. */
    sent: Set<string>;
    overrides: pulumi.Unwrap<Written["overrides"]>;
}

export function prepareObjects(
    delivery: Delivery<KarmadaApplicationArgs>,
    { templates, owner, writtenVersions, rollout }: Plan,
    policies: pulumi.Resource[],
): Preparation {
    const { subject, args, changes } = delivery;
    const [sent, overrides]: [Preparation["sent"], Preparation["overrides"]] = [new Set(), {}];
    const inputs = Promise.all([resolveRules(args.overrides), secretTextsIn([args.chart?.values, args.objects])]);
    const planned = new Map(templates.map((each) => [identityOf(each), each]));
    const toSend = new Set(toPropagate(templates));

    const prepare: pulumi.ResourceTransform = async (resource) => {
        if (!resource.custom) return undefined;
        const object = resource.props as KubernetesObject;
        // Karmada would delete a Namespace in every member, with all that it holds.
        if (groupKindOf(object) === "Namespace")
            return propagated({ ...resource, opts: { ...resource.opts, retainOnDelete: true } });
        const [given, secrets] = await inputs;
        const name = nameOf(object);
        // Charts often give a namespace to an object whose kind has none.
        const template = planned.get(identityOf(name)) ?? planned.get(identityOf({ ...name, namespace: undefined }));
        if (!template) {
            const message =
                "was not among the chart's objects when it was first rendered, so no policy selects it. Set the chart's values so that its objects and their names depend neither on chance nor on `lookup`.";
            throw new ArgumentError(subject, [{ path: "chart", value: describeTemplate(name), message }]);
        }

        const { harmless, restoring } = withoutEffects(object);
        const dependsOn = [...(resource.opts.dependsOn as pulumi.Resource[]), ...policies];
        let rules: Rule[] = [];
        if (toSend.has(template)) {
            sent.add(identityOf(template));
            const own = restoring.length > 0 ? [{ overriders: { plaintext: hidingSecrets(restoring, secrets) } }] : [];
            rules = [...own, ...rulesFor(template, templates, given)];
            // The override comes first and goes last, so that no member has the object without it.
            if (rules.length > 0)
                dependsOn.push((overrides[identityOf(template)] = createOverridePolicy(delivery, template, rules)));
        }
        const { apiVersion, kind, metadata, ...content } = isJob(template) ? asLastingJob(harmless, rules) : harmless;
        const annotations = {
            ...metadata.annotations,
            ...(await valueIfKnown(restoredAnnotation(delivery.plane))),
            ...(groupKindOf(object) === CLAIM && { [FIXED_FIELDS]: fixedFieldsOf(object) }),
        };
        const labels = { ...metadata.labels, [OWNER_LABEL]: owner };
        const props = {
            apiVersion,
            kind,
            metadata: { ...metadata, ...hidingSecrets({ labels, annotations }, secrets) },
            ...hidingSecrets(content, secrets),
        };
        const { beforeCreate = [], beforeUpdate = [], ...otherHooks } = resource.opts.hooks ?? {};
        const hooks = {
            ...otherHooks,
            beforeCreate: [
                ...beforeCreate,
                ...changes.hooks.beforeCreate,
                ...(isJob(template) && rules.length === 0 ? removingOverride(delivery, template) : []),
            ],
            beforeUpdate: [...beforeUpdate, ...changes.hooks.beforeUpdate],
        };
        const earlier = await earlierUrns(delivery, resource, writtenVersions[identityOf(template)] ?? []);
        const aliases = [...(resource.opts.aliases ?? []), ...earlier];
        return propagated({ ...resource, props, opts: { ...resource.opts, aliases, dependsOn, hooks } });
    };
    const restrict = refusingUnheldChanges(delivery, rollout);
    const transform: pulumi.ResourceTransform = async (resource) => {
        const prepared = await prepare(resource);
        return prepared && { ...prepared, opts: restrict(resource.props as KubernetesObject, prepared.opts) };
    };
    // The SDK calls a transform outside the run's asynchronous context, as it does with hooks.
    return { transform: AsyncResource.bind(transform), sent, overrides };
}

const SOURCE_TYPES = ["kubernetes:helm.sh/v4:Chart", "kubernetes:yaml/v2:ConfigGroup"];

/**
 * An object gets another URN when it moves between the chart and the files, or when its API version changes. Without the old
 * one as an alias, Pulumi would write the object, and then delete it as a resource that has left the program.
 */
async function earlierUrns(
    { scope }: Delivery,
    { name, props }: pulumi.ResourceTransformArgs,
    versions: string[],
): Promise<string[]> {
    const [stack, project, application] = String(await valueIfKnown(scope.parent.urn)).split("::");
    const types = versions.map((version) => `kubernetes:${version === "v1" ? "core/v1" : version}:${props.kind}`);
    return SOURCE_TYPES.flatMap((source) =>
        types.map((type) => [stack, project, `${application}$${source}$${type}`, name].join("::")),
    );
}
