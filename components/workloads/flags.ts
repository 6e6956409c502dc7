import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { flagNameOf } from "./given-flags";
import { mountPath, PKI_FOLDER } from "./mounts";
import type { Workload } from "./workload";

/** A flag's value that names a file of the pod's Secret. Naming it is what gets it issued and mounted. */
export class FileValue {
    constructor(readonly name: string) {}
}

/** A flag's value that the kubelet fills in with the pod's address. */
export const POD_IP = Symbol("the pod's address");
export const POD_IP_VARIABLE = "PLANE_POD_IP";

/** An undefined value is not passed, but still keeps the flag out of `extraArgs`. */
type Value = pulumi.Input<string | number | boolean> | FileValue | typeof POD_IP | undefined;

export interface Flag {
    name: string;
    value: Value;
    /** The argument that sets it. */
    setBy?: string;
    overridable?: boolean;
    /** For a list: the items that are added to the user's own. */
    items?: string[];
}

const flagsOf = (values: Record<string, Value>, traits: Partial<Flag>): Flag[] =>
    Object.entries(values).map(([name, value]) => ({ name, value, ...traits }));

/** Flags that the plane needs as they are. */
export const fixed = (values: Record<string, Value>): Flag[] => flagsOf(values, {});
/** Flags that follow a typed argument. */
export const setBy = (argument: string, values: Record<string, Value>): Flag[] => flagsOf(values, { setBy: argument });
/** Defaults, which give way to `extraArgs`. */
export const overridable = (values: Record<string, Value>): Flag[] => flagsOf(values, { overridable: true });
/** Lists that are merged with the user's list of the same name. An empty one is not passed. */
export const merged = (lists: Record<string, string[]>): Flag[] =>
    Object.entries(lists).map(([name, items]) => ({
        name,
        value: items.join(",") || undefined,
        items,
        overridable: true,
    }));

export const filesNamedBy = (flags: Flag[]): string[] =>
    flags.flatMap(({ value }) => (value instanceof FileValue ? [value.name] : []));

/** The kubelet would read `$(NAME)` as a variable and `$$` as one dollar sign. */
export const literal = (text: string): string => text.replaceAll("$", "$$$$");

export function commandLine(flags: Flag[], { given, extraArgs }: Workload): pulumi.Input<string>[] {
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
