import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolvePlane } from "../../components/control-plane/settings";
import { resolveEstimator } from "../../components/estimator/settings";
import { resolveMember } from "../../components/member/settings";
import { KarmadaControlPlane } from "../../index";
import { itRefuses, Refusal, refusalOf, warningsOf } from "./support/problems";
import { render, renderProgram } from "./support/render";
import { ENCRYPTION_KEY } from "./support/samples";

const limits = (given: object) => ({ resources: { limits: given } });
const requests = (given: object) => ({ resources: { requests: given } });
const context = (podSecurityContext: object) => ({ podSecurityContext });
const toleration = (given: object) => ({ tolerations: [given] });
const variable = (given: object) => ({ env: [{ name: "A", ...given }] });
const volume = (given: object) => ({ extraVolumes: [{ name: "a", ...given }] });
const mount = (given: object) => ({
    ...volume({ emptyDir: {} }),
    extraVolumeMounts: [{ name: "a", mountPath: "/a", ...given }],
});
const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const nodeTerms = (nodeSelectorTerms: object[]) => ({
    affinity: { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms } } },
});
const onNodes = (given: object) => nodeTerms([{ matchExpressions: [{ key: "a", ...given }] }]);

// prettier-ignore
const REFUSED: Refusal[] = [
    ["a memory limit in thousandths of a byte", limits({ memory: "512m" }), "resources.limits.memory", /thousandths of a byte.*"512Mi"/],
    ["a memory limit without a unit", limits({ memory: 512 }), "resources.limits.memory", /"512Mi"/],
    ["a memory limit too small for a process", limits({ memory: "2Mi" }), "resources.limits.memory", /less than 6Mi/],
    ["root that must not be root", context({ runAsUser: 0, runAsNonRoot: true }), "podSecurityContext.runAsUser", /kubelet/],
    ["Windows nodes", { nodeSelector: { "kubernetes.io/os": "windows" } }, 'nodeSelector["kubernetes.io/os"]', /"linux"/],
    ["one of the package's variables", variable({ name: "PLANE_A" }), "env[0].name", /PLANE_/],
    ["one variable twice", { env: [{ name: "A" }, { name: "A" }] }, "env", /A twice/],
    ["one of the package's volumes", volume({ name: "plane-pki" }), "extraVolumes[0].name", /plane-/],
    ["a mount without its volume", mount({ name: "b" }), "extraVolumeMounts[0].name", /names no volume/],
    ["a mount on the root", mount({ mountPath: "/" }), "extraVolumeMounts[0].mountPath", /hide/],
    ["a roundabout path into /plane", mount({ mountPath: "//plane/pki" }), "extraVolumeMounts[0].mountPath", /outside \/plane/],
    ["text in place of a structure", { tolerations: ["dedicated"] }, "tolerations[0]", /must be an object/],
];

describe("pod settings that the host accepts, and that cannot work in the package's pods", () => {
    const store = (pod: object) => ({ volume: { claimName: "a" }, ...pod });
    const withKey = (etcd: object) => ({ etcd, encryption: { key: ENCRYPTION_KEY } });
    const places: Record<string, (pod: object) => unknown> = {
        "defaults.": (defaults) => resolvePlane("karmada", { defaults }),
        "etcd.": (etcd) => resolvePlane("karmada", { etcd }),
        "search.": (search) => resolvePlane("karmada", { search }),
        "etcd.backup.": (pod) => resolvePlane("karmada", withKey({ backup: store(pod) })),
        "etcd.restore.": (pod) => resolvePlane("karmada", withKey({ restore: store({ snapshot: "a", ...pod }) })),
    };

    for (const [title, pod, path, message] of REFUSED) {
        it(`refuses ${title}, wherever it is given`, () => {
            for (const [prefix, resolve] of Object.entries(places)) {
                const problems = refusalOf(() => resolve(pod as object))?.problems ?? [];
                assert.deepEqual(
                    problems.map((each) => each.path),
                    [prefix + path],
                );
                assert.match(problems[0].message, message);
            }
        });
    }

    it("refuses the same for an agent and an estimator", async () => {
        await renderProgram(() => {
            const controlPlane = new KarmadaControlPlane("karmada", { descheduler: {} }).connection;
            const pathsOf = (resolve: () => unknown) => refusalOf(resolve)?.problems.map(({ path }) => path);
            for (const [, pod, path] of REFUSED) {
                assert.deepEqual(
                    pathsOf(() => resolveMember("a", { controlPlane, mode: "Pull", agent: pod })),
                    [`agent.${path}`],
                );
                const estimator = {
                    controlPlane,
                    clusterName: "a",
                    memberKubeconfig: pulumi.output("{}"),
                    ...(pod as object),
                };
                assert.deepEqual(
                    pathsOf(() => resolveEstimator("a", estimator)),
                    [path],
                );
            }
        });
    });

    const peer = (given: object) => ({ networkPolicy: { apiServerFrom: [given] } });
    const auditRule = (given: object) => ({ apiServer: { audit: { rules: [{ level: "None", ...given }] } } });
    // prettier-ignore
    itRefuses([
        ["a request above the limit of the defaults", { defaults: limits({ cpu: "1" }), scheduler: requests({ cpu: "2" }) }, "scheduler.resources.requests.cpu", /above its limit/],
        ["a Job's own label", { defaults: { podLabels: { "job-name": "a" } } }, 'defaults.podLabels["job-name"]', /Job/],
        ["one variable twice in the download", { crds: { env: [{ name: "A" }, { name: "A" }] } }, "crds.env", /twice/],
        ["a peer that names no one", peer({}), "networkPolicy.apiServerFrom[0]", /either ipBlock/],
        ["a peer with a range and a selector", peer({ ipBlock: { cidr: "10.0.0.0/8" }, podSelector: {} }), "networkPolicy.apiServerFrom[0]", /either ipBlock/],
        ["an exception outside its range", peer({ ipBlock: { cidr: "10.0.0.0/8", except: ["11.0.0.0/16"] } }), "networkPolicy.apiServerFrom[0].ipBlock.except", /inside 10/],
        ["an audit rule for both URLs and resources", auditRule({ nonResourceURLs: ["/a"], namespaces: ["a"] }), "apiServer.audit.rules[0].nonResourceURLs", /of its own/],
        ["an audit rule with a group's version", auditRule({ resources: [{ group: "apps/v1" }] }), "apiServer.audit.rules[0].resources[0].group", /without a version/],
    ]);

    it("refuses a nested value from another resource once it is known", async () => {
        const { args } = resolvePlane("karmada", { etcd: mount({ mountPath: pulumi.output("/plane") }) });
        const checked: any = args.etcd!.extraVolumeMounts![0].mountPath;
        for (const other of [checked.isKnown, checked.isSecret, checked.allResources()]) other.catch(() => {});
        await assert.rejects(checked.promise(), /etcd.extraVolumeMounts\[0\].mountPath = "\/plane"/);
    });

    it("refuses a structure that refers to itself", () => {
        const affinity: any = {};
        affinity.self = affinity;
        assert.match(refusalOf(() => resolvePlane("karmada", { etcd: { affinity } }))!.message, /is not plain data/);
    });
});

describe("pod settings that can work", () => {
    // prettier-ignore
    const doubtful: [title: string, pod: object, warning: RegExp][] = [
        ["a memory limit below the usual request", limits({ memory: "64Mi" }), /less than the 512Mi/],
        ["root", context({ runAsUser: 0 }), /as root/],
    ];
    for (const [title, apiServer, warning] of doubtful) {
        it(`warns of ${title}`, async () => {
            const warnings = await warningsOf(() => resolvePlane("karmada", { apiServer }));
            assert.equal(warnings.length, 1);
            assert.match(warnings[0], warning);
        });
    }

    // prettier-ignore
    const sound: [title: string, pod: object][] = [
        ["1.2Gi as kubectl prints it", limits({ memory: "1288490188800m" })],
        ["a request that equals its limit in another unit", { resources: { requests: { cpu: "700m" }, limits: { cpu: "0.7" } } }],
        ["a device with only a limit", limits({ "example.com/gpu": 1 })],
        ["a toleration with empty fields", toleration({ key: "", operator: "Exists", value: "", effect: "" })],
        ["an empty value beside valueFrom", variable({ value: "", valueFrom: { fieldRef: { fieldPath: "metadata.labels['a']" } } })],
        ["300 nodes by name", onNodes({ operator: "In", values: Array.from({ length: 300 }, (_, n) => `node${n}`) })],
        ["a Job's label on a server", { podLabels: { "job-name": "a" } }],
    ];
    for (const [title, apiServer] of sound) {
        it(`takes ${title} without a word`, async () =>
            assert.deepEqual(await warningsOf(() => resolvePlane("karmada", { apiServer })), []));
    }

    it("passes on a field that the package does not know, and drops one that YAML left empty", async () => {
        const { spec } = (await render({ scheduler: volume({ laterKind: { size: 1 }, secret: null }) })).pod(
            "scheduler",
        );
        assert.deepEqual(spec.volumes.at(-1), { name: "a", laterKind: { size: 1 } });
    });

    it("takes a value from another resource at any depth", async () => {
        const plane = await renderProgram(() => {
            const scheduler = {
                ...variable({ value: pulumi.secret("hidden") }),
                ...volume({ configMap: { name: pulumi.output("b"), optional: pulumi.output(undefined) } }),
                ...onNodes({ operator: "In", values: [Promise.resolve("c")] }),
            };
            new KarmadaControlPlane("karmada", { scheduler } as object);
        });
        const { containers, volumes, affinity } = plane.pod("scheduler").spec;
        assert.deepEqual(containers[0].env[0], { name: "A", value: "hidden" });
        assert.doesNotMatch(JSON.stringify(plane.resources.map(({ visibleInputs }) => visibleInputs)), /hidden/);
        assert.deepEqual(volumes.at(-1).configMap, { name: "b" });
        assert.deepEqual(affinity, onNodes({ operator: "In", values: ["c"] }).affinity);
    });

    it("warns that an empty storage class is no class", async () => {
        const warnings = await warningsOf(() => render({ etcd: { storage: { className: "" } } }));
        assert.match(warnings.join(), /etcd.storage.className = "": means no class here, and not the default class/);
    });
});

describe("a pod's user", () => {
    // prettier-ignore
    const cases: [given: object | undefined, etcd: unknown[], scheduler: unknown[]][] = [
        // Each list holds runAsNonRoot, runAsUser, runAsGroup and fsGroup.
        [undefined, [true, 65532, 65532, 65532], [true, 65532, 65532, 65532]],
        [{}, [true, undefined, undefined, undefined], [true, undefined, undefined, undefined]],
        [{ fsGroup: 12345 }, [true, 65532, 65532, 12345], [true, 65532, 65532, 12345]],
        [{ runAsNonRoot: true }, [true, 65532, 65532, 65532], [true, 65532, 65532, 65532]],
        [{ runAsUser: 1000 }, [true, 1000, undefined, 65532], [true, 1000, undefined, undefined]],
        [{ runAsUser: 0 }, [false, 0, undefined, undefined], [false, 0, undefined, undefined]],
        [{ runAsNonRoot: false }, [false, undefined, undefined, undefined], [false, undefined, undefined, undefined]],
    ];
    for (const [podSecurityContext, ...expected] of cases) {
        it(`follows from ${JSON.stringify(podSecurityContext)}`, async () => {
            const plane = await render({ defaults: { podSecurityContext } });
            const ids = ["etcd", "scheduler"].map((name) => {
                const { runAsNonRoot, runAsUser, runAsGroup, fsGroup } = plane.pod(name).spec.securityContext;
                return [runAsNonRoot, runAsUser, runAsGroup, fsGroup];
            });
            assert.deepEqual(ids, expected);
        });
    }
});

describe("hostAliases and dnsConfig", () => {
    it("reach every pod from defaults, with one entry for each address, and a part's own replace them", async () => {
        const alias = (...hostnames: string[]) => ({ ip: "192.0.2.1", hostnames });
        const defaults = {
            hostAliases: [alias("a.example"), alias("b.example")],
            dnsConfig: { searches: ["a.example"] },
        };
        const own = { hostAliases: [alias("c.example")], dnsConfig: { nameservers: ["192.0.2.53"] } };
        const { pods } = await render({ defaults, webhook: own });
        assert.ok(pods.length > 10);
        for (const { component, spec } of pods) {
            const expected =
                component === "webhook" ? own : { ...defaults, hostAliases: [alias("a.example", "b.example")] };
            assert.deepEqual({ hostAliases: spec.hostAliases, dnsConfig: spec.dnsConfig }, expected, component);
        }
    });
});
