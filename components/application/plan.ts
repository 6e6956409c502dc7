import * as pulumi from "@pulumi/pulumi";
import type { KarmadaApplicationArgs } from "../arguments/application";
import { objectProblems } from "../delivery/checks";
import { connect, Delivery } from "../delivery/delivery";
import { locate } from "../delivery/selection";
import type { Template } from "../delivery/templates";
import { valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { refuse } from "../validation/problems";
import { renderChart } from "./chart";
import { ownershipProblems } from "./ownership";
import { combined, countProblems, readFiles, readInline } from "./sources";

/** All objects of an application, read and checked before the first is written. */
export interface Plan {
    templates: Template[];
    /** The name of the application's policies. */
    owner: string;
    /** Whether the connection may create namespaces. */
    isAdmin: boolean;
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
    const ownership = { owner, namespace, isAdmin, allowClaimDeletion: args.allowClaimDeletion };
    refuse(subject, [
        ...(chart?.hookProblems ?? []),
        ...(api ? await ownershipProblems(api, templates, ownership) : []),
        ...(isComplete ? [...countProblems(templates), ...(await objectProblems(delivery, templates))] : []),
    ]);
    return api || isMocked() ? { templates, owner, isAdmin } : undefined;
}
