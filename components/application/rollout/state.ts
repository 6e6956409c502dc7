// What a run finds in the plane about the application's rollout, before it writes anything.
import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../../arguments/application";
import type { Affinity, Binding, Placement } from "../../client/bindings";
import type { DeliverySettings } from "../../delivery/delivery";
import type { ObjectApi } from "../../delivery/object-api";
import { bindingFinder } from "../../delivery/policy-names";
import { toPropagate } from "../../delivery/selection";
import { identityOf, namespacesOf, Template } from "../../delivery/templates";
import { valueIfKnown } from "../../inputs/inputs";
import { rulesOf } from "../../scheduling/filters";
import type { Problem } from "../../validation/problems";
import { Hold, holdOf, readMainPolicy, RESUMED, Target } from "./hold";
import { dependencyProblems, groupProblems, newKindProblems } from "./limits";
import { describeMembers, sortIntoWaves, withoutEmpty } from "./waves";

export type Application = DeliverySettings<KarmadaApplicationArgs>;

export interface RolloutState {
    /** The count for the annotation `RESUMED`, with the hold that is in force. It starts the wait even if the program has not changed. */
    resumed: number;
    /** The `identityOf` each object that a member after the first wave has. */
    inLaterWaves: string[];
}

/** `target` has all the objects, also those that stay in the plane. `api` is undefined in some previews. */
export async function readRolloutState(
    api: ObjectApi | undefined,
    application: Application,
    target: Target,
): Promise<{ state: RolloutState; problems: Problem[] }> {
    const { args } = application;
    const policy = api && (await readMainPolicy(api, target));
    const hold = holdOf(policy);
    if (hold) await pulumi.log.warn(describeHold(application, hold));
    const resumed = Number(policy?.metadata.annotations?.[RESUMED] ?? 0) + (hold ? 1 : 0);
    const problems = args.rollout ? groupProblems(((await valueIfKnown(args.placement)) ?? {}) as Placement) : [];
    if (!api || !args.rollout) return { state: { resumed, inLaterWaves: [] }, problems };

    const templates = toPropagate(target.templates);
    const bindings = await api.bindings(namespacesOf(templates));
    const [first = []] = await readWaves(api, application, templates, bindings);
    const bindingOf = bindingFinder(bindings);
    // Karmada reports a held copy that it has never sent as not applied, and with no message.
    const inLaterWaves = templates.filter((template) =>
        bindingOf(template)?.status?.aggregatedStatus?.some(
            ({ clusterName, applied, appliedMessage }) => (applied || appliedMessage) && !first.includes(clusterName),
        ),
    );
    return {
        state: { resumed, inLaterWaves: inLaterWaves.map(identityOf) },
        problems: [
            ...problems,
            ...newKindProblems(templates, bindings),
            ...(args.propagateDeps === false ? [] : await dependencyProblems(api, templates, bindings)),
        ],
    };
}

/** The waves of the members that have the objects now. Without a `rollout`, all are in one wave. */
export async function readWaves(
    api: ObjectApi,
    { args, plane: { version, featureGates } }: Application,
    templates: Template[],
    bindings: Binding[],
): Promise<string[][]> {
    const known = await valueIfKnown({ version, featureGates, waves: args.rollout?.waves ?? [] });
    const members = templates.map(bindingFinder(bindings)).flatMap((binding) => binding?.spec.clusters ?? []);
    const names = members.map(({ name }) => name);
    const clusters = await api.clusters();
    return known
        ? withoutEmpty(sortIntoWaves(known.waves as Affinity[], names, { clusters, rules: rulesOf(known) }))
        : [];
}

function describeHold({ subject, args }: Application, { dispatchingOnClusters }: Hold): string {
    const members = describeMembers(dispatchingOnClusters?.clusterNames ?? []) || "all members";
    const next = args.rollout ? "`up` resumes the rollout." : "Without `rollout`, `up` releases them all at once.";
    return `A hold is in force for ${subject}: a rollout has not finished, and Karmada sends no change, scaling or failover to ${members}. ${next}`;
}
