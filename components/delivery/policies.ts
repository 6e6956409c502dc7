// A policy selects only objects of its own namespace. So a delivery has one for each namespace, and one for its
// cluster-scoped objects, all with the same name and settings.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { PLANE_ANNOTATION } from "../client/moves";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Prerequisite } from "../resources/scope";
import type { Delivery, Selection } from "./delivery";
import { placementWithFailover } from "./failover";
import { checkMountedClaims } from "./mounted-claims";
import type { PlacementCheck } from "./placement-check";
import { policyIn, selectorOf } from "./policy-names";
import { requireRefresh, restoredAnnotation } from "./restored";
import { namespacesOf, Template } from "./templates";

export interface Policies {
    /** The policy of the delivery's own namespace. It exists whatever the objects are, and its hooks check every change. */
    main: k8s.apiextensions.CustomResource;
    others: pulumi.Output<k8s.apiextensions.CustomResource[]>;
}

export function createPolicies(
    delivery: Delivery,
    selection: Selection,
    checkPlacement: PlacementCheck,
    prerequisite: Prerequisite,
): Policies {
    const { scope, plane, changes } = delivery;
    const { templates, policyName } = selection;
    changes.beforeEach.push((args) => requireRefresh(delivery, args));
    const settings = settingsOf(delivery, templates);
    const check = scope.hooks.guard(childName(scope, "check-placement"), async () => {
        await checkPlacement();
    });
    // Pulumi deletes a workload that has left the program only after this policy has changed.
    const checkClaims = scope.hooks.guard(childName(scope, "check-claims"), () =>
        checkMountedClaims(delivery, selection),
    );
    const resourceSelectors = pulumi
        .all([templates, delivery.namespace, policyName])
        .apply(([all, namespace, name]) => {
            const own = all.filter((each) => each.namespace === namespace).map(selectorOf);
            // Karmada demands a selector. This one matches no object.
            return own.length > 0 ? own : [{ apiVersion: "v1", kind: "ConfigMap", namespace, name }];
        });
    const { apiVersion, kind } = policyIn("default", "");
    const main = new k8s.apiextensions.CustomResource(
        childName(scope, "policy"),
        {
            apiVersion,
            kind,
            metadata: metadataOf(scope, "policy", {
                name: policyName,
                annotations: { [PLANE_ANNOTATION]: plane.clusterIdentifier, ...restoredAnnotation(plane) },
            }),
            spec: { resourceSelectors, ...settings },
        },
        optionsOf(after(scope, prerequisite), {
            hooks: {
                beforeCreate: [...check, ...changes.hooks.beforeCreate],
                beforeUpdate: [...check, ...checkClaims, ...changes.hooks.beforeUpdate],
            },
            // Another plane may lack the policy, so it is made anew there. Deleting a policy leaves the workloads running.
            replaceOnChanges: [`metadata.annotations["${PLANE_ANNOTATION}"]`],
            deleteBeforeReplace: true,
        }),
    );
    const others = pulumi.all([templates, delivery.namespace, policyName]).apply(([all, own, name]) =>
        namespacesOf(all)
            .filter((namespace) => namespace !== own)
            .map(
                (namespace) =>
                    new k8s.apiextensions.CustomResource(
                        childName(scope, namespace ? `policy-in-${namespace}` : "cluster-policy"),
                        {
                            apiVersion,
                            kind: policyIn(namespace, name).kind,
                            metadata: {
                                ...metadataOf(scope, "policy", { name, annotations: restoredAnnotation(plane) }),
                                namespace,
                            },
                            spec: {
                                resourceSelectors: all.filter((each) => each.namespace === namespace).map(selectorOf),
                                ...settings,
                            },
                        },
                        optionsOf(after(scope, main), { hooks: changes.hooks }),
                    ),
            ),
    );
    return { main, others };
}

function settingsOf(delivery: Delivery, templates: pulumi.Output<Template[]>): object {
    const { args } = delivery;
    const { failover, priority, preemption, schedulePriority, schedulerName } = args;
    return {
        placement: placementWithFailover(delivery, templates),
        // Karmada's webhook removes a `false`, which a refresh would show as a change.
        propagateDeps: delivery.propagateDeps || undefined,
        conflictResolution: args.conflictResolution ?? "Abort",
        preserveResourcesOnDeletion: args.preserveResourcesOnDeletion ?? false,
        failover,
        priority,
        preemption,
        schedulePriority,
        schedulerName,
    };
}
