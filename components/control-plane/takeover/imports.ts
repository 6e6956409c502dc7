// Collects what a new plane needs from the old installation's Secrets.
import { createPublicKey, X509Certificate } from "node:crypto";
import { ImportedKeys } from "../../pki/imported";
import { signerOf, suppliedAuthorityProblems } from "../../pki/supplied-authority";
import { Problem } from "../../validation/problems";
import { apiServer } from "../parts/api-server";
import { kubeControllerManager } from "../parts/kube-controller-manager";
import { flagsIn, HostReader, OldInstallation, SecretKey, sourceOfFlag } from "./old-installation";

/** How the old API server reached its etcd. */
export interface OldEtcd {
    /** The URLs, separated by commas. */
    endpoints: string;
    /** The Secrets' keys, by the names `ca.crt`, `tls.crt` and `tls.key`. */
    files: Record<string, SecretKey>;
}

/** Stacks store this object, so none of its fields may be renamed. */
export interface Imports extends ImportedKeys {
    etcd?: OldEtcd;
}

/** The files that a takeover needs, each with the part and the flag that name it. */
const SOURCES = {
    ca: [kubeControllerManager, "cluster-signing-cert-file"],
    caKey: [kubeControllerManager, "cluster-signing-key-file"],
    tokenKey: [apiServer, "service-account-signing-key-file"],
    server: [apiServer, "tls-cert-file"],
    "ca.crt": [apiServer, "etcd-cafile"],
    "tls.crt": [apiServer, "etcd-certfile"],
    "tls.key": [apiServer, "etcd-keyfile"],
} as const;

export async function readImports(
    host: Pick<HostReader, "readKey">,
    { deployments }: OldInstallation,
): Promise<{ imports?: Imports; problems: Problem[] }> {
    const sources: Record<string, SecretKey> = {};
    const texts: Record<string, string> = {};
    const problems: Problem[] = [];
    for (const [file, [part, flag]] of Object.entries(SOURCES)) {
        const source = sourceOfFlag(deployments[part.name], flag);
        const text = await host.readKey(source);
        if (source && text) [sources[file], texts[file]] = [source, text];
        else {
            const message = `finds no Secret with the file of the old ${part.name}'s --${flag}. Put that file into a Secret, mount it as the installer does, and run \`up\` again.`;
            problems.push({ path: "takeOver", message });
        }
    }
    if (problems.length === 0) problems.push(...suppliedAuthorityProblems("(old CA)", texts.ca, texts.caKey));
    const signer = problems.length === 0 && signerOf(texts.ca, texts.caKey);
    if (!signer) return { problems };
    const imports = {
        ca: { certificate: signer.toString(), chain: texts.ca, privateKey: texts.caKey, expiresAt: signer.validTo },
        tokenPublicKey: createPublicKey(texts.tokenKey).export({ type: "spki", format: "pem" }).toString(),
        hosts: hostsIn(texts.server),
        etcd: {
            endpoints: flagsIn(deployments[apiServer.name]).value("etcd-servers") ?? "",
            files: Object.fromEntries(["ca.crt", "tls.crt", "tls.key"].map((file) => [file, sources[file]])),
        },
    };
    return { imports, problems };
}

function hostsIn(certificate: string): string[] {
    const names = new X509Certificate(certificate).subjectAltName?.split(", ") ?? [];
    return names.flatMap((name) => /^(?:DNS|IP Address):([-\w.*:]+)$/.exec(name)?.[1] ?? []);
}
