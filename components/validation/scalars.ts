import { keepsItsText, quotingProblem } from "./quoting";
import { plain, reject, Schema } from "./shapes";

/** The error message for an invalid value, or a function that builds it from the value. */
type Rule = string | ((text: string) => string);

/** Returns the normalized value, or undefined if the text is invalid. */
type Reader<T> = (text: string) => T | undefined;

/** The trimmed text of a string, number or boolean. Any other value has none. */
export const textOf = (raw: unknown): string | undefined =>
    ["string", "number", "boolean"].includes(typeof raw) ? String(raw).trim() : undefined;

/** A schema for a value that needs no quotes in YAML, such as a port or a boolean. `read` gets it as trimmed text. */
export function scalarAs<T>(rule: Rule, read: Reader<T>): Schema<T> {
    return plain((raw, context) => {
        const text = textOf(raw);
        const value = text === undefined ? undefined : read(text);
        return value ?? reject(context, raw, typeof rule === "string" ? rule : rule(text ?? ""));
    });
}

/** A schema for text, which `read` gets trimmed. It refuses a value that YAML may have altered, such as 1.10. */
export function textAs<T>(rule: Rule, read: Reader<T>): Schema<T> {
    return plain((raw, context) => {
        const text = textOf(raw);
        const value = text === undefined ? undefined : read(text);
        if (value !== undefined) return keepsItsText(raw) ? value : reject(context, raw, quotingProblem(raw));
        const broken = typeof rule === "string" ? rule : rule(text ?? "");
        return reject(context, raw, keepsItsText(raw) ? broken : `${broken} It ${quotingProblem(raw)}`);
    });
}

export function matching(pattern: RegExp, rule: string, longest = 253): Schema<string> {
    return textAs(rule, (text) => (text.length <= longest && pattern.test(text) ? text : undefined));
}

export const text = textAs("must be text, and not empty. Give a value or leave it out.", (given) => given || undefined);

/** Text that is passed on exactly as given. */
export const verbatim = plain((raw, context) =>
    keepsItsText(raw) ? String(raw) : reject(context, raw, quotingProblem(raw)),
);

export function integer(least: number, most: number): Schema<number> {
    return scalarAs(`must be a whole number from ${least} to ${most}. Choose one in that range.`, (given) =>
        /^\d+$/.test(given) && Number(given) >= least && Number(given) <= most ? Number(given) : undefined,
    );
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const boolean = scalarAs("is a switch. Use true or false.", (given) => BOOLEANS.get(given.toLowerCase()));

/** One of a fixed set of words, in any letter case. */
export function oneOf<T extends string>(choices: Record<string, T>): Schema<T> {
    const words = Object.values(choices);
    return scalarAs(`is not a choice here. Use one of: ${words.join(", ")}.`, (given) =>
        words.find((word) => word.toLowerCase() === given.toLowerCase()),
    );
}

export const url = (...schemes: string[]): Schema<string> => urlWith(schemes, "Serve it over TLS, and use https://.");

/** A schema for an HTTPS URL. `insteadOfHttp` is the advice for a user who gave a plain HTTP URL. */
export const tlsUrl = (insteadOfHttp: string): Schema<string> => urlWith(["https"], insteadOfHttp);

function urlWith(schemes: string[], insteadOfHttp: string): Schema<string> {
    const rule = `must be a URL with no user name or password. Start it with ${schemes.map((each) => `${each}://`).join(" or ")}.`;
    const notEncrypted = `is plain HTTP, so anyone on the network could read and change what is sent. ${insteadOfHttp}`;
    return plain((raw, context) => {
        const given = typeof raw === "string" ? raw.trim() : "";
        const parsed = URL.canParse(given) ? new URL(given) : undefined;
        const scheme = parsed?.protocol.slice(0, -1) ?? "";
        if (schemes.includes(scheme) && !parsed?.username && !parsed?.password && !/\s/.test(given)) return given;
        const isPlainHttp = scheme === "http" && !schemes.includes(scheme);
        return reject(context, given.includes("@") ? undefined : raw, isPlainHttp ? notEncrypted : rule);
    });
}
