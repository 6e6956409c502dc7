import assert from "node:assert/strict";
import * as workingTree from "../../index";
import type { ExposedServiceArgs, KarmadaControlPlaneArgs } from "../../index";
import {
    assertSettled,
    assertWorks,
    buildRelease,
    createNamespace,
    describeChanges,
    failure,
    host,
    markAsJustCreated,
    TestPlane,
    TestStack,
} from "./support";

const policy = { allowedPorts: ["1-29999"] };
const closed = { type: "LoadBalancer", allocateLoadBalancerNodePorts: false } as const;

describe("the node ports of a running plane", () => {
    // The webhook's Service takes most of the changes, because no certificate depends on its address.
    const webhook = (service: ExposedServiceArgs): KarmadaControlPlaneArgs => ({ webhook: { service } });
    let plane: TestPlane;

    before(async () => {
        const service = { type: "LoadBalancer", externalTrafficPolicy: "Local" } as const;
        plane = await TestPlane.deploy({ apiServer: { service }, ...webhook({ type: "NodePort" }) });
    });

    const portsIn = (holders: any[]): number[] =>
        holders.flatMap((each) => [each.nodePort ?? [], each.healthCheckNodePort ?? []].flat()).sort();

    /** The node ports of the plane's Services in the host. It asserts that the outputs list the same ones. */
    async function openPorts(): Promise<number[]> {
        const services = await plane.host.list("services");
        const portsOf = ({ spec }: any) => portsIn([spec, ...spec.ports]);
        const open = services.flatMap(portsOf).sort();
        assert.deepEqual(portsIn(plane.outputs.ports), open);
        const api = services.find(({ metadata }) => metadata.name === "karmada-apiserver");
        assert.deepEqual(portsIn([plane.outputs.apiServerService]), portsOf(api));
        return open;
    }

    it("are all closed by one up, and the load balancer keeps its address @core", async () => {
        const { metadata, status } = await plane.host.get("service", "karmada-apiserver");
        const { ports } = plane.outputs;
        await markAsJustCreated(plane.host);
        plane.args = { ...policy, apiServer: { service: closed }, ...webhook(closed) };
        const preview = await plane.preview();
        assert.deepEqual(describeChanges(preview), [
            "update Service karmada-apiserver",
            "update Service karmada-webhook",
        ]);
        assert.match(preview.text, new RegExp(`closes the node port ${plane.outputs.apiServerService.nodePort} `));
        await plane.up();
        assert.deepEqual(await openPorts(), []);
        assert.equal(portsIn(ports).length, 3);
        const now = await plane.host.get("service", "karmada-apiserver");
        assert.deepEqual([now.metadata.uid, now.status], [metadata.uid, status]);
        await assertWorks(plane.karmada.fromOutside);
        await assertSettled(plane.stack);
    });

    it("are closed when the arguments do not change, and the Service has one all the same", async () => {
        const patch = [{ op: "add", path: "/spec/ports/0/nodePort", value: 30071 }];
        await plane.host.kubectl("patch", "service", "karmada-apiserver", "--type=json", "-p", JSON.stringify(patch));
        assert.match((await plane.up()).text, /closes the node port 30071/);
        assert.deepEqual(await openPorts(), []);
        await assertSettled(plane.stack, { refresh: true });
    });

    it("move, stay and close as the manual says", async () => {
        const local = { ...closed, externalTrafficPolicy: "Local", healthCheckNodePort: 30074 } as const;
        const steps: [ExposedServiceArgs, number[]][] = [
            [{ ...closed, nodePort: 30072 }, [30072]],
            [{ type: "NodePort", nodePort: 30073 }, [30073]],
            [{ type: "NodePort" }, [30073]],
            [{ ...local, nodePort: 30073 }, [30073, 30074]],
            [local, [30074]],
        ];
        for (const [service, expected] of steps) {
            await plane.up({ allowedPorts: undefined, apiServer: { service: closed }, ...webhook(service) });
            assert.deepEqual(await openPorts(), expected, JSON.stringify(service));
        }
        await markAsJustCreated(plane.host);
        const moved = await failure(plane.preview(webhook({ ...local, healthCheckNodePort: 30075 })));
        assert.match(moved.text, /healthCheckNodePort = 30075: cannot replace 30074/);

        await plane.up(webhook({ ...local, allocateLoadBalancerNodePorts: true, nodePort: 30073 }));
        const narrowed = { allowedPorts: ["1-30010"], hostCluster: { nodePortRange: "30000-30010" } };
        const picked = webhook({ type: "LoadBalancer", externalTrafficPolicy: "Local" });
        const { text } = await failure(plane.preview({ ...narrowed, ...picked }));
        assert.match(text, /webhook.service.nodePort: .* has opened 30073, outside allowedPorts/);
        assert.match(text, /webhook.service.healthCheckNodePort: .* has opened 30074/);

        await plane.up({ ...policy, ...webhook({}) });
        assert.deepEqual(await openPorts(), []);
        // The dry run of this change picks 32769.
        const opened = await plane.preview({ allowedPorts: ["1-32767"], ...webhook({ type: "NodePort" }) });
        assert.doesNotMatch(opened.text, /32769/);
    });
});

describe("a node port that release 0.2.0 left open", () => {
    it("is closed by the first up of the working tree, with the same arguments", async () => {
        const namespace = await createNamespace();
        let karmada = await buildRelease("0.2.0");
        let args: KarmadaControlPlaneArgs = { apiServer: { service: { type: "LoadBalancer" } } };
        const stack = await TestStack.inline(() => {
            const { endpoint } = new karmada.KarmadaControlPlane("karmada", { namespace, version: "v1.19.2", ...args });
            return { endpoint };
        });
        const nodePort = async () =>
            (await host.in(namespace).get("service", "karmada-apiserver")).spec.ports[0].nodePort;
        const { endpoint } = (await stack.up()).outputs;
        args = { ...policy, apiServer: { service: closed } };
        await stack.up();
        assert.ok(await nodePort());

        karmada = workingTree;
        assert.match((await stack.preview()).text, /closes the node port \d+ of the Service/);
        assert.equal((await stack.up()).outputs.endpoint, endpoint);
        assert.equal(await nodePort(), undefined);
    });
});
