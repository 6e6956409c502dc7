// What a preview prints about the members. forecast-scheduler.test.ts checks the figures themselves.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { parse } from "yaml";
import { KarmadaAccess, KarmadaApplication, KarmadaMember } from "../../index";
import {
    eventually,
    failure,
    run,
    temporaryFolder,
    startSecondCluster,
    TestPlane,
    TestStack,
    webDeployment,
} from "./support";
import { applicationProject, buildPackage } from "./support/application-project";
import { repository } from "./support/project";
import { markPodsReady, SecondCluster } from "./support/services";

const settings = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" } };
const byTier = { labelSelector: { matchLabels: { tier: "gold" } } };

/** The lines of the forecast. */
function forecastIn({ text }: { text: string }): string[] {
    const forecasts = [...text.matchAll(/Forecast for the members.*\n((?: +shop\/.*\n)+)/g)];
    assert.ok(forecasts.length <= 1, text);
    return forecasts.flatMap(([, lines]) => lines.trim().split(/\n +/));
}

describe("the forecast in a preview", () => {
    const clusters: Record<string, SecondCluster> = {};
    let tiers: Record<string, string> = { east: "gold", north: "gold" };
    let plane: TestPlane;
    let stack: TestStack;
    let connection: any;
    let args: object;

    const bindings = async () =>
        (await plane.karmada.in("shop").list("resourcebindings")).map(({ spec }) => spec.clusters);
    const weighted = (weights: Record<string, number>) => ({
        clusterAffinity: { clusterNames: Object.keys(weights) },
        replicaScheduling: {
            weightPreference: {
                staticWeightList: Object.entries(weights).map(([name, weight]) => ({
                    targetCluster: { clusterNames: [name] },
                    weight,
                })),
            },
        },
    });

    before(async () => {
        for (const name of ["east", "north", "west"])
            markPodsReady((clusters[name] = await startSecondCluster()), "shop");
        plane = await TestPlane.deploy(
            {},
            {
                alongside: ({ connection: controlPlane }) => {
                    for (const [name, tier] of Object.entries(tiers)) {
                        const { kubeconfig, endpoint: apiEndpoint } = clusters[name];
                        const providers = [new k8s.Provider(name, { kubeconfig: pulumi.secret(kubeconfig) })];
                        new KarmadaMember(name, { controlPlane, apiEndpoint, labels: { tier } }, { providers });
                    }
                    const access = (name: string, role: "Edit" | "View") =>
                        new KarmadaAccess(name, { controlPlane, role, namespaces: ["shop"] }).connection;
                    return { team: access("team", "Edit"), viewer: access("viewer", "View") };
                },
            },
        );
        connection = plane.outputs.team;
        stack = await TestStack.inline(() => {
            new KarmadaApplication("shop", { controlPlane: pulumi.secret(connection), namespace: "shop", ...args });
        });
    });

    it("shows where a new application goes, and nothing for a change that moves nothing", async () => {
        args = { objects: [webDeployment("web", 2), settings], placement: { clusterAffinity: byTier } };
        assert.deepEqual(forecastIn(await stack.preview()), [
            "shop/ConfigMap/settings   east, north (new)",
            "shop/Deployment/web   east, north 0 -> 2 (new)",
        ]);
        await stack.up();
        args = { ...args, objects: [webDeployment("web", 2), { ...settings, data: { a: "b" } }] };
        assert.doesNotMatch((await stack.preview()).text, /orecast/);
    });

    it("shows in one forecast what a member that joins and a member with another label do", async () => {
        tiers = { east: "gold", north: "silver", west: "gold" };
        const lines = forecastIn(await plane.preview());
        // The accesses send their own roles to each member.
        assert.match(lines.pop()!, /^shop\/Role\/team-.* west \(new\)$/);
        assert.deepEqual(lines, [
            "shop/ConfigMap/settings   north -> removed   west (new)",
            "shop/Deployment/web   north 2 -> removed   west 0 -> 2 (new)",
        ]);
        tiers.north = "gold";
        await plane.up();
        await eventually(async () => (await bindings()).every((members) => members.length === 3));
    });

    it("shows the shares that up then gives, also with a View connection, which writes nothing", async () => {
        const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "token" }, stringData: { a: "b" } };
        args = { objects: [webDeployment("web", 8), secret, settings], placement: weighted({ east: 3, north: 1 }) };
        await stack.up();
        args = { objects: [webDeployment("web", 6), secret], placement: weighted({ east: 1, west: 2 }) };
        const expected = [
            "shop/ConfigMap/settings   east, north -> removed",
            "shop/Deployment/web   north 2 -> removed   east 6 -> 2   west 0 -> 4 (new)",
            "shop/Secret/token   north -> removed   west (new)",
        ];
        const before = await bindings();
        connection = plane.outputs.viewer;
        assert.deepEqual(forecastIn(await stack.preview()), expected);
        assert.match((await failure(stack.up())).text, /may not write, which is enough only for a preview/);
        connection = plane.outputs.team;
        assert.deepEqual(forecastIn(await stack.preview()), expected);
        assert.deepEqual(await bindings(), before);
        await stack.up();
        const { spec } = await plane.karmada.in("shop").get("resourcebinding", "web-deployment");
        assert.deepEqual(spec.clusters, [
            { name: "east", replicas: 2 },
            { name: "west", replicas: 4 },
        ]);
    });

    it("counts one replica for a workload whose count leaves the program", async () => {
        const web: any = webDeployment("web");
        delete web.spec.replicas;
        args = { ...args, objects: [web] };
        assert.ok(forecastIn(await stack.preview()).includes("shop/Deployment/web   east 2 -> 0   west 4 -> 1"));
    });

    it("reaches the comment of the GitHub Actions example", async () => {
        const project = await applicationProject("nodejs", await buildPackage(), plane.outputs.viewer);
        project.declare({ namespace: "shop", objects: [webDeployment("other")] });
        const { jobs } = parse(readFileSync(join(repository, "examples/github-actions/preview.yml"), "utf8"));
        const script = ["Preview", "Comment"].map(
            (title) => jobs.preview.steps.find(({ name }: any) => name === title).run,
        );
        const folder = temporaryFolder();
        // This stands in for GitHub's CLI, and keeps the comment that it is given.
        writeFileSync(join(folder, "gh"), '#!/bin/sh\ncat >"$RUNNER_TEMP/comment"\n', { mode: 0o755 });
        const { name, workspace } = project.stack.automation;
        const env = { STACK: name, RUNNER_TEMP: folder, PATH: `${folder}:${process.env.PATH}` };
        await run(["env", `--chdir=${workspace.workDir}`, "bash", "-eo", "pipefail", "-c", script.join("\n")], { env });
        assert.deepEqual(forecastIn({ text: readFileSync(join(folder, "comment"), "utf8") }), [
            "shop/Deployment/other   east, north, west 0 -> 1 (new)",
        ]);
    });

    it("says so if it does not know the plane", async () => {
        const fresh = await TestPlane.declare(
            {},
            {
                alongside: ({ connection: controlPlane }) =>
                    void new KarmadaApplication("shop", { controlPlane, namespace: "shop", objects: [settings] }),
            },
        );
        assert.match(
            (await fresh.preview()).text,
            /No forecast for KarmadaApplication "shop": this preview cannot read/,
        );
    });
});
