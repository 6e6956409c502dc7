// A team with the role `Edit` deploys a chart to a push and a pull member. The tests after the first one change its stack.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { stringify } from "yaml";
import type { OverrideRuleArgs } from "../../index";
import {
    assertNoLeaks,
    assertSettled,
    Cluster,
    describeChanges,
    eventually,
    failure,
    host,
    run,
    temporaryFolder,
    TestStack,
} from "./support";
import { chartFolder, failsEarly, Fleet } from "./support/delivery";
import { repository } from "./support/project";

const PASSWORD = "correct-horse-battery-staple";

const mirrorIn = (member: string, value = "mirror.test"): OverrideRuleArgs => ({
    targetCluster: { clusterNames: [member] },
    overriders: { imageOverrider: [{ component: "Registry", operator: "replace", value }] },
});

describe("a team's KarmadaApplication", () => {
    let fleet: Fleet;
    let namespace: string;
    let app: Awaited<ReturnType<Fleet["application"]>>;
    let values: object = {};
    let skipHooks: boolean | undefined;

    const inMembers = <T>(read: (member: Cluster) => Promise<T>) =>
        Promise.all(fleet.members.map((member) => read(member.in(namespace))));
    const registries = (kind: string, name: string) =>
        inMembers(
            async (member) => (await member.get(kind, name)).spec.template.spec.containers[0].image.split("/")[0],
        );
    const uids = (...names: string[]) =>
        inMembers(async (member) =>
            (await member.list(names[0], ...names.slice(1))).map(({ metadata }) => metadata.uid),
        );

    before(async () => {
        fleet = await Fleet.deploy("Pull");
        namespace = fleet.namespace(fleet.teamNamespace);
        const more = () => ({
            chart: { chart: chartFolder("shop"), values: { password: pulumi.secret(PASSWORD), ...values }, skipHooks },
        });
        app = await fleet.application(
            { namespace, overrides: [mirrorIn("second")] },
            { connection: fleet.plane.outputs.team, more },
        );
    });

    it("deploys a chart with a claim, a migration and an override, and changes a ConfigMap in place @core", async () => {
        const preview = await app.stack.preview();
        const created = await app.stack.up();
        assert.deepEqual(describeChanges(created), describeChanges(preview));
        assert.deepEqual(
            created.outputs.clusters,
            [fleet.main, "second"].map((name) => ({ name, replicas: 2 })),
        );
        for (const [kind, name] of [
            ["deployment", "shop"],
            ["job", "shop-migrate"],
        ])
            assert.deepEqual(await registries(kind, name), ["docker.io", "mirror.test"]);
        // The member never had the Deployment without its override.
        assert.equal((await fleet.second.cluster.in(namespace).list("replicasets")).length, 1);
        assert.deepEqual(await inMembers(async (member) => (await member.get("pvc", "shop-data")).status.phase), [
            "Bound",
            "Pending",
        ]);
        assert.equal(await host.in(namespace).kubectl("logs", "job/shop-migrate"), "migrated\n");
        await assertSettled(app.stack, { refresh: true });

        const lasting = ["configmap/shop-settings", "secret/shop-password", "pvc/shop-data", "job/shop-migrate"];
        const before = await uids(...lasting);
        values = { greeting: "welcome", password: pulumi.secret(`${PASSWORD}-2`) };
        const changed = await app.stack.up();
        assert.deepEqual(await uids(...lasting), before);
        assert.deepEqual(
            await inMembers(async (member) => (await member.get("configmap", "shop-settings")).data.greeting),
            ["welcome", "welcome"],
        );
        await assertNoLeaks(app.stack, [preview.text, created.text, changed.text], [PASSWORD]);
    });

    it("waits for a changed override, and for a removed one", async () => {
        app.args.overrides = [mirrorIn("second", "other.test")];
        assert.ok(describeChanges(await app.stack.preview()).includes("update Stash shop-healthy"));
        await app.stack.up();
        for (const [kind, name] of [
            ["deployment", "shop"],
            ["job", "shop-migrate"],
        ])
            assert.deepEqual(await registries(kind, name), ["docker.io", "other.test"]);

        app.args.overrides = undefined;
        await app.stack.up();
        assert.deepEqual(await registries("deployment", "shop"), ["docker.io", "docker.io"]);
        assert.deepEqual(await registries("job", "shop-migrate"), ["docker.io", "docker.io"]);
        assert.deepEqual(await fleet.plane.karmada.in(namespace).list("overridepolicies"), []);
        await assertSettled(app.stack);
    });

    it("applies all seven overriders", async () => {
        const [web, settings] = [[{ kind: "Deployment" }], [{ kind: "ConfigMap", name: "shop-settings" }]];
        const targetCluster = { exclude: [fleet.main] };
        app.args.overrides = [
            {
                targetCluster,
                resources: web,
                overriders: {
                    imageOverrider: [{ component: "Tag", operator: "replace", value: "2.0" }],
                    commandOverrider: [{ containerName: "web", operator: "remove", value: ["-c"] }],
                    argsOverrider: [{ containerName: "web", operator: "add", value: ["--verbose"] }],
                    labelsOverrider: [{ operator: "add", value: { region: "west" } }],
                    annotationsOverrider: [{ operator: "add", value: { note: "for the west" } }],
                    // The chart has no `replicas`, and the plane fills in that field.
                    plaintext: [{ path: "/spec/replicas", operator: "replace", value: 2 }],
                },
            },
            {
                targetCluster,
                resources: settings,
                overriders: {
                    fieldOverrider: [
                        {
                            fieldPath: "/data/settings.json",
                            json: [{ subPath: "/currency", operator: "replace", value: "USD" }],
                        },
                    ],
                },
            },
        ];
        await app.stack.preview();
        await app.stack.up();
        const [{ metadata, spec }, { data }] = await fleet.second.cluster
            .in(namespace)
            .list("deployment/shop", "configmap/shop-settings");
        const { image, command, args } = spec.template.spec.containers[0];
        assert.deepEqual(
            [
                image,
                command.length,
                args,
                metadata.labels.region,
                metadata.annotations.note,
                spec.replicas,
                data["settings.json"],
            ],
            ["docker.io/library/busybox:2.0", 2, ["--verbose"], "west", "for the west", 2, '{"currency":"USD"}'],
        );
        assert.equal((await host.in(namespace).get("deployment", "shop")).spec.replicas, 1);
    });

    it("fails with Karmada's event on a path that no preview can check, and passes once it is corrected", async () => {
        const [patch] = app.args.overrides![1].overriders.fieldOverrider![0].json!;
        patch.subPath = "/prices/currency";
        await failsEarly(
            app.stack,
            /"ConfigMap shop-settings": cannot be prepared for its members \(.*\/prices\/currency/,
        );
        patch.subPath = "/currency";
        await app.stack.up();
    });

    it("refuses hooks, a missing path, a foreign object and the loss of a claim, all at once and with nothing changed", async () => {
        const { args } = app;
        const before = await fleet.plane.karmada
            .in(namespace)
            .kubectl(
                "get",
                "deployments,pvc,jobs,overridepolicies,propagationpolicies",
                "--output=jsonpath={.items[*].metadata.generation}",
            );
        await fleet.plane.karmada.in(namespace).kubectl("create", "configmap", "theirs");
        const earlier = values;
        values = { ...earlier, migrateInHook: true, claim: { enabled: false } };
        app.args = {
            namespace,
            objects: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "theirs" } }],
            overrides: [
                {
                    resources: [{ kind: "Deployment" }],
                    overriders: { plaintext: [{ path: "/spec/replica", operator: "replace", value: 2 }] },
                },
            ],
        };
        for (const { text } of [await failure(app.stack.preview()), await failure(app.stack.up())]) {
            assert.match(text, /chart\.chart = .*: has hooks, .* Job shop-migrate \(pre-upgrade\)\./);
            assert.match(text, /objects\[0\] = "ConfigMap theirs": exists in Karmada already/);
            assert.match(text, /"PersistentVolumeClaim shop-data": has left the application/);
            assert.match(
                text,
                /overrides\[0\]\.overriders\.plaintext\[0\]\.path = "\/spec\/replica": .* not in Deployment shop/,
            );
        }
        app.args = args;
        values = { ...earlier, claim: { accessMode: "ReadWriteMany" } };
        assert.match(
            (await failure(app.stack.up())).text,
            /"PersistentVolumeClaim shop-data": changes in more than its size/,
        );
        assert.equal(
            await fleet.plane.karmada
                .in(namespace)
                .kubectl(
                    "get",
                    "deployments,pvc,jobs,overridepolicies,propagationpolicies",
                    "--output=jsonpath={.items[*].metadata.generation}",
                ),
            before,
        );

        [values, skipHooks] = [{ ...earlier, migrateInHook: true }, true];
        assert.ok(describeChanges(await app.stack.preview()).includes(`delete Job shop:${namespace}/shop-migrate`));
        [values, skipHooks] = [earlier, undefined];
    });

    it("tells the team why its rollout fails, and shows it its own pods and nothing else", async () => {
        values = { ...values, tag: "0.0.0-missing" };
        await failsEarly(
            app.stack,
            new RegExp(`"Deployment shop": .* "${fleet.main}": the pod shop-\\S+ cannot pull the image`),
        );

        const team = Cluster.fromKubeconfig(fleet.plane.outputs.team.kubeconfig);
        const read = (path: string, member = fleet.main) =>
            team.kubectl("get", "--raw", `/apis/cluster.karmada.io/v1alpha1/clusters/${member}/proxy/api/v1/${path}`);
        const [pod] = await host.in(namespace).list("pods", "--field-selector=status.phase=Running");
        assert.equal(await read(`namespaces/${namespace}/pods/${pod.metadata.name}/log`), "serving\n");
        assert.match(await read(`namespaces/${namespace}/events`), /0\.0\.0-missing/);
        assert.match(await read(`namespaces/${namespace}/pods`, "second"), /shop-/);
        for (const path of ["pods", "nodes", "namespaces/default/pods", `namespaces/${namespace}/secrets`])
            await assert.rejects(read(path), /User "system:serviceaccount:karmada-system:team-access-\w+" cannot list/);
        const mayUseProxy = ["auth", "can-i", "get", "clusters.cluster.karmada.io", "--subresource=proxy"];
        assert.match(await team.kubectl(...mayUseProxy), /yes/);
        for (const account of ["karmada-system:default", `${namespace}:default`])
            await assert.rejects(
                fleet.plane.karmada.kubectl(...mayUseProxy, `--as=system:serviceaccount:${account}`),
                /\bno\b/,
            );
    });

    it("is destroyed without its program, and leaves the namespace", async () => {
        await app.stack.destroy();
        await eventually(async () => assert.deepEqual(await uids("deployments,jobs,services,pvc,secrets"), [[], []]));
        assert.deepEqual(await fleet.plane.karmada.in(namespace).list("propagationpolicies,overridepolicies"), []);
    });

    it("works from YAML, with a file beside the chart", async () => {
        await run(["env", `--chdir=${repository}`, "npm", "run", "--silent", "build"]);
        const [project, plugins] = [temporaryFolder(), temporaryFolder()];
        // The sandbox's Node language host is too old to start a plugin from its folder.
        const launcher = join(repository, "node_modules/@pulumi/pulumi/cmd/run-plugin");
        writeFileSync(
            join(plugins, "pulumi-resource-karmada"),
            `#!/bin/sh\nexec node '${launcher}' '${repository}' "$@"\n`,
            { mode: 0o755 },
        );
        await run(["cp", "-r", chartFolder("shop"), project]);
        writeFileSync(
            join(project, "more.yaml"),
            "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: more }\ndata: { day: 2030-01-31 }\n",
        );
        const properties = {
            controlPlane: { "fn::secret": fleet.plane.outputs.team },
            namespace,
            chart: { chart: "./shop", values: { password: { "fn::secret": PASSWORD } } },
            files: ["more.yaml"],
            overrides: [mirrorIn("second")],
        };
        const resources = { store: { type: "karmada:index:KarmadaApplication", properties } };
        writeFileSync(
            join(project, "Pulumi.yaml"),
            stringify({ name: "team", runtime: "yaml", resources, outputs: { clusters: "${store.clusters}" } }),
        );
        const stack = await TestStack.inFolder(project, { env: { PATH: `${plugins}:${process.env.PATH}` } });
        const texts = [(await stack.preview()).text, (await stack.up()).text];
        assert.deepEqual(
            stack.outputs.clusters,
            [fleet.main, "second"].map((name) => ({ name, replicas: 2 })),
        );
        assert.deepEqual(await registries("deployment", "store"), ["docker.io", "mirror.test"]);
        assert.equal((await host.in(namespace).get("configmap", "more")).data.day, "2030-01-31");
        await assertNoLeaks(stack, texts, [PASSWORD]);
        await assertSettled(stack);
    });
});
