import assert from "node:assert/strict";
import {
    assertSettled,
    assertWorks,
    describeChanges,
    failure,
    host,
    joinMember,
    propagate,
    reserveNamespace,
    sandbox,
    TestPlane,
} from "../support";

describe("an IPv6 host with another domain, low node ports and no default StorageClass", () => {
    let plane: TestPlane;

    before(async () => {
        await host.kubectl("annotate", "storageclass", "standard", "storageclass.kubernetes.io/is-default-class-");
        plane = await TestPlane.declare({
            hostCluster: { clusterDomain: "corp.example", nodePortRange: "1-65535", ipFamily: "IPv6" },
            apiServer: { service: { type: "NodePort", nodePort: 3443 }, advertise: { host: sandbox.nodeIp } },
            controllerManager: { metrics: { bindAddress: "::1" } },
        });
    });

    it("refuses node port 3443 at preview until it is told the host's range", async () => {
        const { text } = await failure(plane.preview({ hostCluster: {} }));
        assert.match(text, /apiServer.service.nodePort = 3443: is outside the host's node port range, 30000-32767/);
    });

    it("fails naming etcd.storage.className, and completes with the same keys once that is set", async () => {
        assert.match((await failure(plane.up())).text, /etcd.storage.className: is needed/);
        const up = await plane.up({ etcd: { replicas: 3, storage: { className: "fast" } } });
        assert.deepEqual(
            describeChanges(up).filter((change) => /^(replace|delete) (PrivateKey|Self|Random)/.test(change)),
            [],
        );
        await assertSettled(plane.stack, { refresh: true });
    });

    it("serves on node port 3443 of an IPv6 address, and under the host's domain", async () => {
        assert.equal(plane.outputs.endpoint, "https://[fd00:30::1]:3443");
        assert.equal(
            plane.outputs.internalEndpoint,
            `https://karmada-apiserver.${plane.namespace}.svc.corp.example:5443`,
        );
        await assertWorks(plane.karmada.fromOutside);
        await propagate(plane.karmada, await joinMember(plane.karmada), reserveNamespace());
    });
});
