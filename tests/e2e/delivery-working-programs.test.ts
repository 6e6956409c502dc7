// Programs whose application works, and whose `up` must therefore be green.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaAccess, KarmadaApplication, KarmadaMember, KarmadaPropagation } from "../../index";
import {
    assertSettled,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    onCleanup,
    run,
    startSecondCluster,
    temporaryFolder,
    TestStack,
    webDeployment,
} from "./support";
import { chartOf } from "./support/chart";
import { failsEarly, Fleet, only } from "./support/delivery";

const object = (apiVersion: string, kind: string, name: string, more = {}) => ({
    apiVersion,
    kind,
    metadata: { name },
    ...more,
});
const settings = (colour: string) => (options: object) => [
    new k8s.core.v1.ConfigMap("settings", { metadata: { name: "settings", labels: { colour } } }, options),
];
const claimSpec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Mi" } } };
const ingressSpec = { defaultBackend: { service: { name: "web", port: { number: 8080 } } } };

describe("a working application", () => {
    let fleet: Fleet;

    before(async () => (fleet = await Fleet.deploy("Push")));

    it("may have a claim without a class that nothing mounts, and a Job that deletes itself", async () => {
        const namespace = fleet.namespace();
        const declare =
            (colour: string, exit = 0) =>
            (options: object) => {
                const { spec } = (webDeployment("job") as any).spec.template;
                const containers = [
                    { ...spec.containers[0], command: ["sh", "-c", `exit ${exit}`], readinessProbe: undefined },
                ];
                const template = { spec: { ...spec, containers, restartPolicy: "Never" } };
                return [
                    ...settings(colour)(options),
                    new k8s.core.v1.PersistentVolumeClaim("data", { spec: claimSpec }, options),
                    new k8s.batch.v1.Job(
                        `exit-${exit}`,
                        { spec: { ttlSecondsAfterFinished: 10, backoffLimit: 0, template } },
                        options,
                    ),
                ];
            };
        const app = await fleet.propagation(namespace, declare("red"), { placement: only(fleet.main) });
        const jobsAreGone = () =>
            eventually(async () => (await fleet.plane.karmada.in(namespace).list("jobs")).length === 0);
        await app.stack.up();
        await jobsAreGone();
        await assertSettled(app.stack);
        app.declare = declare("blue");
        await app.stack.up();
        const [{ spec, status }] = await host.in(namespace).list("pvc");
        assert.deepEqual(
            [spec.storageClassName, status.phase, await host.in(namespace).list("jobs")],
            ["standard", "Pending", []],
        );

        // A Job that is gone must not count as complete if it had failed.
        app.declare = declare("blue", 1);
        await failsEarly(app.stack, /"Job exit-1-\w+": .*(the Job has failed|was not seen to complete)/);
        await fleet.plane.karmada.in(namespace).kubectl("delete", "jobs", "--all");
        await failsEarly(app.stack, /"Job exit-1-\w+": is not in Karmada, and was not seen to complete/);
    });

    it("may have an old HPA, Karmada's own kinds, a tight budget, and an Ingress that gets no address", async () => {
        const namespace = fleet.namespace();
        const scaling = {
            minReplicas: 1,
            maxReplicas: 1,
            scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
        };
        const overrideRules = [{ overriders: { labelsOverrider: [{ operator: "add", value: { from: "chart" } }] } }];
        const chartWith = (annotations: object) => ({
            chart: chartOf(
                webDeployment("web"),
                object("autoscaling/v1", "HorizontalPodAutoscaler", "web", { spec: scaling }),
                object("autoscaling.karmada.io/v1alpha1", "FederatedHPA", "web", { spec: scaling }),
                object("policy.karmada.io/v1alpha1", "OverridePolicy", "web", { spec: { overrideRules } }),
                object("policy/v1", "PodDisruptionBudget", "web", {
                    spec: { minAvailable: 2, selector: { matchLabels: { app: "web" } } },
                }),
                {
                    ...object("networking.k8s.io/v1", "Ingress", "web", { spec: ingressSpec }),
                    metadata: { name: "web", annotations },
                },
            ),
        });
        const app = await fleet.application({
            namespace,
            chart: chartWith({}),
            placement: only("second"),
            timeoutSeconds: 30,
        });
        const { text } = await failure(app.stack.up());
        assert.match(text, /has 2 problems:/);
        assert.match(
            text,
            /"Ingress web": .* no load balancer address\. If it works so, annotate it with karmada-pulumi\/wait: "false"/,
        );
        app.args.chart = chartWith({ "karmada-pulumi/wait": "false" });
        await app.stack.up();
        const copies = await fleet.second.cluster.in(namespace).list("deployments,hpa,pdb,ingresses");
        assert.deepEqual(
            copies.map(({ metadata }) => metadata.labels.from),
            ["chart", "chart", "chart", "chart"],
        );
    });

    it("may be in a plane whose broader policy matches its objects", async () => {
        const namespace = fleet.namespace();
        const broad = {
            resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap", namespace }],
            placement: only(fleet.main),
        };
        await fleet.plane.karmada.apply(
            object("policy.karmada.io/v1alpha1", "ClusterPropagationPolicy", "broad", { spec: broad }),
        );
        const placement = only("second");
        const app = await fleet.application({ namespace, objects: [object("v1", "ConfigMap", "private")], placement });
        await app.stack.up();
        // The scheduler writes an event each time that it places an object.
        const events = await fleet.plane.karmada
            .in(namespace)
            .list("events", "--field-selector=reason=ScheduleBindingSucceed");
        assert.deepEqual([...new Set(events.map(({ message }) => /\{(.*?):/.exec(message)?.[1]))], ["second"]);

        for (const kind of ["ClusterPropagationPolicy", "PropagationPolicy"]) {
            await fleet.plane.karmada
                .in(namespace)
                .apply(object("policy.karmada.io/v1alpha1", kind, "broad", { spec: broad }));
            const sent = await fleet.propagation(namespace, settings("red"), { placement });
            assert.deepEqual((await sent.stack.up()).outputs.clusters, [{ name: "second", replicas: 0 }]);
            await eventually(() => assert.rejects(host.in(namespace).get("configmap", "settings"), /not found/));
            await sent.stack.destroy();
        }
    });

    it("is told at preview of an Ingress, a claim or a Pod that lacks the transform", async () => {
        const app = await fleet.propagation(fleet.namespace(), ({ provider }) => [
            new k8s.networking.v1.Ingress("web", { spec: ingressSpec }, { provider }),
            new k8s.core.v1.PersistentVolumeClaim("data", { spec: claimSpec }, { provider }),
            new k8s.core.v1.Pod("pod", { spec: (webDeployment("pod") as any).spec.template.spec }, { provider }),
        ]);
        const { text } = await failure(app.stack.preview());
        for (const kind of ["Ingress", "PersistentVolumeClaim", "Pod"])
            assert.match(text, new RegExp(`"${kind} \\S+": would make Pulumi wait`));
    });

    it("may be a v3 chart, with a placement that is an Output", async () => {
        const namespace = fleet.namespace();
        const path = chartOf(object("v1", "ConfigMap", "first"), object("v1", "ConfigMap", "second"));
        const app = await fleet.propagation(namespace, (options) => {
            app.args.placement = pulumi.output(only("second"));
            return new k8s.helm.v3.Chart("app", { path, namespace }, options).resources;
        });
        await app.stack.preview();
        await app.stack.up();
        assert.equal((await fleet.second.cluster.in(namespace).list("configmap/first", "configmap/second")).length, 2);
    });

    it("may be a chart in a repository or an archive", async () => {
        const [folder, namespace] = [chartOf(object("v1", "ConfigMap", "packed")), fleet.namespace()];
        const archive = join(temporaryFolder(), "my-app-1.0.0.tgz");
        await run([
            "tar",
            "czf",
            archive,
            "-C",
            dirname(folder),
            `--transform=s/^${basename(folder)}/app/`,
            basename(folder),
        ]);
        const index = {
            apiVersion: "v1",
            entries: { app: [{ apiVersion: "v2", name: "app", version: "1.0.0", urls: ["app.tgz"] }] },
        };
        const server = createServer(({ url }, answer) =>
            answer.end(url === "/index.yaml" ? JSON.stringify(index) : readFileSync(archive)),
        );
        await once(server.listen(0, "127.0.0.1"), "listening");
        onCleanup(() => server.close().closeAllConnections());
        const repository = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
        const app = await fleet.application({
            namespace,
            chart: { chart: "app", version: "1.0.0", repository },
            placement: only("second"),
        });
        await app.stack.up();
        await fleet.second.cluster.in(namespace).get("configmap", "packed");
        app.args.chart = { chart: archive };
        assert.deepEqual(
            describeChanges(await app.stack.preview()).filter((change) => !change.includes("Chart")),
            [],
        );
        app.args.chart = { chart: "app", version: "2.0.0", repository };
        assert.match((await failure(app.stack.preview())).text, /chart\.chart = "app": cannot be rendered \(.*2\.0\.0/);
    });

    it("keeps its objects through a rename, a move out of the chart and a new API version", async () => {
        const namespace = fleet.namespace();
        const schema = { openAPIV3Schema: { type: "object" } };
        const versions = ["v1", "v2"].map((name) => ({ name, served: true, storage: name === "v1", schema }));
        const spec = { group: "moves.test", scope: "Namespaced", names: { kind: "Note", plural: "notes" }, versions };
        const definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "notes.moves.test", { spec });
        const [claim, note] = [
            object("v1", "PersistentVolumeClaim", "data", { spec: claimSpec }),
            object("moves.test/v1", "Note", "first"),
        ];
        let [name, args]: [string, object] = [
            "shop",
            { chart: { chart: chartOf(definition, claim) }, objects: [note] },
        ];
        const stack = await TestStack.inline(() => {
            const controlPlane = pulumi.secret(fleet.plane.outputs.connection);
            new KarmadaApplication(
                name,
                { controlPlane, namespace, placement: only("second"), ...args },
                { aliases: [{ name: "shop" }] },
            );
        });
        await stack.up();
        const uids = async () =>
            (await fleet.plane.karmada.in(namespace).list("pvc,notes")).map(({ metadata }) => [
                metadata.uid,
                metadata.deletionTimestamp,
            ]);
        const before = await uids();

        name = "store";
        assert.match((await failure(stack.preview())).text, /namePrefix: must stay "shop"/);
        args = {
            namePrefix: "shop",
            chart: { chart: chartOf(definition) },
            objects: [claim, { ...note, apiVersion: "moves.test/v2" }],
        };
        await stack.preview();
        await stack.up();
        assert.deepEqual([before.length, await uids()], [2, before]);
        await assertSettled(stack);
    });

    it("may be changed by a saved plan", async () => {
        const namespace = fleet.namespace();
        let colour = "red";
        const app = await fleet.propagation(namespace, (options) => {
            const controlPlane = pulumi.secret(fleet.plane.outputs.connection);
            new KarmadaApplication("shop", {
                controlPlane,
                namespace,
                objects: [object("v1", "ConfigMap", "shop", { data: { colour } })],
            });
            return settings(colour)(options);
        });
        await app.stack.up();
        colour = "blue";
        const plan = join(temporaryFolder(), "plan.json");
        app.stack.automation.workspace.envVars.PULUMI_EXPERIMENTAL = "true";
        await app.stack.automation.preview({ plan });
        await app.stack.automation.up({ plan });
        const [sent, own] = await host.in(namespace).list("configmap/settings", "configmap/shop");
        assert.deepEqual([sent.metadata.labels.colour, own.data.colour], ["blue", "blue"]);
    });

    it("may be destroyed with --run-program when its plane is dead, which still stops an up", async () => {
        const [namespace, third] = [fleet.namespace(), await startSecondCluster()];
        const program = () => {
            const common = { controlPlane: pulumi.secret(fleet.plane.outputs.connection), timeoutSeconds };
            const providers = [new k8s.Provider("third", { kubeconfig: pulumi.secret(third.kubeconfig) })];
            new KarmadaMember("third", { ...common, apiEndpoint: third.endpoint }, { providers });
            new KarmadaApplication("shop", {
                ...common,
                namespace,
                objects: [object("v1", "ConfigMap", "shop")],
                placement: only("second"),
            });
            const resources = [object("v1", "ConfigMap", "settings")];
            new KarmadaPropagation("app", { ...common, namespace, resources, placement: only("second") });
            return {
                team: new KarmadaAccess("others", { ...common, role: "Edit", namespaces: pulumi.output([namespace]) })
                    .kubeconfig,
            };
        };
        let timeoutSeconds = 300;
        await fleet.plane.karmada
            .in(namespace)
            .apply(object("v1", "Namespace", namespace), object("v1", "ConfigMap", "settings"));
        const stack = await TestStack.inline(program, { env: { PULUMI_K8S_DELETE_UNREACHABLE: "true" } });
        await stack.up();
        await Cluster.fromKubeconfig(stack.outputs.team).in(namespace).get("configmap", "shop");

        timeoutSeconds = 10;
        const scaleTo = (count: number) =>
            fleet.plane.host.kubectl("scale", "deployment/karmada-apiserver", `--replicas=${count}`);
        onCleanup(() => scaleTo(1).then(() => eventually(() => fleet.plane.karmada.list("namespaces"))));
        await scaleTo(0);
        await eventually(() =>
            assert.rejects(fleet.plane.karmada.kubectl("get", "--raw=/readyz", "--request-timeout=2s")),
        );
        const before = (await stack.resources()).length;
        assert.match((await failure(stack.up())).text, /cannot be reached from this machine/);
        assert.equal((await stack.resources()).length, before);
        await stack.automation.destroy({ runProgram: true });
        assert.deepEqual(await stack.resources(), []);
    });
});
