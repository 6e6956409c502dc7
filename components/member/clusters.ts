import { setTimeout as delay } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaClient } from "../client/karmada-api";
import { isMocked } from "../inputs/engine";
import { perRun } from "../inputs/per-run";
import { CLUSTERS } from "../karmada/api";
import { ArgumentError, Problem, problemIf, refuse } from "../validation/problems";
import type { Member } from "./settings";

/** Holds a digest of the settings with which the member was last seen Ready. */
export const JOINED_ANNOTATION = "karmada-pulumi/joined";

/** Only the resource that deletes the Cluster writes this. */
export const LEAVE_ANNOTATION = "karmada-pulumi/delete-workloads-on-leave";

export interface Cluster {
    metadata: {
        name: string;
        annotations?: Record<string, string>;
        managedFields?: { manager: string; time: string; fieldsV1: { "f:spec"?: object } }[];
    };
    spec: { id?: string; syncMode?: string };
    status?: { conditions?: { type: string; status: string; message: string }[] };
}

/** One list for each plane and run, however many members ask. Each adds itself, so that twins in one program meet. */
const rosters = perRun(() => new Map<string, Promise<Cluster[]>>());

function rosterOf(member: Member, kubeconfig: string): Promise<Cluster[]> {
    const list = rosters().get(kubeconfig) ?? listClusters(member, kubeconfig);
    rosters().set(kubeconfig, list);
    return list;
}

async function listClusters({ subject, timeoutSeconds }: Member, kubeconfig: string): Promise<Cluster[]> {
    const deadline = pulumi.runtime.isDryRun() ? 0 : Date.now() + timeoutSeconds * 1000;
    for (;;) {
        const { status, text } = await new KarmadaClient(subject, kubeconfig).get(CLUSTERS, deadline);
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

/** The plane's Clusters. A preview goes on without them: its `up` may be the one that opens the endpoint. */
export async function readRoster(member: Member, kubeconfig: string): Promise<Cluster[]> {
    if (isMocked()) return [];
    return rosterOf(member, kubeconfig).catch(async (error: unknown) => {
        if (!pulumi.runtime.isDryRun() || !(error instanceof ArgumentError)) throw error;
        await pulumi.log.warn(error.message);
        return [];
    });
}

/**
 * Refuses a cluster that is joined under another name, or a name that is another cluster's. Gives the member's
 * Cluster, if it is there already.
 */
export function checkRoster(
    member: Member,
    roster: Cluster[],
    name: string,
    id: string | undefined,
): Cluster | undefined {
    if (!id) return undefined;
    const namesake = roster.find(({ metadata }) => metadata.name === name);
    const twin = roster.find((cluster) => cluster !== namesake && cluster.spec.id === id);
    const problem = (message: string): Problem => ({ path: "clusterName", value: name, message });
    refuse(member.subject, [
        ...problemIf(
            twin,
            problem(
                `is a second name for the cluster that has joined as "${twin?.metadata.name}". A member's clusterName cannot change: use that name, or remove that member first, in an \`up\` of its own.`,
            ),
        ),
        ...problemIf(
            namesake?.spec.id && namesake.spec.id !== id,
            problem("is the name of another cluster in this plane. Choose another, or remove that member first."),
        ),
    ]);
    if (!namesake) roster.push({ metadata: { name }, spec: { id } });
    return namesake;
}
