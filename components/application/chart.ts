// The provider's `helm.v4.Chart` creates a chart's objects, but tells which they are only afterwards, and never shows hooks.
// So the chart is first rendered with the provider's function `helm:template`, for the checks and the policies.
import { basename, dirname } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import type { ChartArgs, KarmadaApplicationArgs } from "../arguments/application";
import type { Delivery } from "../delivery/delivery";
import { describeTemplate, GivenObject, nameOf } from "../delivery/templates";
import { valueIfKnown } from "../inputs/inputs";
import { childName } from "../resources/names";
import { inWords } from "../scheduling/messages";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";
import { combined, isLocal, objectsIn, Source } from "./sources";
import { readYamlFile } from "./yaml-files";

/** Merges values as Helm does: maps key by key, and anything else whole. */
function merged(base: unknown, more: unknown): unknown {
    if (!isRecord(base) || !isRecord(more)) return more;
    return {
        ...base,
        ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, merged(base[key], value)])),
    };
}

const hooksOf = ({ object }: GivenObject): string[] => object.metadata.annotations?.["helm.sh/hook"]?.split(",") ?? [];

/** The chart's objects, without its hooks. Undefined if a preview does not know the plane or a value. */
export async function renderChart(
    delivery: Delivery<KarmadaApplicationArgs>,
    chart: ChartArgs,
    namespace: string,
): Promise<(Source & { hookProblems?: Problem[] }) | undefined> {
    const known = (await delivery.isReadable) && (await valueIfKnown(chart));
    if (!known) return undefined;
    const files = (chart.valueFiles ?? []).flatMap((file) => readYamlFile("", file).documents);
    const options = {
        ...(isLocal(chart)
            ? { path: dirname(chart.chart), chart: basename(chart.chart) }
            : { chart: chart.chart, version: known.version, fetch_opts: { repo: known.repository } }),
        release_name: chart.releaseName ?? delivery.prefix,
        namespace,
        values: [...files, known.values ?? {}].reduce(merged),
        include_test_hook_resources: true,
    };
    const { provider, parent } = delivery.scope;
    const answer: { result?: unknown[] } | Error = await pulumi.runtime
        .invoke("kubernetes:helm:template", { jsonOpts: JSON.stringify(options) }, { provider, parent })
        .catch((error: Error) => error);
    if (answer instanceof Error) {
        const message = `cannot be rendered (${answer.message.replace(/^.*?Helm chart: /s, "").trim()}). Correct the chart or its values.`;
        return { objects: [], problems: [{ path: "chart.chart", value: chart.chart, message }] };
    }
    // In a preview, a provider whose settings are not known answers nothing.
    if (!answer?.result) return undefined;
    const { objects, problems } = combined(
        answer.result.map((each) => objectsIn("chart", each, "renders something that ")),
    );
    const hooks = objects.filter((each) => hooksOf(each).some((hook) => !hook.trim().startsWith("test")));
    const hookProblems = problemIf(hooks.length > 0 && !chart.skipHooks, {
        path: "chart.chart",
        value: chart.chart,
        message: `has hooks, which Pulumi would leave out: ${inWords(
            hooks.map((each) => `${describeTemplate(nameOf(each.object))} (${hooksOf(each)})`),
            ", ",
        )}. Turn them into ordinary objects, for which many charts have a value. If the chart works without them, set chart.skipHooks.`,
    });
    return { objects: objects.filter((each) => hooksOf(each).length === 0), problems, hookProblems };
}

export function createChart(
    delivery: Delivery,
    args: ChartArgs,
    options: pulumi.ComponentResourceOptions,
): pulumi.Resource {
    const { chart, version, repository, releaseName = delivery.prefix, values, valueFiles } = args;
    return new k8s.helm.v4.Chart(
        childName(delivery, "chart"),
        {
            chart,
            version,
            repositoryOpts: repository ? { repo: repository } : undefined,
            name: releaseName,
            namespace: delivery.namespace,
            values,
            valueYamlFiles: valueFiles?.map((file) => new pulumi.asset.FileAsset(file)),
            resourcePrefix: delivery.prefix,
        },
        options,
    );
}
