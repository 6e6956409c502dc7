import { readFileSync } from "node:fs";
import { Document, LineCounter, parseAllDocuments, ScalarTag, visit } from "yaml";
import type { Problem } from "../validation/problems";

/** Kubernetes and Helm read `0644` as an octal number and `yes` as true, but leave dates and `12:30` as text. */
const KUBERNETES_TAGS: ScalarTag[] = [
    { tag: "tag:yaml.org,2002:int", default: true, test: /^0[0-7]+$/, resolve: (text) => parseInt(text, 8) },
    { tag: "tag:yaml.org,2002:bool", default: true, test: /^(y|Y|yes|Yes|YES|on|On|ON)$/, resolve: () => true },
    { tag: "tag:yaml.org,2002:bool", default: true, test: /^(n|N|no|No|NO|off|Off|OFF)$/, resolve: () => false },
];

/**
 * Finds the no-break spaces that indent a line, or follow a key or a dash, as in text that was copied from a web page.
 * YAML takes them for a part of the key or the value, often without an error.
 */
function falseSpacesIn(document: Document): number[] {
    const offsets: number[] = [];
    visit(document, {
        Scalar(_, { type, range, source = "" }) {
            if (type === "PLAIN" && /(^-?|:)\u00a0/.test(source)) offsets.push(range![0]);
        },
    });
    return offsets;
}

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
    const lineCounter = new LineCounter();
    // In YAML, a lone carriage return ends a line too, but this parser does not know that.
    const documents = parseAllDocuments(text.replace(/\r\n?/g, "\n"), {
        merge: true,
        customTags: (tags) => [...KUBERNETES_TAGS, ...tags],
        lineCounter,
    });
    const [line] = documents.flatMap(falseSpacesIn).map((offset) => lineCounter.linePos(offset).line);
    if (line) return fault(`has a no-break space (U+00A0) in line ${line}. Type an ordinary space, or quote the text.`);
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
