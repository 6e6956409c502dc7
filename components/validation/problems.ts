import * as pulumi from "@pulumi/pulumi";
import { isPending } from "../inputs/inputs";

/** One mistake in a component's arguments. */
export interface Problem {
    /** The path of the argument, such as `apiServer.certSans[2]`. */
    path: string;
    /** The value that was given. It is left out if it is missing or secret. */
    value?: unknown;
    /** What is wrong, and how to fix it. */
    message: string;
    /** The paths of other arguments that the check depends on. The problem is not reported if one is invalid. */
    restsOn?: string[];
    /** True for an argument that can work but is probably not what the user meant. It does not stop the run. */
    isWarning?: boolean;
}

/** An error that Pulumi prints without a stack trace. */
export class PlainError extends pulumi.RunError {
    constructor(message: string) {
        super(message);
        // For a program in another language, Pulumi's plugin server logs even a `RunError`'s stack.
        this.stack = message;
        // Pulumi's SDK puts "error serializing property" before the message once for every input that waited for it.
        Object.defineProperty(this, "message", { get: () => message, set: () => {} });
    }
}

/** An error that lists all the problems in one component's arguments. */
export class ArgumentError extends PlainError {
    constructor(
        readonly subject: string,
        readonly problems: Problem[],
        warnings: Problem[] = [],
    ) {
        const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
        super([...listed(`${subject} has ${count}:`, problems), ...listed("Warnings:", warnings)].join("\n"));
    }
}

const MOST_LISTED = 50;

function listed(heading: string, problems: Problem[]): string[] {
    if (problems.length === 0) return [];
    const lines = problems.slice(0, MOST_LISTED).map((each) => `  - ${describe(each)}`);
    const others = problems.length - lines.length;
    return [heading, ...lines, ...(others > 0 ? [`  … and ${others} more.`] : [])];
}

/** Throws one error with all the problems, unless they are all warnings, which it then logs. */
export function refuse(subject: string, problems: Problem[]): void {
    const errors = problems.filter(({ isWarning }) => !isWarning);
    const warnings = problems.filter(({ isWarning }) => isWarning);
    // The error can end the run before the engine has received a logged warning, so the error lists the warnings too.
    if (errors.length > 0) throw new ArgumentError(subject, errors, warnings);
    for (const each of warnings) void pulumi.log.warn(`${subject}: ${describe(each)}`);
}

/** Like `refuse`, as the last step of a check that other resources depend on. They then have nothing more to wait for. */
export function refuseOrPass(subject: string, problems: Problem[]): [] {
    refuse(subject, problems);
    return [];
}

/** Returns `[problem]` if the condition holds and `[]` otherwise, so that the result can be spread into a list. */
export function problemIf(applies: unknown, problem: Problem): Problem[] {
    return applies ? [problem] : [];
}

const LONGEST_VALUE = 100;
const LONGEST_PATH = 500;

const shorten = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length)}…` : text);

function describe({ path, value, message }: Problem): string {
    return `${shorten(path, LONGEST_PATH)}${value === undefined ? "" : ` = ${show(value)}`}: ${message}`;
}

function show(value: unknown): string {
    if (isPending(value)) return "(an Output)";
    // An object or a list in the wrong place may hold a private key, so only its type is shown.
    if (Array.isArray(value)) return `(a list of ${value.length})`;
    if (typeof value === "object" && value !== null) return "(an object)";
    if (typeof value !== "string") return String(value);
    if (value.includes("PRIVATE KEY")) return "(a private key)";
    return JSON.stringify(shorten(value, LONGEST_VALUE));
}
