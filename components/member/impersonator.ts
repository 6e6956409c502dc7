import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { FORCE, metadataOf } from "../resources/metadata";
import { childName } from "../resources/names";
import { RBAC } from "../resources/rbac";
import { after, optionsOf, Scope } from "../resources/scope";

/** Karmada's cluster proxy acts as an account of this name, which a binding of the same name lets impersonate users. */
export const IMPERSONATOR = "karmada-impersonator";

/**
 * Makes the impersonator's ServiceAccount and ClusterRoleBinding, and gives the resources.
 *
 * Every plane that the cluster belongs to shares the two, so Pulumi must not delete them. Each member lists an empty
 * ClusterRole of its own as their owner instead, and Kubernetes deletes them when the last member has left.
 */
export function createImpersonator(inMember: Scope): pulumi.Resource[] {
    const shared = { ...inMember, fixedNames: undefined };
    const options = optionsOf(shared, { retainOnDelete: true });
    const name = childName(inMember, "impersonator");
    const metadata = { name: IMPERSONATOR, namespace: inMember.namespace };
    const account = new k8s.core.v1.ServiceAccountPatch(name, { metadata }, options);

    const owner = new k8s.rbac.v1.ClusterRole(
        `${name}-owner`,
        { metadata: { ...metadataOf(inMember, "impersonator"), namespace: undefined } },
        optionsOf(inMember),
    );
    const reference = {
        apiVersion: `${RBAC}/v1`,
        kind: "ClusterRole",
        name: owner.metadata.name,
        uid: owner.metadata.uid,
    };
    // An account with this label was made by `karmadactl join` or `register`, for a plane that may still need it.
    const ownerReferences = account.metadata.apply((live) =>
        live?.labels?.["karmada.io/system"] ? undefined : [reference],
    ) as pulumi.Output<k8s.types.input.meta.v1.OwnerReferencePatch[]>;
    const owned = optionsOf(after(shared, account), { retainOnDelete: true });
    return [
        new k8s.core.v1.ServiceAccountPatch(`${name}-owner`, { metadata: { ...metadata, ownerReferences } }, owned),
        new k8s.rbac.v1.ClusterRoleBindingPatch(
            name,
            {
                // Karmada updates only an existing object that has this label.
                metadata: {
                    name: IMPERSONATOR,
                    labels: { "karmada.io/managed": "true" },
                    annotations: FORCE,
                    ownerReferences,
                },
                roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: IMPERSONATOR },
                subjects: [{ kind: "ServiceAccount", ...metadata }],
            },
            owned,
        ),
    ];
}
