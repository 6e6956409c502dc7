// Every check of a plane that needs more than its arguments, in the order in which they run. Each function is one moment
// of a run. It returns a scope whose children wait for the checks, so a refusal leaves all that follows unchanged.
//
// Each check says what it does if the host is unreadable. One that protects data refuses, and only advice passes.
//
// These checks belong to a single resource, and are declared with it:
//
// - A fixed name is not taken (`provider/fixed-names.ts`). Unreadable: refuses.
// - The package reads the same record as the provider (`lifecycle/store.ts`). Unreadable: refuses.
// - A node port is closed (`exposure/node-ports.ts`). Unreadable: refuses.
// - A bound claim keeps its class (`etcd/claims.ts`). Unreadable: refuses.
// - No earlier restore Job still writes to the claim (`etcd/restore.ts`). Unreadable: refuses.
// - The restore Job has said what it restored (`etcd/identity.ts`). Unreadable: refuses.
// - A new claim can bind (`etcd/default-class.ts`, `etcd/claim-binding.ts`). Unreadable: passes.
//
// The checks of stored data are Jobs, and so are rows of `lifecycle/stages.ts`.
import * as pulumi from "@pulumi/pulumi";
import { reveal, valueIfKnown } from "../inputs/inputs";
import { requireCertManager } from "../pki/cert-manager";
import { withGeneration } from "../pki/rotation";
import { FixedNames } from "../provider/fixed-names";
import { ComponentRun } from "../resources/component-run";
import { after, Scope } from "../resources/scope";
import { valueAtCreation } from "../resources/value-at-creation";
import { Problem, refuse, refuseOrPass } from "../validation/problems";
import { dryRunPods } from "../workloads/dry-run";
import type { AdminAccess } from "./lifecycle/admin-access";
import { fixedFactProblems } from "./lifecycle/fixed-rules";
import { checkMembers } from "./lifecycle/member-check";
import { factsIn, readRecord } from "./lifecycle/record";
import { withRenameChecks } from "./lifecycle/renames";
import { laterCaProblems } from "./lifecycle/rotation-rules";
import { DesiredStatus } from "./lifecycle/status";
import { FirstValues, pairWith, StatusPair, StatusStore } from "./lifecycle/store";
import { planTransition } from "./lifecycle/transition";
import { apiServer } from "./parts/api-server";
import { Plane } from "./parts/part";
import { adminKubeconfig } from "./pki";
import { jobBlocksOf } from "./pod-blocks";
import { checkGoingLive } from "./restore/going-live";
import { RolloutPlan } from "./rollout";
import { takeOverChangeProblems } from "./takeover/change-rules";
import { inspect, Inspection } from "./takeover/inspection";

/** Before the component is registered. A refused rename must leave nothing in the state, where it would be protected. */
export function guardComponent(
    plane: Plane,
    run: ComponentRun,
    names: () => FixedNames,
    opts: pulumi.ComponentResourceOptions | undefined,
): pulumi.ComponentResourceOptions {
    // The plane replaces no other one, and a new plane's names are free. Unreadable: refuses.
    return withRenameChecks(plane, run, names, opts);
}

/** Before any child is created or changed. */
export function guardState(scope: Scope, plane: Plane, opts: pulumi.ComponentResourceOptions = {}): Scope {
    const hasDependencies = [opts.dependsOn ?? []].flat().length > 0;
    return after(
        scope,
        // The host accepts the pod settings. Unreadable: passes.
        dryRunPods(scope, [...jobBlocksOf(plane), ...plane.parts]),
        // The host has cert-manager, if the plane uses it. Unreadable: passes.
        plane.certificates.certManager ? requireCertManager(scope, hasDependencies) : [],
    );
}

/** Before anything is written to the host. In a changed namespace, the empty record would make the plane look new. */
export function guardHost(scope: Scope, first: FirstValues, desired: DesiredStatus): Scope {
    // What cannot change has not changed. This needs only the stack's state.
    const keepsFixedFacts = reveal(pulumi.all([first.fixed, valueIfKnown(desired.fixed)])).apply(async ([was, is]) => {
        const problems = is ? fixedFactProblems(was, is) : [];
        if (problems.length === 0) return [];
        // This refusal ends the run, so it also lists the changes that the record forbids, if that can be read.
        const record = await readRecord(scope, String(was.namespace)).catch(() => undefined);
        const statuses =
            record && (await valueIfKnown(pairWith(factsIn(record.metadata?.annotations), first, desired)));
        return refuseOrPass(scope.subject, [...problems, ...(statuses ? recordProblems(statuses) : [])]);
    });
    return after(scope, keepsFixedFacts);
}

/** Before any key, Service or pod is created or changed. `inspection` is what a takeover has found in the host. */
export function guardChange(
    scope: Scope,
    plane: Plane,
    status: StatusStore,
    { laterCas }: DesiredStatus,
): { allowed: Scope; inspection?: pulumi.Output<Inspection> } {
    // The record allows the change. Unreadable: refuses.
    const isAllowed = reveal(pulumi.all([status.statuses, status.transition])).apply(async ([statuses, { notes }]) => {
        refuse(plane.subject, recordProblems(statuses));
        for (const note of notes) await pulumi.log.info(note, scope.parent);
        return [];
    });

    // The old installation can be taken over. Unreadable: refuses. A preview does not know the record of a new plane.
    const { takeOver } = plane.args;
    const isNew = async (): Promise<boolean> =>
        (await valueIfKnown(isAllowed.apply(() => status.transition.isNew))) ?? true;
    const inspection = takeOver && inspect(plane, takeOver, scope.cluster, isNew());
    const inspected = after(scope, isAllowed, inspection?.apply(() => []) ?? []);

    // Each later CA stays the same. Its identity has a Stash from when it is first trusted, so this needs only the state.
    const keepsCas = laterCas.map(({ generation, path, identity }) => {
        const first = valueAtCreation(inspected, `${withGeneration("ca", generation)}-identity`, identity).value;
        return reveal(pulumi.all([first, valueIfKnown(identity)])).apply(([was, is]) =>
            refuseOrPass(plane.subject, laterCaProblems(path, was, is ?? was)),
        );
    });
    return { allowed: after(inspected, ...keepsCas), inspection };
}

/** Before any pod changes. These checks log in to Karmada, so they need the endpoint and the admin's certificate. */
export function guardPods(scope: Scope, { plane, status, pki, exposure, installationId }: RolloutPlan): Scope {
    const access: AdminAccess = {
        endpoint: exposure.of(apiServer).url,
        kubeconfigFor: (server) => adminKubeconfig(plane, pki, server),
    };
    return after(
        scope,
        // Every pull member can follow the next phase of a rotation. Unreadable: refuses a phase that gives up a key.
        checkMembers(scope, plane, status.transition, installationId, access),
        // A paused plane goes live with current Works, and deletes no claim. Unreadable: refuses.
        checkGoingLive(scope, plane, status.transition, access),
    );
}

export function recordProblems({ previous, desired }: StatusPair): Problem[] {
    return [...planTransition(previous, desired).problems, ...takeOverChangeProblems(previous, desired)];
}
