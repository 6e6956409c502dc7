// Reads the arguments `files` and `objects`, and checks the paths of the chart.
import { existsSync } from "node:fs";
import type { ChartArgs, KarmadaApplicationArgs } from "../arguments/application";
import { MOST_OBJECTS } from "../arguments/policy";
import { describeTemplate, GivenObject, identityOf, KubernetesObject, Template } from "../delivery/templates";
import { holdsPending } from "../inputs/inputs";
import { Problem, problemIf } from "../validation/problems";
import { isRecord } from "../validation/shapes";
import { readYamlFile } from "./yaml-files";

export interface Source {
    objects: GivenObject[];
    problems: Problem[];
}

export const combined = (sources: Source[]): Source => ({
    objects: sources.flatMap(({ objects }) => objects),
    problems: sources.flatMap(({ problems }) => problems),
});

/** One object, or the entries of a List. `where` says in a message which part of the argument is meant. */
export function objectsIn(path: string, document: unknown, where = ""): Source {
    const { apiVersion, kind, metadata, items } = isRecord(document) ? document : ({} as Record<string, unknown>);
    if (typeof kind === "string" && kind.endsWith("List") && Array.isArray(items))
        return combined(items.map((item) => objectsIn(path, item, where)));
    const fields = { apiVersion, kind, "metadata.name": isRecord(metadata) ? metadata.name : undefined };
    const missing = Object.entries(fields).flatMap(([field, value]) =>
        value && typeof value === "string" ? [] : field,
    );
    const message = `${where}is not a Kubernetes object. Give it ${missing.join(", ")}, as text.`;
    return missing.length > 0
        ? { objects: [], problems: [{ path, message }] }
        : { objects: [{ path, object: document as KubernetesObject }], problems: [] };
}

export function readFiles(files: string[] = []): Source {
    return combined(
        files.map((file, index) => {
            const path = `files[${index}]`;
            const { documents, problems } = readYamlFile(path, file);
            const isEmpty = problems.length === 0 && documents.length === 0;
            const empty = problemIf(isEmpty, {
                path,
                value: file,
                message: "holds no object. Remove it from the list.",
            });
            const found = documents.map((document, at) =>
                objectsIn(path, document, `has a document, number ${at + 1}, that `),
            );
            return combined([{ objects: [], problems: [...problems, ...empty] }, ...found]);
        }),
    );
}

export const readInline = (objects: unknown[] = []): Source =>
    combined(objects.map((object, index) => objectsIn(`objects[${index}]`, object)));

/** The problems that show before any Output is known. */
export function sourceProblems({ chart, files, objects }: KarmadaApplicationArgs): Problem[] {
    return [
        ...problemIf(!chart && !files?.length && !objects, {
            path: "(arguments)",
            message: "have nothing to deploy. Give chart, files or objects.",
            restsOn: ["chart", "files", "objects"],
        }),
        ...readFiles(files).problems,
        ...(holdsPending(objects) ? [] : readInline(objects as unknown[]).problems),
        ...(chart ? chartProblems(chart) : []),
    ];
}

export const isLocal = ({ chart, repository }: ChartArgs): boolean => !repository && existsSync(chart);

function chartProblems(args: ChartArgs): Problem[] {
    const { chart, version, repository, valueFiles = [] } = args;
    return [
        ...problemIf(!repository && !isLocal(args) && !/^oci:\/\/.*\/[^:@/]+$/.test(chart), {
            path: "chart.chart",
            value: chart,
            message:
                "is neither a path that exists nor an oci:// address without a tag. Give a path from the folder of the Pulumi project, or the chart's name with its `repository`. A tag goes into `version`.",
            restsOn: ["chart.repository"],
        }),
        ...problemIf(isLocal(args) && version !== undefined, {
            path: "chart.version",
            value: version,
            message: "has no effect on a chart that is a path. Remove it.",
        }),
        ...valueFiles.flatMap((file, index) => {
            const path = `chart.valueFiles[${index}]`;
            const { documents, problems } = readYamlFile(path, file);
            const message = "must hold one map of values. Check its indentation, and remove any second document.";
            return [
                ...problems,
                ...problemIf(documents.length > 1 || !documents.every(isRecord), { path, value: file, message }),
            ];
        }),
    ];
}

export function countProblems(templates: Template[]): Problem[] {
    const first = new Map<string, Template>();
    const repeated = templates.flatMap((template) => {
        const earlier = first.get(identityOf(template));
        first.set(identityOf(template), earlier ?? template);
        const message = `is also in ${earlier?.path}. Remove one of the two.`;
        return problemIf(earlier, { path: template.path, value: describeTemplate(template), message });
    });
    const { length } = templates;
    const message =
        length > 0
            ? `give ${length} objects, and one policy holds ${MOST_OBJECTS}. Divide them among several applications.`
            : "give no object. Check the chart's values.";
    return [...repeated, ...problemIf(length === 0 || length > MOST_OBJECTS, { path: "(arguments)", message })];
}
