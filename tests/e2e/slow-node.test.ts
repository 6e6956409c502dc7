import assert from "node:assert/strict";
import { assertWorks, TestPlane } from "./support";

describe("a plane whose containers get a fifth of a core each", () => {
    it("starts in one up, with no restart", async () => {
        const plane = await TestPlane.deploy({ defaults: { resources: { limits: { cpu: "200m" } } } });
        await assertWorks(plane.karmada);
        assert.doesNotMatch(JSON.stringify(await plane.host.list("pods")), /"restartCount":[1-9]/);

        // Check that the node really throttled the pod. The two paths are for cgroup v2 and v1.
        const script = "cd /sys/fs/cgroup; /plane/tools/cat cpu.stat || /plane/tools/cat cpu/cpu.stat";
        const usage = await plane.host.kubectl("exec", "karmada-etcd-0", "--", "/plane/tools/sh", "-c", script);
        assert.match(usage, /nr_throttled [1-9]/);
    });
});
