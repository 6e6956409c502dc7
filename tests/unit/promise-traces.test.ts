import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { debuggablePromise } from "@pulumi/pulumi/runtime/debuggable";
import { KarmadaControlPlane } from "../../index";
import { renderProgram } from "./support/render";

function promiseTrace(): string {
    const promise: any = Promise.resolve();
    void debuggablePromise(promise, "test");
    return promise._debugStackTrace;
}

/** Declares a plane, and calls `action` while each child is declared. */
function declarePlane(action: () => void): void {
    // The mocks switch stack traces off.
    Error.stackTraceLimit = 10;
    const transformation: pulumi.ResourceTransformation = ({ type }) => void (type.startsWith("tls:") && action());
    new KarmadaControlPlane("karmada", {}, { transformations: [transformation] });
}

describe("the stack traces of Pulumi's promises", () => {
    it("are left out while a plane declares its children, and only then", async () => {
        const traces = new Set<string>();
        await renderProgram(() => declarePlane(() => traces.add(promiseTrace())));
        assert.deepEqual([...traces], [""]);
        assert.match(promiseTrace(), /promise-traces\.test\.ts/);
    });

    it("come back after an error, which keeps its own trace", async () => {
        let trace: string | undefined;
        const fail = () => {
            const error = new Error("The transformation failed.");
            trace = error.stack;
            throw error;
        };
        await assert.rejects(
            renderProgram(() => declarePlane(fail)),
            /The transformation failed/,
        );
        assert.match(trace!, /promise-traces\.test\.ts:\d+/);
        assert.match(promiseTrace(), /promise-traces\.test\.ts/);
    });
});
