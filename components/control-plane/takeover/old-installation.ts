// Reads an installation of another installer from the host. Nothing here writes to it.
import { posix } from "node:path";
import type { V1Container, V1Deployment, V1Secret } from "@kubernetes/client-node";
import { TakeOverArgs } from "../../arguments/take-over";
import { ClusterClient, LiveObject, valueOrRefuse } from "../../cluster/client";
import { GivenFlags, readEntry } from "../../workloads/given-flags";
import { apiServer } from "../parts/api-server";
import { PARTS } from "../parts/catalog";
import { etcd } from "../parts/etcd";
import { DEFAULT_NAME, isOwnEtcd, oldDeploymentName, oldEtcdName } from "./installers";

export interface OldInstallation {
    /** The Deployments that exist, by the name of this package's part. */
    deployments: Partial<Record<string, V1Deployment>>;
    hasOwnEtcd: boolean;
    /** What the operator's `Karmada` resource says. It is `unseen` if the host has none, and absent for other installers. */
    operator?: "active" | "suspended" | "unseen";
}

/** One key of a Secret in the plane's namespace. */
export interface SecretKey {
    name: string;
    key: string;
}

/** Reads objects in one namespace of the host. It refuses the takeover if it cannot tell whether one exists. */
export class HostReader {
    constructor(
        private readonly client: ClusterClient,
        readonly namespace: string,
        private readonly subject: string,
    ) {}

    async read<T>(apiVersion: string, kind: string, name: string): Promise<T | undefined> {
        const lookup = await this.client.lookUp<T>({ apiVersion, kind, metadata: { name, namespace: this.namespace } });
        return valueOrRefuse(this.subject, { path: "takeOver", purpose: "to check the old installation" }, lookup);
    }

    async readKey(source: SecretKey | undefined): Promise<string | undefined> {
        const encoded = source && (await this.read<V1Secret>("v1", "Secret", source.name))?.data?.[source.key];
        return encoded && Buffer.from(encoded, "base64").toString();
    }

    async readInstallation(takeOver: TakeOverArgs): Promise<OldInstallation> {
        const names = PARTS.filter((part) => part !== etcd).map(({ name }) => name);
        const found = names.map(async (part) => [
            part,
            await this.read("apps/v1", "Deployment", oldDeploymentName(takeOver, part)),
        ]);
        const deployments = Object.fromEntries(await Promise.all(found));
        const statefulSet = await this.read<LiveObject>("apps/v1", "StatefulSet", oldEtcdName(takeOver));
        const endpoints = flagsIn(deployments[apiServer.name]).items("etcd-servers");
        return {
            deployments,
            hasOwnEtcd: statefulSet !== undefined && isOwnEtcd(takeOver, statefulSet, endpoints),
            operator: await this.readOperator(takeOver),
        };
    }

    private async readOperator({ installer, name = DEFAULT_NAME }: TakeOverArgs): Promise<OldInstallation["operator"]> {
        if (installer !== "Operator") return undefined;
        const resource = await this.read<{ spec?: { suspend?: boolean } }>(
            "operator.karmada.io/v1alpha1",
            "Karmada",
            name,
        );
        if (!resource) return "unseen";
        return resource.spec?.suspend ? "suspended" : "active";
    }
}

const containerOf = (deployment?: V1Deployment): V1Container | undefined =>
    deployment?.spec?.template.spec?.containers[0];

export function flagsIn(deployment: V1Deployment | undefined): GivenFlags {
    const { command = [], args = [] } = containerOf(deployment) ?? {};
    const words = [...command, ...args];
    // A flag's value may also be the next word.
    const entries = words.map((word, at) =>
        /^--[^=]+$/.test(word) && /^[^-]/.test(words[at + 1] ?? "") ? `${word}=${words[at + 1]}` : word,
    );
    return new GivenFlags(entries.map((entry) => readEntry(entry, "")));
}

/** The tag of a Deployment's image. It is empty if the image is named by its digest alone. */
export const imageTagIn = (deployment: V1Deployment | undefined): string =>
    /:([^:/@]+)$/.exec(containerOf(deployment)?.image?.split("@")[0] ?? "")?.[1] ?? "";

/** Where the file that a flag names comes from. The installers name their Secrets and keys in different ways. */
export function sourceOfFlag(deployment: V1Deployment | undefined, flag: string): SecretKey | undefined {
    const { dir, base } = posix.parse(flagsIn(deployment).value(flag) ?? "");
    const mount = containerOf(deployment)?.volumeMounts?.find(({ mountPath }) => posix.resolve(mountPath) === dir);
    const secret = deployment?.spec?.template.spec?.volumes?.find(({ name }) => name === mount?.name)?.secret;
    const key = secret?.items?.find(({ path }) => path === base)?.key ?? base;
    return secret?.secretName ? { name: secret.secretName, key } : undefined;
}
