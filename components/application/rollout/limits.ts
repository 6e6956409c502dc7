// What Karmada's hold cannot keep from a later wave, and an application with a `rollout` therefore may not have.
import type { KarmadaApplicationArgs } from "../../arguments/application";
import { Binding, objectOf, Placement } from "../../client/bindings";
import type { ObjectApi } from "../../delivery/object-api";
import { bindingFinder } from "../../delivery/policy-names";
import type { DefinitionSpec } from "../../delivery/selection";
import { CRD, describeTemplate, groupKindOf, identityOf, ObjectName, Template } from "../../delivery/templates";
import { keyOf } from "../../scheduling/forecast";
import { describeBinding } from "../../scheduling/messages";
import { Problem, problemIf } from "../../validation/problems";
import { namedIn } from "./hold";

export const WITHOUT_ROLLOUT = "leave out `rollout` for this one `up`, which changes all members at once";

export function rolloutArgumentProblems(args: KarmadaApplicationArgs): Problem[] {
    const conflicts: [path: string, given: unknown, reason: string][] = [
        ["propagateDeps", args.propagateDeps, "Karmada sends dependencies to all members at once"],
        ["failover.application", args.failover?.application, "it would move a failed change to other members"],
        [
            "preserveResourcesOnDeletion",
            args.preserveResourcesOnDeletion,
            "Karmada writes a held change to each copy that it preserves",
        ],
    ];
    return conflicts.flatMap(([path, value, reason]) =>
        problemIf(args.rollout && value, {
            path,
            value,
            message: `cannot go with rollout, because ${reason}. Remove one of the two.`,
        }),
    );
}

export const groupProblems = (placement: Placement): Problem[] =>
    problemIf(placement.clusterAffinities && !namedIn(placement), {
        path: "placement.clusterAffinities",
        message:
            "has a group without clusterNames, so a member that joins during a rollout would get the change early. Give each group its clusterNames, or use clusterAffinity.",
    });

/** Karmada places a custom resource only in members that have its kind, and a held member does not get the CRD. */
export function newKindProblems(templates: Template[], bindings: Binding[]): Problem[] {
    const bindingOf = bindingFinder(bindings);
    return templates
        .filter((each) => groupKindOf(each) === CRD && !bindingOf(each))
        .flatMap((definition) => {
            const { names, group } = definition.content<DefinitionSpec>().spec ?? {};
            const user = templates.find((each) => groupKindOf(each) === `${names?.kind}.${group}`);
            return problemIf(user, {
                path: definition.path,
                value: describeTemplate(definition),
                message: `is new, and must be in all members before Karmada can place the ${user && describeTemplate(user)}. Add the CRD in an \`up\` of its own, or ${WITHOUT_ROLLOUT}.`,
            });
        });
}

/** The fields through which a pod or an Ingress names an object that `propagateDeps` would send, with that object's kind. */
const REFERENCES: Record<string, string | undefined> = {
    "configMap.name": "ConfigMap",
    "configMapRef.name": "ConfigMap",
    "configMapKeyRef.name": "ConfigMap",
    "secret.name": "Secret",
    "secret.secretName": "Secret",
    "secretRef.name": "Secret",
    "secretKeyRef.name": "Secret",
    "imagePullSecrets.name": "Secret",
    "tls.secretName": "Secret",
    "spec.serviceAccountName": "ServiceAccount",
    "persistentVolumeClaim.claimName": "PersistentVolumeClaim",
};

function referencesIn(value: unknown, parent: string): Omit<ObjectName, "namespace">[] {
    if (Array.isArray(value)) return value.flatMap((each) => referencesIn(each, parent));
    return Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, name]) => {
        const kind = REFERENCES[`${parent}.${key}`];
        return kind && typeof name === "string" ? [{ apiVersion: "v1", kind, name }] : referencesIn(name, key);
    });
}

/** Every namespace has these, in the plane and in each member. */
const BUILT_IN = ["ServiceAccount default", "ConfigMap kube-root-ca.crt"];

/** A rollout switches `propagateDeps` off. This finds what the members would lack or lose through that. */
export async function dependencyProblems(
    api: ObjectApi,
    templates: Template[],
    bindings: Binding[],
): Promise<Problem[]> {
    const own = new Set(templates.map(identityOf));
    const foreign = templates.flatMap((user) =>
        referencesIn(user.namespace && user.content().spec, "spec")
            .map((each) => ({ ...each, namespace: user.namespace, user }))
            .filter((each) => !own.has(identityOf(each)) && !BUILT_IN.includes(describeTemplate(each))),
    );
    const inPlane = await api.readAll(foreign);
    const wayOut =
        "Make it an object of the application. If something else sends it to the same members, set `propagateDeps: false`.";
    const unsent = new Map(foreign.filter((_, index) => inPlane[index]).map((each) => [identityOf(each), each]));

    const keys = new Set(templates.map(bindingFinder(bindings)).map((each) => each && keyOf(each.metadata)));
    const sentAlong = bindings.filter((binding) => {
        const { requiredBy = [], clusters = [] } = binding.spec;
        const members = requiredBy.flatMap((user) => (keys.has(keyOf(user)) && user.clusters) || []);
        const isOnlySentAlong = members.some(({ name }) => !clusters.some((each) => each.name === name));
        return isOnlySentAlong && !unsent.has(identityOf(objectOf(binding)));
    });
    return [
        ...[...unsent.values()].map(({ user, ...needed }) => ({
            path: user.path,
            value: describeTemplate(user),
            message: `needs the plane's ${describeTemplate(needed)}, and a rollout sends no dependencies along. ${wayOut}`,
        })),
        ...sentAlong.map((binding) => ({
            path: "rollout",
            message: `sends no dependencies along, so members would lose the ${describeBinding(binding)}. Make it an object of the application, with a placement that leaves no choice of members.`,
        })),
    ];
}
