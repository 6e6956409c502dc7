// Pulumi catches an inline program's uncaught errors, such as a throw inside `apply`, with process-wide handlers.
// Mocha's handlers would report the same errors as test failures, so this file routes them only to Pulumi. Run one
// inline program at a time, because two in one process can still receive each other's errors.
import { AsyncLocalStorage } from "node:async_hooks";
import type { PulumiFn } from "@pulumi/pulumi/automation";

export type Program = () => object | void | Promise<object | void>;

const programErrorHandler = new AsyncLocalStorage<(error: unknown) => void>();
const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;

process.emit = ((event: string, ...args: unknown[]) => {
    const handler = programErrorHandler.getStore();
    if (handler && (event === "unhandledRejection" || event === "uncaughtException")) {
        handler(args[0]);
        return true;
    }
    // Pulumi adds its handler at the very start of a run, so the rest of the run inherits this async context.
    if (event === "newListener" && args[0] === "unhandledRejection" && addedByPulumi()) {
        programErrorHandler.enterWith(args[1] as (error: unknown) => void);
    }
    return emit(event, ...args);
}) as typeof process.emit;

function addedByPulumi(): boolean {
    return /@pulumi\/pulumi\/automation\/server/.test(new Error().stack!);
}

// Pulumi formats a stack trace for each of its promises, and ts-node's source maps make that a third of a run's work.
const { prepareStackTrace } = Error;
Error.prepareStackTrace = (error, frames) =>
    frames[0]?.getFunctionName() === "debuggablePromise" ? "" : prepareStackTrace!(error, frames);

export function inlineProgram(program: Program): PulumiFn {
    return async () => (await program()) ?? undefined;
}
