import * as pulumi from "@pulumi/pulumi";
import { Binding, BINDINGS_API, PolicySpec } from "../client/bindings";
import { Cluster, listClusters } from "../client/clusters";
import { Answer, connectToPlane, KarmadaApi, messageOf } from "../client/karmada-api";
import { deadlineIn, waitUntil } from "../cluster/wait-until";
import { valueIfKnown } from "../inputs/inputs";
import { isMocked } from "../inputs/mocks";
import { CLUSTERS } from "../karmada/api";
import { ArgumentError } from "../validation/problems";
import type { Propagation } from "./settings";
import { describeTemplate, Metadata, Template } from "./templates";

export type Kind = Pick<Template, "apiVersion" | "kind">;

export interface Policy {
    metadata: Metadata;
    spec: PolicySpec;
}

export const POLICY = { apiVersion: "policy.karmada.io/v1alpha1", kind: "PropagationPolicy" };

/** The annotation of a binding that names its PropagationPolicy. */
export const POLICY_NAME = "propagationpolicy.karmada.io/name";

export const bindingOf = (bindings: Binding[], { apiVersion, kind, name }: Template): Binding | undefined =>
    bindings.find(
        ({ spec: { resource } }) =>
            resource.apiVersion === apiVersion && resource.kind === kind && resource.name === name,
    );

const groupPath = (apiVersion: string): string => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;

/** The calls that a propagation makes to its namespace in Karmada, and to the same namespace in the members. */
export class NamespaceApi {
    private readonly api: KarmadaApi;
    /** Does not repeat a call that gets no answer. */
    private readonly once: KarmadaApi;
    private readonly groups = new Map<
        string,
        Promise<{ resources: { name: string; kind: string; namespaced: boolean }[] } | undefined>
    >();

    constructor(
        private readonly subject: string,
        kubeconfig: string,
        readonly namespace: string,
        readonly deadline: number,
    ) {
        this.api = connectToPlane(subject, kubeconfig, deadline);
        this.once = connectToPlane(subject, kubeconfig, 0);
    }

    clusters(): Promise<Cluster[]> {
        return listClusters(this.subject, this.api, this.deadline);
    }

    async bindings(): Promise<Binding[]> {
        const path = `${BINDINGS_API}/namespaces/${this.namespace}/resourcebindings`;
        return (await this.send<{ items: Binding[] }>(() => this.api.get(path)))?.items ?? [];
    }

    /** The object in Karmada, or undefined if there is none. */
    async read<T extends { metadata: Metadata }>(template: Template): Promise<T | undefined> {
        const path = await this.pathOf(template);
        return path === undefined ? undefined : this.send<T>(() => this.api.get(path));
    }

    /** Adds annotations to an object in Karmada, and gives the result. */
    async annotate<T>(template: Template, annotations: Record<string, string>): Promise<T> {
        const path = await this.pathOf(template);
        // `revisionOf` ignores this field manager.
        const patch = (): Promise<Answer> =>
            this.api.patch(`${path}?fieldManager=karmada-pulumi`, { metadata: { annotations } });
        const annotated = path && (await this.send<T>(patch));
        if (annotated) return annotated;
        const message = `is not in the namespace "${this.namespace}" of Karmada. Create it there with a provider for Karmada. If it was deleted, run \`pulumi up --refresh\`.`;
        throw new ArgumentError(this.subject, [{ path: "resources", value: describeTemplate(template), message }]);
    }

    /** Lists a kind in a member, through the plane's cluster proxy, once. The status is 0 if there is no answer. */
    async listInMember(clusterName: string, kind: Kind): Promise<Answer> {
        const path = `${CLUSTERS}/${clusterName}/proxy${await this.collectionOf(kind)}`;
        return this.once.get(path).catch(() => ({ status: 0, text: "no answer" }));
    }

    private async pathOf(template: Template): Promise<string | undefined> {
        const collection = await this.collectionOf(template);
        return collection && `${collection}/${encodeURIComponent(template.name)}`;
    }

    /** The API path of a kind's objects. Undefined if Karmada has no such kind in namespaces. */
    private async collectionOf({ apiVersion, kind }: Kind): Promise<string | undefined> {
        const group = groupPath(apiVersion);
        if (!this.groups.has(group))
            this.groups.set(
                group,
                this.send(() => this.api.get(group)),
            );
        const resource = (await this.groups.get(group))?.resources.find(
            (each) => each.kind === kind && each.namespaced && !each.name.includes("/"),
        );
        return resource && `${group}/namespaces/${this.namespace}/${resource.name}`;
    }

    /** Repeats a call while the plane is overloaded or restarting. Gives undefined for an object that does not exist. */
    private send<T>(call: () => Promise<Answer>): Promise<T | undefined> {
        return waitUntil<T | undefined>(this.subject, this.deadline, async () => {
            const answer = await call();
            if (answer.status === 200) return { result: JSON.parse(answer.text) };
            if (answer.status === 404) return { result: undefined };
            const isFinal = answer.status < 500 && answer.status !== 429;
            const cure = isFinal
                ? `If it is the connection of a KarmadaAccess, list "${this.namespace}" in its namespaces, and give it the rights for this kind.`
                : "Check the plane's pods.";
            const message = `answers with status ${answer.status} (${messageOf(answer)}). ${cure}`;
            return { problem: { path: "controlPlane", message }, isFinal };
        });
    }
}

/** Gives undefined under mocks, and in a preview that does not know the plane or the namespace yet. */
export async function connectToNamespace(propagation: Propagation): Promise<NamespaceApi | undefined> {
    const { subject, plane, namespace, timeoutSeconds } = propagation;
    const known = !isMocked() && (await valueIfKnown({ kubeconfig: plane.kubeconfig, namespace }));
    const deadline = deadlineIn(pulumi.runtime.isDryRun() ? 0 : timeoutSeconds);
    return known ? new NamespaceApi(subject, known.kubeconfig, known.namespace, deadline) : undefined;
}

/**
 * Runs `work` with the propagation's namespace. A preview that cannot read the plane only warns, and gets undefined,
 * because its `up` may be what opens the plane or grants the access. A check that protects data must not use this.
 */
export async function inNamespace<T>(
    propagation: Propagation,
    work: (api: NamespaceApi) => Promise<T>,
): Promise<T | undefined> {
    const api = await connectToNamespace(propagation);
    try {
        return api && (await work(api));
    } catch (error) {
        if (!pulumi.runtime.isDryRun() || !(error instanceof ArgumentError)) throw error;
        await pulumi.log.warn(error.message);
        return undefined;
    }
}
