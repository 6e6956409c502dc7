// The manual's restore, across the stacks of a plane, of its members, of an application and of a propagation. The sandbox has one host, so the old plane
// reaches it through a relay that dies, and the new plane gets another namespace.
import assert from "node:assert/strict";
import { once } from "node:events";
import { AddressInfo, connect, createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import * as karmada from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertSettled,
    buildRelease,
    Cluster,
    createBucket,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    host,
    onCleanup,
    removeMemberOnCleanup,
    reserveNamespace,
    run,
    runCronJob,
    sandbox,
    startSecondCluster,
    TestPlane,
    TestStack,
    uniqueName,
} from "./support";
import { applicationProject, buildPackage } from "./support/application-project";
import { savedName } from "./support/etcd";
import { codeInManual } from "./support/manual";
import { hostKubeconfig } from "./support/sandbox";
import { Watch } from "./support/watch";
import { firstHealthy, firstSight, release } from "./support/waves";

const encryption = { key: ENCRYPTION_KEY };
const NEVER = "0 0 30 2 *";

async function createStore() {
    const { name, endpoint, accessKeyId, secretAccessKey } = await createBucket();
    return { bucket: name, endpoint, accessKeyId, secretAccessKey };
}

/** A kubeconfig for the host that works until `die` is called. */
async function mortalHost(): Promise<{ kubeconfig: string; die(): void }> {
    const server = createServer((client) => {
        const upstream = connect(6443, sandbox.nodeIp).on("error", () => client.destroy());
        client.on("error", () => upstream.destroy());
        client.pipe(upstream).pipe(client);
    });
    await once(server.listen(0, sandbox.nodeIp), "listening");
    onCleanup(() => server.close());
    const { port } = server.address() as AddressInfo;
    return { kubeconfig: hostKubeconfig.replace(":6443", `:${port}`), die: () => void server.close() };
}

/** A release with a migration, which a member runs again if its Job is ever made anew. */
function shopAt(name: string) {
    const { objects, overrides } = release(name);
    const { containers, securityContext } = objects[0].spec.template.spec;
    const container = { ...containers[0], command: ["echo", name], readinessProbe: undefined, envFrom: undefined };
    const template = { spec: { restartPolicy: "Never", securityContext, containers: [container] } };
    const job = { apiVersion: "batch/v1", kind: "Job", metadata: { name: "migrate" }, spec: { template } };
    return { objects: [...objects, job], overrides };
}

const CLAIM = {
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "data" },
    // A plane of release 0.1.0 does not let a member keep its default class.
    spec: { storageClassName: "standard", accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Mi" } } },
};

/** Whether an object is a pod that was restarted or is being deleted. On a busy machine, a pod can also miss a readiness probe. */
const hasStopped = ({ kind, metadata, status }: any) =>
    kind === "Pod" &&
    (metadata.deletionTimestamp ||
        status.containerStatuses.some(({ state, restartCount }: any) => !state.running || restartCount > 0));

async function drill({ losesState = false, oldRelease = undefined as "0.1.0" | undefined }): Promise<void> {
    const [namespace, pull] = [reserveNamespace(), uniqueName("pull")];
    removeMemberOnCleanup(pull);
    const [s3, oldHost, push, builtPackage, oldNamespace, newNamespace] = await Promise.all([
        createStore(),
        mortalHost(),
        startSecondCluster({ hasNode: true }),
        buildPackage(),
        createNamespace(),
        createNamespace(),
    ]);
    const common = { encryption, version: oldRelease && "v1.18.2" };
    const backup = { s3, schedule: NEVER };

    let library = oldRelease ? await buildRelease(oldRelease) : karmada;
    let plane = {
        name: "karmada",
        kubeconfig: oldHost.kubeconfig,
        args: { namespace: oldNamespace, etcd: { backup } as object },
    };
    const program = () => {
        const providers = [new k8s.Provider(`host-of-${plane.name}`, { kubeconfig: pulumi.secret(plane.kubeconfig) })];
        const { connection, restoreReport } = new library.KarmadaControlPlane(
            plane.name,
            { ...common, ...plane.args },
            { providers },
        );
        return { connection, restoreReport };
    };
    let planeStack = await TestStack.inline(program);
    const apiEndpoint = await host.kubectl("config", "view", "--output=jsonpath={.clusters[0].cluster.server}");
    const members = await TestStack.inline(() => {
        const controlPlane = pulumi.secret(planeStack.outputs.connection);
        const providers = [new k8s.Provider("push", { kubeconfig: pulumi.secret(push.kubeconfig) })];
        new karmada.KarmadaMember("push", { controlPlane, apiEndpoint: push.endpoint }, { providers });
        new karmada.KarmadaMember(pull, { controlPlane, mode: "Pull", apiEndpoint });
        return {
            team: new karmada.KarmadaAccess("team", { controlPlane, role: "Edit", namespaces: [namespace] }).connection,
        };
    });
    const team = await applicationProject("nodejs", builtPackage, {});
    let flagsRelease = "";
    const flags = await TestStack.inline(() => {
        const controlPlane = pulumi.secret(members.outputs.team);
        const { kubeconfig, clusterIdentifier } = controlPlane;
        const provider = new k8s.Provider("karmada", { kubeconfig, clusterIdentifier, enableConfigMapMutable: true });
        const resources = (flagsRelease === "one" ? ["flags"] : ["flags", "later-flags"]).map(
            (name) =>
                new k8s.core.v1.ConfigMap(
                    name,
                    { metadata: { namespace, name }, data: { release: flagsRelease } },
                    { provider, transforms: [karmada.propagated] },
                ),
        );
        new karmada.KarmadaPropagation("flags", { controlPlane, namespace, resources });
    });
    const declare = (name: string) => {
        flagsRelease = name;
        const shared = { controlPlane: members.outputs.team, namespace };
        team.declare({ ...shared, ...shopAt(name) }, name === "one" ? {} : { store: { ...shared, objects: [CLAIM] } });
    };
    const catchUp = () => {
        const [, ...args] = codeInManual("recovery.md", "3. Catch up", "sh").trim().split(" ");
        return team.stack.cli(...args, "--yes", "--diff");
    };

    /** What a pipeline does that always passes `--refresh --run-program`. */
    const runPipeline = async (stack: TestStack) => {
        await stack.preview({ refresh: true, runProgram: true });
        return stack.up({ refresh: true, runProgram: true });
    };

    await planeStack.up();
    await members.up();
    declare("one");
    await team.stack.up();
    await flags.up();
    const snapshot = savedName(await runCronJob(host.in(oldNamespace), "karmada-etcd-backup"));
    declare("two");
    await team.stack.up();
    await flags.up();
    const clusters = [push.cluster, host].map((cluster) => cluster.in(namespace));
    for (const cluster of clusters)
        await eventually(async () => !JSON.stringify(await cluster.list("configmaps,pods")).includes('"one"'));

    const kinds = ["apis/apps/v1/*/deployments", "apis/batch/v1/*/jobs"].concat(
        ["configmaps", "secrets", "pods", "persistentvolumeclaims"].map((kind) => `api/v1/*/${kind}`),
    );
    const watches = clusters.map(
        (each) =>
            new Watch(
                each,
                kinds.map((path) => `/${path.replace("*", `namespaces/${namespace}`)}`),
            ),
    );
    const old = planeStack.outputs.connection;
    const scaleOldPlane = (replicas: number) =>
        host.in(oldNamespace).kubectl("scale", "deployments,statefulsets", "--all", `--replicas=${replicas}`);
    oldHost.die();
    await scaleOldPlane(0);
    await delay(3000);

    // Step 1
    const started = Date.now();
    library = karmada;
    const restore = { s3, snapshot: "latest" };
    plane = {
        name: "restored",
        kubeconfig: hostKubeconfig,
        args: { namespace: newNamespace, etcd: { backup, restore } },
    };
    const [unprotect, up] = codeInManual("recovery.md", "1. Restore the plane", "sh").trim().split("\n");
    const { envVars } = planeStack.automation.workspace;
    const [variable, value] = up.split(" ")[0].split("=");
    if (losesState) planeStack = await TestStack.inline(program);
    else {
        await planeStack.cli(...unprotect.split(" ").slice(1));
        envVars[variable] = value;
    }
    await planeStack.preview();
    assert.ok((await planeStack.up()).text.includes(`has restored ${snapshot}, and is paused`));
    delete envVars[variable];
    const { connection, restoreReport } = planeStack.outputs;
    assert.equal(connection.clusterIdentifier, old.clusterIdentifier);
    assert.ok(Math.abs(Date.parse(restoreReport.takenAt) - started) < 1_800_000, restoreReport.takenAt);
    assert.equal(restoreReport.version, oldRelease ? undefined : old.version);
    const inPush = restoreReport.members.find(({ name }: any) => name === "push");
    assert.ok(inPush.changes.includes(`${namespace}/Deployment/web`), JSON.stringify(inPush));
    assert.deepEqual(inPush.creates, [`${namespace}/ConfigMap/one`]);

    // Steps 2 and 3
    await (losesState ? members.up() : runPipeline(members));
    declare("two");
    assert.match((await failure(team.stack.preview())).text, /run `pulumi up --refresh --run-program`/);
    assert.match(await catchUp(), /Resources:/);
    assert.notDeepEqual((await flags.preview().catch(() => ({ changes: ["refused"] }))).changes, []);
    await runPipeline(flags);

    // Step 4
    plane.args.etcd = { backup };
    const inPlane = Cluster.fromKubeconfig(connection.kubeconfig).in(namespace);
    if (!losesState && !oldRelease) {
        await inPlane.kubectl("delete", "pvc", "data", "--cascade=background");
        await eventually(
            async () =>
                (await inPlane.list("resourcebindings", "--field-selector=metadata.name=data-persistentvolumeclaim"))
                    .length === 0,
        );
        assert.match((await failure(planeStack.preview())).text, /going live would delete stored data: \S+\/data in /);
        await catchUp();
    }
    const { text } = await planeStack.preview();
    const listed = [...text.matchAll(/^ +in \S+, it \w+ (.*)$/gm)].flatMap(([, objects]) => objects.split(", "));
    // The access has a new account, and so new roles.
    assert.deepEqual(
        listed.filter((each) => !/Role/.test(each)),
        [],
        text,
    );
    await planeStack.up();
    console.log(`      From the first command to a live plane: ${Math.round((Date.now() - started) / 1000)} s`);

    // Step 5
    await members.up();
    declare("two");
    const confirmed = await team.stack.up();
    assert.deepEqual(
        describeChanges(confirmed).filter((each) => !each.includes("Provider") && !each.includes("kubernetes")),
        ["update Stash shop-healthy", "update Stash store-healthy"],
    );
    await assertSettled(team.stack);
    await flags.up();
    await assertSettled(flags);
    for (const watch of watches) {
        const later = watch.versions.filter(({ time }) => time > started);
        const events = later.filter(({ type, object }) => type !== "MODIFIED" || hasStopped(object));
        assert.deepEqual(
            events.map(({ type, object }) => `${type} ${object.kind} ${object.metadata.name}`),
            [],
        );
        assert.ok(later.length > 0);
        assert.equal(firstSight(watch, "one"), undefined);
    }
    if (losesState || oldRelease) return;

    await scaleOldPlane(1);
    const oldPlane = Cluster.fromKubeconfig(old.kubeconfig);
    await eventually(
        () => oldPlane.in(namespace).kubectl("patch", "configmap", "settings", '--patch={"data":{"release":"old"}}'),
        { seconds: 300 },
    );
    await eventually(
        async () => {
            const conditions = (await oldPlane.list("clusters")).map(({ status }) =>
                status.conditions.find(({ type }: any) => type === "Ready"),
            );
            return conditions.every(({ status }) => status !== "True");
        },
        { seconds: 300 },
    );
    declare("three");
    await team.stack.up();
    for (const watch of watches)
        assert.deepEqual([firstSight(watch, "old"), !!firstHealthy(watch, "three")], [undefined, true]);
}

describe("the loss of the host", function () {
    this.timeout(2_400_000);

    it("rolls no workload back, and fences the old plane", () => drill({}));
    it("does so if the plane's state is lost too", () => drill({ losesState: true }));
    it("does so from a snapshot of release 0.1.0", () => drill({ oldRelease: "0.1.0" }));
});

describe("a planned move", () => {
    it("loses no write that the old plane has accepted", async () => {
        const s3 = await createStore();
        const old = await TestPlane.deploy({ encryption, etcd: { backup: { s3, schedule: NEVER } } });
        const [client, accepted] = [old.karmada.in("default"), [] as string[]];
        let isMoving = true;
        const writing = (async () => {
            for (let count = 0; isMoving; count++)
                await client.kubectl("create", "configmap", `write-${count}`, "--request-timeout=5s").then(
                    () => accepted.push(`write-${count}`),
                    () => delay(500),
                );
        })();
        await eventually(() => accepted.length > 3);
        const commands = codeInManual("recovery.md", "Moving to another host", "sh");
        await run(["bash", "-euc", commands], { env: { name: "karmada", namespace: old.namespace } }).finally(
            () => (isMoving = false),
        );
        await writing;
        const moved = await TestPlane.deploy({ encryption, etcd: { restore: { s3, snapshot: "latest" } } });
        const names = (await moved.karmada.in("default").list("configmaps")).map(({ metadata }) => metadata.name);
        assert.deepEqual(
            accepted.filter((name) => !names.includes(name)),
            [],
        );
    });
});
