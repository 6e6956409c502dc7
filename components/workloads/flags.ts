import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { flagNameOf, GivenFlags } from "./given-flags";
import { mountPath, PKI_FOLDER } from "./mounts";

/** A flag value that names a file in the pod's Secret. The package issues and mounts each file that a flag names. */
export class FileValue {
    constructor(readonly name: string) {}
}

/** A flag's value that the kubelet fills in with the pod's address. */
export const POD_IP = Symbol("the pod's address");
export const POD_IP_VARIABLE = "PLANE_POD_IP";

/** A flag with an undefined value is not passed, but `extraArgs` still cannot set it unless it is `overridable`. */
type Value = pulumi.Input<string | number | boolean> | FileValue | typeof POD_IP | undefined;

export interface Flag {
    name: string;
    value: Value;
    /** The path of the typed argument that sets this flag, for messages. */
    setBy?: string;
    overridable?: boolean;
    /** For a flag that takes a list, the items that the package appends to the user's list. */
    items?: string[];
}

const flagsWith = (values: Record<string, Value>, traits: Partial<Flag>): Flag[] =>
    Object.entries(values).map(([name, value]) => ({ name, value, ...traits }));

/** Flags that the user cannot change. */
export const fixed = (values: Record<string, Value>): Flag[] => flagsWith(values, {});
/** Flags that the user changes through a typed argument, and not through `extraArgs`. */
export const setBy = (argument: string, values: Record<string, Value>): Flag[] =>
    flagsWith(values, { setBy: argument });
/** Flags that the user can override in `extraArgs`. */
export const overridable = (values: Record<string, Value>): Flag[] => flagsWith(values, { overridable: true });
/** Flags whose lists are merged with the user's list for the same flag. An empty list is not passed. */
export const merged = (lists: Record<string, string[]>): Flag[] =>
    Object.entries(lists).map(([name, items]) => ({
        name,
        value: items.join(",") || undefined,
        items,
        overridable: true,
    }));

export const filesNamedBy = (flags: Flag[]): string[] =>
    flags.flatMap(({ value }) => (value instanceof FileValue ? [value.name] : []));

/** Escapes dollar signs, because the kubelet expands `$(NAME)` as a variable and `$$` as one dollar sign. */
export const literal = (text: string): string => text.replaceAll("$", "$$$$");

export function commandLine(
    flags: Flag[],
    { given, extraArgs }: { given: GivenFlags; extraArgs: string[] },
): pulumi.Input<string>[] {
    return [
        ...flags.filter(({ name, value }) => value !== undefined && !given.has(name)).map(render),
        ...extraArgs.map((entry, index) => {
            const name = flagNameOf(entry);
            if (extraArgs.map(flagNameOf).lastIndexOf(name) !== index) return entry;
            // In a list of controllers, "-name" switches one off.
            const listed = given.items(name).map((item) => item.replace(/^-/, ""));
            const items = flags.find((flag) => flag.name === name)?.items ?? [];
            const missing = items.filter((item) => !listed.includes(item)).join(",");
            return missing && !entry.endsWith("=") ? `${entry},${missing}` : `${entry}${missing}`;
        }),
    ];
}

function render({ name, value }: Flag): pulumi.Input<string> {
    if (value instanceof FileValue) return `--${name}=${mountPath(PKI_FOLDER, value.name)}`;
    if (value === POD_IP) return `--${name}=$(${POD_IP_VARIABLE})`;
    return derive(value, (known) => `--${name}=${literal(String(known))}`);
}
