import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient } from "../../components/cluster/client";
import { closeNodePort } from "../../components/control-plane/exposure/node-ports";

describe("closing a load balancer's node port", () => {
    const service = (nodePort?: number, allocateLoadBalancerNodePorts = false) => ({
        status: 200,
        text: JSON.stringify({ spec: { allocateLoadBalancerNodePorts, ports: [{ port: 443, nodePort }] } }),
    });
    const forbidden = { status: 403, text: "" };

    /** Gives the port that is reported as open and the calls that were made, on a host that gives these answers in turn. */
    async function close(...answers: { status: number; text: string }[]) {
        const methods: string[] = [];
        const cluster = new ClusterClient(
            async () =>
                async ({ method }) =>
                    answers[methods.push(method) - 1],
        );
        const part: any = { service: { name: "a" }, pathOf: String };
        const output: any = closeNodePort({ namespace: "a", cluster } as any, part, { urn: pulumi.output("a") } as any);
        // Each of an Output's promises rejects, and mocha fails a test for any that nobody handles.
        await Promise.allSettled([output.isKnown, output.isSecret, output.allResources(), output.promise()]);
        return [await output.promise(), ...methods];
    }

    it("writes only if there is one", async () => {
        assert.deepEqual(await close(service()), [undefined, "GET"]);
        assert.deepEqual(await close(service(30124), service()), [undefined, "GET", "PATCH"]);
    });

    it("reports the port of a Service that the run left out", async () => {
        assert.deepEqual(await close(service(30124, true)), [30124, "GET"]);
    });

    it("fails if the port may still be open", async () => {
        await assert.rejects(close(forbidden), /cannot read the Service a\/a/);
        await assert.rejects(close(service(30124), forbidden), /Could not change the Service a\/a/);
        await assert.rejects(close(service(30124), service(30124)), /keeps the node port 30124/);
    });
});
