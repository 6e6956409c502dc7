// Karmada keeps the credentials for a member's proxy in the Cluster object, and RBAC cannot hide one field of an object.
// Every KarmadaAccess and every pull member's agent must list Clusters. So a plane gets either such credentials or such
// readers, unless the member shares its credentials. This file has what both sides of that rule need.
import type * as pulumi from "@pulumi/pulumi";
import { valueIfKnown } from "../inputs/inputs";
import { perRun } from "../inputs/per-run";
import type { Problem } from "../validation/problems";
import type { Cluster } from "./clusters";
import type { ResolvedConnection } from "./connection";

/** A Cluster has this annotation, with the value "true", if all who read Clusters may see its proxy's credentials. */
export const SHARE_ANNOTATION = "karmada-pulumi/share-proxy-headers";

/** The package adds this header itself, and it holds only a number. */
export const TOKEN_GENERATION_HEADER = "Karmada-Pulumi-Token-Generation";

/** A KarmadaMember of this program that has `proxyHeaders`. */
interface DeclaredHeaders {
    plane: pulumi.Output<string>;
    clusterName: pulumi.Input<string>;
    isShared: boolean;
}

const declared = perRun((): DeclaredHeaders[] => []);

/** Lets the readers in this program know of a member's headers before the plane has them. */
export function declareProxyHeaders(headers: DeclaredHeaders): void {
    declared().push(headers);
}

/** A KarmadaMember refuses a password in `proxyUrl`, but `karmadactl join` and Karmada's agent store one. */
function hasPrivateCredentials({ metadata, spec }: Cluster): boolean {
    const { proxyURL = "", proxyHeader = {} } = spec as { proxyURL?: string; proxyHeader?: object };
    const hasHeaders = Object.keys(proxyHeader).some((name) => name !== TOKEN_GENERATION_HEADER);
    return (hasHeaders || proxyURL.includes("@")) && metadata.annotations?.[SHARE_ANNOTATION] !== "true";
}

/** The names of the members whose proxy credentials are not shared: in the plane now, or once this program has run. */
export async function membersWithPrivateProxy(plane: ResolvedConnection, live: Cluster[]): Promise<string[]> {
    const names = new Set(live.filter(hasPrivateCredentials).map(({ metadata }) => metadata.name));
    const identifier = await valueIfKnown(plane.installationId);
    for (const entry of declared()) {
        // Two planes that a preview has yet to create cannot be told apart. The `up` then checks.
        if (identifier === undefined || (await valueIfKnown(entry.plane)) !== identifier) continue;
        const name = await valueIfKnown(entry.clusterName);
        if (name !== undefined) names[entry.isShared ? "delete" : "add"](name);
    }
    return [...names].sort();
}

/** Why a new `reader` of Clusters cannot be added to a plane that has these members. */
export const newReaderProblems = (reader: string, members: string[]): Problem[] =>
    members.map((name) => ({
        path: "controlPlane",
        message: `has the member "${name}", whose Cluster object holds the credentials for its proxy. ${reader} must read all Clusters, and would see them. Remove them from that member first. If they need not be kept secret, set shareProxyHeaders on its KarmadaMember. If another tool joined it, annotate its Cluster with ${SHARE_ANNOTATION}=true.`,
    }));
