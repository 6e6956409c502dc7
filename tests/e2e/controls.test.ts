import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type * as pulumi from "@pulumi/pulumi";
import { MOVED_PORTS } from "../unit/support/samples";
import {
    assertNoLeaks,
    assertSettled,
    Cluster,
    createNamespace,
    eventually,
    host,
    onCleanup,
    Operation,
    reserveNamespace,
    run,
    runCronJob,
    sandbox,
    temporaryFolder,
    TestPlane,
} from "./support";
import { Issuer, startIssuer } from "./support/issuer";

const REGISTRY = "registry.sandbox.test/mirror";

/** Tags each image on the node with the name that it would have in the mirror. */
async function mirrorImages(): Promise<void> {
    const names = (await run(["ctr", "images", "list", "--quiet"]))
        .split("\n")
        .filter((name) => /^(docker|registry.k8s).io/.test(name));
    for (const name of names)
        await run(["ctr", "images", "tag", "--force", name, `${REGISTRY}/${name.split("/").pop()}`]);
}

/** The manual's example of a sidecar. */
const addSidecar: pulumi.ResourceTransform = ({ type, name, props, opts }) => {
    if (type !== "kubernetes:apps/v1:Deployment" || name !== "karmada-scheduler") return undefined;
    const { containers } = props.spec.template.spec;
    containers.push({
        name: "sidecar",
        image: `${REGISTRY}/busybox:1.37.0-musl`,
        command: ["sleep", "infinity"],
        securityContext: containers[0].securityContext,
    });
    return { props, opts };
};

describe("a plane with every production control on, on moved ports and in an air gap", () => {
    let plane: TestPlane;
    let issuer: Issuer;
    let up: Operation;
    let pods: any[];
    const flows: string[] = [];

    before(async () => {
        [issuer] = await Promise.all([startIssuer(), mirrorImages()]);
        const tracker = spawn(
            "conntrack",
            ["--event", "--event-mask=UPDATE", "--proto=tcp", "--buffer-size=16000000"],
            { stdio: ["ignore", "pipe", "ignore"] },
        );
        tracker.stdout.on("data", (chunk) => flows.push(String(chunk)));
        onCleanup(() => tracker.kill());
        const namespace = await createNamespace();
        await host.in(namespace).kubectl("create", "serviceaccount", "plane");
        await host
            .in(namespace)
            .kubectl(
                "create",
                "secret",
                "docker-registry",
                "pull",
                `--docker-server=${REGISTRY}`,
                "--docker-username=a",
                "--docker-password=b",
            );
        await host.apply({
            apiVersion: "scheduling.k8s.io/v1",
            kind: "PriorityClass",
            metadata: { name: namespace },
            value: 1,
            preemptionPolicy: "Never",
        });
        onCleanup(() => host.kubectl("delete", "priorityclass", namespace));
        const onLinux = { matchExpressions: [{ key: "kubernetes.io/os", operator: "In", values: ["linux"] }] };
        plane = await TestPlane.declare(
            {
                ...MOVED_PORTS,
                namespace,
                images: { registry: REGISTRY, pullSecrets: ["pull"] },
                crds: { path: sandbox.crdsArchive("v1.19.2") },
                apiServer: {
                    ...MOVED_PORTS.apiServer,
                    service: { type: "LoadBalancer", port: 443 },
                    oidc: { issuerUrl: issuer.url, clientId: "karmada", caCertificate: issuer.caCertificate },
                    audit: { level: "Request" },
                },
                networkPolicy: {},
                monitoring: {},
                bootstrapToken: { expiresAt: "2099-01-01T00:00:00Z" },
                defaults: {
                    // These IDs are like those that OpenShift assigns: a user that no image defines, in group 0.
                    podSecurityContext: { runAsUser: 1000650000, fsGroup: 1000650000 },
                    serviceAccountName: "plane",
                    priorityClassName: namespace,
                    nodeSelector: { "kubernetes.io/hostname": "node1" },
                    tolerations: [{ key: "dedicated", operator: "Exists" }],
                    affinity: {
                        nodeAffinity: {
                            requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [onLinux] },
                        },
                    },
                    topologySpreadConstraints: [
                        { topologyKey: "rack", maxSkew: 1, whenUnsatisfiable: "ScheduleAnyway" },
                    ],
                    resources: { limits: { memory: "2Gi" } },
                    podLabels: { team: "platform" },
                    podAnnotations: { owner: "platform" },
                    env: [{ name: "SITE", value: "north" }],
                    extraVolumes: [{ name: "extra", emptyDir: {} }],
                    extraVolumeMounts: [{ name: "extra", mountPath: "/extra" }],
                },
            },
            { transforms: [addSidecar] },
        );
        up = await plane.up();
        pods = await plane.host.list("pods");
    });

    it("gives every pod, Jobs included, each of the defaults", async () => {
        assert.equal(pods.length, 12);
        for (const { metadata, spec } of pods) {
            const [{ env, volumeMounts, resources }] = spec.containers;
            assert.deepEqual(
                [
                    spec.securityContext.runAsUser,
                    spec.securityContext.runAsGroup,
                    spec.serviceAccountName,
                    spec.priority,
                    spec.imagePullSecrets,
                    metadata.labels.team,
                    metadata.annotations.owner,
                    resources.limits.memory,
                ],
                [1000650000, undefined, "plane", 1, [{ name: "pull" }], "platform", "platform", "2Gi"],
            );
            assert.match(
                JSON.stringify([
                    spec.nodeSelector,
                    spec.tolerations,
                    spec.affinity,
                    spec.topologySpreadConstraints,
                    env,
                    volumeMounts,
                ]),
                /node1.*dedicated.*linux.*rack.*north.*extra/,
            );
        }
        await assertSettled(plane.stack, { refresh: true });
    });

    it("runs a sidecar from a transform", () => {
        const { status } = pods.find(({ metadata }) => metadata.name.startsWith("karmada-scheduler"));
        assert.deepEqual(
            status.containerStatuses.map(({ name, ready }: any) => [name, ready]),
            [
                ["scheduler", true],
                ["sidecar", true],
            ],
        );
    });

    it("lists exactly the images that its pods use, all from the one registry", () => {
        const used = pods.flatMap(({ spec }) => [...spec.initContainers, ...spec.containers]).map(({ image }) => image);
        assert.deepEqual(plane.outputs.images, [...new Set(used)].sort());
        assert.ok(used.every((image) => image.startsWith(REGISTRY)));
    });

    it("logs a user in with an OIDC token, and applies RBAC", async () => {
        const config = JSON.parse(plane.outputs.kubeconfig);
        config.users[0].user = { token: issuer.token({ aud: "karmada", sub: "robot", groups: ["viewers"] }) };
        const user = Cluster.fromKubeconfig(JSON.stringify(config)).in("default");
        await eventually(() => assert.rejects(user.list("propagationpolicies"), /User "oidc:robot" cannot list/));
        await plane.karmada.kubectl(
            "create",
            "clusterrolebinding",
            "viewers",
            "--clusterrole=view",
            "--group=oidc:viewers",
        );
        await eventually(() => user.list("propagationpolicies"));
        await assert.rejects(user.list("secrets"), /cannot list/);
    });

    it("audits a request with its body, but a Secret without its content", async () => {
        await plane.karmada
            .in("default")
            .kubectl("create", "secret", "generic", "hush", "--from-literal=word=swordfish");
        await plane.karmada.in("default").kubectl("create", "configmap", "loud", "--from-literal=word=trumpet");
        const log = await eventually(async () => {
            const text = await plane.host.kubectl("logs", "deployment/karmada-apiserver");
            return text.includes('"word":"trumpet"') && text;
        });
        assert.match(String(log), /"resource":"secrets","namespace":"default","name":"hush"/);
        await assertNoLeaks(
            plane.stack,
            [String(log), up.text],
            ["swordfish", plane.outputs.bootstrapToken.split(".")[1]],
        );
    });

    it("is scraped by Prometheus on every metrics listener", async () => {
        const folder = temporaryFolder();
        // Debian's Prometheus cannot discover pods, so the test reads the annotations as a typical scrape job would.
        const static_configs = pods
            .filter(({ metadata }) => metadata.annotations["prometheus.io/scrape"] === "true")
            .map(({ metadata: { annotations }, status }) => ({
                targets: [`${status.podIP}:${annotations["prometheus.io/port"]}`],
                labels: { __metrics_path__: annotations["prometheus.io/path"] },
            }));
        const job = { job_name: "pods", static_configs };
        writeFileSync(
            join(folder, "prometheus.yml"),
            JSON.stringify({ global: { scrape_interval: "1s" }, scrape_configs: [job] }),
        );
        const flags = [
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=data",
            "--web.listen-address=127.0.0.1:19090",
        ];
        const prometheus = spawn("prometheus", flags, { cwd: folder, stdio: "ignore" });
        onCleanup(() => prometheus.kill("SIGKILL"));
        await eventually(async () => {
            const { data }: any = await (await fetch("http://127.0.0.1:19090/api/v1/query?query=up==1")).json();
            assert.deepEqual(data.result.map(({ metric }: any) => metric.instance.split(":")[1]).sort(), [
                "12003",
                "12009",
                "12011",
                "12013",
            ]);
        });
    });

    it("has NetworkPolicies that admit every connection that its pods have made, and keep others from etcd", async () => {
        assert.ok((await runCronJob(plane.host, "karmada-etcd-defrag")).succeeded);
        const policies = await plane.host.list("networkpolicies");
        const selects = ({ matchLabels = {}, matchExpressions = [] }: any, { metadata: { labels } }: any) =>
            Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
            matchExpressions.every(({ key, values }: any) => values.includes(labels[key]));
        const admits = (caller: any, target: any, port: number) => {
            const portName = target.spec.containers[0].ports.find(
                ({ containerPort }: any) => containerPort === port,
            ).name;
            const { ingress = [] } = policies.find(({ spec }) => selects(spec.podSelector, target)).spec;
            return ingress.some(
                ({ ports, from }: any) =>
                    ports[0].port === portName &&
                    (!from || from.some(({ podSelector }: any) => podSelector && selects(podSelector, caller))),
            );
        };
        const podAt = (ip: string) => pods.find(({ status }) => status.podIP === ip);
        const named = (component: string) =>
            pods.find(({ metadata }) => metadata.labels["app.kubernetes.io/component"] === component);
        const made = [...flows.join("").matchAll(/ESTABLISHED src=(\S+) .*? src=(\S+) dst=\S+ sport=(\d+)/g)]
            .map(([, from, to, port]) => [podAt(from), podAt(to), Number(port)] as const)
            .filter(([caller, target]) => caller && target);
        assert.equal(new Set(made.map(([, target]) => target)).size, 4);
        assert.deepEqual(
            made
                .filter((flow) => !admits(...flow))
                .map(([caller, target]) => `${caller.metadata.name} to ${target.metadata.name}`),
            [],
        );
        assert.equal(admits(named("controller-manager"), named("etcd"), 12001), false);
        assert.equal(admits(named("apiserver"), named("etcd"), 12002), false);
    });

    it("lets the real `karmadactl register` join through the public endpoint with the exported token", async () => {
        const { endpoint, bootstrapToken, caCertificateHash } = plane.outputs;
        onCleanup(() =>
            host.kubectl("delete", "clusterrole,clusterrolebinding", "karmada-agent", "--ignore-not-found"),
        );
        const register = [
            ...[
                "karmadactl",
                "register",
                endpoint.replace("https://", ""),
                `--token=${bootstrapToken}`,
                `--discovery-token-ca-cert-hash=${caCertificateHash}`,
            ],
            ...[
                `--kubeconfig=${host.kubeconfigFile}`,
                "--cluster-name=registered",
                `--namespace=${reserveNamespace()}`,
                "--karmada-agent-image=docker.io/karmada/karmada-agent:v1.19.2",
            ],
        ];
        // `karmadactl register` writes to /etc/karmada, so it runs with a private /etc.
        const privately = 'mount -t tmpfs tmpfs /etc && exec "$@"';
        await run(["unshare", "--mount", "sh", "-c", privately, "sh", ...register], { outside: true });
        await eventually(() => plane.karmada.get("cluster", "registered"));
    });

    it("has none of the token's objects, and no anonymous access, once that is off", async () => {
        const { endpoint } = plane.outputs;
        const anonymous = JSON.parse(plane.outputs.kubeconfig);
        anonymous.users[0].user.as = "system:anonymous";
        const readInfo = () =>
            Cluster.fromKubeconfig(JSON.stringify(anonymous)).kubectl(
                "get",
                "--raw",
                "/api/v1/namespaces/kube-public/configmaps/cluster-info",
            );
        assert.ok((await readInfo()).includes(endpoint));
        await plane.up({ bootstrapToken: undefined });
        await assert.rejects(readInfo(), /forbidden/);
        const names = await plane.karmada.kubectl(
            "get",
            "secrets,configmaps,clusterroles,clusterrolebindings,roles,rolebindings",
            "--all-namespaces",
            "--output=name",
        );
        // The remaining RBAC objects let agents that are already registered renew their certificates.
        assert.deepEqual(names.match(/.*(bootstrap-token|cluster-info|system:karmada:(agent-|bootstrap)).*/g), [
            "clusterrole.rbac.authorization.k8s.io/system:karmada:agent-autoapprove-certificate-rotation",
            "clusterrolebinding.rbac.authorization.k8s.io/system:karmada:agent-autoapprove-certificate-rotation:karmada-pulumi",
        ]);
        assert.equal(plane.outputs.bootstrapToken, undefined);
    });
});
