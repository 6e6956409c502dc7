import { plain, reject, Schema } from "./shapes";

/** The message for a path that was given in place of a file's content. */
export const pathProblem = (content: string): string =>
    `looks like the path of a file. Give the ${content} itself, for example with \`fs.readFileSync(path, "utf8")\`, or with \`fn::readFile\` in YAML.`;

/** A kind of file whose content is an argument. */
export interface FileFormat {
    /** What messages call the content. */
    name: string;
    /** Matches the content, and so shows that a value is this content in base64. */
    signature: RegExp;
}

/** Base64 may contain slashes too, but it has no dots, and a key in base64 is longer than a path without them. */
export function isPath(text: string): boolean {
    return /^[-\w.~:/\\ ]{1,255}$/.test(text) && /[/\\]|\.[a-z]+$/i.test(text) && !/^[\w/]{40,}$/.test(text);
}

/** The text that a base64 value stands for. The value may still have its field's name before it, as in `tls.crt: LS0t`. */
export function decodeBase64(text: string): string {
    const encoded = text.replace(/^"?[-\w.]+"?:\s/, "");
    return Buffer.from(encoded, "base64").toString().trim();
}

/**
 * The content of a file, such as a certificate or a kubeconfig. The message says so if the user gave its path, or gave
 * it in base64. Only a path is shown in the message, because any other value may be a key.
 */
export function contentOf(
    { name, signature }: FileFormat,
    rule: (text: string) => string,
    read: (text: string) => string | undefined,
): Schema<string> {
    return plain((raw, context) => {
        const text = typeof raw === "string" ? raw.trim() : "";
        const content = read(text);
        if (content !== undefined) return content;
        const once = decodeBase64(text);
        const times = [once, decodeBase64(once)].findIndex((decoded) => signature.test(decoded));
        if (times >= 0) {
            const message = `is base64, as in a kubeconfig or a Secret. Decode it${times ? " twice" : ""} with \`base64 --decode\`, or with \`fn::fromBase64\` in YAML, and give the result.`;
            return reject(context, undefined, message);
        }
        return isPath(text) ? reject(context, raw, pathProblem(name)) : reject(context, undefined, rule(text));
    });
}
