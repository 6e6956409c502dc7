import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { childName } from "./names";
import { optionsOf, Scope } from "./scope";

/** A patch makes a missing namespace and accepts an existing one, where a plain create would fail. */
export function ensureNamespace(scope: Scope, role = "namespace", more: pulumi.ResourceOptions = {}): pulumi.Resource {
    return new k8s.core.v1.NamespacePatch(
        childName(scope, role),
        { metadata: { name: scope.namespace } },
        optionsOf(scope, { retainOnDelete: true, ...more }),
    );
}
