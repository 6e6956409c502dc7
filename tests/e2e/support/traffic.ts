// Sends requests to the Karmada API, singly or as a steady load. Only `underTraffic` retries, once for each request.
import assert from "node:assert/strict";
import { request, RequestOptions } from "node:https";
import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { uniqueName } from "./names";

export interface ClientCertificate {
    cert: string;
    key: string;
}

/** Sends one request on a new connection, and rejects unless the response has a success status. */
export function callServer(url: string, options: RequestOptions, body?: object): Promise<string> {
    return new Promise((resolve, reject) => {
        const call = request(url, { agent: false, signal: AbortSignal.timeout(30_000), ...options }, (response) => {
            let text = "";
            response.on("error", reject).on("data", (chunk) => (text += chunk));
            response.on("end", () =>
                response.statusCode! < 300 ? resolve(text) : reject(new Error(`${response.statusCode} ${text}`)),
            );
        });
        call.on("error", reject).end(body && JSON.stringify(body));
    });
}

/** Sends one request to the server of a kubeconfig, with full TLS verification. */
export function callApi(kubeconfig: string, method: string, path: string, body?: object): Promise<string> {
    const { clusters, users } = JSON.parse(kubeconfig);
    const options = {
        method,
        headers: { "content-type": "application/json" },
        servername: clusters[0].cluster["tls-server-name"],
        ca: atob(clusters[0].cluster["certificate-authority-data"]),
        cert: atob(users[0].user["client-certificate-data"]),
        key: atob(users[0].user["client-key-data"]),
    };
    return callServer(clusters[0].cluster.server + path, options, body);
}

export interface Tally {
    requests: number;
    /** The error of each request that failed at the first try. */
    failures: string[];
    /** The error of each request that also failed at the second try. */
    repeatedFailures: string[];
}

const POLICIES = "/apis/policy.karmada.io/v1alpha1/namespaces/default/overridepolicies";
const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";

/**
 * `perSecond` times a second while `work` runs, lists Clusters through the aggregated API server and creates a policy through
 * the webhook. Then checks that every acknowledged write is there, and prints the figures.
 */
export async function underTraffic(
    title: string,
    kubeconfig: string,
    work: () => Promise<unknown>,
    perSecond = 10,
): Promise<Tally> {
    const tally: Tally = { requests: 0, failures: [], repeatedFailures: [] };
    const run = uniqueName("traffic");
    const acknowledged: string[] = [];
    const calls: Promise<unknown>[] = [];
    const send = (call: () => Promise<unknown>) => {
        tally.requests++;
        const note = (list: string[], error: unknown) => list.push(`${new Date().toISOString()} ${error}`);
        const retry = (error: unknown) => (note(tally.failures, error), call());
        calls.push(call().catch((first) => retry(first).catch((second) => note(tally.repeatedFailures, second))));
    };
    const write = async () => {
        const name = uniqueName(run);
        await callApi(kubeconfig, "POST", POLICIES, {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "OverridePolicy",
            metadata: { name, labels: { run } },
            spec: { resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap", name }] },
        });
        acknowledged.push(name);
    };
    const timer = setInterval(
        () => [write, () => callApi(kubeconfig, "GET", CLUSTERS)].forEach(send),
        1000 / perSecond,
    );
    onCleanup(() => clearInterval(timer));
    await work().finally(() => clearInterval(timer));
    await Promise.all(calls);

    const karmada = Cluster.fromKubeconfig(kubeconfig);
    const { items } = JSON.parse(await karmada.kubectl("get", "--raw", `${POLICIES}?labelSelector=run=${run}`));
    const stored = new Set(items.map(({ metadata }: any) => metadata.name));
    const { requests, failures, repeatedFailures } = tally;
    console.log(`      ${title}: ${failures.length} of ${requests} failed, ${repeatedFailures.length} twice`);
    assert.ok(acknowledged.length > 0);
    assert.deepEqual(
        acknowledged.filter((name) => !stored.has(name)),
        [],
    );
    return tally;
}
