// Reads the argument `resources`.
import * as pulumi from "@pulumi/pulumi";
import { entriesOf, KarmadaPropagationArgs, NOT_A_RESOURCE, whyNotResources } from "../arguments/propagation";
import { objectProblems } from "../delivery/checks";
import { Delivery, inPlane } from "../delivery/delivery";
import type { ObjectApi } from "../delivery/object-api";
import { AUTOSCALERS } from "../delivery/override-rules";
import { withoutEffects } from "../delivery/plane-effects";
import { locate, toPropagate } from "../delivery/selection";
import { describeTemplate, GivenObject, KubernetesObject, Metadata, Template } from "../delivery/templates";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { SKIP_AWAIT } from "../resources/metadata";
import { Problem, problemIf, refuse } from "../validation/problems";

/** The kinds for which Pulumi's own wait never ends well inside Karmada, which runs no pods and binds no claims. */
const AWAITED_KINDS = [
    ...["Deployment", "StatefulSet", "DaemonSet", "Job", "Pod", "ReplicationController"],
    ...["Service", "Ingress", "PersistentVolumeClaim", "PersistentVolume", "ResourceQuota"],
];

/** The fields that the checks and the package's own overrides read, beside the metadata. */
const CONTENT = ["spec", "data", "webhooks", "subjects", "rules", "aggregationRule", "globalDefault"];

/** The objects to propagate. The Output depends on the resources, so that Pulumi writes them first. */
export function resolveTemplates(delivery: Delivery<KarmadaPropagationArgs>): pulumi.Output<Template[]> {
    const { subject, args } = delivery;
    const entries = pulumi.output(args.resources as pulumi.Input<object>).apply((resources) => {
        const all = entriesOf(resources) as (Record<string, unknown> | undefined)[];
        const message = whyNotResources(all);
        refuse(subject, message ? [{ path: "resources", message }] : []);
        // Pulumi does not look inside a resource for Outputs, so its fields are copied to a plain object.
        return pulumi.output(
            all.map((entry) => ({
                apiVersion: entry?.apiVersion,
                kind: entry?.kind,
                metadata: entry?.metadata,
                entry: () => entry,
            })),
        );
    });
    const templates = pulumi.all([entries, args.namespace]).apply(async ([known, namespace]) => {
        const given = await Promise.all(
            known.map(async ({ entry, ...identity }, index): Promise<GivenObject> => {
                // Each field is read alone, so that one which is unknown at preview does not hide the others.
                const fields = await Promise.all(
                    CONTENT.map(async (field) => [field, await valueIfKnown(entry()?.[field])]),
                );
                return {
                    path: `resources[${index}]`,
                    object: { ...identity, ...Object.fromEntries(fields) },
                    isPartial: true,
                };
            }),
        );
        refuse(
            subject,
            given.flatMap((each, index) => entryProblems(each, pulumi.Resource.isInstance(known[index].entry()))),
        );
        const located =
            (await inPlane(delivery, async (api) => withSpecs(api, await locate(given, namespace, api)))) ??
            (await locate(given, namespace));
        refuse(subject, [...located.flatMap(effectProblems), ...(await objectProblems(delivery, located))]);
        return toPropagate(located);
    });
    // The metadata of an object with a secret annotation is secret as a whole, but its name is not.
    return reveal(templates);
}

/** The package's own overrides need the spec of a Service or an autoscaler, also if the entry has only its name. */
async function withSpecs(api: ObjectApi, templates: Template[]): Promise<Template[]> {
    const named = templates.filter(
        (each) => ["Service", "MultiClusterService", ...AUTOSCALERS].includes(each.kind) && !each.content().spec,
    );
    const live = await api.readAll(named);
    return templates.map((template) => {
        const object = live[named.indexOf(template)];
        return object ? { ...template, content: <Spec>() => object as KubernetesObject<Spec> } : template;
    });
}

function entryProblems({ path, object }: GivenObject, isResource: boolean): Problem[] {
    const { apiVersion, kind } = object;
    const { name, annotations = {} }: Partial<Metadata> = object.metadata ?? {};
    if (![apiVersion, kind, name].every((field) => field && typeof field === "string"))
        return [{ path, message: NOT_A_RESOURCE }];
    const skipsWait = Object.entries(SKIP_AWAIT).every(([key, wanted]) => annotations[key] === wanted);
    return problemIf(isResource && AWAITED_KINDS.includes(kind) && !skipsWait, {
        path,
        value: `${kind} ${name}`,
        message:
            'would make Pulumi wait for pods inside Karmada, which has none. Give it the option `transforms: [propagated]`, or the annotations `pulumi.com/skipAwait: "true"` and `pulumi.com/deletionPropagationPolicy: background`.',
    });
}

/** Only an application writes the objects itself, and so can keep these fields out of the plane. */
function effectProblems(template: Template): Problem[] {
    const { restoring } = withoutEffects(template.content());
    return problemIf(!template.namespace && restoring.length > 0, {
        path: template.path,
        value: describeTemplate(template),
        message: `would take effect in the plane itself, through ${restoring.map(({ path }) => path).join(" and ")}. Deploy it with a KarmadaApplication, which keeps that from happening.`,
    });
}
