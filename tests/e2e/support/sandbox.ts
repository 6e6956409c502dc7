// The sandbox's settings and helpers for tests. tests/sandbox/node/settings.sh sets the environment variables.
import { appendFileSync, readFileSync } from "node:fs";
import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { eventually } from "./eventually";
import { uniqueName } from "./names";

function setting(name: string): string {
    const value = process.env[name];
    if (!value) throw new Error(`${name} is not set: run this through tests/sandbox/sandbox.sh`);
    return value;
}

export const sandbox = {
    folder: setting("SANDBOX_DIR"),
    cache: setting("SANDBOX_CACHE"),
    nodeIp: setting("SANDBOX_NODE_IP"),
    edgeIp: setting("SANDBOX_EDGE_IP"),
    /** Addresses that outside clients route to the node, for a Service's `externalIPs`. */
    externalIps: setting("SANDBOX_EXTERNAL_IPS").split(" "),
    clusterDomain: setting("SANDBOX_CLUSTER_DOMAIN"),
    nodePortRange: setting("SANDBOX_NODE_PORT_RANGE"),
    proxyUrl: "http://proxy.sandbox.test:3128",
    /** The releases of Karmada that the sandbox builds, the package's default first. */
    karmadaReleases: setting("SANDBOX_KARMADA_RELEASES").split(" "),
    /** A path in the folder of a built release, which has its programs in bin/ and parts of its module in source/. */
    karmadaFile: (version: string, path: string) => `${setting("SANDBOX_CACHE")}/karmada/${version}/${path}`,
    /** The path of the CRD archive that the sandbox serves as that release's download. */
    crdsArchive: (version: string) => `${setting("SANDBOX_CACHE")}/releases/${version}/crds.tar.gz`,
};

export const host = new Cluster(setting("KUBECONFIG"));

/** The text of the host's kubeconfig, for an explicit provider. */
export const hostKubeconfig = readFileSync(host.kubeconfigFile, "utf8");

/** Deletes a host namespace on cleanup. It waits only until the pods and Services are gone, which frees their ports. */
export function removeNamespaceOnCleanup(name: string): void {
    onCleanup(async () => {
        await host.kubectl("delete", "namespace", name, "--ignore-not-found", "--wait=false");
        await host.in(name).kubectl("delete", "services,pods", "--all", "--grace-period=1", "--timeout=120s");
    });
}

/** Names a namespace for one test, without creating it. */
export function reserveNamespace(): string {
    const name = uniqueName("test");
    removeNamespaceOnCleanup(name);
    return name;
}

/** Creates a namespace for one test, in which Pod Security admits only pods of the given level. */
export async function createNamespace(podSecurity: "restricted" | "privileged" = "restricted"): Promise<string> {
    const name = reserveNamespace();
    const labels = { "pod-security.kubernetes.io/enforce": podSecurity };
    await host.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });
    return name;
}

/** Creates a DNS name for an IP address. Pods, tests and clients outside the cluster can all resolve it. */
export async function createHostName(ip: string): Promise<string> {
    const name = `${uniqueName("host")}.sandbox.test`;
    appendFileSync(setting("SANDBOX_HOSTS"), `${ip} ${name}\n`);
    await eventually(() => run(["getent", "hosts", name]));
    return name;
}

export interface InternetRequest {
    time: string;
    server: "releases" | "proxy";
    method: string;
    host: string;
    url: string;
    status: number;
}

/** All tests' requests to the sandbox's release server and proxy. Add a query string to a URL to recognize yours. */
export function internetRequests(): InternetRequest[] {
    const lines = readFileSync(setting("SANDBOX_REQUEST_LOG"), "utf8").split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Removes a member's agent and rights from the host on cleanup. Use it if the test does not destroy the member's stack. */
export function removeMemberOnCleanup(name: string): void {
    const objects = ["deployments,clusterrolebindings,clusterroles", `--selector=app.kubernetes.io/instance=${name}`];
    onCleanup(() => host.in("karmada-cluster").kubectl("delete", ...objects));
}
