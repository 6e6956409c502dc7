import assert from "node:assert/strict";
import type { ApiServerArgs } from "../../index";
import {
    assertKeepsData,
    assertSettled,
    assertWorks,
    createHostName,
    eventually,
    failure,
    sandbox,
    TestPlane,
    useEdge,
} from "./support";

describe("a plane under a policy that bans node ports", () => {
    const balancer = (manner: string): ApiServerArgs => ({
        service: {
            type: "LoadBalancer",
            allocateLoadBalancerNodePorts: false,
            annotations: { "sandbox.test/load-balancer": manner },
        },
    });
    const serviceNodePortRange = "20000-20999";
    let plane: TestPlane;

    async function expose(apiServer: ApiServerArgs): Promise<string> {
        const up = await plane.up({ apiServer: { serviceNodePortRange, shutdownDelaySeconds: 0, ...apiServer } });
        assert.doesNotMatch(up.text + JSON.stringify(plane.outputs), /undefined/);
        assert.doesNotMatch(JSON.stringify((await plane.host.list("services")).map(({ spec }) => spec)), /odePort"/);
        await assertWorks(plane.karmada.fromOutside);
        return plane.outputs.endpoint;
    }

    const liveAddress = async () =>
        (await plane.host.get("service", "karmada-apiserver")).status.loadBalancer.ingress[0];

    before(async () => (plane = await TestPlane.declare({ allowedPorts: ["1-29999"] }, { podSecurity: "privileged" })));

    it("refuses what would take a node port at preview, with every problem and the ways out @core", async () => {
        const { text, changes } = await failure(
            plane.preview({
                apiServer: { port: 70000, service: { type: "LoadBalancer", externalTrafficPolicy: "Local" } },
                webhook: { service: { type: "NodePort" } },
            }),
        );
        assert.match(text, /has 4 problems/);
        assert.match(text, /apiServer.port = 70000/);
        assert.match(
            text,
            /apiServer.hostNetwork; apiServer.service.externalIPs; apiServer.ingress; apiServer.tlsRoute/,
        );
        assert.deepEqual(
            changes.filter(({ type, name }) => type !== "pulumi:pulumi:Stack" && name !== "plane-host"),
            [],
        );
    });

    it("ends in a clear time-out when a load balancer gets no address", async () => {
        const { text } = await failure(plane.up({ apiServer: balancer("never"), timeoutSeconds: 10 }));
        plane.args.timeoutSeconds = undefined;
        assert.match(text, /The load balancer of the Service karmada-apiserver has no address/);
        assert.match(text, /timed out/);
    });

    it("is reached through a load balancer whose address comes late", async () => {
        assert.equal(await expose(balancer("late")), `https://${(await liveAddress()).ip}:5443`);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("keeps Services made in Karmada within the policy", async () => {
        const inner = plane.karmada.in("default");
        await inner.kubectl("create", "service", "nodeport", "web", "--tcp=80");
        assert.match(String((await inner.get("service", "web")).spec.ports[0].nodePort), /^20\d\d\d$/);
    });

    it("is reached through externalIPs", async () => {
        const [address] = sandbox.externalIps;
        assert.equal(await expose({ service: { externalIPs: [address] } }), `https://${address}:5443`);
    });

    it("is reached through a load balancer that has only a host name", async () => {
        const endpoint = await expose(balancer("hostname"));
        assert.equal(endpoint, `https://${(await liveAddress()).hostname}:5443`);
    });

    it("is reached on the node's network, on 3443", async () => {
        const host = await createHostName(sandbox.nodeIp);
        assert.equal(await expose({ hostNetwork: true, port: 3443, advertise: { host } }), `https://${host}:3443`);
    });

    it("is reached by name and by address through a load balancer that has both", async () => {
        const endpoint = await expose(balancer("both"));
        const { hostname, ip } = await liveAddress();
        assert.equal(endpoint, `https://${hostname}:5443`);
        await plane.karmada.fromOutside.kubectl(`--server=https://${ip}:5443`, "get", "clusters");
    });

    it("is reached through an Ingress that passes TLS through", async () => {
        const { hostName, ingressClassName } = await useEdge();
        assert.equal(
            await expose({ ingress: { host: hostName, className: ingressClassName } }),
            `https://${hostName}:443`,
        );
    });

    it("moves to a TLSRoute under another name in one up", async () => {
        const earlier = plane.outputs.endpoint;
        const { hostName, gateway } = await useEdge();
        const apiServer = { tlsRoute: { host: hostName, parentRefs: [gateway] } };
        assertKeepsData(await plane.preview({ apiServer }));
        assert.equal(await expose(apiServer), `https://${hostName}:443`);
        await eventually(() =>
            assert.rejects(plane.karmada.fromOutside.kubectl(`--server=${earlier}`, "get", "clusters")),
        );
    });
});
