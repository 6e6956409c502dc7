import * as pulumi from "@pulumi/pulumi";
import { ACCESS_ROLES_PATH } from "../client/accounts";
import type { Cluster } from "../client/clusters";
import { connectToPlane, KarmadaApi, messageOf } from "../client/karmada-api";
import { declareProxyHeaders, membersWithPrivateProxy, newReaderProblems } from "../client/proxy-credentials";
import { deadlineIn } from "../cluster/wait-until";
import { isMocked } from "../inputs/mocks";
import type { Prerequisite } from "../resources/scope";
import { ArgumentError, Problem, problemIf, refuse } from "../validation/problems";
import type { Member } from "./settings";

/** Refuses `proxyHeaders` that a team or another member's agent could read, and a new agent that could read some. */
export function checkProxyHeaders(member: Member, clusters: pulumi.Output<() => { all: Cluster[] }>): Prerequisite {
    const { subject, args, plane, clusterName, timeoutSeconds } = member;
    const isShared = args.shareProxyHeaders ?? false;
    if (args.proxyHeaders) declareProxyHeaders({ plane: plane.installationId, clusterName, isShared });
    return pulumi.all([clusters, plane.kubeconfig, clusterName]).apply(async ([known, kubeconfig, name]) => {
        const { all } = known();
        const problems = await newAgentProblems(member, name, all);
        if (args.proxyHeaders && !isShared) {
            const deadline = deadlineIn(pulumi.runtime.isDryRun() ? 0 : timeoutSeconds);
            const api = connectToPlane(subject, kubeconfig, deadline);
            const accesses = isMocked() ? [] : await listAccesses(subject, api).catch(leaveToUp);
            problems.push(...readerProblems(name, accesses, all));
        }
        refuse(subject, problems);
        return [];
    });
}

/** The `up` may be what opens the plane's endpoint. The preview has warned of that already, when it listed the Clusters. */
function leaveToUp(error: unknown): string[] {
    if (pulumi.runtime.isDryRun() && error instanceof ArgumentError) return [];
    throw error;
}

async function newAgentProblems({ mode, plane }: Member, name: string, clusters: Cluster[]): Promise<Problem[]> {
    if (mode !== "Pull" || pullMembers(clusters).includes(name)) return [];
    const others = (await membersWithPrivateProxy(plane, clusters)).filter((other) => other !== name);
    return newReaderProblems("The agent of a pull member", others);
}

const pullMembers = (clusters: Cluster[]): string[] =>
    clusters.filter(({ spec }) => spec.syncMode === "Pull").map(({ metadata }) => metadata.name);

/** The name of each KarmadaAccess of the plane, except those that are `cluster-admin` and may read every Secret. */
export async function listAccesses(subject: string, api: KarmadaApi): Promise<string[]> {
    const answer = await api.get(ACCESS_ROLES_PATH);
    refuse(
        subject,
        problemIf(answer.status !== 200, {
            path: "proxyHeaders",
            message: `cannot be stored before the package knows who would see them, and the plane answers a list of ClusterRoles with status ${answer.status} (${messageOf(answer)}). Check the plane's pods, and run the command again.`,
        }),
    );
    const { items }: { items: { metadata: { labels: Record<string, string> } }[] } = JSON.parse(answer.text);
    return items.map(({ metadata }) => metadata.labels["app.kubernetes.io/instance"]);
}

export function readerProblems(name: string, accesses: string[], clusters: Cluster[]): Problem[] {
    const readers = [
        ...accesses.map((each) => `the KarmadaAccess "${each}"`),
        ...pullMembers(clusters).flatMap((each) => (each === name ? [] : [`the agent of the pull member "${each}"`])),
    ];
    return problemIf(readers.length > 0, {
        path: "proxyHeaders",
        message: `can be read by ${readers.join(", ")}, because Karmada stores the headers in the Cluster object. Remove proxyHeaders, and let the proxy admit the plane by its address. If these readers may see the headers, set shareProxyHeaders to true.`,
    });
}
