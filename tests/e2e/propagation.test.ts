import assert from "node:assert/strict";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaAccess, KarmadaMember, KarmadaPropagation, KarmadaPropagationArgs, propagated } from "../../index";
import {
    assertSettled,
    describeChanges,
    eventually,
    failure,
    host,
    onCleanup,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    TestPlane,
    TestStack,
    uniqueName,
    webDeployment,
} from "./support";
import { chartOf } from "./support/chart";
import { failsEarly, only } from "./support/delivery";
import type { SecondCluster } from "./support/services";

const MISSING_IMAGE = "docker.io/library/busybox:0.0.0-missing";
/** A failure is early if its message does not say that this limit has passed. */
const TIMED_OUT = /timeoutSeconds = \d+: has passed/;

type Options = pulumi.CustomResourceOptions;
type Declare = (metadata: (name: string) => object, options: Options) => KarmadaPropagationArgs["resources"];

function webSpec(container: object = {}, replicas = 1): any {
    const { spec } = webDeployment("web", replicas) as any;
    Object.assign(spec.template.spec.containers[0], container);
    return spec;
}

describe("a KarmadaPropagation", () => {
    // The host is the member `main`, and runs pods. The member `empty` has no node.
    const main = uniqueName("main");
    let plane: TestPlane;
    let empty: SecondCluster;
    let teamNamespace: string;

    /** A stack of its own, in a new namespace. A test changes `declare` and `args` between its operations. */
    async function application(
        declare: Declare,
        given: Partial<KarmadaPropagationArgs> = {},
        connection = plane.outputs.connection,
    ) {
        const namespace = connection.accessRole ? teamNamespace : reserveNamespace();
        if (!connection.accessRole) await plane.karmada.kubectl("create", "namespace", namespace);
        // Karmada would otherwise create the namespace again in the host, with its workloads.
        onCleanup(() => plane.karmada.kubectl("delete", "namespace", namespace, "--wait=false"));
        const app = {
            declare,
            namespace,
            args: { placement: only(main), ...given },
            stack: undefined as unknown as TestStack,
        };
        app.stack = await TestStack.inline(() => {
            const provider = new k8s.Provider("karmada", { kubeconfig: pulumi.secret(connection.kubeconfig) });
            const resources = app.declare((name) => ({ name, namespace }), { provider, transforms: [propagated] });
            const controlPlane = pulumi.secret(connection);
            return {
                clusters: new KarmadaPropagation("app", { controlPlane, namespace, resources, ...app.args }).clusters,
            };
        });
        return app;
    }

    const web =
        (container?: object, replicas?: number): Declare =>
        (metadata, options) => [
            new k8s.apps.v1.Deployment(
                "web",
                { metadata: metadata("web"), spec: webSpec(container, replicas) },
                options,
            ),
        ];

    const settings =
        (colour: string): Declare =>
        (metadata, options) => [
            new k8s.core.v1.ConfigMap("settings", { metadata: metadata("settings"), data: { colour } }, options),
        ];

    before(async () => {
        teamNamespace = reserveNamespace();
        removeMemberOnCleanup(main);
        empty = await startSecondCluster();
        const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
        const alongside = ({ connection: controlPlane }: { connection: any }) => {
            new KarmadaMember(main, { controlPlane, apiEndpoint, labels: { pods: "yes" } });
            const providers = [new k8s.Provider("empty", { kubeconfig: pulumi.secret(empty.kubeconfig) })];
            new KarmadaMember("empty", { controlPlane, apiEndpoint: empty.endpoint }, { providers });
            return {
                team: new KarmadaAccess("team", { controlPlane, role: "Edit", namespaces: [teamNamespace] }).connection,
            };
        };
        plane = await TestPlane.deploy({}, { alongside });
    });

    it("fails on a broken image while the old pod serves, fails again, and passes once it is repaired @core", async () => {
        const app = await application(web());
        const inMember = host.in(app.namespace);
        await app.stack.preview();
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: main, replicas: 1 }]);
        assert.equal((await inMember.get("deployment", "web")).status.availableReplicas, 1);
        await assertSettled(app.stack, { refresh: true });

        app.declare = web({ image: MISSING_IMAGE });
        assert.deepEqual(describeChanges(await app.stack.preview()), [
            "update Deployment web",
            "update Stash app-healthy",
        ]);
        const cause = new RegExp(
            `"Deployment web": is not healthy in the member "${main}": the pod web-\\S+ cannot pull the image ${MISSING_IMAGE}`,
        );
        await failsEarly(app.stack, cause);
        assert.equal((await inMember.get("deployment", "web")).status.availableReplicas, 1);
        await failsEarly(app.stack, cause);

        app.declare = web({ env: [{ name: "REPAIRED", value: "yes" }] }, 2);
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: main, replicas: 2 }]);
        const { status } = await inMember.get("deployment", "web");
        assert.deepEqual([status.replicas, status.updatedReplicas, status.availableReplicas], [2, 2, 2]);

        await app.stack.destroy();
        await eventually(async () => (await inMember.list("deployments")).length === 0);
    });

    it("names a pod that crashes", async () => {
        const app = await application(web({ command: ["sh", "-c", "exit 7"] }));
        await failsEarly(app.stack, new RegExp(`member "${main}": the pod web-\\S+ crashes.* exited with code 7`));
    });

    it("waits for a StatefulSet, a DaemonSet, a Job, a Service, a ConfigMap and a Secret", async () => {
        const kinds =
            (version: string, broken: { set?: object; job?: string } = {}): Declare =>
            (metadata, options) => {
                const podsOf = (app: string, container: object = {}) => {
                    const { spec } = webSpec({ env: [{ name: "VERSION", value: version }], ...container }).template;
                    return { selector: { matchLabels: { app } }, template: { metadata: { labels: { app } }, spec } };
                };
                const job = podsOf("job", {
                    command: ["sh", "-c", broken.job ?? "sleep 3"],
                    readinessProbe: undefined,
                });
                const template = { spec: { ...job.template.spec, restartPolicy: "Never" } };
                return [
                    new k8s.apps.v1.StatefulSet(
                        "set",
                        {
                            metadata: metadata("set"),
                            spec: { serviceName: "set", replicas: 2, ...podsOf("set", broken.set) },
                        },
                        options,
                    ),
                    new k8s.apps.v1.DaemonSet(
                        "daemon",
                        { metadata: metadata("daemon"), spec: podsOf("daemon", broken.set) },
                        options,
                    ),
                    new k8s.batch.v1.Job(
                        "job",
                        { metadata: metadata("job"), spec: { backoffLimit: 0, template } },
                        options,
                    ),
                    new k8s.core.v1.Service(
                        "set",
                        {
                            metadata: metadata("set"),
                            spec: {
                                type: "LoadBalancer",
                                selector: { app: "set" },
                                ports: [{ port: 8080 + Number(version) }],
                            },
                        },
                        options,
                    ),
                    new k8s.core.v1.ConfigMap("plain", { metadata: metadata("plain"), data: { version } }, options),
                    new k8s.core.v1.Secret(
                        "hidden",
                        { metadata: metadata("hidden"), stringData: { version } },
                        options,
                    ),
                ];
            };
        const app = await application(kinds("1"));
        const inMember = host.in(app.namespace);
        for (const version of ["1", "2"]) {
            app.declare = kinds(version);
            await app.stack.preview();
            await app.stack.up();
            const [set, daemon, job, service, plain, hidden] = await inMember.list(
                "statefulset/set",
                "daemonset/daemon",
                "job/job",
                "service/set",
                "configmap/plain",
                "secret/hidden",
            );
            assert.deepEqual(
                [set.status.currentRevision, set.status.availableReplicas],
                [set.status.updateRevision, 2],
            );
            assert.deepEqual(
                [daemon.status.updatedNumberScheduled, daemon.status.numberAvailable, job.status.succeeded],
                [1, 1, 1],
            );
            for (const { spec } of [set, daemon, job])
                assert.equal(spec.template.spec.containers[0].env[0].value, version);
            assert.deepEqual(
                [service.spec.ports[0].port, service.status.loadBalancer.ingress.length],
                [8080 + Number(version), 1],
            );
            assert.deepEqual([plain.data.version, atob(hidden.data.version)], [version, version]);
        }
        await assertSettled(app.stack, { refresh: true });

        app.declare = kinds("2", { set: { image: MISSING_IMAGE }, job: "exit 1" });
        const { text } = await failure(app.stack.up());
        assert.match(text, /"StatefulSet set": .* the pod set-1 cannot pull the image/);
        assert.match(text, /"DaemonSet daemon": .* the pod daemon-\S+ cannot pull the image/);
        assert.match(text, /"Job job": .* the Job has failed \(BackoffLimitExceeded/);
        assert.doesNotMatch(text, TIMED_OUT);
    });

    it("waits for the resources of a Helm chart", async () => {
        const service = {
            apiVersion: "v1",
            kind: "Service",
            metadata: { name: "web" },
            spec: { selector: { app: "web" }, ports: [{ port: 8080 }] },
        };
        const account = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "web" } };
        const chart = chartOf(webDeployment("web"), service, account);
        const declare: Declare = (_, options) =>
            new k8s.helm.v4.Chart("app", { chart, namespace: app.namespace }, options).resources;
        const app = await application(declare);
        await app.stack.preview();
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: main, replicas: 1 }]);
        const [deployment] = await host.in(app.namespace).list("deployment/web", "service/web", "serviceaccount/web");
        assert.equal(deployment.status.availableReplicas, 1);
        await assertSettled(app.stack);
    });

    it("refuses a placement that matches no member before the policy changes, and reports one that does not fit", async () => {
        const app = await application(web());
        await app.stack.up();
        const identities = async () => {
            const [policy] = await plane.karmada.in(app.namespace).list("propagationpolicies");
            return [policy.metadata.generation, (await host.in(app.namespace).get("deployment", "web")).metadata.uid];
        };
        const before = await identities();
        app.args.placement = { clusterAffinity: { labelSelector: { matchLabels: { pods: "no" } } } } as any;
        const refusal = new RegExp(`placement: matches no member \\(empty is not selected; ${main} is not selected\\)`);
        assert.match((await failure(app.stack.preview())).text, refusal);
        assert.match((await failure(app.stack.up())).text, refusal);
        assert.deepEqual(await identities(), before);

        app.args.placement = { ...only(main), spreadConstraints: [{ minGroups: 2, maxGroups: 2 }] } as any;
        await failsEarly(app.stack, /"Deployment web": fits no cluster/);
        assert.equal((await identities())[1], before[1]);
    });

    it("divides replicas by fixed and dynamic weights, and falls back to the next group of members", async () => {
        const app = await application(web({}, 2));
        const staticWeightList = [{ targetCluster: { clusterNames: [main] }, weight: 1 }];
        const placements: KarmadaPropagationArgs["placement"][] = [
            { replicaScheduling: { weightPreference: { staticWeightList } } },
            { replicaScheduling: { weightPreference: { dynamicWeight: "AvailableReplicas" } } },
            {
                clusterAffinities: [
                    { affinityName: "first", clusterNames: ["absent"] },
                    { affinityName: "second", exclude: ["empty"] },
                ],
                clusterTolerations: [{ key: "spot", operator: "Exists" }],
                spreadConstraints: [{ maxGroups: 1 }],
                replicaScheduling: { replicaDivisionPreference: "Aggregated" },
            },
        ];
        for (const placement of placements) {
            app.args.placement = placement as any;
            const unused = placement?.clusterAffinities ? [] : [{ name: "empty", replicas: 0 }];
            assert.deepEqual((await app.stack.up()).outputs.clusters, [...unused, { name: main, replicas: 2 }]);
            await assertSettled(app.stack, { refresh: true });
        }

        // With equal weights, one replica goes to the member that has no node.
        Object.assign(app.args, { placement: { replicaScheduling: {} }, timeoutSeconds: 20 });
        const { text } = await failure(app.stack.up());
        assert.match(
            text,
            /is not healthy in the member "empty": it has 1 pods, of which 1 are up to date and 0 are available/,
        );
        assert.match(text, TIMED_OUT);
    });

    it("works in another stack with a KarmadaAccess, also for an object that is given only by name", async () => {
        const byName =
            (container?: object): Declare =>
            (metadata, options) => {
                const [deployment] = web(container)(metadata, options) as k8s.apps.v1.Deployment[];
                const named = {
                    apiVersion: "apps/v1",
                    kind: "Deployment",
                    metadata: { name: deployment.metadata.name },
                };
                return [named, ...(settings("red")(metadata, options) as [])];
            };
        const app = await application(byName(), {}, plane.outputs.team);
        await app.stack.preview();
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: main, replicas: 1 }]);
        const [deployment, { data }] = await host.in(teamNamespace).list("deployment/web", "configmap/settings");
        assert.deepEqual([deployment.status.availableReplicas, data.colour], [1, "red"]);
        await assertSettled(app.stack, { refresh: true });

        app.declare = byName({ image: MISSING_IMAGE });
        await failsEarly(app.stack, new RegExp(`member "${main}": the pod web-\\S+ cannot pull the image`));
        await app.stack.destroy();
    });

    it("names a member that refuses the object, can overwrite and preserve it, and ignores that member once it is down", async () => {
        const app = await application(settings("red"), { placement: only("empty") });
        const inMember = empty.cluster.in(app.namespace);
        await eventually(() => inMember.kubectl("create", "configmap", "settings", "--from-literal=colour=own"));
        await failsEarly(app.stack, /member "empty": the member refused the object \(.*already exist/);

        Object.assign(app.args, {
            conflictResolution: "Overwrite",
            preserveResourcesOnDeletion: true,
            propagateDeps: false,
        });
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: "empty", replicas: 0 }]);
        await app.stack.destroy();
        await eventually(async () => {
            const { metadata, data } = await inMember.get("configmap", "settings");
            assert.deepEqual([metadata.labels?.["karmada.io/managed"], data.colour], [undefined, "red"]);
        });

        await app.stack.up();
        empty.kill();
        assert.deepEqual(describeChanges(await app.stack.up({ refresh: true })), []);
        await plane.karmada.kubectl("wait", "cluster/empty", "--for=condition=Ready=false", "--timeout=180s");
        assert.deepEqual(describeChanges(await app.stack.up()), []);

        app.declare = settings("blue");
        app.args.timeoutSeconds = 15;
        assert.match(
            (await failure(app.stack.up())).text,
            /"ConfigMap settings": .*(member is not Ready|fits no cluster)/,
        );
    });
});
