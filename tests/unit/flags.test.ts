import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { resolveEstimator } from "../../components/estimator/settings";
import { resolveMember } from "../../components/member/settings";
import { itRefuses, problemsOf, refusalOf, warningsOf } from "./support/problems";
import { flagsOf, render } from "./support/render";

const part =
    (name: string) =>
    (flags: string | unknown[], more: object = {}) => ({ [name]: { extraArgs: [flags].flat(), ...more } });
const [api, etcd, kcm, webhook] = ["apiServer", "etcd", "kubeControllerManager", "webhook"].map(part);
const [API, ETCD, KCM] = ["apiServer", "etcd", "kubeControllerManager"].map((name) => `${name}.extraArgs[0]`);
const variable = (name: string, value = "1") => ({ env: [{ name, value }] });
const mounted = (mountPath: string, source: object = { emptyDir: {} }, mount: object = {}) => ({
    extraVolumes: [{ name: "extra", ...source }],
    extraVolumeMounts: [{ name: "extra", mountPath, ...mount }],
});
const files = mounted("/files", { configMap: { name: "files" } });
const oidc = { issuerUrl: "https://login.example", clientId: "karmada" };
const bootstrapToken = { expiresAt: "2035-01-31T12:00:00Z" };
const CIPHERS = "--cipher-suites=TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256";
const OUR_PLUGINS = "StorageObjectInUseProtection,ServiceAccount";

describe("extraArgs and env beside the package's own flags", () => {
    // prettier-ignore
    itRefuses([
        ["two flags in one entry", api("--v=4 --secure-port=6443"), API, /one flag in each entry.*apiServer\.port/],
        ["two flags joined by a comma", api("--v=4,--profiling"), API, /one flag in each entry/],
        ["a flag and its value with a space between them", api("--v 4"), API, /"--v=4"/],
        ["a port flag and its value as two entries", webhook(["--secure-port", "9443"]), "webhook.extraArgs[0]", /webhook\.port/],
        ["a port flag and a number as two entries", webhook(["--secure-port", 9443]), "webhook.extraArgs[0]", /webhook\.port/],
        ["a port flag and its value with a space between them", webhook("--secure-port 9443"), "webhook.extraArgs[0]", /webhook\.port/],
        ["a file flag and its value as two entries", api(["--token-auth-file", "/files/a"], files), "apiServer.extraArgs[1]", /one entry/],
        ["a secret entry", api([pulumi.secret("--a=b")]), API, /secret.*env.*\$\(NAME\)/],
        ["a secret list", { apiServer: { extraArgs: pulumi.secret(["--a=b"]) } }, "apiServer.extraArgs", /\$\(NAME\)/],
        ["an authentication file beside oidc", api("--authentication-config=/files/a", { oidc, ...files }), API, /apiServer\.oidc/],
        ["an OIDC flag without oidc", api("--oidc-required-claim=a=b"), API, /apiServer\.oidc/],
        ["no anonymous requests beside a bootstrap token", { ...api("--anonymous-auth=0"), bootstrapToken }, API, /bootstrapToken.*cluster-info/],
        ["an authorization file beside a mode", api(["--authorization-config=/files/a", "--authorization-mode=RBAC"], files), API, /--authorization-mode/],
        ["the mode Webhook without its file", api("--authorization-mode=RBAC,Webhook"), API, /--authorization-webhook-config-file/],
        ["an external token signer", api("--service-account-signing-endpoint=@signer"), API, /--service-account-signing-key-file/],
        ["a plugin that is both on and off", api(["--enable-admission-plugins=Priority", "--disable-admission-plugins=Priority"]), API, /--disable-admission-plugins/],
        ["switching off Karmada's webhook", api("--disable-admission-plugins=MutatingAdmissionWebhook"), API, /Karmada's webhook/],
        ["an old list of plugins without Karmada's webhook", api("--admission-control=NamespaceLifecycle"), API, /Karmada's webhook/],
        ["switching off an API that the plane uses", api("--runtime-config=coordination.k8s.io/v1=false"), API, /needs/],
        ["switching off every API", api("--runtime-config=api/all=false"), API, /needs/],
        ["a node port outside the range", api("--kubernetes-service-node-port=443"), API, /apiServer\.serviceNodePortRange/],
        ["another program's name for a TLS version", api("--tls-min-version=1.2"), API, /VersionTLS12/],
        ["a profiler on a listener's port", part("scheduler")(["--profiling-bind-address=:8080", "--enable-pprof"]), "scheduler.extraArgs[0]", /scheduler\.metrics\.port/],
        ["a profiler whose default port is taken", webhook("--enable-pprof", { port: 6060 }), "webhook.extraArgs[0]", /webhook\.port/],
        ["a signer beside the package's", kcm("--cluster-signing-kubelet-client-cert-file=/files/a", files), KCM, /--cluster-signing-cert-file/],
        ["a lock that is no Lease", kcm("--leader-elect-resource-lock=endpoints"), KCM, /Lease/],
        ["etcd's configuration file", etcd("--config-file=/files/a", files), ETCD, /ignore every flag/],
        ["etcd's configuration file as a variable", { etcd: variable("ETCD_CONFIG_FILE", "/a") }, "etcd.env[0].name", /ignore every flag/],
        ["etcd's discovery", etcd("--discovery-srv=example.com"), ETCD, /--initial-cluster/],
        ["another folder for etcd's log", etcd("--wal-dir=/wal", mounted("/wal")), ETCD, /data/],
        ["a host name check for peers", etcd("--peer-cert-allowed-hostname=a"), ETCD, /--peer-cert-allowed-cn/],
        ["the old name of one of the package's flags", etcd("--experimental-peer-skip-client-san-verification"), ETCD, /--peer-skip-client-san-verification/],
        ["a forced new cluster of three", etcd("--force-new-cluster", { replicas: 3 }), ETCD, /etcd\.replicas/],
        ["cipher suites beside the user's TLS 1.3", etcd(["--tls-min-version=TLS1.3", CIPHERS]), ETCD, /--cipher-suites/],
        ["cipher suites for another kind of key", etcd(["--cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256", "--tls-max-version=TLS1.2"]), ETCD, /certificates\.keyAlgorithm/],
        ["a variable for a flag with a typed argument", { etcd: variable("ETCD_QUOTA_BACKEND_BYTES") }, "etcd.env[0].name", /--quota-backend-bytes.*etcd\.quota/],
        ["a variable in defaults for one of the package's flags", { defaults: variable("ETCD_NAME") }, "defaults.env[0].name", /--name/],
        ["a variable for a flag in extraArgs", etcd("--log-level=warn", variable("ETCD_LOG_LEVEL")), "etcd.env[0].name", /etcd\.extraArgs/],
        ["etcdctl's endpoints in the Jobs", { defaults: variable("ETCDCTL_ENDPOINTS") }, "defaults.env[0].name", /etcdctl/],
        ["etcdctl's endpoints in members that must join", { etcd: { replicas: 3, ...variable("ETCDCTL_ENDPOINTS") } }, "etcd.env[0].name", /etcdctl/],
        ["etcdctl's key beside the probe's", { etcd: { metrics: { enabled: false }, ...variable("ETCDCTL_KEY") } }, "etcd.env[0].name", /probe/],
        ["a second listener on etcd's port", etcd("--listen-client-http-urls=https://0.0.0.0:2379"), ETCD, /etcd\.clientPort/],
        ["no learners in a cluster of three", etcd("--max-learners=0", { replicas: 3 }), ETCD, /etcd\.replicas/],
        ["a heartbeat that is too slow for the election", etcd("--heartbeat-interval=500"), ETCD, /--election-timeout/],
        ["a renewal that outlasts the lease", part("scheduler")("--leader-elect-renew-deadline=1m30s"), "scheduler.extraArgs[0]", /--leader-elect-lease-duration/],
        ["a retry that outlasts the renewal", kcm("--leader-elect-retry-period=9000ms"), KCM, /--leader-elect-renew-deadline/],
        ["etcd 3.5", { etcd: { image: "registry.k8s.io/etcd:3.5.16-0" } }, "etcd.image", /3\.6/],
        ["etcd 3.4 with a digest", { etcd: { image: `quay.io/coreos/etcd:v3.4.1@sha256:${"a".repeat(64)}` } }, "etcd.image", /3\.6/],
    ]);

    // prettier-ignore
    const warned: [title: string, args: object, warning: RegExp][] = [
        ["cipher suites that TLS 1.3 ignores", api("--tls-cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"), /--tls-min-version=VersionTLS12/],
        ["a TLS version that the webhook ignores", webhook("--tls-min-version=VersionTLS13"), /"1\.3"/],
        ["a plugin that changes templates", api("--enable-admission-plugins=ServiceAccount"), /members/],
        ["switching off the teams' limits", api("--disable-admission-plugins=ValidatingAdmissionPolicy"), /KarmadaAccess/],
        ["an old list of plugins without the teams' limits", api("--admission-control=MutatingAdmissionWebhook"), /KarmadaAccess/],
        ["modes without RBAC", api("--authorization-mode=Node"), /RBAC/],
        ["an authorization file", api("--authorization-config=/files/a", files), /RBAC/],
        ["an audit log with no policy", api("--audit-log-path=-"), /apiServer\.audit/],
        ["an audit log with no volume", api("--audit-log-path=/var/log/audit.log", { audit: {} }), /read-only.*apiServer\.extraVolumeMounts/],
        ["an audit log beside a volume", api("--audit-log-path=/var/logs/a", { audit: {}, ...mounted("/var/log") }), /extraVolumeMounts/],
        ["an audit log on a read-only mount", api("--audit-log-path=/log/a", { audit: {}, ...mounted("/log", undefined, { readOnly: true }) }), /extraVolumeMounts/],
        ["an audit log in a ConfigMap", api("--audit-log-path=/files/a", { audit: {}, ...files }), /extraVolumeMounts/],
        ["an extension server's audit log with no volume", part("search")("--audit-log-path=audit.log"), /search\.extraVolumeMounts/],
        ["a file that no volume provides", api("--token_auth_file=/etc/tokens.csv"), /apiServer\.extraVolumeMounts/],
        ["an SNI key that no volume provides", api("--tls-sni-cert-key=/files/a.crt,/b.key:a.example", files), /extraVolumeMounts/],
        ["a kubeconfig that no volume provides", part("controllerManager")("--cluster-api-kubeconfig=/a"), /extraVolumeMounts/],
        ["a certificate folder with no volume", kcm("--cert-dir=/var/run/kubernetes"), /extraVolumeMounts/],
        ["etcd's log with no volume", etcd("--log-outputs=stderr,/var/log/etcd.log"), /etcd\.extraVolumeMounts/],
        ["objects in another etcd", api("--etcd-servers-overrides=/events#https://a:2379"), /backup/],
        ["Kubernetes' workload controllers", kcm("--controllers=*"), /Pods/],
        ["a controller that the plane needs", kcm("--controllers=-namespace"), /needs/],
        ["a log file that Karmada ignores", webhook("--log-file=/var/log/a"), /no effect/],
        ["another scheduler name", part("scheduler")("--scheduler-name=mine"), /schedulerName/],
        ["certificates that etcd would make itself", etcd("--auto-tls"), /no effect/],
        ["etcdctl's endpoints in a single member", { etcd: variable("ETCDCTL_ENDPOINTS") }, /etcdctl/],
    ];
    for (const [title, args, warning] of warned) {
        it(`warns of ${title}`, async () => {
            const warnings = await warningsOf(() => assert.deepEqual(problemsOf(args), []));
            assert.equal(warnings.length, 1, warnings.join("\n"));
            assert.match(warnings[0], warning);
        });
    }

    it("accepts in silence what works", async () => {
        const accepted = [
            api("--audit-log-path=/var/log/a/audit.log", { audit: {}, ...mounted("/var/log/") }),
            api("--audit-log-path=/dev/stdout", { audit: {} }),
            { ...api("--audit-log-path=/log/a", { audit: {} }), defaults: mounted("/log") },
            api("--audit-log-path=$(LOG)", { audit: {}, ...variable("LOG", "-") }),
            api("--token-auth-file=/a.csv", mounted("/a.csv", { secret: { secretName: "a" } }, { subPath: "a" })),
            api("--token-auth-file=/a/b", mounted(pulumi.output("/a") as any)),
            api(["--kubelet-certificate-authority=/plane/pki/ca.crt", "--token-auth-file="]),
            api(["--oidc-required-claim=team=a - b", "-v=4", "--runtime-config=api/beta=false"], { oidc }),
            api(["--tls-min-version=VersionTLS12", "--tls-cipher-suites=TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256"]),
            { ...api("--anonymous-auth"), bootstrapToken },
            etcd(["--log-outputs=stdout", "--auto-tls=false"], variable("ETCDCTL_API", "3")),
            { etcd: { image: "example.com:3/etcd:3.6.4" }, scheduler: variable("ETCD_NAME") },
            { etcd: { image: "example.com/etcd:3.10.0" } },
            etcd(["--heartbeat-interval=500", "--election-timeout=2500"]),
            kcm(["--leader-elect-lease-duration=1m", "--leader-elect-renew-deadline=40s"]),
            kcm(["--leader-elect-lease-duration=$(LEASE)", "--leader-elect-renew-deadline=40s"]),
            webhook(["--tls-min-version=1.2", "--enable-pprof"]),
        ];
        const warnings = await warningsOf(() =>
            assert.deepEqual(
                accepted.flatMap((args) => problemsOf(args)),
                [],
            ),
        );
        assert.deepEqual(warnings, []);
    });

    // prettier-ignore
    const resolved: [title: string, args: object, component: string, flags: Record<string, string | undefined>][] = [
        ["drops etcd's TLS minimum for cipher suites", etcd(CIPHERS), "etcd", { "tls-min-version": undefined }],
        ["drops etcd's TLS minimum for a lower maximum", etcd("--tls-max-version=TLS1.2"), "etcd", { "tls-min-version": undefined }],
        ["drops a default that a variable sets", { defaults: variable("ETCD_SNAPSHOT_COUNT") }, "etcd", { "snapshot-count": undefined, "tls-min-version": "TLS1.3" }],
        ["merges disabled plugins", api("--disable-admission-plugins=DefaultStorageClass"), "apiserver", { "disable-admission-plugins": `DefaultStorageClass,${OUR_PLUGINS}` }],
        ["leaves a complete list as it is", api(`--disable-admission-plugins=${OUR_PLUGINS},Priority`), "apiserver", { "disable-admission-plugins": `${OUR_PLUGINS},Priority` }],
        ["does not disable a plugin that the user enables", api("--enable-admission-plugins=ServiceAccount"), "apiserver", { "disable-admission-plugins": "StorageObjectInUseProtection" }],
        ["drops its plugins for the old flag", api("--admission-control=MutatingAdmissionWebhook"), "apiserver", { "disable-admission-plugins": undefined }],
        ["drops its modes for an authorization file", api("--authorization-config=/files/a", files), "apiserver", { "authorization-mode": undefined }],
        ["adds the mode that a webhook's file needs", api("--authorization-webhook-config-file=/files/a", files), "apiserver", { "authorization-mode": "Node,RBAC,Webhook" }],
        ["adds only RBAC to the user's modes", api("--authorization-mode=AlwaysDeny"), "apiserver", { "authorization-mode": "AlwaysDeny,RBAC" }],
        ["keeps the paths of its probes open", part("aggregatedApiServer")("--authorization-always-allow-paths=/metrics"), "aggregated-apiserver", { "authorization-always-allow-paths": "/metrics,/livez,/readyz" }],
        ["merges controllers", kcm("--controllers=csrapproving,-tokencleaner"), "kube-controller-manager", { controllers: "csrapproving,-tokencleaner,namespace,garbagecollector,serviceaccount-token,ttl-after-finished,bootstrapsigner,csrcleaner,csrsigning,clusterrole-aggregation" }],
    ];
    for (const [title, args, component, expected] of resolved) {
        it(title, async () => {
            const flags = flagsOf((await render(args)).pod(component).main);
            assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, flags[name]])), expected);
        });
    }

    for (const flag of [
        "--anonymous-auth=false",
        "--authorization-mode=AlwaysAllow",
        "--authentication-config=/files/a",
    ]) {
        it(`probes the API server with a certificate beside ${flag}`, async () => {
            const rendered = await render(api(flag, { ...files, port: 6443 }));
            const pod = rendered.pod("apiserver");
            const [ready, live] = [pod.main.readinessProbe, pod.main.livenessProbe].map(({ exec }) =>
                exec.command.join(" "),
            );
            assert.match(ready, /--server=https:\/\/127\.0\.0\.1:6443 .*\/readyz$/);
            assert.match(live, /\/livez$/);
            const named = ready.match(/\/plane\/pki\/\S+/g);
            assert.equal(named.length, 3);
            for (const path of named) assert.ok(path in rendered.filesOf(pod, pod.main), path);
        });
    }
});

describe("extraArgs of an agent and an estimator", () => {
    const controlPlane = {
        ...{ kubeconfig: "{}", clusterIdentifier: "id", version: "v1.18.2", endpoint: "https://k", caCertificate: "a" },
        estimators: {
            namespace: "n",
            servicePrefix: "p",
            servicePort: 1024,
            caCertificate: "",
            certificate: "",
            privateKey: "",
        },
    };
    const agent = (flag: string) => resolveMember("one", { controlPlane, mode: "Pull", agent: { extraArgs: [flag] } });

    itRefuses(
        [
            ["a context that does not exist", "--karmada-context=mine", "agent.extraArgs[0]", /one context/],
            ["controllers that never report", "--controllers=execution", "agent.extraArgs[0]", /clusterStatus/],
        ],
        (flag) => refusalOf(() => agent(flag))?.problems ?? [],
    );

    it("warns of an estimator that lets any client in", async () => {
        const extraArgs = ["--insecure-skip-grpc-client-verify"];
        const warnings = await warningsOf(() =>
            resolveEstimator("one", { controlPlane, clusterName: "one", memberKubeconfig: "{}", extraArgs }),
        );
        assert.match(warnings.join(), /--grpc-client-ca-file/);
    });
});
