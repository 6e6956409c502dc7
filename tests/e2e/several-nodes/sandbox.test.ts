// Tests the sandbox features that the other tests in this folder rely on, without a plane.
import assert from "node:assert/strict";
import { Cluster, createNamespace, eventually, host, onCleanup, run } from "../support";
import { killNode, nodeNames, startNode } from "../support/nodes";

/** A web server on one node, which serves a file from its volume. The file says where and when it was first written. */
function webServer(node: string): object[] {
    const metadata = { name: node, labels: { node } };
    const script = `[ -e /data/index.html ] || echo ${node} $(date) >/data/index.html; exec httpd -f -h /data`;
    const container = {
        name: "web",
        image: "busybox:1.37.0-musl",
        command: ["sh", "-c", script],
        volumeMounts: [{ name: "data", mountPath: "/data" }],
    };
    const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Mi" } } };
    const pod = {
        nodeSelector: { "kubernetes.io/hostname": node },
        containers: [container],
        volumes: [{ name: "data", persistentVolumeClaim: { claimName: node } }],
    };
    const service = { type: "LoadBalancer", selector: { node }, ports: [{ port: 80 }] };
    return [
        { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata, spec: claim },
        { apiVersion: "v1", kind: "Pod", metadata, spec: pod },
        { apiVersion: "v1", kind: "Service", metadata, spec: service },
    ];
}

describe("a sandbox with three nodes", () => {
    let nodes: string[];
    let namespace: Cluster;

    async function fetchFromOutside(node: string): Promise<string> {
        const [{ ip }] = (await namespace.get("service", node)).status.loadBalancer.ingress;
        return run(["timeout", "3", "/bin/busybox", "wget", "-qO-", `http://${ip}`], { outside: true });
    }

    before(async () => {
        nodes = await nodeNames();
        namespace = host.in(await createNamespace("privileged"));
        await eventually(() => namespace.apply(...nodes.flatMap(webServer)));
        for (const node of nodes) await eventually(() => fetchFromOutside(node));
    });

    it("has them in two zones", async () => {
        const zones = (await host.list("nodes")).map(({ metadata }) => metadata.labels["topology.kubernetes.io/zone"]);
        assert.equal(zones.length, 3);
        assert.deepEqual(new Set(zones), new Set(["zone-a", "zone-b"]));
    });

    it("lets a pod on each node reach a Service on each node by name", async () => {
        for (const from of nodes) {
            for (const to of nodes) {
                const fetch = () => namespace.kubectl("exec", from, "--", "wget", "-qO-", `http://${to}`);
                assert.match(await eventually(fetch, { seconds: 10 }), new RegExp(`^${to} `));
            }
        }
    });

    it("serves the other nodes' pods while one is dead, which comes back with its volume", async () => {
        const [victim, ...others] = nodes;
        const stored = await fetchFromOutside(victim);
        onCleanup(() => startNode(victim));
        await killNode(victim);
        await assert.rejects(fetchFromOutside(victim));
        for (const node of others) assert.match(await fetchFromOutside(node), new RegExp(`^${node} `));
        await startNode(victim);
        assert.equal(await eventually(() => fetchFromOutside(victim)), stored);
    });
});
