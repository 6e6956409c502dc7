import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../arguments/application";
import { objectProblems } from "../delivery/checks";
import { connect, Delivery } from "../delivery/delivery";
import { locate } from "../delivery/selection";
import { groupKindOf, identityOf, KubernetesObject, Template } from "../delivery/templates";
import { valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { problemIf, refuse } from "../validation/problems";
import { renderChart } from "./chart";
import { ownershipProblems } from "./ownership";
import { readRolloutState, RolloutState } from "./rollout/state";
import { combined, countProblems, readFiles, readInline } from "./sources";

/** All objects of an application, read and checked before the first is written. */
export interface Plan {
    templates: Template[];
    /** The name of the application's policies. */
    owner: string;
    /** Whether the connection may create namespaces. */
    isAdmin: boolean;
    /** By the `identityOf` each object that exists, the API versions in which Pulumi has written it. */
    writtenVersions: Record<string, string[]>;
    rollout: RolloutState;
}

/** Undefined in a preview that does not know all the objects, or cannot read the plane. It still checks those that it knows. */
export async function planApplication(
    delivery: Delivery<KarmadaApplicationArgs>,
    policyName: pulumi.Output<string>,
): Promise<Plan | undefined> {
    const plan = await readAndCheck(delivery, policyName);
    const message =
        "are not known in this preview, so it may show them as deleted. The `up` deletes only those that have left the program.";
    const isMisleading = !plan && pulumi.runtime.isDryRun() && !(await delivery.scope.isNew);
    if (isMisleading) await pulumi.log.warn(`The objects of ${delivery.subject} ${message}`);
    return plan;
}

async function readAndCheck(
    delivery: Delivery<KarmadaApplicationArgs>,
    policyName: pulumi.Output<string>,
): Promise<Plan | undefined> {
    const { subject, args } = delivery;
    const known = await valueIfKnown({ namespace: args.namespace, objects: args.objects, owner: policyName });
    if (!known) return undefined;
    const { namespace, owner } = known;
    const firstPrefix = owner.slice(0, owner.lastIndexOf("-"));
    const message = `must stay "${firstPrefix}", because Pulumi would otherwise delete the application's objects. Set it to that.`;
    refuse(
        subject,
        problemIf(firstPrefix !== delivery.prefix, { path: "namePrefix", value: args.namePrefix, message }),
    );
    const chart = args.chart && (await renderChart(delivery, args.chart, namespace));
    const { objects, problems } = combined([
        ...(chart ? [chart] : []),
        readFiles(args.files),
        readInline(known.objects),
    ]);
    const isComplete = !args.chart || !!chart;
    // Mocks cannot render a chart.
    if (!isComplete && !isMocked()) return void refuse(subject, problems);
    // An object that could not be read would look as if it had been removed.
    if (problems.length > 0) refuse(subject, [...problems, ...(chart?.hookProblems ?? [])]);

    const api = (await delivery.isReadable) ? await connect(delivery) : undefined;
    const [templates, isAdmin = false] = await Promise.all([locate(objects, namespace, api), api?.isAdmin()]);
    // A Namespace is never deleted, so any number of applications may declare it.
    const owned = templates.filter((each) => groupKindOf(each) !== "Namespace");
    const live = (await api?.readAll(owned)) ?? [];
    const ownership = { owner, namespace, isAdmin, allowClaimDeletion: args.allowClaimDeletion };
    const rollout = await readRolloutState(api, delivery, { templates, namespace, policyName: owner });
    refuse(subject, [
        ...rollout.problems,
        ...(chart?.hookProblems ?? []),
        ...(api ? await ownershipProblems(api, owned, live, ownership) : []),
        ...(isComplete ? [...countProblems(templates), ...(await objectProblems(delivery, templates))] : []),
    ]);
    const writtenVersions = Object.fromEntries(
        live.map((object, index) => [identityOf(owned[index]), versionsOf(object)]),
    );
    return api || isMocked() ? { templates, owner, isAdmin, writtenVersions, rollout: rollout.state } : undefined;
}

const versionsOf = (object?: KubernetesObject): string[] =>
    (object?.metadata.managedFields ?? []).flatMap(
        ({ manager, apiVersion }) => (manager.startsWith("pulumi") && apiVersion) || [],
    );
