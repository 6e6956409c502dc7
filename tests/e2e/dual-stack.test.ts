// The sandbox's host has only IPv4. The plane's own API has both families, so it stands in for a dual-stack host.
import assert from "node:assert/strict";
import { ExposedServiceArgs } from "../../index";
import { render } from "../unit/support/render";
import { assertWorks, eventually, failure, TestPlane } from "./support";

const service = { type: "LoadBalancer", ipFamilyPolicy: "PreferDualStack" } as const;

describe("dual stack", () => {
    let plane: TestPlane;

    /** Renders the API server's Service, applies it to the plane's own API, and returns the stored spec. */
    async function applyService(name: string, args: ExposedServiceArgs, hostCluster = {}): Promise<any> {
        const rendered = await render({ hostCluster, apiServer: { service: args } });
        const { spec } = rendered.get("Service", "karmada-apiserver");
        const karmada = plane.karmada.in("default");
        await karmada.apply({ apiVersion: "v1", kind: "Service", metadata: { name }, spec });
        return (await karmada.get("service", name)).spec;
    }

    before(async () => {
        // The sandbox has its images only under their published names, so these settings must produce those names.
        const images = {
            registry: "docker.io/karmada",
            kubernetesRegistry: "registry.k8s.io",
            busybox: "docker.io/library/busybox:1.37.0-musl",
            rclone: "docker.io/rclone/rclone:1.75.0",
        };
        plane = await TestPlane.deploy({ images, apiServer: { service: { type: "LoadBalancer" } } });
        await plane.up({ apiServer: { service, serviceSubnet: "10.96.0.0/12, fd00:10:96::/108" } });
    });

    it("is added to a running plane, whose Service prefers it on a host with one family", async () => {
        await assertWorks(plane.karmada.fromOutside);
        const { spec } = await plane.host.get("service", "karmada-apiserver");
        assert.deepEqual([spec.ipFamilyPolicy, spec.ipFamilies], ["PreferDualStack", ["IPv4"]]);
    });

    it("gives a Service in Karmada an address of each range, and lets the Service be updated", async () => {
        const [args, hostCluster] = [{ ipFamilyPolicy: "RequireDualStack" } as const, { ipFamily: "IPv6" }];
        const { clusterIPs } = await eventually(() => applyService("both", args, hostCluster));
        assert.match(clusterIPs.join(" "), /^fd00:10:96::\S+ 10\.\S+$/);
        assert.deepEqual((await applyService("both", { ...args, port: 443 }, hostCluster)).clusterIPs, clusterIPs);
    });

    it("lets a Service gain and lose its second family, but not change its first", async () => {
        const familiesAfter = async (args: ExposedServiceArgs) =>
            (await applyService("changing", args, { ipFamily: "IPv4" })).ipFamilies;
        assert.deepEqual(await familiesAfter({}), ["IPv4"]);
        assert.deepEqual(await familiesAfter({ ipFamilyPolicy: "PreferDualStack" }), ["IPv4", "IPv6"]);
        assert.deepEqual(await familiesAfter({ ipFamilyPolicy: "PreferDualStack", port: 443 }), ["IPv4", "IPv6"]);
        await assert.rejects(familiesAfter({ ipFamilyPolicy: "PreferDualStack", ipFamilies: ["IPv4"] }), /SingleStack/);
        await assert.rejects(familiesAfter({ ipFamilies: ["IPv6", "IPv4"] }), /spec\.(clusterIPs|ipFamilies)\[0\]/);
        assert.deepEqual(await familiesAfter({ ipFamilyPolicy: "SingleStack" }), ["IPv4"]);
    });

    it("fails at preview if the host lacks a family that the Service requires", async () => {
        const apiServer = {
            ...plane.args.apiServer,
            service: { ...service, ipFamilyPolicy: "RequireDualStack" as const },
        };
        assert.match((await failure(plane.preview({ apiServer }))).text, /not configured for dual-stack/);
    });
});
