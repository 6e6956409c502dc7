// Renders docs/reference.md from the package's Pulumi schema.
import { join } from "node:path";
import { format } from "prettier";
import * as exported from "../index";
import { Properties, Property, Schema } from "./schema";

export const REFERENCE_FILE = join(__dirname, "../docs/reference.md");

export const bareName = (token: string): string => token.split(":").pop() as string;

/** Tells whether this package defines a type. The schema's other types are copies of Kubernetes' types. */
export const isOwnType = (token: string): boolean =>
    /(Args|Info|Connection|Report)$/.test(token) || bareName(token) in exported;

function typeOf({ type, $ref, items, additionalProperties }: Property): string {
    if (items) return `list of ${typeOf(items)}`;
    if (additionalProperties) return `map of ${typeOf(additionalProperties)}`;
    if (!$ref) return type ?? "any";
    if (!$ref.startsWith("#")) return "any";
    const name = bareName($ref);
    return isOwnType($ref) ? `[${name}](#${name.toLowerCase()})` : `Kubernetes ${name}`;
}

const oneLine = (text = ""): string => text.replace(/\s+/g, " ").replaceAll("|", "\\|");

function table(properties: Properties, required: string[] = []): string {
    const rows = Object.entries(properties).map(
        ([name, property]) =>
            `| \`${name}\`${required.includes(name) ? " (required)" : ""} | ${typeOf(property)} | ${oneLine(property.description)} |`,
    );
    return ["| Name | Type | Meaning |", "| - | - | - |", ...rows].join("\n");
}

export function renderReference({ resources, types }: Schema): Promise<string> {
    const pod = types["karmada:index:PodArgs"].properties ?? {};
    // Most argument types include every field of PodArgs. Their tables link to PodArgs instead of repeating them.
    const fields = (properties: Properties = {}, required?: string[]): string => {
        if (properties === pod || !Object.keys(pod).every((name) => name in properties))
            return table(properties, required);
        const own = Object.fromEntries(Object.entries(properties).filter(([name]) => !(name in pod)));
        return `${table(own, required)}\n\nIt also takes every field of [PodArgs](#podargs).`;
    };
    const components = Object.entries(resources).map(([token, each]) => [
        `## ${bareName(token)}`,
        oneLine(each.description),
        "### Arguments",
        fields(each.inputProperties, each.requiredInputs),
        "### Outputs",
        table(each.properties),
    ]);
    const blocks = Object.entries(types)
        .filter(([token]) => isOwnType(token))
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([token, each]) => [
            `### ${bareName(token)}`,
            oneLine(each.description),
            each.enum
                ? each.enum.map(({ value, description }) => `- \`${value}\`: ${oneLine(description)}`).join("\n")
                : fields(each.properties, each.required),
        ]);
    const heading = [
        "# Reference",
        "Generated from the sources by `npm run reference`. A list or a map may have 256 entries. A list inside one of Kubernetes' structures may have 10,000, and an application or a propagation 5,000 objects.",
    ];
    return format([heading, ...components, "## Types", ...blocks].flat().join("\n\n"), { parser: "markdown" });
}
