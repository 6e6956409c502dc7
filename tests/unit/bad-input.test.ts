import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolvePlane } from "../../components/control-plane/settings";
import { KarmadaControlPlane } from "../../index";
import { runOnMocks } from "./support/mocks";
import { itRefuses, problemsOf, refusalOf } from "./support/problems";

const api = (apiServer: object) => ({ apiServer });
const service = (fields: object) => api({ service: fields });

describe("bad input", () => {
    // prettier-ignore
    itRefuses([
        ["a port out of range", api({ port: 70000 }), "apiServer.port", /1 to 65535/],
        ["port 0", service({ port: 0 }), "apiServer.service.port", /1 to 65535/],
        ["a fractional port", { webhook: { metrics: { port: 80.5 } } }, "webhook.metrics.port", /whole number/],
        ["a port from another resource", api({ port: pulumi.output(443) }), "apiServer.port", /plain value/],
        ["two listeners of one pod on one port", { webhook: { port: 8080 } }, "webhook.metrics.port", /also webhook\.port/],
        ["a port below 1024 that cannot be bound", { webhook: { port: 443 } }, "webhook.port", /service\.port/],
        ["a bindAddress with a port", api({ bindAddress: "0.0.0.0:5443" }), "apiServer.bindAddress", /has a port in it/],
        ["an IPv6 bindAddress with a port", api({ bindAddress: "[::]:5443" }), "apiServer.bindAddress", /has a port in it/],
        ["loopback behind a Service", api({ bindAddress: "127.0.0.1" }), "apiServer.bindAddress", /Service cannot reach/],
        ["loopback behind a probe", { scheduler: { health: { bindAddress: "::1" } } }, "scheduler.health.bindAddress", /probes/],
        ["a fixed address in a pod", api({ bindAddress: "10.0.0.1" }), "apiServer.bindAddress", /hostNetwork/],
        ["a port on a listener that is off", { scheduler: { metrics: { enabled: false, port: 9000 } } }, "scheduler.metrics.port", /enabled/],
        ["nodePort on a ClusterIP Service", service({ nodePort: 30443 }), "apiServer.service.nodePort", /"NodePort"/],
        ["source ranges on a NodePort Service", service({ type: "NodePort", loadBalancerSourceRanges: ["10.0.0.0/8"] }), "apiServer.service.loadBalancerSourceRanges", /"LoadBalancer"/],
        ["a type on a Service that has none", { aggregatedApiServer: { service: { type: "NodePort" } } }, "aggregatedApiServer.service.type", /not an argument/],
        ["advertise.port with no host", api({ advertise: { port: 443 } }), "apiServer.advertise.port", /advertise\.host/],
        ["an invalid CIDR", api({ serviceSubnet: "10.0.0.0/33" }), "apiServer.serviceSubnet", /CIDR/],
        ["a URL as a host", api({ advertise: { host: "https://a.example" } }), "apiServer.advertise.host", /is a URL/],
        ["a mistyped address as a SAN", api({ certSans: ["a.example", "10.0.0.256"] }), "apiServer.certSans[1]", /not valid/],
        ["an invalid label", api({ podLabels: { team: "a b" } }), "apiServer.podLabels.team", /label value/],
        ["a label that selectors rely on", api({ podLabels: { "app.kubernetes.io/name": "x" } }), 'apiServer.podLabels["app.kubernetes.io/name"]', /selectors/],
        ["an invalid quantity", { defaults: { resources: { limits: { memory: "1GB" } } } }, "defaults.resources.limits.memory", /quantity/],
        ["a request above its limit", api({ resources: { requests: { cpu: "2" }, limits: { cpu: "1" } } }), "apiServer.resources.requests.cpu", /above its limit/],
        ["a mount without a volume", api({ extraVolumeMounts: [{ name: "a", mountPath: "/a" }] }), "apiServer.extraVolumeMounts[0].name", /extraVolumes/],
        ["an invalid namespace", { namespace: "Karmada_System" }, "namespace", /DNS label/],
        ["a flag that fights a port", api({ extraArgs: ["--secure_port=1"] }), "apiServer.extraArgs[0]", /Use apiServer\.port/],
        ["a flag that fights the gates", { scheduler: { extraArgs: ["--feature-gates=A=true"] } }, "scheduler.extraArgs[0]", /Use featureGates/],
        ["a flag that the plane needs", { etcd: { extraArgs: ["--data-dir=/x"] } }, "etcd.extraArgs[0]", /Remove it/],
        ["a flag split in two entries", api({ extraArgs: ["--v", "4"] }), "apiServer.extraArgs[1]", /one entry/],
        ["an unsupported version", { version: "v1.12.0" }, "version", /from 1\.16 on/],
        ["a version that YAML read as a number", { version: 1.18 }, "version", /no patch number/],
        ["a misspelt feature gate", { featureGates: { Failovr: true } }, "featureGates.Failovr", /"Failover"/],
        ["a gate of a later release", { version: "v1.16.8", featureGates: { WorkloadAffinity: true } }, "featureGates.WorkloadAffinity", /raise version/],
        ["an unknown controller", { controllerManager: { controllers: ["*", "-bindng"] } }, "controllerManager.controllers[1]", /"binding"/],
        ["a misspelt key", { apiserver: {} }, "apiserver", /Did you mean "apiServer"/],
        ["a misspelt nested key", service({ nodeport: 30443 }), "apiServer.service.nodeport", /Did you mean "nodePort"/],
        ["a block that is no object", { etcd: 3 }, "etcd", /must be an object/],
        ["a list that is too long", api({ certSans: Array(257).fill("a.example") }), "apiServer.certSans", /more than 256/],
        ["a reversed range", { allowedPorts: ["2000-1000"] }, "allowedPorts[0]", /lowest first/],
        ["a renewal window as long as the validity", { certificates: { validityHours: 5, renewBeforeHours: 5 } }, "certificates.renewBeforeHours", /every up would renew/],
        ["a CRD archive that is not there", { crds: { path: "missing.tar.gz" } }, "crds.path", /ENOENT/],
    ]);

    it("reports problems of shape and of sense together, each with its path, value and way out", () => {
        const args = {
            verison: "v1.18.2",
            apiServer: { port: "https" },
            webhook: { port: 8080 },
            etcd: { replicas: 2 },
        };
        assert.equal(
            refusalOf(() => resolvePlane("karmada", args))!.message,
            [
                'KarmadaControlPlane "karmada" has 4 problems:',
                '  - verison: is not an argument. Did you mean "version"?',
                '  - apiServer.port = "https": must be a whole number from 1 to 65535. Choose one in that range.',
                "  - webhook.metrics.port = 8080: is also webhook.port, in the same pod. Move one of them, or set webhook.metrics.enabled to false.",
                "  - etcd.replicas = 2: is no size for etcd: an even count survives no more failures than one member fewer. Use one of: 1, 3, 5, 7.",
            ].join("\n"),
        );
    });

    it("blames no default that stands in for an unreadable value", () => {
        const problems = problemsOf({ webhook: { port: 8080, metrics: { port: "x" } } });
        assert.deepEqual(
            problems.map(({ path }) => path),
            ["webhook.metrics.port"],
        );
    });

    it("shows no secret, even a malformed or misplaced one", () => {
        const args = {
            encryption: { key: "hunter2", kee: "hunter2" },
            certificates: { ca: "hunter2" },
            crds: { url: "https://me:hunter2@mirror.example/crds.tar.gz" },
        };
        const { message, problems } = refusalOf(() => resolvePlane("karmada", args))!;
        assert.equal(problems.length, 4);
        assert.doesNotMatch(message, /hunter2/);
    });

    it("registers nothing", async () => {
        const { resources } = await runOnMocks(() => {
            assert.throws(() => new KarmadaControlPlane("karmada", { apiServer: { port: 0 } }), /apiServer\.port/);
        });
        assert.deepEqual(resources, []);
    });
});

describe("config as people type it", () => {
    const clean = (args: unknown) => resolvePlane("karmada", args).args;
    // prettier-ignore
    const spellings: [typed: object, meant: object][] = [
        [api({ port: "3443" }), api({ port: 3443 })],
        [service({ type: "loadbalancer" }), service({ type: "LoadBalancer" })],
        [{ version: "1.18.2" }, { version: "v1.18.2" }],
        [{ webhook: { health: { enabled: "true" } } }, { webhook: { health: { enabled: true } } }],
        [{ allowedPorts: [443, " 1024 - 29999 "] }, { allowedPorts: ["443", "1024-29999"] }],
        [{ etcd: null, namespace: null }, { etcd: {} }],
        [{ etcd: "" }, { etcd: {} }],
        [{ namespace: " planes\r\n" }, { namespace: "planes" }],
        [api({ certSans: ["A.Example.", "[2001:DB8:0::1]"] }), api({ certSans: ["a.example", "2001:db8::1"] })],
    ];
    for (const [typed, meant] of spellings) {
        it(`reads ${JSON.stringify(typed)}`, () => assert.deepEqual(clean(typed), meant));
    }
});
