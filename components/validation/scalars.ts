import { plain, reject, Schema } from "./shapes";

/** Text with stray spaces removed. `read` gives its clean form, or undefined when it breaks the rule. */
export function textAs<T>(rule: string | ((text: string) => string), read: (text: string) => T | undefined): Schema<T> {
    return plain((raw, context) => {
        // YAML reads some text as a number or a switch: `team: 42`, `enabled: true`.
        const text = ["string", "number", "boolean"].includes(typeof raw) ? String(raw).trim() : undefined;
        const value = text === undefined ? undefined : read(text);
        return value ?? reject(context, raw, typeof rule === "string" ? rule : rule(text ?? ""));
    });
}

export function matching(pattern: RegExp, rule: string, longest = 253): Schema<string> {
    return textAs(rule, (text) => (text.length <= longest && pattern.test(text) ? text : undefined));
}

export const text = textAs("must be text, and not empty. Give a value or leave it out.", (given) => given || undefined);

/** Text that is passed on exactly as given. */
export const verbatim = plain((raw, context) =>
    ["string", "number", "boolean"].includes(typeof raw)
        ? String(raw)
        : reject(context, raw, "must be text. Put it in quotes."),
);

export function integer(least: number, most: number): Schema<number> {
    return textAs(`must be a whole number from ${least} to ${most}. Choose one in that range.`, (given) =>
        /^\d+$/.test(given) && Number(given) >= least && Number(given) <= most ? Number(given) : undefined,
    );
}

const SWITCHES = new Map([
    ...["true", "yes", "on"].map((word) => [word, true] as const),
    ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export const boolean = textAs("is a switch. Use true or false.", (given) => SWITCHES.get(given.toLowerCase()));

/** One of a fixed set of words, in any letter case. */
export function oneOf<T extends string>(choices: Record<string, T>): Schema<T> {
    const words = Object.values(choices);
    return textAs(`is not a choice here. Use one of: ${words.join(", ")}.`, (given) =>
        words.find((word) => word.toLowerCase() === given.toLowerCase()),
    );
}

export function url(...schemes: string[]): Schema<string> {
    const rule = `must be a URL with no user name or password. Start it with ${schemes.map((each) => `${each}://`).join(" or ")}.`;
    const read = (given: string): string | undefined => {
        const parsed = URL.canParse(given) ? new URL(given) : undefined;
        const isValid =
            parsed && schemes.includes(parsed.protocol.slice(0, -1)) && !parsed.username && !parsed.password;
        return isValid && !/\s/.test(given) ? given : undefined;
    };
    return plain((raw, context) => {
        const given = typeof raw === "string" ? raw.trim() : "";
        return read(given) ?? reject(context, given.includes("@") ? undefined : raw, rule);
    });
}
