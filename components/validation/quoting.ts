// YAML reads some unquoted text as another type, and Pulumi hands a program only the result: `7` and `007` both arrive as
// the number 7. An argument that is text therefore accepts nothing else. docs/configuration.md has examples.

/** The form in which Pulumi's config passes on an unquoted date or time: `2030-01-31 12:00:00 +0000 UTC`. */
export const CONFIG_TIME = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) ([-+]\d{4}) (?:[A-Z]{3,5}|[-+]\d{2,4})$/;

/** Whether a value is certain to be the text that was typed. */
export const keepsItsText = (raw: unknown): boolean => typeof raw === "string" && !CONFIG_TIME.test(raw);

/** The error message for a text argument that YAML read as another type. */
export function quotingProblem(raw: unknown): string {
    return `was read as ${kindOf(raw)}, and not as the text that was typed. Put it in quotes in YAML, or add \`--type string\` to \`pulumi config set --path\`.`;
}

function kindOf(raw: unknown): string {
    if (raw === null || raw === undefined) return "null";
    if (typeof raw === "string" || raw instanceof Date) return "a date";
    if (typeof raw === "object") return Array.isArray(raw) ? "a list" : "a map";
    return `a ${typeof raw}`;
}
