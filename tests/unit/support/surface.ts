// Lists what programs may rely on in a schema, one fact in a line, and finds the changes that break them.
import { bareName, isOwnType } from "../../../scripts/reference";
import { Properties, Property, Schema } from "../../../scripts/schema";

interface Owner {
    name: string;
    properties: Properties;
    /** The properties that a program must set. */
    required?: string[];
}

/** The arguments and the outputs of each component, and the package's own types. */
export function ownersIn({ resources, types }: Schema): Owner[] {
    return [
        ...Object.entries(resources).flatMap(([token, { inputProperties, requiredInputs, properties }]) => [
            { name: `${bareName(token)} argument`, properties: inputProperties, required: requiredInputs },
            { name: `${bareName(token)} output`, properties },
        ]),
        ...Object.entries(types)
            .filter(([token]) => isOwnType(token))
            .map(([token, { properties = {}, required }]) => ({
                name: bareName(token),
                properties,
                required: token.endsWith("Args") ? required : [],
            })),
    ];
}

/** A plain value cannot be an Output. In Go, it also has another type than one that can. */
function typeOf({ type, $ref, items, additionalProperties, plain }: Property): string {
    const inner = items ?? additionalProperties;
    const name = inner ? `${items ? "list" : "map"} of ${typeOf(inner)}` : ($ref?.split(/[:/]/).pop() ?? type);
    return `${plain ? "plain " : ""}${name}`;
}

export function surfaceOf(schema: Schema): string[] {
    return [
        ...ownersIn(schema).flatMap(({ name, properties, required = [] }) => [
            ...Object.entries(properties).map(([field, property]) => `${name} ${field}: ${typeOf(property)}`),
            ...required.map((field) => `${name} ${field}: required`),
        ]),
        ...Object.entries(schema.types).flatMap(([token, { enum: values = [] }]) =>
            values.map(({ value }) => `${bareName(token)} ${value}: value`),
        ),
    ];
}

const subjectOf = (line: string) => line.split(":")[0];
const ownerOf = (line: string) => subjectOf(line).replace(/ \S+$/, "");
const isRequirement = (line: string) => line.endsWith(": required");

/** Describes each name that is gone or has another type, and each input that an existing program does not set yet. */
export function breakingChanges(before: string[], after: string[]): string[] {
    const lost = before
        .filter((line) => !isRequirement(line) && !after.includes(line))
        .map((line) => {
            const now = after.find((other) => !isRequirement(other) && subjectOf(other) === subjectOf(line));
            return `${subjectOf(line)}: ${now ? `was${line.split(":")[1]}, and is now${now.split(":")[1]}` : "is gone"}`;
        });
    const owners = new Set(before.map(ownerOf));
    const demanded = after
        .filter((line) => isRequirement(line) && !before.includes(line) && owners.has(ownerOf(line)))
        .map((line) => `${subjectOf(line)}: is now required`);
    return [...lost, ...demanded];
}
