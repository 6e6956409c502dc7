import assert from "node:assert/strict";
import {
    assertWorks,
    Cluster,
    createHostName,
    createNamespace,
    describeChanges,
    eventually,
    host,
    run,
    sandbox,
    TestStack,
    useEdge,
} from "./support";

describe("the example", () => {
    describe("no-node-ports", () => {
        let namespace: string;
        let plane: TestStack;
        let karmada: Cluster;

        before(async () => {
            namespace = await createNamespace();
            plane = await TestStack.project("examples/no-node-ports", { config: { namespace }, outside: true });
            karmada = Cluster.fromKubeconfig((await plane.up()).outputs.kubeconfig).fromOutside;
        });

        it("is reached from outside through a load balancer with no node port", async () => {
            await assertWorks(karmada);
            const { spec, status } = await host.in(namespace).get("service", "karmada-apiserver");
            assert.equal(plane.outputs.endpoint, `https://${status.loadBalancer.ingress[0].ip}:443`);
            assert.equal(spec.ports[0].nodePort, undefined);
        });

        it("is found by an application that reads only the info ConfigMap", async () => {
            const { data } = await host.in(namespace).get("configmap", "karmada-info");
            const call =
                "require('https').get(process.argv[1], { ca: process.argv[2] }, (r) => r.pipe(process.stdout))";
            assert.equal(
                await run(["node", "--eval", call, `${data.endpoint}/readyz`, data["ca.crt"]], { outside: true }),
                "ok",
            );
        });

        it("feeds consuming-stack, in which a new port and host name replace nothing", async () => {
            const { hostName, ingressClassName } = await useEdge();
            const config = { planeStack: plane.fullName, host: hostName, ingressClassName };
            const consumer = await TestStack.project("examples/consuming-stack", { config });
            await consumer.up();
            const { metadata } = await karmada.in("default").get("propagationpolicy", "web-everywhere");

            await plane.setConfig({
                port: 8443,
                host: await createHostName(plane.outputs.apiServerService.loadBalancerIp),
                certSans: [hostName],
            });
            karmada = Cluster.fromKubeconfig((await plane.up()).outputs.kubeconfig).fromOutside;
            assert.match(plane.outputs.endpoint, /sandbox.test:8443$/);
            assert.deepEqual(describeChanges(await consumer.up()), ["update kubernetes karmada"]);
            const throughIngress = [
                `--server=https://${hostName}`,
                "get",
                "propagationpolicy",
                "web-everywhere",
                "--output=jsonpath={.metadata.uid}",
            ];
            assert.equal(await eventually(() => karmada.in("default").kubectl(...throughIngress)), metadata.uid);
        });
    });

    it("host-network opens on the node exactly the sockets that `ports` lists", async () => {
        const namespace = await createNamespace("privileged");
        const stack = await TestStack.project("examples/host-network", {
            config: { namespace, nodeAddress: sandbox.nodeIp },
        });
        const { ports, kubeconfig, endpoint } = (await stack.up()).outputs;
        assert.equal(endpoint, `https://${sandbox.nodeIp}:6444`);
        await assertWorks(Cluster.fromKubeconfig(kubeconfig).fromOutside);

        const running = await host.in(namespace).list("pods", "--field-selector=status.phase=Running");
        assert.equal(running.length, 7);
        const containers = running.map(({ status }) => status.containerStatuses[0].containerID.split("//")[1]);
        const tasks = (await run(["ctr", "tasks", "list"])).split("\n").map((line) => line.split(/\s+/));
        const pids = tasks.filter(([id]) => containers.includes(id)).map(([, pid]) => `pid=${pid},`);
        const sockets = (await run(["ss", "--listening", "--tcp", "--numeric", "--processes"]))
            .split("\n")
            .filter((line) => pids.some((pid) => line.includes(pid)))
            .map((line) => line.split(/\s+/)[3].replace("*", "0.0.0.0"));
        assert.deepEqual(sockets.sort(), ports.map(({ bindAddress, port }: any) => `${bindAddress}:${port}`).sort());
    });
});
