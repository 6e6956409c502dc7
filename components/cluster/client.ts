import type { KubernetesObject, V1Status } from "@kubernetes/client-node";
import { ArgumentError, PlainError, Problem } from "../validation/problems";
import { Answer, Call, messageOf, NoAnswerError, Send } from "./http";

export interface ObjectReference {
    apiVersion: string;
    kind: string;
    metadata: { name: string; namespace?: string };
}

export type LiveObject = KubernetesObject & { spec?: unknown; status?: { phase?: string } };

export interface Unreadable {
    state: "unreadable";
    /** What could not be read and why, such as "the Service default/web (status 403: …)". */
    what: string;
    /** The status of the cluster's answer, if one came. */
    status?: number;
}

/** What a read gave. A check that protects data must refuse if it is `unreadable`, as `valueOrRefuse` does. */
export type Lookup<T> = { state: "found"; value: T } | { state: "absent" } | Unreadable;

/** For advice, which is left out if the cluster cannot be read. */
export const valueIfFound = <T>(lookup: Lookup<T>): T | undefined =>
    lookup.state === "found" ? lookup.value : undefined;

/** For a check that protects data. The result is undefined only if the object is absent. `purpose` starts with "to". */
export function valueOrRefuse<T>(
    subject: string,
    { purpose, ...argument }: Pick<Problem, "path" | "value"> & { purpose: string },
    lookup: Lookup<T>,
): T | undefined {
    if (lookup.state !== "unreadable") return valueIfFound(lookup);
    const cure =
        lookup.status === 403 ? "Give the provider's user the right to read it" : "Check the provider's kubeconfig";
    const message = `cannot read ${lookup.what}, which the package needs ${purpose}. ${cure}, and try again.`;
    throw new ArgumentError(subject, [{ ...argument, message }]);
}

export const describeObject = ({ kind, metadata: { namespace, name } }: ObjectReference): string =>
    `the ${kind} ${namespace ? `${namespace}/` : ""}${name}`;

/** Reads a cluster directly. Pulumi's provider cannot list, and its `get` of a missing object fails the whole run. */
export class ClusterClient {
    private send?: Promise<Send | undefined>;

    /** `connect` runs at the first call. It gives undefined for a cluster that does not exist yet, where all is absent. */
    constructor(private readonly connect: () => Promise<Send | undefined>) {}

    /** False if the program has yet to create the cluster. */
    async exists(): Promise<boolean> {
        return (await (this.send ??= this.connect())) !== undefined;
    }

    lookUp<T = LiveObject>(reference: ObjectReference): Promise<Lookup<T>> {
        return this.call(describeObject(reference), { method: "GET", path: pathOf(reference) });
    }

    /** Without a namespace it lists the whole cluster. The answer is `absent` if the cluster does not serve the kind. */
    async list<T = LiveObject>(
        apiVersion: string,
        kind: string,
        namespace?: string,
        labels: Record<string, string> = {},
    ): Promise<Lookup<T[]>> {
        const query = new URLSearchParams({ labelSelector: labelSelectorOf(labels) });
        const what = `the ${kind} objects in ${namespace ? `the namespace ${namespace}` : "all namespaces"}`;
        const path = `${collectionOf(apiVersion, kind, namespace)}?${query}`;
        const lookup = await this.call<{ items?: T[] }>(what, { method: "GET", path });
        return lookup.state === "found" ? { state: "found", value: lookup.value.items ?? [] } : lookup;
    }

    lookUpGroup(group: string): Promise<Lookup<unknown>> {
        return this.call(`the API group ${group}`, { method: "GET", path: `/apis/${group}` });
    }

    /** Asks whether the cluster would create an object. Gives its refusal, or undefined if it has none or cannot be asked. */
    async dryRun(
        apiVersion: string,
        kind: string,
        namespace: string,
        body: object,
        isStrict: boolean,
    ): Promise<V1Status | undefined> {
        const path = `${collectionOf(apiVersion, kind, namespace)}?dryRun=All&fieldValidation=${isStrict ? "Strict" : "Ignore"}`;
        try {
            const answer = await (await (this.send ??= this.connect()))?.({ method: "POST", path, body });
            return answer && answer.status >= 400 ? JSON.parse(answer.text) : undefined;
        } catch (error) {
            // A proxy's refusal need not be JSON.
            if (error instanceof NoAnswerError || error instanceof SyntaxError) return undefined;
            throw error;
        }
    }

    /** Sends a JSON merge patch, and gives the object as the cluster has stored it. */
    async patch<T = LiveObject>(reference: ObjectReference, body: object): Promise<T | undefined> {
        const outcome = await this.call<T>(describeObject(reference), {
            method: "PATCH",
            path: pathOf(reference),
            body,
        });
        if (outcome.state === "unreadable") throw new PlainError(`Could not change ${outcome.what}.`);
        return valueIfFound(outcome);
    }

    /** Deletes the object with this uid, and no later one of the same name. It does not wait until the object is gone. */
    async delete(reference: ObjectReference, uid: string, propagationPolicy: "Orphan" | "Foreground"): Promise<void> {
        const body = { preconditions: { uid }, propagationPolicy };
        const outcome = await this.call(describeObject(reference), { method: "DELETE", path: pathOf(reference), body });
        if (outcome.state === "unreadable") throw new PlainError(`Could not delete ${outcome.what}.`);
    }

    private async call<T>(what: string, call: Call): Promise<Lookup<T>> {
        try {
            const send = await (this.send ??= this.connect());
            return send ? lookupOf(what, await send(call)) : { state: "absent" };
        } catch (error) {
            if (!(error instanceof NoAnswerError)) throw error;
            return { state: "unreadable", what: `${what} (${error.message})` };
        }
    }
}

function lookupOf<T>(what: string, answer: Answer): Lookup<T> {
    const { status, text } = answer;
    if (status === 404) return { state: "absent" };
    if (status >= 300) return { state: "unreadable", what: `${what} (status ${status}: ${messageOf(answer)})`, status };
    try {
        return { state: "found", value: JSON.parse(text) };
    } catch {
        // A proxy's login page, for example.
        return { state: "unreadable", what: `${what} (the answer is not JSON)`, status };
    }
}

export const labelSelectorOf = (labels: Record<string, string>): string =>
    Object.entries(labels)
        .map((label) => label.join("="))
        .join(",");

/** Every kind that the package reads has a regular English plural, so it needs no discovery. */
function collectionOf(apiVersion: string, kind: string, namespace: string | undefined): string {
    const plural = `${kind.toLowerCase().replace(/s$/, "se").replace(/y$/, "ie")}s`;
    return `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
}

const pathOf = ({ apiVersion, kind, metadata }: ObjectReference): string =>
    `${collectionOf(apiVersion, kind, metadata.namespace)}/${encodeURIComponent(metadata.name)}`;
