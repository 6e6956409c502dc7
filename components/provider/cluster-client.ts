import { setTimeout as delay } from "node:timers/promises";
import type { Configuration, KubernetesObject, KubernetesObjectApi, Middleware } from "@kubernetes/client-node";
import type * as pulumi from "@pulumi/pulumi";
import { kubeconfigOf } from "./kubeconfig";

export interface ObjectReference {
    apiVersion: string;
    kind: string;
    metadata: { name: string; namespace?: string };
}

export type LiveObject = KubernetesObject & { spec?: unknown; status?: { phase?: string } };

/** `live` is the object, if it exists. `failure` is the reason if the lookup itself failed. */
export interface Lookup {
    live?: LiveObject;
    failure?: string;
}

const REQUEST_MILLISECONDS = 10_000;
const NOT_FOUND = 404;

/**
 * Calls the cluster of a Kubernetes provider directly, with that provider's kubeconfig. The provider itself cannot ask
 * whether an object exists: a `get` of a missing one fails the whole run.
 */
export class ClusterClient {
    private api?: Promise<KubernetesObjectApi | undefined>;

    constructor(private readonly provider: pulumi.ProviderResource | undefined) {}

    async lookUp({ apiVersion, kind, metadata: { name, namespace } }: ObjectReference): Promise<Lookup> {
        try {
            const api = await (this.api ??= connect(this.provider));
            return { live: await api?.read({ apiVersion, kind, metadata: { name, namespace } }) };
        } catch (error) {
            const { code, name: errorName } = error as { code?: number | string; name: string };
            // The error's message is left out, because a kubeconfig parse error quotes the credentials.
            return code === NOT_FOUND ? {} : { failure: String(code ?? errorName) };
        }
    }

    /** Lists the objects that match a label selector. Returns an empty list if the cluster cannot be read. */
    async list(apiVersion: string, kind: string, namespace?: string, labelSelector?: string): Promise<LiveObject[]> {
        try {
            const api = await (this.api ??= connect(this.provider));
            const unused = [undefined, undefined, undefined, undefined] as const;
            return (await api?.list(apiVersion, kind, namespace, ...unused, labelSelector))?.items ?? [];
        } catch {
            return [];
        }
    }

    /** Whether the cluster serves an API group. Undefined if the cluster cannot be asked. */
    async servesGroup(group: string): Promise<boolean | undefined> {
        try {
            const [configuration, { ApisApi }] = [
                await configure(this.provider),
                await import("@kubernetes/client-node"),
            ];
            return (
                configuration &&
                (await new ApisApi(configuration).getAPIVersions()).groups.some(({ name }) => name === group)
            );
        } catch {
            return undefined;
        }
    }

    /** Deletes an object that `lookUp` has found, and waits until it is gone. By default its pods keep running. */
    async delete(
        reference: ObjectReference,
        { metadata }: LiveObject,
        timeoutSeconds: number,
        propagationPolicy: "Orphan" | "Foreground" = "Orphan",
    ): Promise<void> {
        const options = { preconditions: { uid: metadata?.uid }, propagationPolicy };
        const api = await this.api;
        await api?.delete(reference, undefined, undefined, undefined, undefined, undefined, options);
        const deadline = Date.now() + timeoutSeconds * 1000;
        while (Date.now() < deadline && (await this.lookUp(reference)).live) await delay(250);
    }
}

async function connect(provider: pulumi.ProviderResource | undefined): Promise<KubernetesObjectApi | undefined> {
    const configuration = await configure(provider);
    return configuration && new (await import("@kubernetes/client-node")).KubernetesObjectApi(configuration);
}

async function configure(provider: pulumi.ProviderResource | undefined): Promise<Configuration | undefined> {
    const kubeconfig = await kubeconfigOf(provider);
    if (!kubeconfig) return undefined;
    // Run the kubeconfig's credential plugin once now. Otherwise each of many parallel requests would run it.
    await kubeconfig.applyToHTTPSOptions({});
    const { createConfiguration, ServerConfiguration } = await import("@kubernetes/client-node");
    const timeLimit: Middleware = {
        pre: async (request) => (request.setSignal(AbortSignal.timeout(REQUEST_MILLISECONDS)), request),
        post: async (response) => response,
    };
    return createConfiguration({
        baseServer: new ServerConfiguration(kubeconfig.getCurrentCluster()?.server ?? "", {}),
        authMethods: { default: kubeconfig },
        promiseMiddleware: [timeLimit],
    });
}
