// Search and the metrics adapter keep their first client for a member, with that token, address and CA. A member's stack
// cannot restart them, because it has no access to the host. It makes each build a new client through the Karmada API.
import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { Answer, FullKarmadaApi, messageOf } from "../client/karmada-api";
import { TOKEN_GENERATION_HEADER } from "../client/proxy-credentials";
import { waitUntil } from "../cluster/wait-until";
import { CLUSTERS } from "../karmada/api";

const SEARCH_VERSION = "search.karmada.io/v1alpha1";
const REGISTRIES = `/apis/${SEARCH_VERSION}/resourceregistries`;
const REGISTRY_PREFIX = "karmada-pulumi-reconnect-";

/** Kinds of which every cluster has a few objects, none of them secret. */
const PROBE_KINDS = [
    { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", plural: "priorityclasses" },
    { apiVersion: "apiregistration.k8s.io/v1", kind: "APIService", plural: "apiservices" },
    { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", plural: "clusterroles" },
    { apiVersion: "v1", kind: "Namespace", plural: "namespaces" },
];

/** Only one replica of search can be asked whether it has seen the registry. The others get this long to see it too. */
const OTHER_REPLICAS_MILLISECONDS = 3000;

interface ConnectedMember {
    subject: string;
    clusterName: string;
    apiEndpoint?: string;
}

interface Registry {
    metadata: { name: string };
    spec: { resourceSelectors?: { kind: string }[] };
}

/** Repeats a call until its answer passes the test. `goal` starts with "to". */
type Until = (goal: string, call: () => Promise<Answer>, test: (answer: Answer) => boolean) => Promise<Answer>;

const hasStatus =
    (...accepted: number[]) =>
    ({ status }: Answer): boolean =>
        accepted.includes(status);

/** Call this only once the member's new token has its rights, because the metrics adapter tries it only once. */
export async function reconnectAddOns(api: FullKarmadaApi, member: ConnectedMember, deadline: number): Promise<void> {
    const until: Until = (goal, call, test) =>
        waitUntil<Answer>(member.subject, deadline, async () => {
            const answer = await call();
            if (test(answer)) return { result: answer };
            const cause = answer.status === 200 ? "" : ` (status ${answer.status}: ${messageOf(answer)})`;
            const message = `failed ${goal}${cause}. Check the plane's pods, and run \`up\` again.`;
            return { problem: { path: "controlPlane", message } };
        });
    // The metrics adapter builds a new client when the Cluster's address or proxy settings change. A header is the one
    // such setting that can change without harm: only a proxy sees it, if there is one.
    const proxyHeader = { [TOKEN_GENERATION_HEADER]: String(Date.now()) };
    const patch = (): Promise<Answer> => api.patch(`${CLUSTERS}/${member.clusterName}`, { spec: { proxyHeader } });
    await until("to update the member's Cluster", patch, hasStatus(200));
    await reconnectSearch(api, member, until);
}

/** Search builds a new client for a member when the kinds to cache from it change. A short-lived registry adds a kind. */
async function reconnectSearch(api: FullKarmadaApi, member: ConnectedMember, until: Until): Promise<void> {
    const { subject, clusterName, apiEndpoint } = member;
    const listed = await until("to list its ResourceRegistries", () => api.get(REGISTRIES), hasStatus(200, 404));
    const all: Registry[] = listed.status === 200 ? (JSON.parse(listed.text).items ?? []) : [];
    if (all.length === 0) return;
    // A pull member is Ready even if the plane cannot reach it. Search would then wait for it, and serve no other change.
    if (apiEndpoint !== undefined && !hasStatus(200, 403)(await api.get(`${CLUSTERS}/${clusterName}/proxy/version`))) {
        return pulumi.log.warn(`${subject}: the plane cannot reach apiEndpoint, so search cannot follow this member.`);
    }
    const cachedKinds = all
        .filter(({ metadata }) => !metadata.name.startsWith(REGISTRY_PREFIX))
        .flatMap(({ spec }) => spec.resourceSelectors?.map(({ kind }) => kind) ?? []);
    const probe = PROBE_KINDS.find(({ kind }) => !cachedKinds.includes(kind));
    if (!probe)
        return pulumi.log.warn(`${subject}: restart the plane's search, which still has the member's old token.`);

    const { apiVersion, kind, plural } = probe;
    const name = `${REGISTRY_PREFIX}${clusterName}`;
    const spec = { targetCluster: { clusterNames: [clusterName] }, resourceSelectors: [{ apiVersion, kind }] };
    const registry = { apiVersion: SEARCH_VERSION, kind: "ResourceRegistry", metadata: { name }, spec };
    // A killed `up` may have left the registry. Deleting it then changes the kinds just as well.
    await until("to create a ResourceRegistry", () => api.create(REGISTRIES, registry), hasStatus(201, 409));
    try {
        const cache = `/apis/${SEARCH_VERSION}/search/cache/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/${plural}`;
        const hasMember = ({ text }: Answer): boolean => text.includes(`/cached-from-cluster":"${clusterName}"`);
        // Without an address, search only drops what it has cached.
        if (apiEndpoint !== undefined) await until("to cache the member in search", () => api.get(cache), hasMember);
        await delay(OTHER_REPLICAS_MILLISECONDS);
    } finally {
        await until("to delete a ResourceRegistry", () => api.delete(`${REGISTRIES}/${name}`), hasStatus(200, 404));
    }
}
