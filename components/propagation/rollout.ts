import type * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { PlacedClusterInfo } from "../arguments/propagation";
import type { Binding } from "../client/bindings";
import { sha256 } from "../inputs/digest";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { childName } from "../resources/names";
import { optionsOf, Scope } from "../resources/scope";
import { checkMountedClaims } from "./mounted-claims";
import { bindingOf, inNamespace } from "./namespace-api";
import type { Propagation } from "./settings";
import { Metadata, revisionOf, Template } from "./templates";
import { awaitHealthy } from "./wait";

const unknown = <T>(): T => pulumi.unknown as unknown as T;

/**
 * Keeps a digest of the policy and the resources in the stack's state. Pulumi runs the wait just before it stores a new
 * digest. A failed wait therefore runs again in the next `up`, and nothing waits while the digest stays the same.
 */
export function markHealthy(
    scope: Scope,
    propagation: Propagation,
    policy: k8s.apiextensions.CustomResource,
): pulumi.Output<PlacedClusterInfo[]> {
    const written = pulumi.all([propagation.templates, reveal(policy.metadata as pulumi.Output<Metadata>)]);
    const digest = written.apply(async ([templates, metadata]) => {
        const revisions = await revisionsOf(propagation, templates);
        return revisions ? sha256(JSON.stringify([revisionOf(metadata), revisions])).slice(0, 16) : unknown<string>();
    });

    let waits = false;
    const wait = async (): Promise<void> => {
        waits = true;
        const known = !pulumi.runtime.isDryRun() && (await valueIfKnown(written));
        if (known) await inNamespace(propagation, (api) => awaitHealthy(api, propagation, known[0], known[1].name));
    };
    const hook = scope.hooks.create(childName(scope, "wait-until-healthy"), wait, { onDryRun: true });
    // A workload that loses a volume changes no policy. Only a preview gets here before that workload has changed.
    const checkClaims = scope.hooks.guard(childName(scope, "preview-claims"), async () => {
        const metadata = pulumi.runtime.isDryRun() && (await valueIfKnown(policy.metadata));
        if (metadata) await checkMountedClaims(propagation, metadata.name);
    });
    const healthy = new pulumi.Stash(
        childName(scope, "healthy"),
        { input: digest },
        optionsOf(scope, { hooks: { beforeCreate: hook, beforeUpdate: [...checkClaims, ...hook] } }),
    );

    return pulumi.all([propagation.templates, healthy.urn]).apply(async ([templates]) => {
        if (isMocked()) return [];
        const bindings =
            waits && pulumi.runtime.isDryRun() ? undefined : await inNamespace(propagation, (api) => api.bindings());
        return bindings ? placedClusters(templates, bindings) : unknown<PlacedClusterInfo[]>();
    });
}

/** Karmada is asked only about the resources whose metadata the user did not pass whole. */
async function revisionsOf(propagation: Propagation, templates: Template[]): Promise<unknown[] | undefined> {
    if (isMocked() || templates.every(({ revision }) => revision)) return templates.map(({ revision }) => revision);
    return inNamespace(propagation, (api) =>
        Promise.all(
            templates.map(
                async (template) => template.revision ?? revisionOf((await api.read(template))?.metadata ?? {}),
            ),
        ),
    );
}

function placedClusters(templates: Template[], bindings: Binding[]): PlacedClusterInfo[] {
    const targets = templates.flatMap((template) => bindingOf(bindings, template)?.spec.clusters ?? []);
    const sums = new Map<string, number>();
    for (const { name, replicas = 0 } of targets) sums.set(name, (sums.get(name) ?? 0) + replicas);
    return [...sums].map(([name, replicas]) => ({ name, replicas })).sort((a, b) => a.name.localeCompare(b.name));
}
