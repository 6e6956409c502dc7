import assert from "node:assert/strict";
import { resolvePlane } from "../../components/control-plane/settings";
import { exposureProblems } from "../../components/control-plane/exposure/rules";
import { itRefuses, problemsOf } from "./support/problems";
import { flagsOf, render } from "./support/render";

const subnet = (serviceSubnet: unknown, kubernetesVersion = "v1.34.1") => ({
    kubernetesVersion,
    apiServer: { serviceSubnet },
});
const service = (fields: object, others: object = {}) => ({ apiServer: { service: fields, ...others } });
const onOneAddress = { hostNetwork: true, bindAddress: "192.0.2.10" };

describe("apiServer.serviceSubnet", () => {
    for (const typed of ["10.96.0.0/12,fd00::/108", " 10.96.0.0/12, FD00:0::/108", ["10.96.0.0/12", "fd00::/108"]]) {
        it(`takes two ranges as ${JSON.stringify(typed)}`, async () => {
            const { main } = (await render(subnet(typed))).pod("apiserver");
            assert.equal(flagsOf(main)["service-cluster-ip-range"], "10.96.0.0/12,fd00::/108");
        });
    }

    const path = "apiServer.serviceSubnet";
    itRefuses([
        ["two ranges of one family", subnet("10.0.0.0/16,10.1.0.0/16"), path, /one IPv4 and one IPv6/],
        ["three ranges", subnet("10.0.0.0/16,fd00::/112,10.1.0.0/16"), path, /one IPv4 and one IPv6/],
        ["a second range that is none", subnet("10.0.0.0/16,fd00::"), path, /CIDR/],
        ["a first range of four addresses", subnet("10.0.0.0/30"), path, /8 addresses/],
        ["an IPv6 range above /64", subnet("10.0.0.0/16,fd00::/56"), path, /\/64/],
        ["a large IPv6 range before 1.34", subnet("10.0.0.0/16,fd00::/64", "v1.33.1"), path, /\/108/],
        ["a large IPv4 range before 1.34", subnet("10.0.0.0/8", "v1.33.1"), path, /\/12/],
    ]);

    it("takes the largest and smallest ranges that the API server does", () => {
        const gate = { extraArgs: ["--feature-gates=DisableAllocatorDualWrite=true"], serviceSubnet: "10.0.0.0/8" };
        const cases = [
            subnet("fd00::/64,10.0.0.0/8"),
            subnet("10.0.0.0/29,fd00::/126"),
            subnet("fd00::/108,10.0.0.0/12", "v1.33.1"),
            { kubernetesVersion: "v1.33.1", apiServer: gate },
        ];
        assert.deepEqual(
            cases.flatMap((args) => problemsOf(args)),
            [],
        );
    });
});

describe("a Service's IP families", () => {
    // prettier-ignore
    const cases: [host: string | undefined, given: object, policy: string | undefined, families: string[] | undefined][] = [
        [undefined, {}, undefined, undefined],
        ["IPv6", {}, undefined, ["IPv6"]],
        ["IPv4", { ipFamilies: ["ipv6"] }, undefined, ["IPv6"]],
        ["IPv6", { ipFamilyPolicy: "SingleStack" }, "SingleStack", ["IPv6"]],
        [undefined, { ipFamilies: ["IPv6", "IPv4"] }, "RequireDualStack", ["IPv6", "IPv4"]],
        [undefined, { ipFamilyPolicy: "RequireDualStack" }, "RequireDualStack", undefined],
        ["IPv6", { ipFamilyPolicy: "RequireDualStack" }, "RequireDualStack", ["IPv6", "IPv4"]],
        [undefined, { ipFamilyPolicy: "RequireDualStack", ipFamilies: ["IPv4"] }, "RequireDualStack", ["IPv4", "IPv6"]],
        ["IPv4", { ipFamilyPolicy: "PreferDualStack" }, "PreferDualStack", undefined],
    ];
    for (const [ipFamily, given, policy, families] of cases) {
        it(`follow from ${JSON.stringify(given)} with hostCluster.ipFamily ${ipFamily}`, async () => {
            const plane = await render({ hostCluster: { ipFamily }, ...service(given) });
            const { spec } = plane.get("Service", "karmada-apiserver");
            assert.deepEqual([spec.ipFamilyPolicy, spec.ipFamilies], [policy, families]);
        });
    }

    const path = "apiServer.service.ipFamilies";
    // prettier-ignore
    itRefuses([
        ["one family twice", service({ ipFamilies: ["IPv4", "IPv4"] }), path, /once/],
        ["two families on a single stack", service({ ipFamilyPolicy: "SingleStack", ipFamilies: ["IPv4", "IPv6"] }), path, /SingleStack/],
        ["one bound address behind two families", service({ ipFamilyPolicy: "RequireDualStack" }, onOneAddress), "apiServer.bindAddress", /IPv6/],
        ["a bound address of the other family", service({ ipFamilies: ["IPv6"] }, onOneAddress), "apiServer.bindAddress", /IPv6/],
        ["an external IP of the other family", service({ ipFamilies: ["IPv6"], externalIPs: ["192.0.2.1"] }), "apiServer.service.externalIPs[0]", /IPv4/],
    ]);

    it("are warned of where only a dual-stack host would fail", () => {
        const args = service({ ipFamilyPolicy: "PreferDualStack", ipFamilies: ["IPv4"] }, onOneAddress);
        assert.deepEqual(
            exposureProblems(resolvePlane("karmada", args)).map((problem) => [problem.path, problem.isWarning]),
            [
                [path, true],
                ["apiServer.bindAddress", true],
            ],
        );
    });

    it("put every address of a dual-stack load balancer in the certificate", async () => {
        const status = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }, { ip: "2001:db8::1" }] } };
        const covered = async (ipFamilyPolicy?: string) => {
            const plane = await render(service({ type: "LoadBalancer", ipFamilyPolicy }), {
                respond: ({ kind }) => (kind === "Service" ? { status, metadata: { uid: "a" } } : undefined),
            });
            assert.equal(plane.outputs.endpoint, "https://192.0.2.1:5443");
            return plane.certificate("karmada-apiserver-server").hosts.includes("2001:db8::1");
        };
        assert.deepEqual([await covered("PreferDualStack"), await covered()], [true, false]);
    });
});
