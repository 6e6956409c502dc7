// Finds out early that etcd's claims cannot bind with the class that the user has given.
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient, valueIfFound } from "../../cluster/client";
import { deadlineIn, waitUntil } from "../../cluster/wait-until";
import { valueIfKnown } from "../../inputs/inputs";
import { isApplying } from "../../inputs/mocks";
import type { Prerequisite, Scope } from "../../resources/scope";
import { refuse } from "../../validation/problems";
import type { Storage } from "./storage";

const PATH = "etcd.storage.className";

/** The host matches waiting claims with new volumes every 15 seconds. The same program may be creating the volumes. */
const BINDING_SECONDS = 30;

/**
 * Warns of a class that provisions nothing: "", or a name that no StorageClass has. Such a claim binds only to a
 * PersistentVolume that someone has made for it, so an `up` fails if none turns up.
 */
export function requireBinding(
    scope: Scope,
    subject: string,
    storage: Storage,
    claims: Map<string, pulumi.CustomResource>,
): Prerequisite {
    const client = scope.cluster;
    const resources = [...claims.values()];
    const known = { className: storage.className ?? "", namespace: scope.namespace };
    const warned = valueIfKnown(known.className).then(async (className) => {
        const namespace = await valueIfKnown(scope.namespace);
        const [first] = claims.keys();
        const message = className !== undefined && (await warningAbout(client, className, namespace, first));
        if (message) refuse(subject, [{ path: PATH, value: className, message, isWarning: true }]);
        return resources;
    });
    if (!isApplying()) return warned;
    return pulumi.all([known, resources.map(({ id }) => id), warned]).apply(async ([{ className, namespace }]) => {
        const findUnbound = async (): Promise<string[]> => {
            if (className !== "" && !(await lacksClass(client, className))) return [];
            const phases = await Promise.all([...claims.keys()].map((name) => phaseOf(client, namespace, name)));
            return [...claims.keys()].filter((_, index) => phases[index] === "Pending");
        };
        return waitUntil<pulumi.Resource[]>(
            subject,
            deadlineIn(Math.min(BINDING_SECONDS, scope.timeoutSeconds)),
            async () => {
                const unbound = await findUnbound();
                const message = failureText(className, storage, namespace, unbound);
                return unbound.length === 0
                    ? { result: resources }
                    : { problem: { path: PATH, value: className, message } };
            },
        );
    });
}

async function warningAbout(
    client: ClusterClient,
    className: string,
    namespace: string | undefined,
    claim: string,
): Promise<string | false> {
    if (className === "") {
        return "means no class here, and not the default class as in Karmada's Helm chart. Each claim then needs a PersistentVolume without a class. Leave it out to use the host's default class.";
    }
    if (!(await lacksClass(client, className))) return false;
    // Every host serves this group, so it is absent only if the host itself does not exist yet.
    const { state } = await client.lookUpGroup("storage.k8s.io");
    if (state !== "found" || (namespace && (await phaseOf(client, namespace, claim)) === "Bound")) return false;
    return "is not a StorageClass of the host. Unless this run creates it, each claim needs a PersistentVolume of that class. See `kubectl get storageclass`.";
}

/** False also if the provider's credentials may not read classes. */
async function lacksClass(client: ClusterClient, name: string): Promise<boolean> {
    const { state } = await client.lookUp({
        apiVersion: "storage.k8s.io/v1",
        kind: "StorageClass",
        metadata: { name },
    });
    return state === "absent";
}

async function phaseOf(client: ClusterClient, namespace: string, name: string): Promise<string | undefined> {
    const claim = await client.lookUp({
        apiVersion: "v1",
        kind: "PersistentVolumeClaim",
        metadata: { name, namespace },
    });
    return valueIfFound(claim)?.status?.phase;
}

function failureText(className: string, { size }: Storage, namespace: string, unbound: string[]): string {
    const cause =
        className === ""
            ? "means no class, and the host has no free PersistentVolume without a class"
            : "is not a StorageClass of the host, which also has no free PersistentVolume of that class";
    return [
        `${cause} that offers ReadWriteOnce and ${size}. These claims stay Pending: ${unbound.join(", ")}.`,
        "Create a volume for each, and run `up` again.",
        "In a new plane you can instead take a class from `kubectl get storageclass`, or leave the argument out for the default class.",
        `A claim's class cannot change, so first run \`kubectl delete pvc --namespace ${namespace} ${unbound.join(" ")}\` and \`pulumi refresh\`.`,
    ].join(" ");
}
