// Starts the services in tests/sandbox/services when a test needs them.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { issue } from "../../unit/support/authorities";
import { onCleanup, temporaryFolder } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { eventually } from "./eventually";
import { uniqueName } from "./names";
import { repository } from "./project";
import { createHostName, sandbox } from "./sandbox";

const services = join(repository, "tests/sandbox/services");

export interface Edge {
    /** A new DNS name that resolves to the proxy, which listens on port 443. */
    hostName: string;
    ingressClassName: string;
    gateway: { name: string; namespace: string; sectionName: string };
}

/** Starts Traefik, if it is not up, as a proxy for Ingresses and TLSRoutes. */
export async function useEdge(): Promise<Edge> {
    await run([join(services, "traefik.sh")]);
    return {
        hostName: await createHostName(sandbox.edgeIp),
        ingressClassName: "nginx",
        gateway: { name: "edge", namespace: "edge", sectionName: "tls" },
    };
}

export interface Bucket {
    name: string;
    endpoint: string;
    accessKeyId: string;
    secretAccessKey: string;
    /** Runs rclone, configured so that this bucket is `s3:<name>`. */
    rclone(...args: string[]): Promise<string>;
}

/** Starts SeaweedFS, if it is not up, and makes an empty S3 bucket there. */
export async function createBucket(): Promise<Bucket> {
    await run([join(services, "s3.sh")]);
    const { identities } = JSON.parse(readFileSync(join(services, "s3.json"), "utf8"));
    const { accessKey: accessKeyId, secretKey: secretAccessKey } = identities[0].credentials[0];
    const endpoint = "http://s3.sandbox.test:8333";
    const env = {
        RCLONE_CONFIG: "/dev/null",
        RCLONE_CONFIG_S3_TYPE: "s3",
        RCLONE_CONFIG_S3_PROVIDER: "SeaweedFS",
        RCLONE_CONFIG_S3_ENDPOINT: endpoint,
        RCLONE_CONFIG_S3_ACCESS_KEY_ID: accessKeyId,
        RCLONE_CONFIG_S3_SECRET_ACCESS_KEY: secretAccessKey,
    };
    const rclone = (...args: string[]) => run([join(sandbox.cache, "rclone/bin/rclone"), ...args], { env });
    const name = uniqueName("bucket");
    await rclone("mkdir", `s3:${name}`);
    onCleanup(() => rclone("purge", `s3:${name}`));
    return { name, endpoint, accessKeyId, secretAccessKey, rclone };
}

/**
 * Serves a bucket over TLS, with a CA that no image trusts. The objects' ETags look like MD5 sums but are random, as in
 * a bucket that is encrypted with SSE-KMS.
 */
export async function servePrivately(bucket: Bucket): Promise<{ endpoint: string; caCertificate: string }> {
    const authority = issue("private S3");
    const { certificate: cert, privateKey: key } = issue("S3", { issuer: authority, address: sandbox.nodeIp });
    const server = createServer({ cert, key }, (incoming, outgoing) => {
        const { method, url: path, headers } = incoming;
        const forwarded = request(bucket.endpoint, { method, path, headers }, (answer) => {
            const isPart = path!.includes("partNumber=");
            if (answer.headers.etag && !isPart) answer.headers.etag = `"${randomBytes(16).toString("hex")}"`;
            answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
        });
        incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
    });
    await once(server.listen(0, sandbox.nodeIp), "listening");
    onCleanup(() => server.close().closeAllConnections());
    const { port } = server.address() as AddressInfo;
    return { endpoint: `https://${sandbox.nodeIp}:${port}`, caCertificate: authority.certificate };
}

export interface SecondCluster {
    cluster: Cluster;
    kubeconfig: string;
    endpoint: string;
    /** Kills the cluster at once and permanently, to simulate a dead member. */
    kill(): void;
}

/** Starts a cluster that the host's pods and the tests can reach. With `hasNode`, it runs pods of the busybox image. */
export async function startSecondCluster({ hasNode = false } = {}): Promise<SecondCluster> {
    const folder = temporaryFolder();
    const logFile = join(sandbox.folder, "log", uniqueName("member"));
    const log = openSync(logFile, "w");
    const child = spawn(join(services, "member.sh"), [folder, ...(hasNode ? ["--node"] : [])], {
        detached: true,
        stdio: ["ignore", log, log],
    });
    const exited = new Promise((resolve) => child.on("exit", resolve));
    const kill = () => {
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, "SIGKILL");
    };
    onCleanup(() => (kill(), exited));

    const cluster = new Cluster(join(folder, "super-admin.conf"));
    await eventually(async () => {
        await cluster.in("default").get("serviceaccount", "default");
        if (hasNode) await cluster.kubectl("wait", "--for=condition=Ready", "node/member-node");
        // With the node lifecycle controller off, nothing else removes the taint that a new node gets.
        if (hasNode) await cluster.kubectl("patch", "node", "member-node", '--patch={"spec":{"taints":null}}');
    }).catch((cause) => {
        throw new Error(`The second cluster did not start; see ${logFile}`, { cause });
    });
    const endpoint = await cluster.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
    return { cluster, kubeconfig: readFileSync(cluster.kubeconfigFile, "utf8"), endpoint, kill };
}

/** Stands in for the kubelet of a second cluster: until the test ends, it marks the pods of a namespace as ready, and those of Jobs as done. */
export function markPodsReady({ cluster }: SecondCluster, namespace: string): void {
    const running = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
    const patch = ({ labels }: any) => [
        "--subresource=status",
        `--patch=${JSON.stringify({ status: labels?.["job-name"] ? { phase: "Succeeded" } : running })}`,
    ];
    const mark = async () => {
        for (const { metadata } of await cluster.in(namespace).list("pods", "--field-selector=status.phase=Pending")) {
            await cluster.in(namespace).kubectl("patch", "pod", metadata.name, ...patch(metadata));
        }
    };
    // A pod may be deleted between the two calls.
    const timer = setInterval(() => mark().catch(() => {}), 3000);
    onCleanup(() => clearInterval(timer));
}
