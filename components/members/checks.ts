import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { ArgumentError, Problem, problemIf, refuse } from "../validation/problems";
import { Answer, PlaneClient } from "./plane-client";
import type { Member } from "./settings";

const CLUSTERS = "/apis/cluster.karmada.io/v1alpha1/clusters";

/** Holds a digest of the settings with which the member was last seen Ready. */
export const JOINED_ANNOTATION = "karmada-pulumi/joined";

export interface Cluster {
    metadata: { name: string; annotations?: Record<string, string> };
    spec: { id?: string };
    status?: { conditions?: { type: string; status: string; message: string }[] };
}

/** One list for each plane and run, however many members ask. Each adds itself, so that twins in one program meet. */
const rosters = new WeakMap<object, Map<string, Promise<Cluster[]>>>();

function rosterOf(member: Member, kubeconfig: string): Promise<Cluster[]> {
    const run = pulumi.runtime.getStackResource() ?? rosters;
    const lists = rosters.get(run) ?? new Map<string, Promise<Cluster[]>>();
    const list = lists.get(kubeconfig) ?? listClusters(member, kubeconfig);
    rosters.set(run, lists.set(kubeconfig, list));
    return list;
}

async function listClusters({ subject, timeoutSeconds }: Member, kubeconfig: string): Promise<Cluster[]> {
    const deadline = pulumi.runtime.isDryRun() ? 0 : Date.now() + timeoutSeconds * 1000;
    for (;;) {
        const { status, text } = await new PlaneClient(subject, kubeconfig).get(CLUSTERS, deadline);
        if (status === 200) return JSON.parse(text).items ?? [];
        const isRefusal = status === 401 || status === 403;
        const cure = isRefusal
            ? "Its admin certificate may have expired: run `up` on the plane's stack."
            : "Check the plane's pods.";
        refuse(
            subject,
            problemIf(isRefusal || Date.now() >= deadline, {
                path: "controlPlane",
                message: `answers a list of Clusters with status ${status}. ${cure}`,
            }),
        );
        await delay(1000);
    }
}

/** Mocks have no plane to ask. */
const isMocked = (): boolean => !pulumi.runtime.getEngine();

/** The plane's Clusters. A preview goes on without them: its `up` may be the one that opens the endpoint. */
export async function readRoster(member: Member, kubeconfig: string): Promise<Cluster[]> {
    if (isMocked()) return [];
    return rosterOf(member, kubeconfig).catch(async (error: unknown) => {
        if (!pulumi.runtime.isDryRun() || !(error instanceof ArgumentError)) throw error;
        await pulumi.log.warn(error.message);
        return [];
    });
}

/** Refuses a cluster that is joined under another name, or a name that is another cluster's. Gives the last digest. */
export function checkRoster(
    member: Member,
    roster: Cluster[],
    name: string,
    id: string | undefined,
): string | undefined {
    if (!id) return undefined;
    const namesake = roster.find(({ metadata }) => metadata.name === name);
    const twin = roster.find((cluster) => cluster !== namesake && cluster.spec.id === id);
    const problem = (message: string): Problem => ({ path: "clusterName", value: name, message });
    refuse(member.subject, [
        ...problemIf(
            twin,
            problem(
                `is a second name for the cluster that has joined as "${twin?.metadata.name}". Use that name, or remove that member first.`,
            ),
        ),
        ...problemIf(
            namesake?.spec.id && namesake.spec.id !== id,
            problem("is the name of another cluster in this plane. Choose another, or remove that member first."),
        ),
    ]);
    if (!namesake) roster.push({ metadata: { name }, spec: { id } });
    return namesake?.metadata.annotations?.[JOINED_ANNOTATION];
}

/** The plane's own rights in the member arrive a moment after it is Ready, unless the controller for that is off. */
const PROXY_GRACE_MILLISECONDS = 30_000;

/** Resolves once the Cluster is Ready and, in push mode, the plane's proxy gets through to it. */
export async function awaitReady(
    member: Member,
    kubeconfig: string,
    name: string,
    endpoint: string | undefined,
): Promise<void> {
    if (isMocked() || pulumi.runtime.isDryRun()) return;
    const { subject, mode, timeoutSeconds } = member;
    const client = new PlaneClient(subject, kubeconfig);
    const started = Date.now();
    const deadline = started + timeoutSeconds * 1000;
    for (;;) {
        const answer = await client.get(`${CLUSTERS}/${name}`, deadline);
        const cluster: Cluster | undefined = answer.status === 200 ? JSON.parse(answer.text) : undefined;
        const ready = cluster?.status?.conditions?.find(({ type }) => type === "Ready");
        // The condition never says why a member is out of reach, and lags behind a change. The proxy does neither.
        const probe = mode === "Push" ? await client.get(`${CLUSTERS}/${name}/proxy/version`, deadline) : undefined;
        const getsThrough =
            !probe || probe.status === 200 || (probe.status === 403 && Date.now() - started > PROXY_GRACE_MILLISECONDS);
        if (ready?.status === "True" && getsThrough) return;
        if (probe) refuse(subject, endpointProblems(endpoint, probe, Date.now() >= deadline));
        refuse(
            subject,
            problemIf(Date.now() >= deadline, {
                path: "clusterName",
                value: name,
                message: `is not Ready after ${timeoutSeconds} seconds (${ready?.message ?? "no status yet"}). Read the log of the ${mode === "Pull" ? "agent" : "plane's controller manager"}, and run \`up\` again.`,
            }),
        );
        await delay(500);
    }
}

function endpointProblems(value: string | undefined, { status, text }: Answer, isLate: boolean): Problem[] {
    const cause = (/"message": ?"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? text).slice(0, 300);
    const problem = (message: string): Problem[] => [{ path: "apiEndpoint", value, message }];
    if (/x509|tls:/.test(text))
        return problem(
            `cannot be verified by the plane (${cause}). Use a name that its certificate covers, or set caCertificate.`,
        );
    if (status === 401)
        return problem(
            "refuses the member's own token, so it leads to another cluster, or to a proxy with its own login. Give the URL of this cluster's API server.",
        );
    return isLate && status >= 500
        ? problem(
              `cannot be reached from the plane's pods (${cause}). Give a URL that they can reach, set proxyUrl, or use mode "Pull".`,
          )
        : [];
}
