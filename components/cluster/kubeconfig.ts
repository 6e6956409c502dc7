// Reads a kubeconfig by client-go's rules, so that the package reaches the cluster that Pulumi's provider reaches.
// The loader of @kubernetes/client-node differs: it rejects a missing file, and a name that two files have.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

/** The settings of a Kubernetes provider that choose its cluster. */
export interface ClusterSettings {
    /** The text of a kubeconfig, or its path. Default: the files in `KUBECONFIG`, or else `~/.kube/config`. */
    kubeconfig?: string;
    context?: string;
    cluster?: string;
}

export interface ClusterEntry {
    server: string;
    "certificate-authority"?: string;
    "certificate-authority-data"?: string;
    "insecure-skip-tls-verify"?: boolean;
    "tls-server-name"?: string;
    "proxy-url"?: string;
    extensions?: { name: string; extension: unknown }[];
}

export interface CredentialPlugin {
    apiVersion: string;
    command: string;
    args?: string[] | null;
    env?: { name: string; value: string }[] | null;
    provideClusterInfo?: boolean;
}

export interface UserEntry {
    "client-certificate"?: string;
    "client-certificate-data"?: string;
    "client-key"?: string;
    "client-key-data"?: string;
    token?: string;
    tokenFile?: string;
    username?: string;
    password?: string;
    as?: string;
    "as-groups"?: string[];
    "auth-provider"?: object;
    exec?: CredentialPlugin;
}

/** The cluster and the user of a kubeconfig's chosen context. All paths in them are absolute. */
export interface Context {
    cluster: ClusterEntry;
    user: UserEntry;
}

interface Kubeconfig {
    /** The folder that relative paths start from. */
    folder: string;
    "current-context"?: string;
    contexts?: { name: string; context: { cluster?: string; user?: string } }[];
    clusters?: { name: string; cluster: ClusterEntry }[];
    users?: { name: string; user: UserEntry }[];
}

const POD_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

/** Throws an error that names the kubeconfig, and never quotes it. */
export async function loadContext({ kubeconfig, context, cluster }: ClusterSettings): Promise<Context> {
    const listed = process.env.KUBECONFIG || join(homedir(), ".kube", "config");
    const source = kubeconfig ? "the given kubeconfig" : `the kubeconfig ${listed}`;
    const files = kubeconfig
        ? [await readGiven(kubeconfig, source)]
        : await Promise.all(listed.split(delimiter).filter(existsSync).map(readFile));
    // The first file that has a setting or a name wins.
    const name = context || files.find((file) => file["current-context"])?.["current-context"];
    const chosen = files.flatMap((file) => file.contexts ?? []).find((each) => each.name === name)?.context;
    const [foundCluster] = files.flatMap(({ clusters, folder }) =>
        (clusters ?? [])
            .filter((each) => each.name === (cluster || chosen?.cluster))
            .map((each) => withAbsolutePaths(each.cluster, ["certificate-authority"], folder)),
    );
    const [user = {}] = files.flatMap(({ users, folder }) =>
        (users ?? []).filter((each) => each.name === chosen?.user).map((each) => resolveUser(each.user ?? {}, folder)),
    );
    if (foundCluster?.server) return { cluster: foundCluster, user };
    if (!kubeconfig && !name && process.env.KUBERNETES_SERVICE_HOST) return contextOfPod();
    throw new Error(`${source} has ${name ? `no cluster for the context "${name}"` : "no current context"}`);
}

/** The provider takes the setting for a path if that file exists. Paths inside it start from the working folder. */
function readGiven(pathOrText: string, source: string): Promise<Kubeconfig> {
    const path = pathOrText.replace(/^~(?=\/)/, homedir());
    return parse(existsSync(path) ? readFileSync(path, "utf8") : pathOrText, source, ".");
}

const readFile = (path: string): Promise<Kubeconfig> =>
    parse(readFileSync(path, "utf8"), `the kubeconfig ${path}`, dirname(path));

async function parse(text: string, source: string, folder: string): Promise<Kubeconfig> {
    const document = (await import("yaml")).parseDocument(text, { uniqueKeys: false, merge: true });
    const content: unknown = document.errors.length > 0 ? "" : document.toJS({ maxAliasCount: -1 });
    // The parser's own message would quote the credentials.
    if (typeof content !== "object") throw new Error(`${source} is not a YAML or JSON object`);
    return { ...content, folder };
}

function withAbsolutePaths<T>(entry: T, keys: (keyof T)[], folder: string): T {
    const paths = keys.filter((key) => entry?.[key]).map((key) => [key, resolve(folder, String(entry[key]))]);
    return { ...entry, ...Object.fromEntries(paths) };
}

function resolveUser(user: UserEntry, folder: string): UserEntry {
    // A command without a folder is looked for in PATH.
    const exec = user.exec && withAbsolutePaths(user.exec, /[/\\]/.test(user.exec.command) ? ["command"] : [], folder);
    return { ...withAbsolutePaths(user, ["client-certificate", "client-key", "tokenFile"], folder), exec };
}

function contextOfPod(): Context {
    const { KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port } = process.env;
    const server = `https://${host.includes(":") ? `[${host}]` : host}:${port}`;
    return {
        cluster: { server, "certificate-authority": `${POD_ACCOUNT}/ca.crt` },
        user: { tokenFile: `${POD_ACCOUNT}/token` },
    };
}
