// Turns a kubeconfig's context into the options of an HTTPS request.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { promisify } from "node:util";
import type { KubeConfig, User } from "@kubernetes/client-node";
import type { ClusterEntry, Context, CredentialPlugin } from "./kubeconfig";
import { proxyFor } from "./proxy";

/** How to reach one API server. */
export interface Login {
    /** The server's URL, without a slash at its end. */
    server: string;
    /** The server and its proxy, for messages. It has no password. */
    description: string;
    config: KubeConfig;
}

const PLUGIN_SECONDS = 120;

/** Runs the context's credential plugin, if it has one, and reads its token file. */
export async function logIn({ cluster, user }: Context): Promise<Login> {
    // Loading the library takes most of a second, so a program that calls no cluster does not load it.
    const { KubeConfig } = await import("@kubernetes/client-node");
    const server = (cluster.server.includes("://") ? cluster.server : `https://${cluster.server}`).replace(/\/$/, "");
    const url = new URL(server);
    const proxyUrl = cluster["proxy-url"] || proxyFor(url);
    const token = user.tokenFile ? readFileSync(user.tokenFile, "utf8").trim() : user.token;
    const config = new (class extends KubeConfig {
        override async applyToHTTPSOptions(options: RequestOptions): Promise<void> {
            await super.applyToHTTPSOptions(options);
            // Go trusts every certificate in a CA file. Without this, Node trusts only a chain that ends in a root.
            Object.assign(options, { allowPartialTrustChain: true });
            if (user["as-groups"]) Object.assign(options.headers ?? {}, { "Impersonate-Group": user["as-groups"] });
        }
    })();
    config.loadFromClusterAndUser(
        {
            name: "cluster",
            server,
            proxyUrl,
            caFile: cluster["certificate-authority"],
            caData: cluster["certificate-authority-data"],
            tlsServerName: cluster["tls-server-name"],
            skipTLSVerify: cluster["insecure-skip-tls-verify"] === true || url.protocol === "http:",
        },
        {
            name: "user",
            token,
            certFile: user["client-certificate"],
            certData: user["client-certificate-data"],
            keyFile: user["client-key"],
            keyData: user["client-key-data"],
            username: user.username,
            password: user.password,
            impersonateUser: user.as || undefined,
            authProvider: user["auth-provider"],
            ...(user.exec && !token && (await runPlugin(user.exec, cluster))),
        },
    );
    const through = proxyUrl ? ` through the proxy ${new URL(proxyUrl).host}` : "";
    return { server, description: `${url.origin}${through}`, config };
}

/** The library can run a plugin too, but gives it no `KUBERNETES_EXEC_INFO`, and waits for it without a limit. */
async function runPlugin(plugin: CredentialPlugin, { extensions, ...cluster }: ClusterEntry): Promise<Partial<User>> {
    const { apiVersion, command } = plugin;
    const authority = cluster["certificate-authority"];
    const clusterInfo = {
        ...cluster,
        ...(authority && { "certificate-authority-data": readFileSync(authority, "base64") }),
        config: extensions?.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension,
    };
    const spec = { interactive: false, ...(plugin.provideClusterInfo && { cluster: clusterInfo }) };
    const env = {
        ...process.env,
        ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
        KUBERNETES_EXEC_INFO: JSON.stringify({ apiVersion, kind: "ExecCredential", spec }),
    };
    try {
        const { stdout } = await promisify(execFile)(command, plugin.args ?? [], {
            env,
            timeout: PLUGIN_SECONDS * 1000,
        });
        const { token, clientCertificateData: cert, clientKeyData: key } = JSON.parse(stdout).status;
        return { token, ...(cert && { certData: btoa(cert), keyData: btoa(key) }) };
    } catch (error) {
        // The error's own message would quote the plugin's arguments or its output, and either may hold a secret.
        const { stderr = "", code, killed } = error as { stderr?: string; code?: string | number; killed?: boolean };
        const outcome = killed
            ? `did not end within ${PLUGIN_SECONDS} seconds`
            : `gave no credential (${code ?? "bad output"})`;
        throw new Error(`the credential plugin ${command} ${outcome} ${stderr.trim().slice(-300)}`.trim());
    }
}
