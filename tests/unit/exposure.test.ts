import assert from "node:assert/strict";
import { flagsOf, render } from "./support/render";

const balancer = { type: "LoadBalancer", port: 443 };
const withAddress = (ingress: object) => ({
    respond: ({ kind, inputs }: any) =>
        kind === "Service" ? { spec: inputs.spec, status: { loadBalancer: { ingress: [ingress] } } } : undefined,
});

describe("the endpoint", () => {
    const parentRefs = [{ name: "edge" }];
    // prettier-ignore
    const cases: [title: string, apiServer: object, endpoint: string, ingress?: object][] = [
        ["advertise, before all else", { advertise: { host: "a.example", port: 8443 }, ingress: { host: "b.example" } }, "a.example:8443"],
        ["the Ingress, before a load balancer", { ingress: { host: "b.example" }, service: { ...balancer, port: 444 } }, "b.example:443"],
        ["the route", { tlsRoute: { host: "c.example", parentRefs } }, "c.example:443"],
        ["a load balancer's name, before its address", { service: balancer }, "lb.example:443", { hostname: "lb.example", ip: "192.0.2.1" }],
        ["a load balancer's IPv6 address", { service: balancer }, "[2001:db8::1]:443", { ip: "2001:db8::1" }],
        ["the first external IP", { service: { externalIPs: ["2001:db8::2", "192.0.2.9"] } }, "[2001:db8::2]:5443"],
        ["the advertised node, on the node port that the host picked", { advertise: { host: "node.example" }, service: { type: "NodePort" } }, "node.example:31234"],
        ["the advertised node, on the listening port", { advertise: { host: "192.0.2.3" }, hostNetwork: true, port: 3443 }, "192.0.2.3:3443"],
        ["the Service, where no node is named", { service: { type: "NodePort" } }, "karmada-apiserver.karmada-system.svc.cluster.local:5443"],
    ];
    for (const [title, apiServer, address, ingress] of cases) {
        it(`is ${title}, in the certificate, the kubeconfig and the info ConfigMap alike`, async () => {
            const plane = await render({ apiServer }, ingress && withAddress(ingress));
            const endpoint = `https://${address}`;
            assert.equal(plane.outputs.endpoint, endpoint);
            assert.equal(JSON.parse(plane.outputs.kubeconfig).clusters[0].cluster.server, endpoint);
            assert.equal(plane.get("ConfigMap", "karmada-info").data.endpoint, endpoint);
            const host = new URL(endpoint).hostname.replace(/[[\]]/g, "");
            assert.ok(plane.certificate("karmada-apiserver-server").hosts.includes(host));
        });
    }

    it("is unknown at preview, not wrong, while the host has yet to choose", async () => {
        const apiServer = { advertise: { host: "node.example" }, service: { type: "NodePort" } };
        const { outputs } = await render({ apiServer }, { preview: true, respond: () => ({}) });
        assert.equal(outputs.endpoint, undefined);
        assert.match(outputs.internalEndpoint, /:5443$/);
    });
});

describe("a webhook reached at another address", () => {
    it("has it in all 22 entries, both conversions and its certificate", async () => {
        const plane = await render({ webhook: { advertise: { host: "2001:db8::5", port: 9443 } } });
        const urls = plane.innerObjects
            .flatMap(({ webhooks, spec }) => webhooks ?? spec?.conversion?.webhook ?? [])
            .map(({ clientConfig }) => new URL(clientConfig.url).host);
        assert.deepEqual(urls, Array(24).fill("[2001:db8::5]:9443"));
        assert.ok(plane.certificate("karmada-webhook-server").hosts.includes("2001:db8::5"));
    });
});

describe("an unusual host", () => {
    it("gets its own domain everywhere, and IPv6 addresses in brackets", async () => {
        const plane = await render({ hostCluster: { clusterDomain: "corp.example", ipFamily: "IPv6" } });
        assert.doesNotMatch(JSON.stringify(plane.resources.map(({ inputs }) => inputs)), /cluster\.local|0\.0\.0\.0/);
        assert.equal(flagsOf(plane.pod("scheduler").main)["metrics-bind-address"], "[::]:8080");
        assert.equal(flagsOf(plane.pod("etcd").main)["listen-client-urls"], "https://[::]:2379");
    });
});
