// A scope whose cluster and hooks a test controls, so that a guard can be run against each answer of the cluster.
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient } from "../../../components/cluster/client";
import { Call, NoAnswerError } from "../../../components/cluster/http";
import type { Scope } from "../../../components/resources/scope";
import { runOnMocks } from "./mocks";

/** What the cluster has, by the path without its query: an object, a status, or a refusal with its `code`. Every other path is absent. */
export type Contents = Record<string, object | number> | "unreachable";

export interface FakeScope extends Scope {
    /** The method and path of each call. */
    calls: string[];
}

/** A deleted path is absent from then on. */
function scopeWith(contents: Contents): FakeScope {
    const calls: string[] = [];
    const send = async ({ method, path: whole }: Call) => {
        const [path] = whole.split("?");
        calls.push(`${method} ${path}`);
        if (contents === "unreachable") throw new NoAnswerError("connection refused");
        const found = (method === "GET" && calls.includes(`DELETE ${path}`) ? undefined : contents[path]) ?? 404;
        if (typeof found === "number") return { status: found, text: "" };
        return { status: "code" in found ? Number(found.code) : 200, text: JSON.stringify(found) };
    };
    const create = (_: string, callback: pulumi.ResourceHookFunction) => [{ callback } as pulumi.ResourceHook];
    return {
        parent: new pulumi.ComponentResource("test:index:Component", "test"),
        ...{ subject: "Test", prefix: "karmada", namespace: "plane", timeoutSeconds: 0, prerequisites: [] },
        cluster: new ClusterClient(async () => send),
        hooks: { create, guard: create },
        isNew: Promise.resolve(true),
        calls,
    };
}

/** Calls the hooks of such a scope, as the engine would. */
export async function runHooks(hooks: unknown, args: object = {}): Promise<void> {
    for (const { callback } of hooks as pulumi.ResourceHook[]) await callback(args as pulumi.ResourceHookArgs);
}

/** Runs a guard on mocks. `refusal` is the message of its error, and is empty if it lets the change pass. */
export async function runGuard(
    contents: Contents,
    guard: (scope: FakeScope) => unknown,
    { preview = false } = {},
): Promise<{ refusal: string; deleted: string[] }> {
    const attempt = async () => {
        const scope = scopeWith(contents);
        const refusal = await (async () => (await guard(scope), ""))().catch(({ message }) => message);
        return { refusal, deleted: scope.calls.filter((call) => call.startsWith("DELETE")) };
    };
    return (await runOnMocks(() => ({ outcome: attempt() }), { preview })).outputs.outcome;
}
