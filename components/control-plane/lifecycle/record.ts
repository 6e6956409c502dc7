// The record is the ConfigMap in which a plane keeps its status. This file names it, and reads it from the host.
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient, LiveObject, valueOrRefuse } from "../../cluster/client";
import { isMocked } from "../../inputs/mocks";
import { childName } from "../../resources/names";
import { Problem, problemIf } from "../../validation/problems";
import { recordedFacts, RecordedFacts } from "./status";

export const RECORD = "record";

/** What the key of each of the record's annotations starts with. */
export const FACT_PREFIX = "karmada-pulumi/";

/** The annotation of a plane's record that names its stack. */
export const STACK_ANNOTATION = `${FACT_PREFIX}stack`;

/** Mocks have no organization unless the test names one. */
export const stackName = (): string =>
    `${isMocked() ? "" : pulumi.getOrganization()}/${pulumi.getProject()}/${pulumi.getStack()}`;

/** Undefined if the plane has no record. Throws if the host cannot be read. */
export async function readRecord(
    { subject, prefix, cluster }: { subject: string; prefix: string; cluster: ClusterClient },
    namespace: string,
): Promise<LiveObject | undefined> {
    const metadata = { name: childName({ prefix }, RECORD), namespace };
    const need = { path: "(name)", value: prefix, purpose: "to see whether this change keeps the plane's data" };
    return valueOrRefuse(subject, need, await cluster.lookUp({ apiVersion: "v1", kind: "ConfigMap", metadata }));
}

/**
 * Checks that the package has read the record that Pulumi's state holds, whose uid a preview may not know. If it has not,
 * every check that reads the host would be blind.
 */
export function otherRecordProblems(
    { prefix }: { prefix: string },
    namespace: string,
    uid: string | undefined,
    live: LiveObject | undefined,
): Problem[] {
    return problemIf(!live || (uid && uid !== live.metadata?.uid), {
        path: "(name)",
        value: prefix,
        message:
            `has the ConfigMap ${namespace}/${childName({ prefix }, RECORD)} in its state, but the package finds ${live ? "another of that name" : "none"} in the host. If it was deleted or restored, run \`pulumi up --refresh\`. ` +
            "Otherwise the package reads another cluster than the provider, as when KUBECONFIG is set only for Pulumi's plugins: give the component a provider with a kubeconfig.",
    });
}

export function factsIn(annotations: Record<string, string> | undefined): RecordedFacts {
    const keys = Object.keys(recordedFacts.shape);
    return recordedFacts.parse(Object.fromEntries(keys.map((key) => [key, annotations?.[FACT_PREFIX + key]])));
}
