// Tests the changes after which Karmada would delete a workload or a claim from a member.
import assert from "node:assert/strict";
import { once } from "node:events";
import { AddressInfo, connect, createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaMember, KarmadaMemberArgs, KarmadaPropagation, KarmadaPropagationArgs, propagated } from "../../index";
import {
    assertSettled,
    Cluster,
    eventually,
    failure,
    host,
    karmadactl,
    onCleanup,
    removeMemberOnCleanup,
    reserveNamespace,
    startSecondCluster,
    TestPlane,
    TestStack,
    uniqueName,
    webDeployment,
    withinSeconds,
} from "./support";
import type { SecondCluster } from "./support/services";

const CLAIM = {
    apiVersion: "v1" as const,
    kind: "PersistentVolumeClaim" as const,
    metadata: { name: "data" },
    spec: { storageClassName: "standard", accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Mi" } } },
};
const SETTINGS = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" }, data: { colour: "red" } };

/** Karmada treats a workload at zero replicas differently if its pods have a request. */
function webWithClaim(replicas: number): any {
    const web: any = webDeployment("web", replicas);
    const { spec } = web.spec.template;
    spec.volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
    Object.assign(spec.containers[0], {
        resources: { requests: { cpu: "1m" } },
        volumeMounts: [{ name: "data", mountPath: "/data" }],
    });
    return web;
}

const byLabel = (matchLabels: Record<string, string>) => ({ clusterAffinity: { labelSelector: { matchLabels } } });
const gold = { tier: "gold" };

describe("a fleet of two members", () => {
    // The host is the member `main`, and runs pods. The member `empty` has no node.
    const main = uniqueName("main");
    let plane: TestPlane;
    let empty: SecondCluster;
    let fleet: TestStack;
    let members: Record<string, Partial<KarmadaMemberArgs> | undefined>;
    let alongside: ((members: KarmadaMember[]) => void) | undefined;
    /** The plane's connection, through a relay that drops new connections while `isCutOff` is true. */
    let connection: any;
    let isCutOff = false;

    async function startRelay(): Promise<string> {
        const { hostname, port } = new URL(plane.outputs.endpoint);
        const server = createServer((client) => {
            if (isCutOff) return void client.destroy();
            const upstream = connect(Number(port), hostname).on("error", () => client.destroy());
            client.on("error", () => upstream.destroy());
            client.pipe(upstream).pipe(client);
        });
        await once(server.listen(0, "127.0.0.1"), "listening");
        onCleanup(() => server.close());
        return `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
    }

    async function newNamespace(): Promise<string> {
        const namespace = reserveNamespace();
        await plane.karmada.kubectl("create", "namespace", namespace);
        onCleanup(async () => {
            await plane.karmada.kubectl("delete", "namespace", namespace, "--wait=false");
            // The checks of later tests would still see its bindings.
            await eventually(async () => (await plane.karmada.in(namespace).list("resourcebindings")).length === 0);
        });
        return namespace;
    }

    /** Propagates the first object with a policy that no stack holds, and gives the new namespace. */
    async function applyWithPolicy(spec: object, ...objects: any[]): Promise<string> {
        const namespace = await newNamespace();
        const [{ apiVersion, kind, metadata }] = objects;
        await plane.karmada.in(namespace).apply(...objects, {
            apiVersion: "policy.karmada.io/v1alpha1",
            kind: "PropagationPolicy",
            metadata: { name: "by-hand" },
            spec: { resourceSelectors: [{ apiVersion, kind, name: metadata.name }], propagateDeps: true, ...spec },
        });
        return namespace;
    }

    /** A stack with a Deployment and its claim. A test changes the returned fields between its operations. */
    async function application(args: Partial<KarmadaPropagationArgs>) {
        const namespace = await newNamespace();
        const app = {
            namespace,
            replicas: 1,
            isMounted: true,
            hasWeb: true,
            args,
            stack: undefined as unknown as TestStack,
        };
        app.stack = await TestStack.inline(() => {
            const provider = new k8s.Provider("karmada", { kubeconfig: pulumi.secret(plane.outputs.kubeconfig) });
            const options = { provider, transforms: [propagated] };
            new k8s.core.v1.PersistentVolumeClaim("data", { ...CLAIM, metadata: { name: "data", namespace } }, options);
            const { spec } = app.isMounted ? webWithClaim(app.replicas) : webDeployment("web", app.replicas);
            const metadata = { name: "web", namespace };
            const web = app.hasWeb
                ? new k8s.apps.v1.Deployment("web", { metadata, spec }, options)
                : new k8s.core.v1.ConfigMap("web", { metadata }, options);
            const controlPlane = pulumi.secret(connection);
            const { clusters } = new KarmadaPropagation("app", {
                controlPlane,
                namespace,
                resources: [web],
                ...app.args,
            });
            return { clusters };
        });
        return app;
    }

    /** Waits until the members have an object, and gives a check that they still have that very one. */
    async function watchObject(namespace: string, kind: string, name: string, ...clusters: Cluster[]) {
        const identities = () =>
            Promise.all(
                clusters.map(async (cluster) => {
                    const { uid, deletionTimestamp } = (await cluster.in(namespace).get(kind, name)).metadata;
                    return { uid, deletionTimestamp };
                }),
            );
        await eventually(identities);
        const first = await identities();
        return async () => {
            // Karmada deletes a copy shortly after the change that causes it.
            await delay(5000);
            assert.deepEqual(await identities(), first);
        };
    }

    const isGone = (cluster: Cluster, namespace: string, kinds: string) =>
        eventually(async () => (await cluster.in(namespace).list(kinds)).length === 0);

    before(async () => {
        removeMemberOnCleanup(main);
        [plane, empty] = await Promise.all([TestPlane.deploy(), startSecondCluster()]);
        const { kubeconfig, endpoint } = plane.outputs.connection;
        connection = { ...plane.outputs.connection, kubeconfig: kubeconfig.replace(endpoint, await startRelay()) };
        const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
        members = { main: { labels: gold }, empty: { labels: gold } };
        fleet = await TestStack.inline(() => {
            const common = {
                controlPlane: pulumi.secret(connection),
                separateImpersonator: false,
            };
            const declared = [new KarmadaMember(main, { ...common, apiEndpoint, ...members.main })];
            const providers = [new k8s.Provider("empty", { kubeconfig: pulumi.secret(empty.kubeconfig) })];
            if (members.empty)
                declared.push(
                    new KarmadaMember(
                        "empty",
                        { ...common, apiEndpoint: empty.endpoint, ...members.empty },
                        { providers },
                    ),
                );
            alongside?.(declared);
        });
        await fleet.up();
    });

    afterEach(() => {
        members = { main: { labels: gold }, empty: { labels: gold } };
        alongside = undefined;
        isCutOff = false;
    });

    it("keeps a claim when its workload is scaled to zero, or one member's share is @core", async () => {
        const app = await application({ placement: { clusterAffinity: { clusterNames: [main] } } });
        const divided = await applyWithPolicy(
            { placement: { replicaScheduling: { replicaDivisionPreference: "Weighted" } } },
            webWithClaim(2),
            CLAIM,
        );
        await app.stack.up();
        const keepsOwn = await watchObject(app.namespace, "pvc", "data", host);
        const keepsDivided = await watchObject(divided, "pvc", "data", host, empty.cluster);

        app.replicas = 0;
        await plane.karmada.in(divided).kubectl("scale", "deployment/web", "--replicas=1");
        const { outputs } = await app.stack.up();
        await Promise.all([keepsOwn(), keepsDivided()]);
        assert.deepEqual(outputs.clusters, [{ name: main, replicas: 0 }]);
        const replicasIn = async (cluster: Cluster, namespace: string) =>
            (await cluster.in(namespace).get("deployment", "web")).spec.replicas;
        assert.equal(await replicasIn(host, app.namespace), 0);
        assert.deepEqual([await replicasIn(host, divided), await replicasIn(empty.cluster, divided)].sort(), [0, 1]);
    });

    it("refuses a mistyped name in the group of members that is in use @core", async () => {
        const groups = (primary: string, backup: string) => ({
            clusterAffinities: [
                { affinityName: "primary", clusterNames: [primary] },
                { affinityName: "backup", clusterNames: [backup] },
            ],
        });
        const app = await application({ placement: groups("absent", main) });
        await app.stack.up();
        const keepsWeb = await watchObject(app.namespace, "deployment", "web", host);
        app.args = { placement: groups("empty", "mistyped"), allowClaimDeletion: true };
        const refusal = /placement: matches no member .* using the group "backup"/;
        assert.match((await failure(app.stack.up())).text, refusal);
        assert.match((await failure(app.stack.preview())).text, refusal);
        await keepsWeb();
    });

    it("refuses a policy that deletes a claim, or that it cannot check, and deletes the claim once that is allowed", async () => {
        const app = await application({});
        app.replicas = 0;
        await app.stack.up();
        const keepsClaims = await watchObject(app.namespace, "pvc", "data", host, empty.cluster);
        app.args = { propagateDeps: false };
        assert.match((await failure(app.stack.preview())).text, /propagateDeps: lets Karmada delete stored data/);
        app.args = { placement: { clusterAffinity: { exclude: ["empty"] } } };
        assert.match((await failure(app.stack.up())).text, /placement: .* PersistentVolumeClaim \S+\/data in empty\./);
        await keepsClaims();

        app.args.allowClaimDeletion = true;
        isCutOff = true;
        assert.match(
            (await failure(app.stack.preview())).text,
            /placement: cannot be checked without reading the plane/,
        );
        isCutOff = false;
        assert.match((await app.stack.preview()).text, /Deployment\/web {3}empty 0 -> removed/);
        await app.stack.up();
        await isGone(empty.cluster, app.namespace, "deployments,pvc");
    });

    it("refuses to take away the last volume or workload that keeps a claim in its member", async () => {
        const app = await application({ placement: { clusterAffinity: { clusterNames: [main] } } });
        await app.stack.up();
        const keepsClaim = await watchObject(app.namespace, "pvc", "data", host);
        const refusal = new RegExp(`resources: lets Karmada delete stored data: \\S+ \\S+/data in ${main}\\. To keep`);
        app.isMounted = false;
        assert.match((await failure(app.stack.preview())).text, refusal);
        app.hasWeb = false;
        assert.match((await failure(app.stack.up({ continueOnError: true }))).text, refusal);
        await keepsClaim();

        // The claim's deletion shows that the refusals have prevented it.
        app.args.allowClaimDeletion = true;
        await app.stack.up();
        await isGone(host, app.namespace, "deployments,pvc");
    });

    it("waits only for the members that have a share of a divided Job", async () => {
        const namespace = await newNamespace();
        const { spec } = (webDeployment("job") as any).spec.template;
        Object.assign(spec.containers[0], { command: ["true"], readinessProbe: undefined });
        const staticWeightList = [{ targetCluster: { clusterNames: [main] }, weight: 1 }];
        const stack = await TestStack.inline(() => {
            const job = new k8s.batch.v1.Job(
                "job",
                {
                    metadata: { namespace },
                    spec: { parallelism: 1, template: { spec: { ...spec, restartPolicy: "Never" } } },
                },
                {
                    provider: new k8s.Provider("karmada", { kubeconfig: pulumi.secret(plane.outputs.kubeconfig) }),
                    transforms: [propagated],
                },
            );
            const placement = { replicaScheduling: { weightPreference: { staticWeightList } } };
            const args = { controlPlane: pulumi.secret(connection), namespace, placement, resources: [job] };
            return { clusters: new KarmadaPropagation("job", args).clusters };
        });
        assert.deepEqual((await stack.up()).outputs.clusters, [
            { name: "empty", replicas: 0 },
            { name: main, replicas: 1 },
        ]);
    });

    it("refuses to remove a label if a claim would go, or a workload's last member @core", async () => {
        const namespace = await applyWithPolicy({ placement: byLabel(gold) }, webWithClaim(0), CLAIM);
        const keepsClaims = await watchObject(namespace, "pvc", "data", host, empty.cluster);
        members.empty = {};
        const { text } = await failure(fleet.up());
        assert.match(text, new RegExp(`labels: .* stored data: PersistentVolumeClaim ${namespace}/data in empty\\.`));
        // Each of these two changes would pass alone.
        members = { main: { allowClaimDeletion: true }, empty: { allowClaimDeletion: true } };
        assert.match(
            (await failure(fleet.preview())).text,
            new RegExp(`leaves no member .*Deployment ${namespace}/web`),
        );
        await keepsClaims();
    });

    it("removes what the preview has named, and needs the plane only for a change", async () => {
        const namespace = await applyWithPolicy({ placement: byLabel(gold) }, webWithClaim(0), CLAIM);
        await watchObject(namespace, "pvc", "data", empty.cluster);
        const keepsClaim = await watchObject(namespace, "pvc", "data", host);
        isCutOff = true;
        await assertSettled(fleet);
        members.empty = { allowClaimDeletion: true };
        assert.match((await failure(fleet.preview())).text, /labels: cannot be checked without reading the plane/);
        isCutOff = false;
        assert.match((await fleet.preview()).text, new RegExp(`${namespace}/Deployment/web.*   empty 0 -> removed`));
        await fleet.up();
        await isGone(empty.cluster, namespace, "deployments,pvc");
        await keepsClaim();
        members.empty = { labels: gold };
        await fleet.up();
    });

    it("refuses to rename a label and its placement in one up, and does it in two", async () => {
        const namespace = await newNamespace();
        await plane.karmada.in(namespace).apply(SETTINGS);
        const selecting = (labels: Record<string, string>) => (dependsOn: KarmadaMember[]) => {
            const resources = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" } }];
            const args = { controlPlane: pulumi.secret(connection), namespace, resources, placement: byLabel(labels) };
            new KarmadaPropagation("settings", args, { dependsOn });
        };
        const [old, renamed] = [{ stage: "one" }, { ring: "one" }];
        members.empty = { labels: { ...gold, ...old } };
        alongside = selecting(old);
        await fleet.preview();
        await fleet.up();
        const keepsSettings = await watchObject(namespace, "configmap", "settings", empty.cluster);

        alongside = selecting(renamed);
        members.empty = { labels: { ...gold, ...renamed } };
        assert.match((await failure(fleet.preview())).text, /leaves no member .*settings.* To rename a label/);
        members.empty = { labels: { ...gold, ...old, ...renamed } };
        await fleet.preview();
        await fleet.up();
        members.empty = { labels: { ...gold, ...renamed } };
        await fleet.up();
        await keepsSettings();
    });

    it("lets a member leave although a policy preserves its resources", async () => {
        const namespace = await applyWithPolicy({ placement: {}, preserveResourcesOnDeletion: true }, SETTINGS);
        const keepsSettings = await watchObject(namespace, "configmap", "settings", empty.cluster);
        members.empty = undefined;
        await withinSeconds(280, fleet.up());
        assert.deepEqual(await plane.karmada.list("clusters", "--field-selector=metadata.name=empty"), []);
        assert.deepEqual(await plane.karmada.list("namespaces", "--field-selector=metadata.name=karmada-es-empty"), []);
        await keepsSettings();
    });

    it("verifies a member that karmadactl has joined without verification", async () => {
        const config = JSON.parse(await empty.cluster.kubectl("config", "view", "--raw", "--output=json"));
        config.clusters[0].cluster = { server: empty.endpoint, "insecure-skip-tls-verify": true };
        const { kubeconfigFile } = Cluster.fromKubeconfig(JSON.stringify(config));
        await karmadactl(plane.karmada, "join", "empty", `--cluster-kubeconfig=${kubeconfigFile}`);
        await plane.karmada.kubectl("label", "cluster", "empty", "by=hand");
        const skips = async () => (await plane.karmada.get("cluster", "empty")).spec.insecureSkipTLSVerification;
        assert.equal(await skips(), true);

        await fleet.up();
        assert.equal(await skips(), undefined);
        const [{ metadata }] = await plane.karmada.list("clusters", "--selector=by=hand", "--show-managed-fields");
        assert.equal(metadata.name, "empty");
        assert.ok(!metadata.managedFields.some(({ manager }: any) => manager === "karmadactl"));

        await plane.karmada.kubectl(
            "patch",
            "cluster",
            "empty",
            "--type=merge",
            '--patch={"spec":{"insecureSkipTLSVerification":true}}',
        );
        const [, patch] = /`kubectl patch cluster empty --type merge --patch '(.*)'`/.exec(
            (await failure(fleet.preview())).text,
        )!;
        await plane.karmada.kubectl("patch", "cluster", "empty", "--type=merge", `--patch=${patch}`);
        await assertSettled(fleet, { refresh: true });
    });
});
