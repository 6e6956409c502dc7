// All components that are given the same connection share one Kubernetes provider for their objects in Karmada.
//
// Two rules keep a move to another plane, as after a restore, from deleting anything that matters:
// - A component's provider always has the identifier of the component's first plane. With another identifier, Pulumi would
//   replace all the component's objects, and deleting the old Cluster makes Karmada delete that member's workloads.
// - The provider's name also stays the same in a move, so that Pulumi updates the provider. A deletion would otherwise go
//   through the old provider to the old plane, which may be gone.
import * as k8s from "@pulumi/kubernetes";
import type * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { perRun } from "../inputs/per-run";
import type { Scope } from "../resources/scope";
import { ArgumentError } from "../validation/problems";
import { LaterProvider } from "../workarounds/later-provider";
import type { ResolvedConnection } from "./connection";
import { Earlier, FirstPlane, firstPlaneOf, providerArgs } from "./first-plane";
import { replaceWhenMoved } from "./moves";

export interface PlaneProvider {
    provider: pulumi.ProviderResource;
    /** Has Pulumi replace a child whenever the component gets another plane. */
    replaceWithPlane: pulumi.ResourceTransformation;
}

/** A member, an access, an application or a propagation. */
export interface PlaneUser {
    plane: ResolvedConnection;
    args: { sharedProvider?: string };
}

/**
 * A provider that cannot reach its cluster when it starts gives up for the whole run. `scope` must therefore wait until the
 * plane has answered, which a new load balancer can delay by minutes.
 */
export function planeProviderOf(scope: Scope, user: PlaneUser, earlier?: Earlier): PlaneProvider {
    const first = firstPlaneOf(scope, user.plane, earlier);
    const provider = first.then((known) => known.releasedProvider ?? shareProvider(scope.subject, user, known));
    return {
        provider: new LaterProvider(provider),
        replaceWithPlane: replaceWhenMoved(first, user.plane.installationId),
    };
}

/** The shared providers by name, each with the component that declared it and that component's kubeconfig. */
const shared = perRun(() => new Map<string, { provider: k8s.Provider; subject: string; kubeconfig?: string }>());

/** The first component to ask declares the provider, with no parent, so that the provider outlives that component. */
async function shareProvider(
    subject: string,
    { plane, args }: PlaneUser,
    { identifier }: FirstPlane,
): Promise<k8s.Provider> {
    const [kubeconfig, accessName] = await Promise.all([plane.kubeconfig, plane.accessName].map(valueIfKnown));
    const words = [identifier ?? "karmada-new", accessName && `access-${accessName}`, args.sharedProvider];
    // A preview may not know whether two connections are the same, and mocks may give two planes one identifier.
    for (let name = words.filter(Boolean).join("-"); ; name += "-other") {
        const other = shared().get(name);
        if (!other) {
            const settings = providerArgs(plane, identifier ?? plane.installationId);
            // Otherwise a change to a ConfigMap's data would delete it in the members, and then create it again.
            const provider = new k8s.Provider(name, { ...settings, enableConfigMapMutable: true });
            shared().set(name, { provider, subject, kubeconfig });
            return provider;
        }
        if (other.kubeconfig === kubeconfig) return other.provider;
        if (other.kubeconfig && kubeconfig && !isMocked()) {
            const message = `is another connection than that of ${other.subject}, but the two would share the provider "${name}". That happens when only one of them moves to another plane. Give both the same connection, or give the one that moves a \`sharedProvider\` of its own, such as "moved".`;
            throw new ArgumentError(subject, [{ path: "controlPlane", message }]);
        }
    }
}
