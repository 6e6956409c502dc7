// Changes that would lose a plane or a member if Pulumi carried them out, and the ways in which people run them.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
    assertSettled,
    assertWorks,
    Cluster,
    createNamespace,
    describeChanges,
    eventually,
    failure,
    host,
    hostKubeconfig,
    markAsJustCreated,
    Operation,
    propagationPolicy,
    startSecondCluster,
    storeData,
    temporaryFolder,
    TestStack,
    webDeployment,
} from "./support";
import { declare, Layout } from "./support/infra-program";
import { repository } from "./support/project";

/** A kubeconfig whose credential plugin serves Pulumi's provider, and fails for a Node program. */
async function readableOnlyByProvider(): Promise<string> {
    const config = JSON.parse(await host.kubectl("config", "view", "--raw", "--flatten", "--output=json"));
    const { token, "client-certificate-data": cert, "client-key-data": key } = config.users[0].user;
    const apiVersion = "client.authentication.k8s.io/v1";
    const status = token ? { token } : { clientCertificateData: atob(cert), clientKeyData: atob(key) };
    const file = join(temporaryFolder(), "credential");
    writeFileSync(file, JSON.stringify({ apiVersion, kind: "ExecCredential", status }));
    const args = ["-c", 'grep -q pulumi-resource "/proc/$PPID/comm" && cat "$0"', file];
    config.users[0].user = { exec: { apiVersion, command: "sh", args, interactiveMode: "Never" } };
    return JSON.stringify(config);
}

describe("a careless change", () => {
    let original: Layout;
    let layout: Layout;
    let stack: TestStack;
    let pods: Cluster;
    let karmada: Cluster;
    let otherNamespace: string;
    let connection: Layout["connection"];
    /** Its plugin's file must outlive one test, because a later refresh uses the provider in the state. */
    let unreadableHost: string;
    let isRotated = false;
    let assertNothingLost: () => Promise<void>;

    const withArgs = (args: Layout["args"]) => ({ args: { ...original.args, ...args } });
    const unprotect = () => stack.cli("state", "unprotect", "--all", "--yes");
    const uidOf = async (cluster: Cluster, kind: string, name: string) => (await cluster.get(kind, name)).metadata.uid;

    /** Runs `pulumi up` as a person does, where the language host starts the program. Returns what it printed. */
    function upThroughCli(env: Record<string, string>, ...flags: string[]): Promise<string> {
        return stack.cliWith({ LAYOUT: JSON.stringify(layout), ...env }, "up", "--yes", ...flags);
    }

    async function readConnection(): Promise<void> {
        const { outputs } = (await stack.resources()).find(({ type }) => type.endsWith(":KarmadaControlPlane"));
        connection = JSON.parse(outputs.connection.plaintext);
        karmada = Cluster.fromKubeconfig(connection!.kubeconfig as string);
    }

    before(async () => {
        const [second, namespace] = await Promise.all([startSecondCluster(), createNamespace()]);
        otherNamespace = await createNamespace();
        unreadableHost = await readableOnlyByProvider();
        const member = { name: "east", kubeconfig: second.kubeconfig, apiEndpoint: second.endpoint };
        layout = original = { name: "karmada", args: { namespace }, hostKubeconfig, member };
        stack = await TestStack.inline(() => declare(layout));
        const { workDir } = stack.automation.workspace;
        const program = JSON.stringify(join(__dirname, "support/infra-program.ts"));
        writeFileSync(join(workDir, "index.js"), `require(${program}).declare(JSON.parse(process.env.LAYOUT));`);
        writeFileSync(join(workDir, "package.json"), "{}");
        writeFileSync(join(workDir, "tsconfig.json"), '{ "compilerOptions": { "target": "es2022" } }');
        symlinkSync(join(repository, "node_modules"), join(workDir, "node_modules"));
        await upThroughCli({});

        pods = host.in(namespace);
        await readConnection();
        const assertData = await storeData(karmada);
        await karmada.in("default").apply(propagationPolicy("web", ["east"]), webDeployment("web"));
        const objects = async () => [
            await uidOf(pods, "pvc", "plane-data-karmada-etcd-0"),
            await uidOf(pods, "statefulset", "karmada-etcd"),
            (await pods.list("deployments")).map(({ metadata }) => metadata.name),
            await uidOf(karmada, "cluster", "east"),
            await uidOf(second.cluster.in("default"), "deployment", "web"),
        ];
        const keys = async () =>
            (await stack.resources())
                .filter(({ urn }) => /:(SelfSignedCert::.*|RandomBytes::.*|karmada-(identifier|token|.*ca))$/.test(urn))
                .map(({ urn, outputs }) => JSON.stringify([urn, outputs]))
                .sort();
        const [objectsBefore, keysBefore] = [await eventually(objects), await keys()];
        assertNothingLost = async () => {
            assert.deepEqual(await objects(), objectsBefore);
            if (!isRotated) assert.deepEqual(await keys(), keysBefore);
            await assertData(karmada);
        };
    });

    afterEach(async () => {
        layout = original;
        await assertNothingLost();
    });

    describe("in a state that has no `protect` yet", () => {
        beforeEach(unprotect);
        after(() => stack.up());

        it("is seen by a preview with an explicit provider @core", async () => {
            layout = { ...original, ...withArgs({ version: "v1.18.2" }) };
            assert.match((await failure(stack.preview())).text, /version = "v1.18.2": is older than/);
            await markAsJustCreated(pods);
            layout = { ...original, ...withArgs({ apiServer: { port: 3443 } }) };
            assert.deepEqual(describeChanges(await stack.preview()), ["update Deployment karmada-apiserver"]);
        });

        it("is refused through the CLI: a rename, while KUBECONFIG lists a missing file @core", async () => {
            layout = { ...original, name: "main", hostKubeconfig: undefined };
            const KUBECONFIG = `${join(temporaryFolder(), "missing")}:${host.kubeconfigFile}`;
            await assert.rejects(upThroughCli({ KUBECONFIG }), /namePrefix: "karmada"/);
        });

        it("is refused: a rename with --skip-preview --continue-on-error @core", async () => {
            layout = { ...original, name: "main" };
            assert.match((await failure(stack.up({ continueOnError: true }))).text, /namePrefix: "karmada"/);
        });

        it("is refused: a new name and namespace together @core", async () => {
            layout = { ...original, name: "main", ...withArgs({ namespace: otherNamespace }) };
            assert.match((await failure(stack.up())).text, /keep its namespace, set namePrefix: "karmada"/);
        });

        it("is refused: a new parent and namespace together", async () => {
            layout = { ...original, inGroup: true, ...withArgs({ namespace: otherNamespace }) };
            assert.match((await failure(stack.up({ continueOnError: true }))).text, /keep its namespace/);
        });

        it("is refused: a rename of a plane that still has etcd.restore @core", async () => {
            const note = (snapshot: string) =>
                pods.kubectl(
                    "annotate",
                    "configmap/karmada-record",
                    `karmada-pulumi/etcdSnapshot=${snapshot}`,
                    "--overwrite",
                );
            await note("old.db");
            const restore = { snapshot: "old.db", volume: { claimName: "backups" } };
            const encryption = { key: btoa("x".repeat(32)) };
            layout = { ...original, name: "main", ...withArgs({ etcd: { restore }, encryption }) };
            const { text } = await failure(stack.preview()).finally(() => note("(none)"));
            assert.match(text, /gives a new plane with only the snapshot's data/);
        });

        it("is refused through the CLI: a member's rename with --skip-preview --continue-on-error @core", async () => {
            layout = { ...original, member: { ...original.member, name: "orient" } };
            const up = upThroughCli({}, "--skip-preview", "--continue-on-error");
            await assert.rejects(up, /is the Cluster of another KarmadaMember/);
        });

        it("is refused in an inline program: a member's rename with --continue-on-error and --target", async () => {
            // After an install, `--target` needs one plain `up` first, as docs/operations.md explains.
            await stack.up();
            await stack.up({ target: ["**KarmadaMember**"] });
            await unprotect();
            layout = { ...original, member: { ...original.member, name: "orient" } };
            const { text } = await failure(stack.up({ continueOnError: true, target: ["**KarmadaMember**"] }));
            assert.match(text, /is the Cluster of another KarmadaMember/);
        });
    });

    describe("with --replace", () => {
        it("leaves a new Deployment of the scheduler @core", async () => {
            await markAsJustCreated(pods);
            const before = await uidOf(pods, "deployment", "karmada-scheduler");
            await stack.up({ replace: [await stack.urnOf("Deployment", "karmada-scheduler")] });
            assert.notEqual(await uidOf(pods, "deployment", "karmada-scheduler"), before);
        });

        it("leaves the API server's Service as it is @core", async () => {
            await markAsJustCreated(pods);
            const before = await uidOf(pods, "service", "karmada-apiserver");
            const { text } = await failure(stack.up({ replace: [await stack.urnOf("Service", "karmada-apiserver")] }));
            assert.match(text, /marked for protection/);
            assert.equal(await uidOf(pods, "service", "karmada-apiserver"), before);
        });

        it("leaves the record as it is, even without `protect`", async () => {
            await unprotect();
            const before = await uidOf(pods, "configmap", "karmada-record");
            const { text } = await failure(stack.up({ replace: [await stack.urnOf("ConfigMap", "karmada-record")] }));
            assert.match(text, /karmada-record again, which exists/);
            assert.equal(await uidOf(pods, "configmap", "karmada-record"), before);
            await stack.up();
        });
    });

    it("leaves the plane serving when its component is removed @core", async () => {
        layout = { ...original, connection };
        const { text, changes } = await failure(stack.up());
        assert.match(text, /set-protectData-to-false-before-deleting" cannot be deleted/);
        assert.deepEqual(
            changes.filter(({ op, name }) => op === "delete" && !name.endsWith("before-deleting")),
            [],
        );
        await assertWorks(karmada);
    });

    const otherClass = () => withArgs({ etcd: { storage: { className: "fast" } } });
    const changes: Record<string, { change: () => Partial<Layout>; refusal: RegExp; losesRecord?: true }> = {
        "a new name": { change: () => ({ name: "main" }), refusal: /namePrefix: "karmada"/ },
        "a new parent": { change: () => ({ inGroup: true }), refusal: /`aliases`/ },
        "a new namespace": {
            change: () => withArgs({ namespace: otherNamespace }),
            refusal: /namespace = .* cannot change/,
        },
        "a new storage class": { change: otherClass, refusal: /would replace etcd's volumes/ },
        "a removed component": { change: () => ({ connection }), refusal: /cannot be deleted/ },
        "a new storage class after the record was lost": {
            change: otherClass,
            // Until a refresh has noticed the loss, the missing record is itself the reason for the refusal.
            refusal: /karmada-record in its state, but the package finds none|would replace etcd's volumes/,
            losesRecord: true,
        },
    };
    const ways: Record<string, () => Promise<Operation>> = {
        plainly: () => stack.preview().then(() => stack.up()),
        "with --skip-preview": () => stack.up(),
        "with --continue-on-error": () => stack.up({ continueOnError: true }),
        "with --target": () => stack.up({ target: ["**KarmadaControlPlane**", "**:Group::**"] }),
        "on an unreadable host": () => {
            layout = { ...layout, hostKubeconfig: unreadableHost };
            return stack.up({ continueOnError: true });
        },
        "with --refresh": () => stack.up({ refresh: true }),
    };

    for (const [title, { change, refusal, losesRecord }] of Object.entries(changes)) {
        describe(`that is ${title}`, () => {
            if (losesRecord) before(() => pods.kubectl("delete", "configmap", "karmada-record"));

            for (const [way, run] of Object.entries(ways)) {
                it(`loses nothing ${way}`, async () => {
                    layout = { ...original, ...change() };
                    const isBlind = way.includes("unreadable") && !layout.connection;
                    const { text } = await failure(run());
                    assert.match(text, isBlind ? /cannot read the ConfigMap .*credential plugin sh/ : refusal);
                });
            }

            it("is undone by the earlier program, with no other step", async () => {
                await stack.up();
                await assertSettled(stack);
            });
        });
    }

    describe("is told apart from", () => {
        it("a new port and a whole rotation, each in a plain `pulumi up`", async () => {
            const apiServer = { port: 3443 };
            layout = { ...original, ...withArgs({ apiServer }) };
            await upThroughCli({});
            const [server] = (await pods.get("deployment", "karmada-apiserver")).spec.template.spec.containers;
            assert.ok(server.args.includes("--secure-port=3443"));
            isRotated = true;
            for (const phase of ["Trust", "Switch", "Finish"] as const) {
                layout = { ...original, ...withArgs({ apiServer, rotation: { generation: 2, phase } }) };
                await upThroughCli({});
            }
            await assert.rejects(karmada.list("clusters"), /certificate|logged in/);
            await readConnection();
            await assertWorks(karmada);
            await assertSettled(stack);
        });
    });
});
