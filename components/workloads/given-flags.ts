import type { PodArgs } from "../arguments/pod";
import { mergeBy } from "./pod-settings";

/** One flag that the user gives: an entry of `extraArgs`, or a variable that the program reads as a flag. */
export interface GivenFlag {
    /** The name without leading dashes. It is empty if the entry is not a flag. */
    name: string;
    /** A flag without a value has the value "true". The value is undefined if a preview cannot know it. */
    value?: string;
    /** The entry or the variable's name, as the user wrote it. */
    text: string;
    /** The path of the argument that holds this flag, for messages. */
    path: string;
    isVariable?: boolean;
}

/** Kubernetes' flag parser treats "_" in a name as "-". */
export const flagNameOf = (entry: string): string =>
    /^--?([a-zA-Z][-\w.]*)/.exec(entry)?.[1].replaceAll("_", "-") ?? "";

/** The values that Go reads as false. */
export const isFalse = (value: string | undefined): boolean => /^(0|f|false)$/i.test(value ?? "");

export const itemsOf = (value = ""): string[] => value.split(",").flatMap((item) => item.trim() || []);

export function readEntry(text: string, path: string): GivenFlag {
    const value = /=(.*)/s.exec(text)?.[1] ?? "true";
    // The kubelet replaces $(NAME) when the container starts.
    return { name: flagNameOf(text), value: value.includes("$(") ? undefined : value, text, path };
}

/** The variables of a pod, each with the path of the argument that sets it. */
export function readVariables(own: PodArgs, ownPath: string, defaults: PodArgs = {}): GivenFlag[] {
    const read = ({ env = [] }: PodArgs, path: string): GivenFlag[] =>
        env.flatMap(({ name, value }, index) => {
            if (typeof name !== "string") return [];
            const known = typeof value === "string" && !value.includes("$(") ? value : undefined;
            return [{ name, value: known, text: name, path: `${path}[${index}].name`, isVariable: true }];
        });
    return mergeBy("name", read(defaults, "defaults.env"), read(own, ownPath));
}

/** The variables that a program reads as flags, under the names of those flags. */
export function flagsAmong(variables: GivenFlag[], prefix: string | undefined): GivenFlag[] {
    if (!prefix) return [];
    return variables
        .filter(({ name }) => name.startsWith(prefix) && name === name.toUpperCase())
        .map((each) => ({ ...each, name: flagNameOf(`--${each.name.slice(prefix.length).toLowerCase()}`) }));
}

/** All flags that the user gives to one program. */
export class GivenFlags {
    constructor(readonly all: GivenFlag[]) {}

    has(name: string | RegExp): boolean {
        return this.all.some((flag) => matchesName(name, flag));
    }

    /** If a flag is repeated, its last value counts. */
    value(name: string): string | undefined {
        return this.all.filter((flag) => flag.name === name).at(-1)?.value;
    }

    /** The items of a flag that takes a list. Repeating such a flag adds to the list. */
    items(name: string): string[] {
        return this.all.flatMap((flag) => (flag.name === name ? itemsOf(flag.value) : []));
    }
}

export const matchesName = (wanted: string | RegExp, { name }: GivenFlag): boolean =>
    typeof wanted === "string" ? wanted === name : wanted.test(name);
