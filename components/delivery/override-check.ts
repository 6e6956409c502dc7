// Finds the overrides that Karmada would skip without a word, or fail on after the objects have been written.
import type { OverridersArgs } from "../arguments/overrides";
import { isPending } from "../inputs/inputs";
import { inWords } from "../scheduling/messages";
import { Problem, problemIf } from "../validation/problems";
import { appliesTo, GivenRule, hasContainers, isSelectedBy } from "./override-rules";
import { describeTemplate, KubernetesObject, Template } from "./templates";

/** Gives an object with the defaults that the plane fills in, or undefined if those cannot be known. */
export type WithDefaults = (template: Template) => Promise<KubernetesObject | undefined>;

export async function overrideProblems(
    rules: GivenRule[],
    templates: Template[],
    withDefaults: WithDefaults,
): Promise<Problem[]> {
    const found = rules.map(async (rule, index) => {
        const path = `overrides[${index}]`;
        const unmatched = (rule.resources ?? []).flatMap((selector, at) =>
            problemIf(!templates.some((template) => isSelectedBy(selector, template)), {
                path: `${path}.resources[${at}]`,
                value: [selector.kind, selector.name].filter(Boolean).join(" "),
                message: `matches none of the objects that go to the members: ${namesOf(templates)}. Correct it, or remove it.`,
            }),
        );
        const selected = templates.filter((template) => appliesTo(rule, template));
        if (unmatched.length > 0) return unmatched;
        const isAdded = (template: Template, pointer: string): boolean =>
            mayBeAdded(rules.slice(0, index + 1), template, pointer);
        const missing = pointersOf(rule.overriders).map(async ({ at, pointer, needed }) => {
            const lacks = await Promise.all(
                selected.map(async (each) => !isAdded(each, needed) && (await lacksPath(each, needed, withDefaults))),
            );
            const lacking = selected.filter((_, position) => lacks[position]);
            return problemIf(lacking.length > 0, {
                path: `${path}.overriders.${at}`,
                value: pointer,
                message: `needs ${needed}, which is not in ${namesOf(lacking)}. Correct the path, add what is missing with the operator add, or narrow the rule with \`resources\`.`,
            });
        });
        return [
            ...(await Promise.all(missing)).flat(),
            ...skippedProblems(`${path}.overriders`, rule.overriders, selected, isAdded),
        ];
    });
    return (await Promise.all(found)).flat();
}

const namesOf = (templates: Template[]): string => inWords(templates.map(describeTemplate), ", ");

const parentOf = (pointer: string): string => pointer.slice(0, pointer.lastIndexOf("/"));

/** Each path of a rule, with the part of it that an object must have. */
function pointersOf({
    plaintext = [],
    fieldOverrider = [],
    imageOverrider = [],
}: OverridersArgs): { at: string; pointer: string; needed: string }[] {
    return [
        ...plaintext.map(({ path, operator }, index) => ({
            at: `plaintext[${index}].path`,
            pointer: path,
            needed: operator === "add" ? parentOf(path) : path,
        })),
        ...fieldOverrider.map(({ fieldPath }, index) => ({
            at: `fieldOverrider[${index}].fieldPath`,
            pointer: fieldPath,
            needed: fieldPath,
        })),
        ...imageOverrider.flatMap(({ predicate }, index) =>
            predicate
                ? { at: `imageOverrider[${index}].predicate.path`, pointer: predicate.path, needed: predicate.path }
                : [],
        ),
    ];
}

/** Whether one of the rules may itself put something at a path. The check then leaves that path to Karmada. */
const mayBeAdded = (rules: GivenRule[], template: Template, pointer: string): boolean =>
    rules.some((rule) => appliesTo(rule, template) && mayAdd(rule.overriders, pointer));

function mayAdd(overriders: OverridersArgs, pointer: string): boolean {
    const { labelsOverrider, annotationsOverrider, commandOverrider, argsOverrider, plaintext = [] } = overriders;
    const isWithin = (place: string): boolean => `${pointer}/`.startsWith(`${place}/`);
    const adds = (entries: { operator: string }[] = []): boolean => entries.some(({ operator }) => operator === "add");
    if (adds(labelsOverrider) && isWithin("/metadata/labels")) return true;
    if (adds(annotationsOverrider) && isWithin("/metadata/annotations")) return true;
    if ((commandOverrider ?? argsOverrider) && /\/(command|args)(\/|$)/.test(pointer)) return true;
    return plaintext.some(({ path, operator }) => {
        if (operator === "replace") return isWithin(path) && pointer !== path;
        // Adding to a list moves the entries after the new one.
        return operator === "add" && isWithin(path.replace(/\/(\d+|-)$/, "")) && pointer !== parentOf(path);
    });
}

function valueAt(object: unknown, pointer: string): unknown {
    const keys = pointer
        .split("/")
        .slice(1)
        .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], object);
}

async function lacksPath(template: Template, pointer: string, withDefaults: WithDefaults): Promise<boolean> {
    const object = template.content();
    // Karmada gives each object labels and annotations of its own.
    if (/^\/metadata\/(labels|annotations)$/.test(pointer) || valueAt(object, pointer) !== undefined) return false;
    // A path is for the version that Karmada sends.
    if (object.apiVersion !== template.apiVersion) return false;
    if (template.isPartial) return !!object.metadata.uid && object[pointer.split("/")[1]] !== undefined;
    const completed = await withDefaults(template);
    return !!completed && valueAt(completed, pointer) === undefined;
}

interface PodSpec {
    containers?: { name: string }[];
    initContainers?: object[];
    template?: { spec?: PodSpec };
}

function podSpecOf(template: Template): PodSpec | undefined {
    const { spec } = template.content<PodSpec>();
    return spec?.template?.spec ?? spec;
}

/** The overriders that would change none of the objects that their rule selects. */
function skippedProblems(
    path: string,
    overriders: OverridersArgs,
    selected: Template[],
    isAdded: (template: Template, pointer: string) => boolean,
): Problem[] {
    const workloads = selected.filter(hasContainers);
    const otherImages = selected.filter((each) => each.kind === "CronJob" || podSpecOf(each)?.initContainers?.length);
    const images = overriders.imageOverrider ?? [];
    const hasContainer = (name: string): boolean =>
        workloads.some((each) => podSpecOf(each)?.containers?.some((container) => container.name === name) ?? true);
    const hasKey = (field: "labels" | "annotations", key: string): boolean =>
        selected.some((each) => {
            const { metadata } = each.content();
            return (
                (each.isPartial && !metadata.uid) ||
                key in (metadata[field] ?? {}) ||
                isAdded(each, `/metadata/${field}`)
            );
        });
    return [
        ...images.flatMap(({ predicate }, index) =>
            problemIf(!predicate && workloads.length === 0, {
                path: `${path}.imageOverrider[${index}]`,
                message:
                    "would change nothing, because Karmada finds the images only in a Pod, ReplicaSet, Deployment, DaemonSet, StatefulSet or Job. Give the path of the image as `predicate`.",
            }),
        ),
        ...problemIf(
            workloads.length > 0 &&
                otherImages.length > 0 &&
                images.length > 0 &&
                images.every(({ predicate }) => !predicate),
            {
                path: `${path}.imageOverrider`,
                message: `leaves the images of init containers and CronJobs alone, as in ${namesOf(otherImages)}. To change those too, add a rule with their paths as \`predicate\`.`,
                isWarning: true,
            },
        ),
        ...(["commandOverrider", "argsOverrider"] as const).flatMap((field) =>
            (overriders[field] ?? []).flatMap(({ containerName }, index) =>
                problemIf(!hasContainer(containerName), {
                    path: `${path}.${field}[${index}].containerName`,
                    value: containerName,
                    message:
                        "is not a container of the selected workloads. Correct it. For an init container or a CronJob, use a plaintext overrider.",
                }),
            ),
        ),
        ...(["labels", "annotations"] as const).flatMap((field) =>
            (overriders[`${field}Overrider`] ?? []).flatMap(({ operator, value }, index) =>
                Object.keys(operator === "replace" && !isPending(value) ? value : {}).flatMap((key) =>
                    problemIf(!hasKey(field, key), {
                        path: `${path}.${field}Overrider[${index}].value`,
                        value: key,
                        message: `is not among the ${field} of the selected objects, so Karmada would replace nothing. Use the operator add.`,
                    }),
                ),
            ),
        ),
    ];
}
