import { readFileSync } from "node:fs";
import { parseAllDocuments, ScalarTag } from "yaml";
import type { Problem } from "../validation/problems";

/** Kubernetes and Helm read `0644` as an octal number and `yes` as true, but leave dates and `12:30` as text. */
const KUBERNETES_TAGS: ScalarTag[] = [
    { tag: "tag:yaml.org,2002:int", default: true, test: /^0[0-7]+$/, resolve: (text) => parseInt(text, 8) },
    { tag: "tag:yaml.org,2002:bool", default: true, test: /^(y|Y|yes|Yes|YES|on|On|ON)$/, resolve: () => true },
    { tag: "tag:yaml.org,2002:bool", default: true, test: /^(n|N|no|No|NO|off|Off|OFF)$/, resolve: () => false },
];

/** The documents of a file, without the empty ones. A problem never quotes the file, which may hold a Secret. */
export function readYamlFile(path: string, file: string): { documents: unknown[]; problems: Problem[] } {
    const fault = (message: string): ReturnType<typeof readYamlFile> => ({
        documents: [],
        problems: [{ path, value: file, message }],
    });
    let text: string;
    try {
        text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    } catch (error) {
        return error instanceof TypeError
            ? fault("is not in UTF-8. Save it in that encoding.")
            : fault(
                  `cannot be read (${(error as NodeJS.ErrnoException).code}). Give the path of one file, from the folder of the Pulumi project.`,
              );
    }
    const documents = parseAllDocuments(text, { merge: true, customTags: (tags) => [...KUBERNETES_TAGS, ...tags] });
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) return fault(`is not valid YAML (${error.code} in line ${error.linePos?.[0].line}). Correct that line.`);
    try {
        return { documents: documents.map((each) => each.toJS()).filter((each) => each !== null), problems: [] };
    } catch {
        return fault(
            "has an alias that cannot be resolved. Check each value that starts with *, and quote it if it is text.",
        );
    }
}
