// Some changes to an object reach every member in spite of a hold. Only Pulumi's engine knows whether a run makes one, so
// hooks refuse them.
import type * as pulumi from "@pulumi/pulumi";
import type { Delivery } from "../../delivery/delivery";
import { describeTemplate, groupKindOf, identityOf, KubernetesObject, nameOf } from "../../delivery/templates";
import { refuse } from "../../validation/problems";
import { WITHOUT_ROLLOUT } from "./limits";
import type { RolloutState } from "./state";

/** Karmada sends these kinds to the members by itself, with no policy. */
const SENT_WITHOUT_POLICY = [
    "Namespace",
    "FederatedResourceQuota.policy.karmada.io",
    "MultiClusterService.networking.karmada.io",
];

type Options = pulumi.CustomResourceOptions;

/** Gives the function that adds the refusals to an object's options. */
export function refusingUnheldChanges(
    { subject, scope }: Delivery,
    { inLaterWaves }: RolloutState,
): (object: KubernetesObject, options: Options) => Options {
    if (inLaterWaves.length === 0) return (_, options) => options;
    const refusal = (purpose: string, message: string): pulumi.ResourceHook[] =>
        scope.hooks.guard(purpose, ({ type, name }) => {
            const value = describeTemplate({ kind: type.replace(/.*:/, ""), name: name.replace(/.*[:/]/, "") });
            refuse(subject, [{ path: "(arguments)", value, message }]);
        });
    const replacement = refusal(
        "refuse-replacement",
        `would be replaced, and Karmada cannot hold back the deletion of the old one. Give the new one another name, or ${WITHOUT_ROLLOUT}.`,
    );
    const withoutPolicy = refusal(
        "refuse-unheld-kind",
        `is of a kind that Karmada changes in all members at once. Declare it outside the application, or ${WITHOUT_ROLLOUT}.`,
    );
    const existing = new Set(inLaterWaves);
    return (object, options) => {
        const { beforeCreate = [], beforeUpdate = [] } = options.hooks ?? {};
        const kind = groupKindOf(object);
        if (SENT_WITHOUT_POLICY.includes(kind)) {
            // A new namespace is empty until a wave's objects arrive.
            const onCreate = kind === "Namespace" ? beforeCreate : [...withoutPolicy, ...beforeCreate];
            const hooks = {
                ...options.hooks,
                beforeCreate: onCreate,
                beforeUpdate: [...withoutPolicy, ...beforeUpdate],
            };
            return { ...options, hooks };
        }
        // Charts often give a namespace to an object whose kind has none.
        const names = [nameOf(object), { ...nameOf(object), namespace: undefined }];
        if (!names.some((name) => existing.has(identityOf(name)))) return options;
        // Pulumi now begins a replacement with the creation, so that the refusal comes before anything is deleted.
        const hooks = { ...options.hooks, beforeCreate: [...replacement, ...beforeCreate] };
        return { ...options, deleteBeforeReplace: false, hooks };
    };
}
