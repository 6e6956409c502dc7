// Works out under which version and namespace Karmada knows each object, and whether it will ever take the object up.
import { Problem, problemIf } from "../validation/problems";
import type { ObjectApi, ServedKind } from "./object-api";
import {
    CRD,
    describeTemplate,
    GivenObject,
    groupKindOf,
    groupOf,
    identityOf,
    KubernetesObject,
    Template,
} from "./templates";

export interface DefinitionSpec {
    group: string;
    names: { kind: string };
    scope: string;
    versions: { name: string; served: boolean }[];
    conversion?: { strategy?: string };
}

/** Karmada's own kinds do their work in the plane. */
const KARMADA_GROUPS = /^(cluster|policy|work|config|networking|autoscaling|remedy|apps|search)\.karmada\.io$/;
const IGNORED_KINDS = ["Event", "Event.events.k8s.io", "Lease.coordination.k8s.io"];
const RESERVED_NAMESPACES = /^karmada-(system|cluster|es-.*)$/;

/** Kubernetes prefers a stable version to a beta, a beta to an alpha, and otherwise the higher number. */
function rankOf(version: string): number {
    const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
    return major ? (stage ? ["alpha", "beta"].indexOf(stage) + 1 : 3) * 1e8 + Number(major) * 1e4 + Number(minor) : 0;
}

/** The specs of the CRDs among some objects, by the kind that each defines. */
function definitionsIn(objects: KubernetesObject[]): Map<string, DefinitionSpec> {
    const specs = objects.flatMap((each) => (groupKindOf(each) === CRD && (each.spec as DefinitionSpec)) || []);
    return new Map(specs.map((spec) => [`${spec.names?.kind}.${spec.group}`, spec]));
}

function servedBy({ group, scope, versions = [] }: DefinitionSpec): ServedKind {
    const [preferred] = versions.filter(({ served }) => served).sort((a, b) => rankOf(b.name) - rankOf(a.name));
    return { apiVersion: `${group}/${preferred?.name}`, namespaced: scope === "Namespaced" };
}

/** An object whose kind neither the plane nor one of the CRDs knows keeps its version. `api` is undefined in some previews. */
export async function locate(given: GivenObject[], namespace: string, api?: ObjectApi): Promise<Template[]> {
    const definitions = definitionsIn(given.map(({ object }) => object));
    const located = given.map(async ({ object, ...origin }): Promise<Template> => {
        const { apiVersion, kind, metadata } = object;
        const definition = definitions.get(groupKindOf(object));
        const served = definition ? servedBy(definition) : await api?.servedKind(object);
        // An object that the API server has returned lacks a namespace only if its kind has none.
        const namespaced = served?.namespaced ?? !(metadata.uid && !metadata.namespace);
        return {
            ...origin,
            apiVersion: served?.apiVersion ?? apiVersion,
            kind,
            namespace: namespaced ? metadata.namespace || namespace : undefined,
            name: metadata.name,
            content: <Spec>() => object as KubernetesObject<Spec>,
        };
    });
    return Promise.all(located);
}

/** The objects that a policy must select. Karmada sends a Namespace, and the Service of a MultiClusterService, by itself. */
export function toPropagate(templates: Template[]): Template[] {
    const exported = templates
        .filter((each) => groupKindOf(each) === "MultiClusterService.networking.karmada.io")
        .filter((each) => each.content<{ types?: string[] }>().spec?.types?.includes("CrossCluster"))
        .map((each) => identityOf({ ...each, apiVersion: "v1", kind: "Service" }));
    return templates.filter(
        (each) =>
            !KARMADA_GROUPS.test(groupOf(each)) &&
            groupKindOf(each) !== "Namespace" &&
            !exported.includes(identityOf(each)),
    );
}

/** `skippedNamespaces` are the patterns of the controller manager's flag `--skipped-propagating-namespaces`. */
export function selectionProblems(templates: Template[], skippedNamespaces: string[]): Problem[] {
    const definitions = definitionsIn(templates.map((each) => each.content()));
    return toPropagate(templates).flatMap((template) => {
        const { path, namespace = "", apiVersion } = template;
        const value = describeTemplate(template);
        const isConverted = definitions.get(groupKindOf(template))?.conversion?.strategy === "Webhook";
        return [
            ...problemIf(IGNORED_KINDS.includes(groupKindOf(template)), {
                path,
                value,
                message:
                    "is of a kind that Karmada never sends to a member. Leave it out, or create it in each member.",
            }),
            ...problemIf(RESERVED_NAMESPACES.test(namespace), {
                path,
                value,
                message: `is in the namespace "${namespace}", which is Karmada's own and never reaches a member. Choose another.`,
            }),
            ...problemIf(namespace && skippedNamespaces.some((pattern) => new RegExp(`^${pattern}$`).test(namespace)), {
                path,
                value,
                message: `is in the namespace "${namespace}", which Karmada skips. Choose another, or give the plane's controllerManager.extraArgs a "--skipped-propagating-namespaces" that does not match it.`,
            }),
            ...problemIf(isConverted && template.content().apiVersion !== apiVersion, {
                path,
                value,
                message: `would be sent as ${apiVersion} without being converted, because Karmada cannot call the webhook of its CRD. Write it in that version.`,
            }),
        ];
    });
}
