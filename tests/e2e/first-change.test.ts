import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import {
    assertKeepsData,
    assertSettled,
    describeChanges,
    eventually,
    host,
    joinMember,
    markAsJustCreated,
    propagationPolicy,
    reserveNamespace,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";

describe("a plane that was created with defaults", () => {
    const service = { type: "LoadBalancer", port: 443, allocateLoadBalancerNodePorts: false } as const;
    let plane: TestPlane;
    before(async () => (plane = await TestPlane.deploy()));
    beforeEach(() => markAsJustCreated(plane.host));

    it("moves to port 3443 behind a load balancer on 443, through which a second stack propagates", async () => {
        plane.args = { apiServer: { port: 3443, service } };
        assertKeepsData(await plane.preview());
        await plane.up();
        const { spec, status } = await plane.host.get("service", "karmada-apiserver");
        assert.deepEqual(spec.ports, [{ name: "https", protocol: "TCP", port: 443, targetPort: "https" }]);
        assert.equal(plane.outputs.endpoint, `https://${status.loadBalancer.ingress[0].ip}:443`);

        const [app, member] = [reserveNamespace(), await joinMember(plane.karmada)];
        const consumer = await TestStack.inline(() => {
            const kubeconfig = new pulumi.StackReference(plane.stack.fullName).requireOutput("kubeconfig");
            const provider = new k8s.Provider("karmada", { kubeconfig });
            const namespace = new k8s.core.v1.Namespace("app", { metadata: { name: app } }, { provider }).metadata.name;
            const metadata = { name: "web", namespace, annotations: { "pulumi.com/skipAwait": "true" } };
            const [policy, deployment]: any[] = [propagationPolicy("web", [member]), webDeployment("web")];
            new k8s.apiextensions.CustomResource("web", { ...policy, metadata }, { provider });
            new k8s.apps.v1.Deployment("web", { ...deployment, metadata }, { provider });
        });
        await consumer.up();
        await eventually(async () => (await host.in(app).get("deployment", "web")).status.readyReplicas === 1);
    });

    it("previews no change while its objects are as they were created", () => assertSettled(plane.stack));

    it("previews no new certificate when the first change to its load balancer is the port", async () => {
        const preview = await plane.preview({ apiServer: { port: 3443, service: { ...service, port: 8443 } } });
        const changes = describeChanges(preview);
        assert.ok(changes.includes("update Service karmada-apiserver"));
        assert.deepEqual(
            changes.filter((change) => /Cert|Secret/.test(change)),
            [],
        );
    });
});
