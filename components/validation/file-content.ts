import { plain, reject, Schema } from "./shapes";

/** The error message for a user who gave a file's path instead of its content. */
export const pathProblem = (content: string): string =>
    `looks like the path of a file. Give the ${content} itself, for example with \`fs.readFileSync(path, "utf8")\`, or with \`fn::readFile\` in YAML.`;

/** A kind of file whose content is an argument. */
export interface FileFormat {
    /** The name of the content in error messages. */
    name: string;
    /** A pattern that the content always matches. It is used to recognize content that was given in base64. */
    signature: RegExp;
}

/** Whether text looks like a file path. A long text of only letters, digits and slashes is taken for base64 instead. */
export function isPath(text: string): boolean {
    return /^[-\w.~:/\\ ]{1,255}$/.test(text) && /[/\\]|\.[a-z]+$/i.test(text) && !/^[\w/]{40,}$/.test(text);
}

/** Decodes base64. It ignores a field name that was copied along with the value, as in `tls.crt: LS0t`. */
export function decodeBase64(text: string): string {
    const encoded = text.replace(/^"?[-\w.]+"?:\s/, "");
    return Buffer.from(encoded, "base64").toString().trim();
}

/**
 * A schema for the content of a file, such as a certificate or a kubeconfig. It has specific errors for a path and for
 * base64. An error shows the value only if it is a path, because any other value may be a private key.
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
