/**
 * Stops formatting the stack traces that Pulumi's SDK records to debug its promises, until the returned function is called.
 * The SDK records several for each property of each resource, and in a TypeScript program it translates each one through
 * source maps. For one plane that takes half a second. The SDK prints these traces only if PULUMI_DEBUG_PROMISE_LEAKS is
 * set, and then they are kept. The traces of errors, and the source positions in the state, do not change.
 *
 * This takes no callback, because Pulumi would store the callback's stack frames in the state of every resource.
 */
export function pausePromiseTraces(): () => void {
    const format = Error.prepareStackTrace;
    if (!process.env.PULUMI_DEBUG_PROMISE_LEAKS)
        Error.prepareStackTrace = (error, frames) =>
            frames[0]?.getFunctionName() === "debuggablePromise" ? "" : format(error, frames);
    return () => void (Error.prepareStackTrace = format);
}
