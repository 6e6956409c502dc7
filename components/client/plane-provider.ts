// A component keeps one Kubernetes provider for its plane, even when it gets another plane, as after a restore. If Pulumi
// replaced the provider, it would delete the component's objects in the old plane. That fails where the old plane is
// gone, and where it still runs, Karmada would delete a member's workloads.
import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { mergeMaps, valueIfKnown } from "../inputs/inputs";
import { FORCE } from "../resources/metadata";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import type { ResolvedConnection } from "./connection";

export const PLANE_ANNOTATION = "karmada-pulumi/plane";

export interface PlaneProvider {
    provider: k8s.Provider;
    /** Whether the provider was created for an earlier plane. */
    hasMoved: Promise<boolean>;
    /** Has Pulumi replace a child whenever the component gets another plane. */
    replaceWithPlane: pulumi.ResourceTransformation;
}

/**
 * A provider that cannot reach its cluster when it starts gives up for the whole run. `scope` therefore waits until the
 * plane has answered, which a new load balancer can delay by minutes.
 */
export function createPlaneProvider(
    scope: Scope,
    plane: ResolvedConnection,
    more: pulumi.ResourceOptions = {},
): PlaneProvider {
    const { kubeconfig, clusterIdentifier } = plane;
    // A member's Cluster and its Secrets exist by the time the resources that own them are created.
    const args = {
        kubeconfig,
        clusterIdentifier,
        upsertExistingObjects: true,
        enableServerSideApply: true,
        enableSecretMutable: true,
    };
    const options = optionsOf(scope, { ignoreChanges: ["clusterIdentifier"], ...more });
    const provider = new k8s.Provider(childName(scope, "karmada"), args, options);
    // The SDK gives a provider an Output for each of its arguments, although its type does not declare them.
    const firstPlane = (provider as unknown as typeof args).clusterIdentifier;
    const hasMoved = Promise.all([firstPlane, clusterIdentifier].map(valueIfKnown)).then(
        ([first, current]) => first !== undefined && first !== current,
    );
    const marks = hasMoved.then((moved) => (moved ? { ...FORCE, [PLANE_ANNOTATION]: clusterIdentifier } : undefined));
    return { provider, hasMoved, replaceWithPlane: replaceWhenMarked(marks) };
}

/** An object with a fixed name is left alone, because deleting its old resource would delete it in the new plane. */
function replaceWhenMarked(
    marks: Promise<Record<string, pulumi.Input<string>> | undefined>,
): pulumi.ResourceTransformation {
    return ({ type, props, opts }) => {
        const { name, annotations } = props.metadata;
        if (name !== undefined && !type.endsWith("Patch")) return undefined;
        const metadata = {
            ...props.metadata,
            annotations: marks.then((known) => (known ? mergeMaps(annotations, known) : annotations)),
        };
        // If there were no annotations before, Pulumi reports the diff at `metadata.annotations`, and not at the key.
        const path = annotations ? `metadata.annotations["${PLANE_ANNOTATION}"]` : "metadata.annotations";
        return {
            props: { ...props, metadata },
            opts: { ...opts, replaceOnChanges: [...(opts.replaceOnChanges ?? []), path] },
        };
    };
}
