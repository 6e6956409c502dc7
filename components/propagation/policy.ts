import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { PLANE_ANNOTATION } from "../client/moves";
import { planeProviderOf } from "../client/plane-provider";
import { sha256 } from "../inputs/digest";
import { valueIfKnown } from "../inputs/inputs";
import { isApplying } from "../inputs/mocks";
import { metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { after, optionsOf, Scope } from "../resources/scope";
import { placementWithFailover } from "./failover";
import { checkMountedClaims } from "./mounted-claims";
import { inNamespace, POLICY } from "./namespace-api";
import { checkPlacement } from "./placement-check";
import type { Propagation } from "./settings";

export function createPolicy(scope: Scope, propagation: Propagation): k8s.apiextensions.CustomResource {
    const { args, plane, templates } = propagation;
    const planeAnswers = isApplying() ? inNamespace(propagation, (api) => api.clusters()).then(() => []) : [];
    const { provider } = planeProviderOf(after(scope, planeAnswers), propagation);
    // A generated name would not do. A policy that an interrupted `up` left behind would keep its claim on the resources.
    const name = valueIfKnown(scope.parent.urn).then((urn) => `${scope.prefix}-${sha256(String(urn)).slice(0, 8)}`);
    const check = scope.hooks.guard(childName(scope, "check-placement"), async () =>
        checkPlacement(propagation, await name),
    );
    // Pulumi deletes a workload that has left the program only after this policy has changed.
    const checkClaims = scope.hooks.guard(childName(scope, "check-claims"), async () =>
        checkMountedClaims(propagation, await name),
    );
    return new k8s.apiextensions.CustomResource(
        childName(scope, "policy"),
        {
            ...POLICY,
            metadata: metadataOf(scope, "policy", {
                name,
                annotations: { [PLANE_ANNOTATION]: plane.clusterIdentifier },
            }),
            spec: {
                resourceSelectors: pulumi
                    .all([templates, scope.namespace])
                    .apply(([all, namespace]) =>
                        all.map(({ apiVersion, kind, name }) => ({ apiVersion, kind, namespace, name })),
                    ),
                placement: placementWithFailover(propagation),
                // Karmada's webhook removes a `false`, which a refresh would show as a change.
                propagateDeps: (args.propagateDeps ?? true) || undefined,
                conflictResolution: args.conflictResolution ?? "Abort",
                preserveResourcesOnDeletion: args.preserveResourcesOnDeletion ?? false,
            },
        },
        optionsOf(
            { ...scope, provider },
            {
                hooks: { beforeCreate: check, beforeUpdate: [...check, ...checkClaims] },
                // Another plane may lack the policy, so it is made anew there. Deleting a policy leaves the workloads running.
                replaceOnChanges: [`metadata.annotations["${PLANE_ANNOTATION}"]`],
                deleteBeforeReplace: true,
            },
        ),
    );
}
