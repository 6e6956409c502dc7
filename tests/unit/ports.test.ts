import assert from "node:assert/strict";
import fc from "fast-check";
import { covers } from "../../components/network/port-ranges";
import { itRefuses, problemsOf } from "./support/problems";
import { flagsOf, render, Rendered } from "./support/render";
import { MOVED_PORTS } from "./support/samples";

const policy = (service: object) => ({ allowedPorts: ["1-29999"], apiServer: { service } });
const WAYS_OUT = /allocateLoadBalancerNodePorts: false.*hostNetwork.*externalIPs.*ingress.*tlsRoute/;

describe("a port policy", () => {
    // prettier-ignore
    itRefuses([
        ["a NodePort that the host would pick", policy({ type: "NodePort" }), "apiServer.service.type", WAYS_OUT],
        ["a chosen node port", policy({ type: "NodePort", nodePort: 30443 }), "apiServer.service.nodePort", WAYS_OUT],
        ["a load balancer's silent node port", policy({ type: "LoadBalancer" }), "apiServer.service.type", WAYS_OUT],
        ["its health-check node port", policy({ type: "LoadBalancer", allocateLoadBalancerNodePorts: false, externalTrafficPolicy: "Local" }), "apiServer.service.externalTrafficPolicy", WAYS_OUT],
        ["a Service port", policy({ port: 30000 }), "apiServer.service.port", /outside allowedPorts/],
        ["a default listener", { allowedPorts: ["1-10256", "10258-29999"] }, "kubeControllerManager.port", /outside allowedPorts/],
        ["node ports for Services in Karmada", { allowedPorts: ["1-29999"], apiServer: { serviceNodePortRange: "29000-30000" } }, "apiServer.serviceNodePortRange", /outside allowedPorts/],
    ]);

    it("takes a picked node port when its entries together cover the host's range", () => {
        assert.deepEqual(problemsOf({ ...policy({ type: "NodePort" }), allowedPorts: ["31000-32767", "1-30999"] }), []);
    });

    it("agrees with checking port by port", () => {
        const range = fc
            .tuple(fc.integer({ min: 1, max: 30 }), fc.nat(8))
            .map(([first, more]) => [first, first + more]);
        const property = fc.property(fc.array(range), range, (allowed, [first, last]) => {
            const ports = Array.from({ length: last - first + 1 }, (_, index) => first + index);
            const expected = ports.every((port) => allowed.some(([low, high]) => low <= port && port <= high));
            const ranges = allowed.map((each) => each.join("-"));
            assert.equal(covers(ranges, `${first}-${last}`), expected);
        });
        fc.assert(property, { seed: 1, numRuns: 500 });
    });
});

describe("node ports and the node's network", () => {
    const nodePort = { apiServer: { service: { type: "NodePort", nodePort: 3443 } } };
    // prettier-ignore
    itRefuses([
        ["a node port outside the host's range", nodePort, "apiServer.service.nodePort", /30000-32767/],
        ["one node port twice", { apiServer: { service: { type: "NodePort", nodePort: 30443 } }, webhook: { service: { type: "NodePort", nodePort: 30443 } } }, "webhook.service.nodePort", /also apiServer\.service\.nodePort/],
        ["two host-network listeners on one port", { webhook: { hostNetwork: true }, scheduler: { hostNetwork: true } }, "scheduler.metrics.port", /also webhook\.metrics\.port/],
    ]);

    it("takes a low node port on a host that has them", () => {
        assert.deepEqual(problemsOf({ ...nodePort, hostCluster: { nodePortRange: "1-65535" } }), []);
    });

    it("gives a host-network pod cluster DNS, probes on its bind address, and a rollout without a spare node", async () => {
        const plane = await render({
            scheduler: { hostNetwork: true, health: { bindAddress: "127.0.0.1" }, metrics: { enabled: false } },
        });
        const { spec, main } = plane.pod("scheduler");
        assert.equal(spec.dnsPolicy, "ClusterFirstWithHostNet");
        assert.equal(main.livenessProbe.httpGet.host, "127.0.0.1");
        assert.equal(flagsOf(main)["metrics-bind-address"], "0");
        assert.equal(plane.get("Deployment", "karmada-scheduler").spec.strategy.rollingUpdate.maxSurge, 0);
    });
});

describe("moving ports", () => {
    const text = ({ resources }: Rendered) =>
        JSON.stringify(resources.filter(({ kind }) => kind !== "Secret").map(({ inputs }) => inputs));

    it("leaves no default in any flag, probe, annotation or URL", async () => {
        const defaults = /\b(443|2379|2380|2381|5443|7443|8000|8080|8443|10257|10351|10357)\b/;
        assert.match(text(await render()), defaults);
        const moved = await render(MOVED_PORTS);
        assert.doesNotMatch(text(moved) + JSON.stringify(moved.outputs), defaults);
    });

    it("changes only the part's own workload when the listening port moves", async () => {
        const [before, after] = [await render(), await render({ apiServer: { port: 3443 } })];
        const inputsBefore = new Map(before.resources.map(({ urn, inputs }) => [urn, JSON.stringify(inputs)]));
        const changed = after.resources.filter(({ urn, inputs }) => inputsBefore.get(urn) !== JSON.stringify(inputs));
        assert.deepEqual(
            changed.map(({ kind, name }) => `${kind} ${name}`),
            ["Deployment karmada-apiserver"],
        );
    });
});

describe("any assignment of ports", () => {
    const LISTENERS = [
        ["etcd", "clientPort", "etcd client"],
        ["etcd", "peerPort", "etcd peer"],
        ["etcd", "metrics.port", "etcd metrics"],
        ["apiServer", "port", "apiserver https"],
        ["kubeControllerManager", "port", "kube-controller-manager https"],
        ["aggregatedApiServer", "port", "aggregated-apiserver https"],
        ["webhook", "port", "webhook https"],
        ["webhook", "health.port", "webhook health"],
        ["webhook", "metrics.port", "webhook metrics"],
        ["controllerManager", "health.port", "controller-manager health"],
        ["controllerManager", "metrics.port", "controller-manager metrics"],
        ["scheduler", "health.port", "scheduler health"],
        ["scheduler", "metrics.port", "scheduler metrics"],
    ];
    const assignment = fc
        .tuple(
            fc.array(fc.integer({ min: 2000, max: 2025 }), { minLength: 13, maxLength: 13 }),
            fc.subarray([...new Set(LISTENERS.map(([part]) => part))]),
        )
        .map(([ports, onNode]) => {
            const args: any = {};
            const listeners = LISTENERS.map(([part, field, row], index) => {
                const [key, nested] = field.split(".");
                const [port, hostNetwork] = [ports[index], onNode.includes(part)];
                args[part] = { ...args[part], hostNetwork, [key]: nested ? { port } : port };
                return { path: `${part}.${field}`, row, port, network: hostNetwork ? "node" : part };
            });
            const clashes = listeners.flatMap((later, index) =>
                listeners
                    .slice(0, index)
                    .filter(({ port, network }) => port === later.port && network === later.network)
                    .map((earlier) => `${later.path} is also ${earlier.path}`),
            );
            return { args, listeners, clashes };
        });

    it("is refused for its real conflicts, and no others", () => {
        const property = fc.property(assignment, ({ args, clashes }) => {
            const named = problemsOf(args).map(({ path, message }) => `${path} ${message.split(",")[0]}`);
            assert.deepEqual(named.sort(), clashes.sort());
        });
        fc.assert(property, { seed: 2, numRuns: 300 });
    });

    it("renders the same port in the flag, the container and the output, if it is accepted", async () => {
        const accepted = assignment.filter(({ clashes }) => clashes.length === 0);
        const property = fc.asyncProperty(accepted, async ({ args, listeners }) => {
            const plane = await render(args);
            for (const { row, port } of listeners) {
                const [component, name] = row.split(" ");
                const { main } = plane.pod(component);
                assert.equal(main.ports.find((each: any) => each.name === name).containerPort, port);
                const flag = name === "https" ? "secure-port" : `[a-z-]*${name}[a-z-]*(address|urls)`;
                assert.match(main.args.join(" "), new RegExp(`--${flag}=(\\S+:)?${port}\\b`));
                const output = plane.outputs.ports.find((each: any) => `${each.component} ${each.name}` === row);
                assert.equal(output.port, port);
            }
        });
        await fc.assert(property, { seed: 3, numRuns: 5 });
    });
});
