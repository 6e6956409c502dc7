import { Binding, BINDINGS_API, listAllBindings } from "../client/bindings";
import { Cluster, listClusters } from "../client/clusters";
import { Answer, connectToPlane, FullKarmadaApi, KarmadaApi, messageOf } from "../client/karmada-api";
import { waitUntil } from "../cluster/wait-until";
import { CLUSTERS } from "../karmada/api";
import { groupOf, identityOf, Kind, KubernetesObject, ObjectName } from "./templates";

interface Resource {
    name: string;
    kind: string;
    namespaced: boolean;
}

/** How the plane serves a kind. */
export interface ServedKind {
    /** The version that Karmada watches. A selector with any other version matches nothing. */
    apiVersion: string;
    namespaced: boolean;
}

const groupPath = (apiVersion: string): string => `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
const namespacePath = (namespace?: string): string => (namespace ? `/namespaces/${namespace}` : "");

/** The calls for objects of any kind in Karmada, and for their copies in the members. */
export class ObjectApi {
    private readonly api: FullKarmadaApi;
    /** Does not repeat a call that gets no answer. */
    private readonly once: KarmadaApi;
    private readonly discovery = new Map<string, Promise<unknown>>();

    constructor(
        private readonly subject: string,
        kubeconfig: string,
        readonly deadline: number,
        /** With the role `View`, a kind that the connection may not read, such as Secrets, counts as having no objects. */
        private readonly isReadOnly = false,
    ) {
        this.api = connectToPlane(subject, kubeconfig, deadline);
        this.once = connectToPlane(subject, kubeconfig, 0);
    }

    clusters(): Promise<Cluster[]> {
        return listClusters(this.subject, this.api, this.deadline);
    }

    allBindings(): Promise<Binding[]> {
        return listAllBindings(this.subject, this.api, this.deadline);
    }

    /** The bindings in some namespaces, where undefined stands for those of the cluster-scoped objects. */
    async bindings(namespaces: (string | undefined)[]): Promise<Binding[]> {
        const lists = [...new Set(namespaces)].map((namespace) => {
            const path = `${BINDINGS_API}${namespacePath(namespace)}/${namespace ? "" : "cluster"}resourcebindings`;
            return this.send<{ items: Binding[] }>(() => this.api.get(path));
        });
        return (await Promise.all(lists)).flatMap((list) => list?.items ?? []);
    }

    /** Undefined if the plane has no such kind. */
    async servedKind(kind: Kind): Promise<ServedKind | undefined> {
        const group = groupOf(kind);
        const { versions = [] } = group
            ? ((await this.discover<{ versions: { groupVersion: string }[] }>(`/apis/${group}`)) ?? {})
            : { versions: [{ groupVersion: "v1" }] };
        if (!(await this.resourceOf(kind))) return undefined;
        for (const { groupVersion: apiVersion } of versions) {
            const resource = await this.resourceOf({ ...kind, apiVersion });
            if (resource) return { apiVersion, namespaced: resource.namespaced };
        }
        return undefined;
    }

    /** The objects of a kind. Without a namespace, those of the whole plane. */
    async list<T = KubernetesObject>(kind: Kind, namespace?: string, query: Record<string, string> = {}): Promise<T[]> {
        const collection = await this.collectionOf(kind, namespace);
        const get = async (): Promise<Answer> => {
            const answer = await this.api.get(`${collection}?${new URLSearchParams(query)}`);
            return this.isReadOnly && answer.status === 403 ? { ...answer, status: 404 } : answer;
        };
        const list = collection && (await this.send<{ items: T[] }>(get));
        // The entries of a list lack the kind.
        return list ? list.items.map((item) => ({ apiVersion: kind.apiVersion, kind: kind.kind, ...item })) : [];
    }

    /** Reads many objects, with one call for each kind in each namespace. The entry of one that does not exist is undefined. */
    async readAll<T extends KubernetesObject>(names: ObjectName[]): Promise<(T | undefined)[]> {
        const collections = new Map(names.map((each) => [identityOf({ ...each, name: "" }), each]));
        const lists = await Promise.all([...collections.values()].map((each) => this.list<T>(each, each.namespace)));
        const found = new Map(lists.flat().map((object) => [identityOf({ ...object, ...object.metadata }), object]));
        return names.map((each) => found.get(identityOf(each)));
    }

    /** Undefined if there is no such object. */
    async read<T = KubernetesObject>(name: ObjectName): Promise<T | undefined> {
        const path = await this.pathOf(name);
        return path === undefined ? undefined : this.send<T>(() => this.api.get(path));
    }

    /** Merges fields into an object, where null removes one. Undefined if there is no such object. */
    async patch<T = KubernetesObject>(name: ObjectName, fields: object): Promise<T | undefined> {
        const path = await this.pathOf(name);
        // `revisionOf` ignores this field manager.
        const patch = (): Promise<Answer> => this.api.patch(`${path}?fieldManager=karmada-pulumi`, fields);
        return path === undefined ? undefined : this.send<T>(patch);
    }

    async delete(name: ObjectName): Promise<void> {
        const path = await this.pathOf(name);
        if (path) await this.send(() => this.api.delete(path));
    }

    /** The object with the defaults that the plane would fill in. Undefined if the plane does not tell. It stores nothing. */
    async withDefaults(object: KubernetesObject, namespace?: string): Promise<KubernetesObject | undefined> {
        const collection = await this.collectionOf(object, namespace);
        const trial = {
            ...object,
            metadata: { ...object.metadata, namespace, name: undefined, generateName: "trial-" },
        };
        const answer = collection ? await this.api.create(`${collection}?dryRun=All`, trial) : undefined;
        return answer?.status === 201 ? JSON.parse(answer.text) : undefined;
    }

    /** Whether the connection may do everything in the plane. */
    async isAdmin(): Promise<boolean> {
        const spec = { resourceAttributes: { verb: "*", group: "*", resource: "*" } };
        const ask = (): Promise<Answer> =>
            this.api.create("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", { spec });
        return !!(await this.send<{ status: { allowed: boolean } }>(ask))?.status.allowed;
    }

    /** Lists a kind in a member, through the plane's cluster proxy, once. The status is 0 if there is no answer. */
    async listInMember(clusterName: string, kind: Kind, namespace?: string): Promise<Answer> {
        const path = `${CLUSTERS}/${clusterName}/proxy${await this.collectionOf(kind, namespace)}`;
        return this.once.get(path).catch(() => ({ status: 0, text: "no answer" }));
    }

    private async pathOf(name: ObjectName): Promise<string | undefined> {
        const collection = await this.collectionOf(name, name.namespace);
        return collection && `${collection}/${encodeURIComponent(name.name)}`;
    }

    private async collectionOf(kind: Kind, namespace?: string): Promise<string | undefined> {
        const resource = await this.resourceOf(kind);
        return resource && `${groupPath(kind.apiVersion)}${namespacePath(namespace)}/${resource.name}`;
    }

    private async resourceOf({ apiVersion, kind }: Kind): Promise<Resource | undefined> {
        const served = await this.discover<{ resources?: Resource[] }>(groupPath(apiVersion));
        return served?.resources?.find((each) => each.kind === kind && !each.name.includes("/"));
    }

    private discover<T>(path: string): Promise<T | undefined> {
        if (!this.discovery.has(path))
            this.discovery.set(
                path,
                this.send(() => this.api.get(path)),
            );
        return this.discovery.get(path) as Promise<T | undefined>;
    }

    /** Repeats a call while the plane is overloaded or restarting. Gives undefined for an object that does not exist. */
    private send<T>(call: () => Promise<Answer>): Promise<T | undefined> {
        return waitUntil<T | undefined>(this.subject, this.deadline, async () => {
            const answer = await call();
            if (answer.status < 300) return { result: JSON.parse(answer.text) };
            if (answer.status === 404) return { result: undefined };
            const isFinal = answer.status < 500 && answer.status !== 429;
            const cure = isFinal
                ? "If it is the connection of a KarmadaAccess, list that namespace in its namespaces, and give it the rights for this kind."
                : "Check the plane's pods.";
            const message = `answers with status ${answer.status} (${messageOf(answer)}). ${cure}`;
            return { problem: { path: "controlPlane", message }, isFinal };
        });
    }
}
