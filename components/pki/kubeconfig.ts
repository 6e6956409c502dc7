import * as pulumi from "@pulumi/pulumi";
import { encodeFiles, Files, mountPath, PKI_FOLDER } from "../workloads/mounts";
import type { Issuer, KeyPair } from "./issuer";
import type { PkiFile } from "./table";

/** A kubeconfig with one context. It is JSON, which every reader of kubeconfigs takes. */
export function kubeconfigText(name: string, cluster: Files, user: Files): pulumi.Output<string> {
    const config = {
        apiVersion: "v1",
        kind: "Config",
        clusters: [{ name, cluster }],
        users: [{ name, user }],
        contexts: [{ name, context: { cluster: name, user: name } }],
        "current-context": name,
    };
    return pulumi.jsonStringify(config, undefined, 2);
}

export function embeddedKubeconfig(
    name: string,
    server: pulumi.Input<string>,
    authority: pulumi.Input<string>,
    { certificate, privateKey }: KeyPair,
): pulumi.Output<string> {
    const user = encodeFiles({ "client-certificate-data": certificate, "client-key-data": privateKey });
    return pulumi.secret(
        kubeconfigText(name, { server, ...encodeFiles({ "certificate-authority-data": authority }) }, user),
    );
}

/** What `podKubeconfig` expects in the pod's Secret. */
export const KUBECONFIG_FILES: PkiFile[] = ["ca.crt", "client.crt", "client.key"];
export const KUBECONFIG_FOLDER = "kubeconfig";
export const KUBECONFIG_FILE = "karmada.json";
export const KUBECONFIG_PATH = mountPath(KUBECONFIG_FOLDER, KUBECONFIG_FILE);

/** It only names files, so it is no secret, one copy serves every pod, and a new port is readable in a diff. */
export function podKubeconfig(server: pulumi.Input<string>): pulumi.Output<string> {
    const [authority, certificate, key] = KUBECONFIG_FILES.map((file) => mountPath(PKI_FOLDER, file));
    return kubeconfigText(
        "karmada",
        { server, "certificate-authority": authority },
        { "client-certificate": certificate, "client-key": key },
    );
}

/** The files that `podKubeconfig` names, for a Job that acts as the admin. */
export function adminFilesOf(issuer: Issuer): Files {
    const { certificate, privateKey } = issuer.leaf("admin", { name: "admin" });
    return { "ca.crt": issuer.authority("ca").certificate, "client.crt": certificate, "client.key": privateKey };
}
