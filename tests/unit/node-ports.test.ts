import assert from "node:assert/strict";
import { releaseNodePort } from "../../components/control-plane/exposure/node-ports";

describe("the nodePort that a load balancer without node ports sends", () => {
    const args = { type: "LoadBalancer", allocateLoadBalancerNodePorts: false };
    const found = (port: object) => ({ state: "found", value: { spec: { ports: [port] } } });
    const cases: [title: string, lookup: object, expected: number | undefined][] = [
        ["0 if the Service has one", found({ nodePort: 30124 }), 0],
        ["0 if the Service cannot be read", { state: "unreadable" }, 0],
        ["left out if the Service has none", found({}), undefined],
        ["left out for a new Service", { state: "absent" }, undefined],
    ];
    for (const [title, lookup, expected] of cases) {
        it(`is ${title}`, async () => {
            const scope: any = { namespace: "a", cluster: { lookUp: async () => lookup } };
            const [transform] = releaseNodePort(scope, { service: { name: "a", args } } as any);
            const { props } = transform({ props: { spec: { ports: [{ port: 443 }] } } } as any)!;
            assert.equal(await props.spec.ports[0].nodePort, expected);
        });
    }
});
