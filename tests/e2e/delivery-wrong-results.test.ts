// Programs whose result in the members would be wrong. Each must be put right, or must not give a green `up`.
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { assertNoLeaks, assertSettled, failure, host, webDeployment } from "./support";
import { failsEarly, Fleet, only } from "./support/delivery";

const object = (apiVersion: string, kind: string, name: string, more = {}) => ({
    apiVersion,
    kind,
    metadata: { name },
    ...more,
});
const serviceSpec = { selector: { app: "web" }, ports: [{ port: 8080 }] };
const weightOf = (name: string) => ({ targetCluster: { clusterNames: [name] }, weight: 1 });

describe("a green up", () => {
    let fleet: Fleet;

    before(async () => {
        const featureGates = {
            PropagationPolicyPreemption: true,
            PriorityBasedScheduling: true,
            WorkloadAffinity: true,
            StatefulFailoverInjection: true,
        };
        fleet = await Fleet.deploy("Push", { apiServer: { serviceNodePortRange: "20000-22767" }, featureGates });
    });

    it("does not leave a Deployment and its Service in different members", async () => {
        // Only the host has room for pods, so the Deployment moves on to the second group, and the Service does not.
        const placement = {
            clusterAffinities: ["second", fleet.main].map((name) => ({ affinityName: name, clusterNames: [name] })),
            spreadConstraints: [{ maxGroups: 1 }],
            replicaScheduling: { replicaDivisionPreference: "Aggregated" as const },
        };
        const objects = [webDeployment("web"), object("v1", "Service", "web", { spec: serviceSpec })];
        const app = await fleet.application({ namespace: fleet.namespace(), objects, placement });
        await failsEarly(
            app.stack,
            new RegExp(`"Service web": is in second, but not in "${fleet.main}", where the Deployment web runs`),
        );
        app.args.placement = only(fleet.main);
        assert.deepEqual((await app.stack.up()).outputs.clusters, [{ name: fleet.main, replicas: 1 }]);
    });

    it("does not let pods use a member's own ConfigMap in place of a dependency", async () => {
        const namespace = fleet.namespace();
        const member = fleet.second.cluster.in(namespace);
        await member.apply(
            object("v1", "Namespace", namespace),
            object("v1", "ConfigMap", "settings", { data: { from: "member" } }),
        );
        const { spec } = webDeployment("web") as any;
        spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: "settings" } }];
        const declare = (options: object) => {
            const dependsOn = new k8s.core.v1.ConfigMap(
                "settings",
                { metadata: { name: "settings" }, data: { from: "plane" } },
                options,
            );
            return [new k8s.apps.v1.Deployment("web", { spec }, { ...options, dependsOn })];
        };
        const app = await fleet.propagation(namespace, declare, { placement: only("second") });
        await failsEarly(app.stack, /"second": the member refused its ConfigMap settings \(.*already exists/);
        app.args.conflictResolution = "Overwrite";
        await app.stack.up();
        assert.equal((await member.get("configmap", "settings")).data.from, "plane");
    });

    it("keeps a secret in a transformed resource out of the diff and the state, also in an inline program", async () => {
        const password = "correct-horse-battery-staple";
        const declare = (options: object) => {
            const { output } = new pulumi.Stash("password", { input: pulumi.secret(password) });
            return [new k8s.core.v1.ConfigMap("settings", { data: { password: output } }, options)];
        };
        const { stack } = await fleet.propagation(fleet.namespace(), declare, { placement: only("second") });
        await assertNoLeaks(stack, [(await stack.up()).text], [password]);
    });

    it("refuses weights that match no member, and warns of each one that does not", async () => {
        const weighted = (...names: string[]) => ({
            replicaScheduling: { weightPreference: { staticWeightList: names.map(weightOf) } },
        });
        const app = await fleet.application({
            namespace: fleet.namespace(),
            objects: [webDeployment("web")],
            placement: weighted("secnod"),
        });
        assert.match(
            (await failure(app.stack.preview())).text,
            /staticWeightList: has a weight for none of the members/,
        );
        app.args.placement = weighted("second", "mian");
        assert.match(
            (await app.stack.preview()).text,
            /staticWeightList\[1\]\.targetCluster = "mian": matches none of the members/,
        );
    });

    it("keeps the count that a member's autoscaler has chosen", async () => {
        const namespace = fleet.namespace();
        const { spec } = webDeployment("db") as any;
        const scalerOf = (kind: string, name: string) =>
            object("autoscaling/v1", "HorizontalPodAutoscaler", name, {
                spec: { minReplicas: 3, maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind, name } },
            });
        const objects = [
            webDeployment("web"),
            object("apps/v1", "StatefulSet", "db", {
                spec: { ...spec, serviceName: "db", podManagementPolicy: "Parallel" },
            }),
            scalerOf("Deployment", "web"),
            scalerOf("StatefulSet", "db"),
        ];
        const app = await fleet.application({ namespace, objects, placement: only("second") });
        await app.stack.up();
        const member = fleet.second.cluster.in(namespace);
        const workloads = () => member.list("deployment/web", "statefulset/db");
        await member.kubectl(
            "wait",
            "deployment/web",
            "statefulset/db",
            "--for=jsonpath={.spec.replicas}=3",
            "--timeout=60s",
        );
        app.args.objects = [...objects, object("v1", "ConfigMap", "more")];
        await app.stack.up();
        const state = async () => (await workloads()).map(({ spec, metadata }) => [spec.replicas, metadata.generation]);
        const before = await state();
        // The autoscaler acts every 15 seconds, and each of its changes would raise the generation.
        await delay(20_000);
        assert.deepEqual([await state(), before.map(([replicas]) => replicas)], [before, [3, 3]]);
    });

    it("says in the preview that a move leaves preserved pods running", async () => {
        const namespace = fleet.namespace();
        const app = await fleet.application({
            namespace,
            objects: [webDeployment("web")],
            placement: only("second"),
            preserveResourcesOnDeletion: true,
        });
        await app.stack.up();
        app.args.placement = only(fleet.main);
        assert.match(
            (await app.stack.preview()).text,
            new RegExp(`${namespace}/Deployment/web   second 1 -> left running unmanaged`),
        );
    });

    it("gives a load balancer node ports of the member, whatever the plane's range is", async () => {
        const namespace = fleet.namespace();
        const spec = { ...serviceSpec, type: "LoadBalancer", externalTrafficPolicy: "Local" };
        const placement = only(fleet.main);
        const app = await fleet.application({
            namespace,
            objects: [object("v1", "Service", "first", { spec })],
            placement,
        });
        await app.stack.up();
        const sent = await fleet.propagation(
            namespace,
            (options) => [new k8s.core.v1.Service("second", { spec }, options)],
            { placement },
        );
        await sent.stack.preview();
        await sent.stack.up();
        await assertSettled(sent.stack, { refresh: true });
        const ports = async () =>
            (await host.in(namespace).list("services")).flatMap(({ spec }) => [
                spec.ports[0].nodePort,
                spec.healthCheckNodePort,
            ]);
        const before = await ports();
        assert.deepEqual(
            before.map((port) => port >= 30000),
            [true, true, true, true],
        );
        sent.args.priority = 1;
        await sent.stack.up();
        assert.deepEqual(await ports(), before);
    });

    it("has Karmada act on the rest of the policy, and refuses what the plane would ignore", async () => {
        const namespace = fleet.namespace();
        const web = { ...webDeployment("web"), metadata: { name: "web", labels: { group: "front" } } };
        const statePreservation = { rules: [{ aliasLabelName: "ready", jsonPath: "{ .readyReplicas }" }] };
        const app = await fleet.application({
            namespace,
            objects: [web],
            priority: 5,
            preemption: "Always",
            schedulerName: "default-scheduler",
            schedulePriority: { priorityClassSource: "KubePriorityClass", priorityClassName: "urgent" },
            failover: {
                application: {
                    decisionConditions: { tolerationSeconds: 600 },
                    purgeMode: "Directly",
                    statePreservation,
                },
            },
            placement: {
                clusterAffinities: [
                    {
                        affinityName: "first",
                        clusterNames: ["second"],
                        overflowAffinities: [{ affinityName: "more", clusterNames: [fleet.main] }],
                    },
                ],
                replicaScheduling: { replicaDivisionPreference: "Aggregated" },
                workloadAffinity: { antiAffinity: { groupByLabelKey: "group" } },
            },
        });
        await failsEarly(app.stack, /"Deployment web": cannot be taken up by Karmada \(.*"urgent" not found/);
        await fleet.plane.karmada.kubectl("create", "priorityclass", "urgent", "--value=900");
        await app.stack.up();
        assert.deepEqual(
            app.stack.outputs.clusters.filter(({ replicas }: any) => replicas),
            [{ name: fleet.main, replicas: 1 }],
        );
        const [{ spec }] = await fleet.plane.karmada.in(namespace).list("resourcebindings");
        assert.deepEqual(
            [
                spec.schedulePriority.priority,
                spec.workloadAffinityGroups.antiAffinityGroup,
                spec.failover.application.statePreservation,
            ],
            [900, "group=front", statePreservation],
        );
        await assertSettled(app.stack, { refresh: true });
        app.args.failover = { cluster: { purgeMode: "Directly" } };
        assert.match(
            (await failure(app.stack.preview())).text,
            /failover\.cluster = .*: has no effect, .* Give the plane `failover`/,
        );
    });
});
