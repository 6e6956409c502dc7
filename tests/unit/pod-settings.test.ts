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
const SPREAD = { maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "ScheduleAnyway" };
const spread = (given: object) => ({ topologySpreadConstraints: [{ ...SPREAD, ...given }] });
const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const nodeTerms = (nodeSelectorTerms: object[]) => ({
    affinity: { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms } } },
});
const onNodes = (given: object) => nodeTerms([{ matchExpressions: [{ key: "a", ...given }] }]);
const NODE_TERMS = `affinity.nodeAffinity.${REQUIRED}.nodeSelectorTerms`;
const apartFrom = (term: object) => ({ affinity: { podAntiAffinity: { [REQUIRED]: [term] } } });
const POD_TERM = `affinity.podAntiAffinity.${REQUIRED}[0]`;
const sysctl = (name: string) => context({ sysctls: [{ name, value: "1" }] });

// prettier-ignore
const REFUSED: Refusal[] = [
    ["a memory limit in thousandths of a byte", limits({ memory: "512m" }), "resources.limits.memory", /thousandths of a byte. Did you mean "512Mi"/],
    ["a memory limit without a unit", limits({ memory: 512 }), "resources.limits.memory", /"512Mi"/],
    ["a memory limit too small for a process", limits({ memory: "2Mi" }), "resources.limits.memory", /less than 6Mi/],
    ["a storage limit in thousandths of a byte", limits({ "ephemeral-storage": "500m" }), 'resources.limits["ephemeral-storage"]', /"500Mi"/],
    ["millions of cores", requests({ cpu: "500M" }), "resources.requests.cpu", /"500m"/],
    ["a misspelt resource", limits({ memroy: "1Gi" }), "resources.limits.memroy", /"memory"/],
    ["half a device", limits({ "example.com/gpu": "0.5" }), 'resources.limits["example.com/gpu"]', /whole number/],
    ["a device without a limit", requests({ "example.com/gpu": "1" }), 'resources.requests["example.com/gpu"]', /same amount/],
    ["huge pages below their limit", { resources: { requests: { "hugepages-2Mi": "2Mi" }, limits: { "hugepages-2Mi": "4Mi" } } }, 'resources.requests["hugepages-2Mi"]', /same amount/],
    ["a part of a huge page", limits({ "hugepages-2Mi": "3Mi" }), 'resources.limits["hugepages-2Mi"]', /pages/],
    ["root that must not be root", context({ runAsUser: 0, runAsNonRoot: true }), "podSecurityContext.runAsUser", /kubelet/],
    ["a negative group", context({ fsGroup: -1 }), "podSecurityContext.fsGroup", /from 0/],
    ["a local profile with no name", context({ seccompProfile: { type: "Localhost" } }), "podSecurityContext.seccompProfile.localhostProfile", /Localhost/],
    ["a sysctl of the whole node", sysctl("vm.max_map_count"), "podSecurityContext.sysctls[0].name", /on the nodes/],
    ["a toleration of any value with a value", toleration({ key: "a", operator: "Exists", value: "b" }), "tolerations[0].value", /Equal/],
    ["a toleration with no key", toleration({ effect: "NoSchedule" }), "tolerations[0].key", /Exists/],
    ["a misspelt effect", toleration({ key: "a", effect: "NoShedule" }), "tolerations[0].effect", /NoSchedule/],
    ["seconds on a toleration that evicts nothing", toleration({ key: "a", tolerationSeconds: 5 }), "tolerations[0].tolerationSeconds", /NoExecute/],
    ["In with no values", onNodes({ operator: "In" }), `${NODE_TERMS}[0].matchExpressions[0].values`, /needs an entry/],
    ["Gt with a word", onNodes({ operator: "Gt", values: ["big"] }), `${NODE_TERMS}[0].matchExpressions[0].values`, /whole number/],
    ["a node affinity that no node meets", nodeTerms([{}]), NODE_TERMS, /no node/],
    ["a pod affinity with no topology", apartFrom({ labelSelector: {} }), `${POD_TERM}.topologyKey`, /required/],
    ["labels where a selector belongs", apartFrom({ topologyKey: "a", labelSelector: { app: "a" } }), `${POD_TERM}.labelSelector.app`, /matchLabels/],
    ["a skew of 0", spread({ maxSkew: 0 }), "topologySpreadConstraints[0].maxSkew", /from 1/],
    ["minDomains on a preference", spread({ minDomains: 2 }), "topologySpreadConstraints[0].minDomains", /DoNotSchedule/],
    ["a key that the default selector has", spread({ matchLabelKeys: ["app.kubernetes.io/name"] }), "topologySpreadConstraints[0].matchLabelKeys", /second time/],
    ["one constraint twice", { topologySpreadConstraints: [SPREAD, SPREAD] }, "topologySpreadConstraints", /two constraints/],
    ["Windows nodes", { nodeSelector: { "kubernetes.io/os": "windows" } }, 'nodeSelector["kubernetes.io/os"]', /"linux"/],
    ["a reserved priority class", { priorityClassName: "system-critical" }, "priorityClassName", /system-cluster-critical/],
    ["a value beside valueFrom", variable({ value: "a", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } }), "env[0].valueFrom", /one of the two/],
    ["an empty valueFrom", variable({ valueFrom: {} }), "env[0].valueFrom", /one source/],
    ["a misspelt source", variable({ valueFrom: { secretRef: { name: "a", key: "b" } } }), "env[0].valueFrom.secretRef", /"secretKeyRef"/],
    ["a field that pods cannot read", variable({ valueFrom: { fieldRef: { fieldPath: "status.podIp" } } }), "env[0].valueFrom.fieldRef.fieldPath", /"status.podIP"/],
    ["a variable that Linux cannot pass", variable({ value: "a".repeat(200_000) }), "env[0].value", /128 KiB/],
    ["one variable twice", { env: [{ name: "A" }, { name: "A" }] }, "env", /A twice/],
    ["a volume with two sources", volume({ emptyDir: {}, secret: { secretName: "a" } }), "extraVolumes[0]", /emptyDir, secret/],
    ["a Secret volume with no Secret", volume({ secret: {} }), "extraVolumes[0].secret.secretName", /required/],
    ["an octal mode without its zero", volume({ configMap: { name: "a", defaultMode: 644 } }), "extraVolumes[0].configMap.defaultMode", /as 420/],
    ["a medium that only the kubelet refuses", volume({ emptyDir: { medium: "memory" } }), "extraVolumes[0].emptyDir.medium", /"Memory"/],
    ["a folder of half a byte", volume({ emptyDir: { sizeLimit: "512m" } }), "extraVolumes[0].emptyDir.sizeLimit", /"512Mi"/],
    ["one volume name twice", { extraVolumes: [{ name: "a" }, { name: "a" }] }, "extraVolumes", /two volumes/],
    ["two mounts at one path", { ...mount({}), extraVolumeMounts: [0, 1].map(() => ({ name: "a", mountPath: "/a" })) }, "extraVolumeMounts", /two mounts/],
    ["a subPath that leaves its volume", mount({ subPath: "a/../../b" }), "extraVolumeMounts[0].subPath", /relative/],
    ["a subPathExpr with an unset variable", mount({ subPathExpr: "$(POD)" }), "extraVolumeMounts[0].subPathExpr", /POD/],
    ["a mount on the root", mount({ mountPath: "/" }), "extraVolumeMounts[0].mountPath", /hide/],
    ["a roundabout path into /plane", mount({ mountPath: "//plane/pki" }), "extraVolumeMounts[0].mountPath", /outside \/plane/],
    ["a mount that needs privileges", mount({ mountPropagation: "Bidirectional" }), "extraVolumeMounts[0].mountPropagation", /privileged/],
    ["annotations over the host's limit", { podAnnotations: { a: "a".repeat(262_144) } }, "podAnnotations", /ConfigMap/],
    ["an alias for a name", { hostAliases: [{ ip: "a.example", hostnames: ["b"] }] }, "hostAliases[0].ip", /IP address/],
    ["an alias with no names", { hostAliases: [{ ip: "192.0.2.1" }] }, "hostAliases[0].hostnames", /required/],
    ["four name servers", { dnsConfig: { nameservers: [1, 2, 3, 4].map((n) => `192.0.2.${n}`) } }, "dnsConfig.nameservers", /3 servers/],
    ["an option as resolv.conf has it", { dnsConfig: { options: [{ name: "ndots:2" }] } }, "dnsConfig.options[0].name", /value: "2"/],
];

describe("pod settings that the host or the kubelet would refuse", () => {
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
        ["a network sysctl on the node's network", { etcd: { hostNetwork: true, ...sysctl("net.ipv4.tcp_syncookies") } }, "etcd.podSecurityContext.sysctls", /hostNetwork/],
        ["a part's hostNetwork beside a sysctl of the defaults", { defaults: sysctl("net.ipv4.tcp_syncookies"), scheduler: { hostNetwork: true } }, "scheduler.hostNetwork", /tcp_syncookies/],
        ["a Job's own label", { defaults: { podLabels: { "job-name": "a" } } }, 'defaults.podLabels["job-name"]', /Job/],
        ["one variable twice in the download", { crds: { env: [{ name: "A" }, { name: "A" }] } }, "crds.env", /twice/],
        ["a peer that names no one", peer({}), "networkPolicy.apiServerFrom[0]", /either ipBlock/],
        ["a peer with a range and a selector", peer({ ipBlock: { cidr: "10.0.0.0/8" }, podSelector: {} }), "networkPolicy.apiServerFrom[0]", /either ipBlock/],
        ["an exception outside its range", peer({ ipBlock: { cidr: "10.0.0.0/8", except: ["11.0.0.0/16"] } }), "networkPolicy.apiServerFrom[0].ipBlock.except", /inside 10/],
        ["an audit rule for both URLs and resources", auditRule({ nonResourceURLs: ["/a"], namespaces: ["a"] }), "apiServer.audit.rules[0].nonResourceURLs", /of its own/],
        ["an audit rule with a group's version", auditRule({ resources: [{ group: "apps/v1" }] }), "apiServer.audit.rules[0].resources[0].group", /without a version/],
    ]);

    it("refuses a nested value from another resource once it is known", async () => {
        const effect = pulumi.output("Never");
        const { args } = resolvePlane("karmada", { etcd: toleration({ key: "a", effect }) });
        const checked: any = (args.etcd!.tolerations![0] as any).effect;
        for (const other of [checked.isKnown, checked.isSecret, checked.allResources()]) other.catch(() => {});
        await assert.rejects(checked.promise(), /etcd.tolerations\[0\].effect = "Never"/);
    });
});

describe("pod settings that can work", () => {
    // prettier-ignore
    const doubtful: [title: string, pod: object, warning: RegExp][] = [
        ["a memory request in thousandths of a byte", requests({ memory: "512m" }), /apiServer.resources.requests.memory.*"512Mi"/],
        ["a memory limit below the usual request", limits({ memory: "64Mi" }), /less than the 512Mi/],
        ["less than a thousandth of a core", requests({ cpu: "0.0005" }), /"1m"/],
        ["a CPU limit that starves the pod", limits({ cpu: "5m" }), /throttles/],
        ["hundreds of cores", requests({ cpu: 500 }), /500 cores/],
        ["root", context({ runAsUser: 0 }), /as root/],
        ["an unsafe sysctl", sysctl("net.core.somaxconn"), /allowed-unsafe-sysctls/],
        ["a volume with no source", volume({}), /empty folder/],
        ["a volume whose driver is gone", volume({ glusterfs: { endpoints: "a", path: "b" } }), /CSI driver/],
        ["a mount over /etc", mount({ mountPath: "/etc/" }), /system folder/],
        ["another container's limit", variable({ valueFrom: { resourceFieldRef: { containerName: "api", resource: "limits.cpu" } } }), /container "api"/],
        ["three name servers", { dnsConfig: { nameservers: [1, 2, 3].map((n) => `192.0.2.${n}`) } }, /cluster's DNS comes first/],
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
        ["an Azure file share", volume({ azureFile: { secretName: "a", shareName: "b" } })],
        ["an EBS disk", volume({ awsElasticBlockStore: { volumeID: "vol-1" } })],
        ["a Secret with a name of more than 63 characters", volume({ secret: { secretName: "a".repeat(100) } })],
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

    it("gives the host the types that it wants, whatever YAML made of a value", async () => {
        const typed = {
            ...toleration({ key: "a", value: true, effect: "NoExecute", tolerationSeconds: "30" }),
            ...onNodes({ operator: "Gt", values: [1] }),
            ...volume({ secret: { secretName: "a", defaultMode: "0440", optional: "true" } }),
            dnsConfig: { options: [{ name: "ndots", value: 2 }] },
        };
        const { spec } = (await render({ scheduler: typed })).pod("scheduler");
        assert.deepEqual(spec.tolerations, [{ key: "a", value: "true", effect: "NoExecute", tolerationSeconds: 30 }]);
        assert.deepEqual(spec.affinity, onNodes({ operator: "Gt", values: ["1"] }).affinity);
        assert.deepEqual(spec.volumes.at(-1).secret, { secretName: "a", defaultMode: 0o440, optional: true });
        assert.deepEqual(spec.dnsConfig.options, [{ name: "ndots", value: "2" }]);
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
