// A Stash keeps the identifier of the plane in which a component first made its objects.
//
// Releases 0.1.0 and 0.2.0 kept that identifier only in a provider of the component's own. The first `up` of such a
// component declares that provider once more, uses it, and copies the identifier to a second Stash. Later runs read the copy.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { watchCreation } from "../inputs/hooks";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { perRun } from "../inputs/per-run";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { valueAtCreation } from "../resources/value-at-creation";
import { settingOf } from "../workarounds/provider-settings";
import type { ResolvedConnection } from "./connection";

export interface FirstPlane {
    /** It is undefined in a preview that has yet to create that plane. */
    identifier?: string;
    /** The provider from an earlier release, in the one run that still needs it. */
    releasedProvider?: k8s.Provider;
}

/** The first Stash of a released component holds this text in place of the identifier, followed by `releasedName`. */
const IN_PROVIDER = "in provider ";
const KEEP = { ignoreChanges: ["input"] };

/** What only a member knows about its earlier runs. */
export interface Earlier {
    /** The `sharedProvider` that it had in release 0.2.0. */
    releasedName?: pulumi.Input<string>;
    /** Whether its children are in the state already. They are after a rename with `namePrefix`, although the component is new. */
    hasChildren?: Promise<boolean>;
}

/** Notes at once that the component is new, because its first `up` may stop long before the plane is known. */
async function isFromThisRelease(scope: Scope): Promise<boolean> {
    const note = valueAtCreation({ ...scope, prerequisites: [] }, "started-shared", pulumi.output(scope.isNew), KEEP);
    return (await valueIfKnown(note.value)) ?? scope.isNew;
}

export async function firstPlaneOf(
    scope: Scope,
    plane: ResolvedConnection,
    { releasedName = "", hasChildren }: Earlier = {},
): Promise<FirstPlane> {
    const isNew = Promise.all([isFromThisRelease(scope), hasChildren]).then(([isNoted, has]) => isNoted && !has);
    const { beforeCreate, wasCreated } = watchCreation(scope.hooks);
    const ifCreated = pulumi
        .output(isNew)
        .apply((known) => (known ? plane.installationId : reveal(pulumi.concat(IN_PROVIDER, releasedName))));
    const stash = valueAtCreation(scope, "first-plane", ifCreated, { ...KEEP, hooks: { beforeCreate } });
    const stored = await valueIfKnown(stash.value);
    if (stored === undefined ? await isNew : !stored.startsWith(IN_PROVIDER)) return { identifier: stored };

    const name = stored?.slice(IN_PROVIDER.length) ?? (await valueIfKnown(releasedName));
    const readProvider = async (): Promise<FirstPlane> => {
        const releasedProvider = declareReleasedProvider(scope, plane, name);
        const setting = await settingOf(releasedProvider, "clusterIdentifier");
        return { releasedProvider, identifier: typeof setting === "string" ? setting : undefined };
    };
    const released = !isMocked() && (await wasCreated(stash.resource)) ? await readProvider() : undefined;
    const copy = valueAtCreation(scope, "released-plane", pulumi.output(released?.identifier ?? ""), KEEP);
    const copied = await valueIfKnown(copy.value);
    // The copy is empty if a run was killed between the two Stashes. The component then keeps its own provider.
    return released ?? (copied ? { identifier: copied } : readProvider());
}

const releasedByName = perRun(() => new Map<string, k8s.Provider>());

function declareReleasedProvider(scope: Scope, plane: ResolvedConnection, name?: string): k8s.Provider {
    const args = providerArgs(plane, plane.installationId);
    // The next run deletes this provider, so it must not inherit the component's `protect`.
    const options = optionsOf(scope, { ignoreChanges: ["clusterIdentifier"], protect: false });
    if (!name) return new k8s.Provider(childName(scope, "karmada"), args, options);
    const provider =
        releasedByName().get(name) ??
        new k8s.Provider(`${name}-shared-karmada`, args, { ...options, parent: undefined });
    releasedByName().set(name, provider);
    return provider;
}

export function providerArgs(
    { kubeconfig }: ResolvedConnection,
    clusterIdentifier: pulumi.Input<string>,
): k8s.ProviderArgs {
    return {
        kubeconfig,
        clusterIdentifier,
        // A member's Cluster and its Secrets exist by the time the resources that own them are created.
        upsertExistingObjects: true,
        enableServerSideApply: true,
        enableSecretMutable: true,
    };
}
