import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { request } from "node:https";
import { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { KubeConfig } from "@kubernetes/client-node";
import * as k8s from "@pulumi/kubernetes";
import { awaitAddress } from "../../components/workarounds/load-balancers";
import { assertSettled, createNamespace, hostKubeconfig, onCleanup, TestStack } from "./support";

/** Starts a relay to the host that passes each watch event on two seconds late. Returns a kubeconfig for the relay. */
async function hostWithLateEvents(): Promise<string> {
    const config = new KubeConfig();
    config.loadFromString(hostKubeconfig);
    const credentials = {};
    await config.applyToHTTPSOptions(credentials);
    const relay = createServer((incoming, outgoing) => {
        const { method, headers, url = "/" } = incoming;
        const options = { ...credentials, method, headers };
        const upstream = request(new URL(url, config.getCurrentCluster()!.server), options, (response) => {
            outgoing.writeHead(response.statusCode!, response.headers).flushHeaders();
            const wait = () => delay(url.includes("watch=true") ? 2000 : 0);
            response.on("data", (chunk) => wait().then(() => outgoing.write(chunk)));
            response.on("close", () => wait().then(() => outgoing.end()));
        });
        upstream.on("error", () => outgoing.destroy());
        outgoing.on("close", () => upstream.destroy());
        incoming.pipe(upstream);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onCleanup(() => relay.close());
    return JSON.stringify({
        clusters: [{ name: "relay", cluster: { server: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` } }],
        contexts: [{ name: "relay", context: { cluster: "relay" } }],
        "current-context": "relay",
    });
}

describe("a LoadBalancer Service", () => {
    it("has its new outputs after an update, although the provider's cache is behind the host", async () => {
        const [namespace, kubeconfig] = [await createNamespace(), await hostWithLateEvents()];
        let port = 8001;
        const stack = await TestStack.inline(() => {
            const provider = new k8s.Provider("host", { kubeconfig });
            const spec = { type: "LoadBalancer", ports: [{ name: "https", port }] };
            const inputs = { metadata: { namespace, annotations: awaitAddress(spec) }, spec };
            // The wait for the first Service fills the cache, before the second Service is updated.
            const first = new k8s.core.v1.Service("first", inputs, { provider });
            const second = new k8s.core.v1.Service("second", inputs, { provider, dependsOn: first });
            return { port: second.spec.ports[0].port };
        });
        await stack.up();
        port = 8002;
        assert.equal((await stack.up()).outputs.port, 8002);
        await assertSettled(stack);
    });
});
