import * as pulumi from "@pulumi/pulumi";
import { encodeFiles, Files, mountPath, PKI_FOLDER } from "../workloads/mounts";
import type { PkiFile } from "./table";
import { KeyPair } from "./types";

/** A kubeconfig with one context. It is JSON, which is also valid YAML. */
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

/** The pods' kubeconfig only names files. So it is no secret, one copy serves every pod, and a diff can show it. */
export function podKubeconfig(server: pulumi.Input<string>): pulumi.Output<string> {
    const [authority, certificate, key] = KUBECONFIG_FILES.map((file) => mountPath(PKI_FOLDER, file));
    return kubeconfigText(
        "karmada",
        { server, "certificate-authority": authority },
        { "client-certificate": certificate, "client-key": key },
    );
}
