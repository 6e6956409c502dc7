import * as pulumi from "@pulumi/pulumi";
import type { PlacedClusterInfo } from "../arguments/policy";
import type { Binding } from "../client/bindings";
import { sha256 } from "../inputs/digest";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { childName } from "../resources/names";
import { optionsOf } from "../resources/scope";
import { forecastAfter } from "../scheduling/preview";
import { Delivery, inPlane, Selection, unknown } from "./delivery";
import { checkMountedClaims } from "./mounted-claims";
import { settleOverrides } from "./override-policies";
import type { Policies } from "./policies";
import { bindingFinder } from "./policy-names";
import { Metadata, namespacesOf, revisionOf, Template, writeTimesOf } from "./templates";
import { awaitHealthy, awaitPlaced } from "./wait";

/** All that a run has written to Karmada for a delivery. */
export interface Written extends Selection {
    policies: Policies;
    /** The objects that stay in the plane, such as a chart's own OverridePolicy. A change to one starts the wait too. */
    unsent?: pulumi.Output<Template[]>;
    /** The override policies, by the `identityOf` their objects. */
    overrides: pulumi.Output<Record<string, pulumi.CustomResource & { metadata: pulumi.Output<unknown> }>>;
}

/** How a component checks and awaits its changes. */
export interface Procedure {
    /** Runs in a preview that finds a change. Nothing else checks a change to the objects of a propagation. */
    check(): Promise<unknown>;
    /** Runs before the wait deletes an override policy. */
    beforeDeleting?(): Promise<void>;
    /** Default: `awaitHealthy`. */
    wait?: typeof awaitHealthy;
    /** More values that start the wait when they change. */
    triggers?: pulumi.Output<unknown[]>;
}

/**
 * Keeps a digest of the policies and the objects in the stack's state. Pulumi runs the wait just before it stores a new
 * digest. A failed wait therefore runs again in the next `up`, and nothing waits while the digest stays the same.
 */
export function markHealthy(
    delivery: Delivery,
    written: Written,
    procedure: Procedure,
): pulumi.Output<PlacedClusterInfo[]> {
    const { scope, changes } = delivery;
    const { templates, policyName, policies, overrides, unsent = [] } = written;
    const ofPolicies = pulumi.all([policies.others, overrides]).apply(([others, byObject]) => {
        const sorted = Object.keys(byObject)
            .sort()
            .map((identity) => byObject[identity]);
        return pulumi.all(
            [policies.main, ...others, ...sorted].map(({ metadata }) => metadata as pulumi.Output<Metadata>),
        );
    });
    // A wait in a paused plane records no health, and one in an earlier plane says nothing of a restored one.
    const ofPlane = pulumi
        .all([delivery.plane.restoredAs, delivery.plane.paused])
        .apply((facts) => facts.filter(Boolean));
    const digest = pulumi
        .all([templates, unsent, reveal(ofPolicies), procedure.triggers ?? [], ofPlane])
        .apply(async ([sent, others, [main, ...more], triggers, restored]) => {
            // A saved plan fixes each value that its preview knew, and a revision holds the time of the write.
            const revisions =
                pulumi.runtime.isDryRun() && changes.hasAny()
                    ? undefined
                    : await revisionsOf(delivery, [...sent, ...others]);
            return revisions
                ? sha256(
                      JSON.stringify([revisionOf(main), revisions, ...more.map(revisionOf), ...triggers, ...restored]),
                  ).slice(0, 16)
                : unknown<string>();
        });

    let waits = false;
    const wait = async (): Promise<void> => {
        waits = true;
        const known =
            !pulumi.runtime.isDryRun() &&
            (await valueIfKnown({ templates, policyName, overridden: overrides.apply(Object.keys) }));
        if (!known) return;
        await inPlane(delivery, async (api) => {
            await settleOverrides(api, delivery, known.templates, known.overridden, procedure.beforeDeleting);
            const isPaused = await valueIfKnown(delivery.plane.paused);
            await (isPaused ? awaitPlaced : (procedure.wait ?? awaitHealthy))(api, delivery, known);
        });
    };
    const hook = scope.hooks.create(childName(scope, "wait-until-healthy"), wait, { onDryRun: true });
    // A workload that loses a volume changes no policy. Only a preview gets here before that workload has changed.
    const check = scope.hooks.guard(childName(scope, "preview-change"), async () => {
        if (!pulumi.runtime.isDryRun()) return;
        await procedure.check();
        await checkMountedClaims(delivery, written);
    });
    const healthy = new pulumi.Stash(
        childName(scope, "healthy"),
        { input: digest },
        optionsOf(
            { ...scope, provider: undefined },
            { hooks: { beforeCreate: hook, beforeUpdate: [...check, ...hook] } },
        ),
    );
    // In a preview that does not know the objects, the Stash does not wait for the policy.
    for (const resource of [policies.main, healthy]) forecastAfter(resource);

    return pulumi.all([templates, healthy.urn]).apply(async ([all]) => {
        if (isMocked()) return [];
        const bindings =
            waits && pulumi.runtime.isDryRun()
                ? undefined
                : await inPlane(delivery, (api) => api.bindings(namespacesOf(all)));
        return bindings ? placedClusters(all, bindings) : unknown<PlacedClusterInfo[]>();
    });
}

/** A resource of the program brings its own revision, and Karmada has the others. Undefined if a preview finds a change. */
async function revisionsOf(delivery: Delivery, templates: Template[]): Promise<unknown[] | undefined> {
    const given = templates.map((each): Partial<Metadata> => (each.isPartial ? each.content().metadata : {}));
    const isPreview = pulumi.runtime.isDryRun();
    if (isMocked() || (!isPreview && given.every(revisionOf))) return given.map(revisionOf);
    const live = (await inPlane(delivery, (api) => api.readAll(templates)))?.map((object) => object?.metadata ?? {});
    const isTried = (metadata: Partial<Metadata>, index: number): boolean =>
        !!metadata.managedFields && isFromDryRun(metadata, live?.[index] ?? {});
    if (isPreview && given.some(isTried)) return undefined;
    const revisions = given.map((metadata, index) => revisionOf(metadata) ?? revisionOf(live?.[index] ?? {}));
    return live || revisions.every(Boolean) ? revisions : undefined;
}

/** In a preview, a resource that would change has the metadata of a dry run: it has no version yet, or a write that is not live. */
function isFromDryRun(metadata: Partial<Metadata>, live: Partial<Metadata>): boolean {
    const [tried = "", stored] = [metadata, live].map((each) => writeTimesOf(each).at(-1));
    return !metadata.resourceVersion || (stored !== undefined && tried > stored);
}

function placedClusters(templates: Template[], bindings: Binding[]): PlacedClusterInfo[] {
    const targets = templates.map(bindingFinder(bindings)).flatMap((binding) => binding?.spec.clusters ?? []);
    const sums = new Map<string, number>();
    for (const { name, replicas = 0 } of targets) sums.set(name, (sums.get(name) ?? 0) + replicas);
    return [...sums].map(([name, replicas]) => ({ name, replicas })).sort((a, b) => a.name.localeCompare(b.name));
}
