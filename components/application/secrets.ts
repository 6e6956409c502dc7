// The provider's chart and YAML resources forget which of their inputs were secret, except in a Secret's data. So an
// application marks again each text of an object that holds one of those inputs.
import * as pulumi from "@pulumi/pulumi";
import { isPending, valueIfKnown } from "../inputs/inputs";
import { isRecord } from "../validation/shapes";

/** The texts in an input that are secret. */
export async function secretTextsIn(input: unknown, isSecret = false): Promise<string[]> {
    if (isPending(input)) {
        const isMarked = isSecret || (pulumi.Output.isInstance(input) && (await pulumi.isSecret(input)));
        return secretTextsIn(await (input instanceof Promise ? input : valueIfKnown(input)), isMarked);
    }
    if (typeof input === "string") return isSecret && input ? [input] : [];
    const entries = typeof input === "object" && input !== null ? Object.values(input) : [];
    return (await Promise.all(entries.map((entry) => secretTextsIn(entry, isSecret)))).flat();
}

/** Marks each text that holds one of `secrets`, as it is or in base64. */
export function hidingSecrets<T>(value: T, secrets: string[]): T {
    const forms = secrets.flatMap((secret) => [secret, Buffer.from(secret).toString("base64")]);
    const hide = (each: unknown): unknown => {
        if (typeof each === "string") return forms.some((form) => each.includes(form)) ? pulumi.secret(each) : each;
        if (Array.isArray(each)) return each.map(hide);
        // A transform gets what is secret already in the form in which the engine sends it.
        return isRecord(each) && !pulumi.runtime.isRpcSecret(each)
            ? Object.fromEntries(Object.entries(each).map(([key, entry]) => [key, hide(entry)]))
            : each;
    };
    return secrets.length > 0 ? (hide(value) as T) : value;
}
