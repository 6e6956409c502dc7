import * as pulumi from "@pulumi/pulumi";
import { isMocked } from "./mocks";

/**
 * A value that all components share during one run of a program. A module's variable would outlive the run, because
 * the Automation API runs many programs in one process.
 */
export function perRun<T>(create: () => T): () => T {
    const values = new WeakMap<object, T>();
    return () => {
        // Each test that sets mocks gets a new monitor. A plugin's process has no stack resource, and serves a single run.
        const run = (isMocked() ? pulumi.runtime.getMonitor() : pulumi.runtime.getStackResource()) ?? values;
        if (!values.has(run)) values.set(run, create());
        return values.get(run) as T;
    };
}
