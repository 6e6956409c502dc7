import type * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import type { Problem } from "../validation/problems";
import { mountPath, PKI_FOLDER } from "./mounts";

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
}

const flagsOf = (values: Record<string, Value>, traits: Partial<Flag>): Flag[] =>
    Object.entries(values).map(([name, value]) => ({ name, value, ...traits }));

/** Flags that the plane needs as they are. */
export const fixed = (values: Record<string, Value>): Flag[] => flagsOf(values, {});
/** Flags that follow a typed argument. */
export const setBy = (argument: string, values: Record<string, Value>): Flag[] => flagsOf(values, { setBy: argument });
/** Defaults, which give way to `extraArgs`. */
export const overridable = (values: Record<string, Value>): Flag[] => flagsOf(values, { overridable: true });

export const filesNamedBy = (flags: Flag[]): string[] =>
    flags.flatMap(({ value }) => (value instanceof FileValue ? [value.name] : []));

/** The kubelet would read `$(NAME)` as a variable and `$$` as one dollar sign. */
export const literal = (text: string): string => text.replaceAll("$", "$$$$");

// Kubernetes' flag parser takes "_" for "-".
const nameOf = (argument: string): string => argument.replace(/^-+|=.*/gs, "").replaceAll("_", "-");

export function commandLine(flags: Flag[], extraArgs: string[]): pulumi.Input<string>[] {
    const given = extraArgs.map(nameOf);
    return [
        ...flags.filter(({ name, value }) => value !== undefined && !given.includes(name)).map(render),
        ...extraArgs,
    ];
}

function render({ name, value }: Flag): pulumi.Input<string> {
    if (value instanceof FileValue) return `--${name}=${mountPath(PKI_FOLDER, value.name)}`;
    if (value === POD_IP) return `--${name}=$(${POD_IP_VARIABLE})`;
    return derive(value, (known) => `--${name}=${literal(String(known))}`);
}

export function extraArgsProblems(flags: Flag[], extraArgs: string[], path: string): Problem[] {
    return extraArgs.flatMap((value, index) => {
        const flag = flags.find(({ name, overridable }) => !overridable && name === nameOf(value));
        if (!flag) return [];
        const message = flag.setBy
            ? `sets a flag that has a typed argument. Use ${flag.setBy} instead.`
            : "sets a flag that the package needs as it is. Remove it.";
        return [{ path: `${path}[${index}]`, value, message }];
    });
}
