// The services that the sandbox starts on demand, each tried without a plane.
import assert from "node:assert/strict";
import { Cluster } from "./support/cluster";
import { run } from "./support/command";
import { eventually } from "./support/eventually";
import { createNamespace, host, sandbox } from "./support/sandbox";
import { createBucket, startSecondCluster, useEdge } from "./support/services";

async function runInPod(image: string, ...command: string[]): Promise<string> {
    const namespace = host.in(await createNamespace("privileged"));
    await eventually(() => namespace.kubectl("run", "client", `--image=${image}`, "--restart=Never", "--", ...command));
    await eventually(async () => /Succeeded|Failed/.test((await namespace.get("pod", "client")).status.phase));
    return namespace.kubectl("logs", "client");
}

describe("the sandbox", () => {
    describe("passes TLS through its edge", () => {
        const backend = { name: "api", port: 443 };
        let namespace: Cluster;

        // The backend is the host's API server, which sees a client certificate only if TLS is passed through.
        beforeEach(async () => {
            namespace = host.in(await createNamespace());
            const { addressType, endpoints, ports } = await host.in("default").get("endpointslice", "kubernetes");
            const metadata = { name: backend.name, labels: { "kubernetes.io/service-name": backend.name } };
            await namespace.apply(
                { apiVersion: "v1", kind: "Service", metadata, spec: { ports: [{ name: "https", port: 443 }] } },
                { apiVersion: "discovery.k8s.io/v1", kind: "EndpointSlice", metadata, addressType, endpoints, ports },
            );
        });

        async function assertReaches(hostName: string): Promise<void> {
            // The API server's certificate lacks this name.
            const flags = [`--server=https://${hostName}`, "--insecure-skip-tls-verify"];
            const user = await eventually(() => host.fromOutside.kubectl(...flags, "auth", "whoami"), { seconds: 30 });
            assert.match(user, /kubernetes-super-admin/);
        }

        it("for an Ingress", async () => {
            const { hostName, ingressClassName } = await useEdge();
            const service = { name: backend.name, port: { number: backend.port } };
            const paths = [{ path: "/", pathType: "Prefix", backend: { service } }];
            await namespace.apply({
                apiVersion: "networking.k8s.io/v1",
                kind: "Ingress",
                metadata: { name: "api", annotations: { "nginx.ingress.kubernetes.io/ssl-passthrough": "true" } },
                spec: { ingressClassName, rules: [{ host: hostName, http: { paths } }] },
            });
            await assertReaches(hostName);
        });

        it("for a TLSRoute", async () => {
            const { hostName, gateway } = await useEdge();
            await namespace.apply({
                apiVersion: "gateway.networking.k8s.io/v1",
                kind: "TLSRoute",
                metadata: { name: "api" },
                spec: { parentRefs: [gateway], hostnames: [hostName], rules: [{ backendRefs: [backend] }] },
            });
            await assertReaches(hostName);
        });
    });

    it("has an S3 server that pods reach, with the right keys only", async () => {
        const { name, endpoint, accessKeyId, secretAccessKey, rclone } = await createBucket();
        const flags = ["--s3-provider=Other", `--s3-endpoint=${endpoint}`, `--s3-access-key-id=${accessKeyId}`];
        const upload = (key: string) =>
            runInPod(
                "rclone/rclone:1.75.0",
                ...flags,
                `--s3-secret-access-key=${key}`,
                "copy",
                "/etc/passwd",
                `:s3:${name}`,
            );
        assert.match(await upload("wrong"), /403/);
        await upload(secretAccessKey);
        assert.match(await rclone("cat", `s3:${name}/passwd`), /^root:/);
    });

    it("has a second cluster that pods reach, until it is killed", async () => {
        const { cluster, endpoint, kill } = await startSecondCluster();
        assert.deepEqual(await cluster.list("nodes"), []);
        const flags = [`--server=${endpoint}`, "--insecure-skip-tls-verify", "--token=none"];
        assert.match(await runInPod("registry.k8s.io/kubectl:v1.35.2", ...flags, "get", "--raw=/api"), /logged in/);
        kill();
        await eventually(() => assert.rejects(cluster.list("nodes"), /refused/));
    });

    it("keeps outside clients away from cluster IPs", async () => {
        const { spec } = await host.in("default").get("service", "kubernetes");
        await assert.rejects(run(["ip", "route", "get", spec.clusterIP], { outside: true }), /unreachable/);
        await run(["ip", "route", "get", sandbox.externalIps[0]], { outside: true });
    });
});
