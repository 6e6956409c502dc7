import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as random from "@pulumi/random";
import { parse } from "yaml";
import { KarmadaControlPlane } from "../../index";
import {
    assertKeepsData,
    assertWorks,
    Cluster,
    describeChanges,
    failure,
    host,
    hostKubeconfig,
    joinMember,
    kindOf,
    markAsJustCreated,
    onCleanup,
    storeData,
    TestPlane,
    TestStack,
} from "./support";
import { repository } from "./support/project";

/** The rows of the manual's table of changes, each cell as the list of its code spans. */
function documentedChanges(): { title: string; change: any; expected: string[] }[] {
    const section = readFileSync(join(repository, "docs/operations.md"), "utf8")
        .split("## What a change costs")[1]
        .split("\n## ")[0];
    const rows = section
        .split("\n")
        .filter((line) => line.startsWith("|"))
        .slice(2);
    return rows.map((row) => {
        const [title, change, ...cells] = row.split("|").slice(1, -1);
        const spans = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map(([, text]) => text);
        const expected = ["create", "update", "replace"].flatMap((op, index) =>
            spans(cells[index]).map((span) => `${op} ${span.replace(" ", " karmada-")}`),
        );
        return { title: title.trim(), change: parse(`{ ${spans(change)[0]} }`), expected: expected.sort() };
    });
}

function merge(base: any, change: any): any {
    if (typeof change !== "object" || Array.isArray(change)) return change;
    return {
        ...base,
        ...Object.fromEntries(Object.entries(change).map(([key, value]) => [key, merge(base?.[key], value)])),
    };
}

describe("a plane with data and a member", () => {
    let plane: TestPlane;
    let assertData: (karmada: Cluster) => Promise<void>;

    before(async () => {
        plane = await TestPlane.deploy({ version: "v1.18.2", apiServer: { shutdownDelaySeconds: 0 } });
        assertData = await storeData(plane.karmada);
        await joinMember(plane.karmada);
    });

    it("shows a new port as that port, with read-only credentials too", async () => {
        const reader = `reader-${plane.namespace}`;
        await host.kubectl("create", "clusterrole", reader, "--verb=get,list,watch", "--resource=*.*");
        onCleanup(() => host.kubectl("delete", "clusterrole,clusterrolebinding", reader));
        await host.kubectl("create", "clusterrolebinding", reader, `--clusterrole=${reader}`, `--user=${reader}`);
        const config = JSON.parse(await host.kubectl("config", "view", "--raw", "--output=json"));
        config.users[0].user.as = reader;
        plane.hostKubeconfig = JSON.stringify(config);
        onCleanup(() => (plane.hostKubeconfig = hostKubeconfig));

        const preview = await plane.preview({ webhook: { port: 9443 } });
        assert.deepEqual(describeChanges(preview), [
            "update Deployment karmada-webhook",
            "update kubernetes plane-host",
        ]);
        assert.match(preview.text, /--secure-port=8443" => "--secure-port=9443/);
        assert.match(preview.text, /containerPort: 8443 => 9443/);
        assert.match(
            (await failure(plane.preview({ version: "v1.17.5" }))).text,
            /version = "v1.17.5": is older than v1.18.2/,
        );
    });

    describe("previews, and then makes, as a first change, the documented changes for", () => {
        for (const { title, change, expected } of documentedChanges()) {
            it(title, async () => {
                plane.args = merge(plane.args, change);
                await markAsJustCreated(plane.host);
                const preview = await plane.preview();
                assert.deepEqual(describeChanges(preview), expected);
                assertKeepsData(preview);
                assert.deepEqual(describeChanges(await plane.up()), expected);
            });
        }
    });

    describe("after those changes", () => {
        it("refuses a downgrade before any pod changes, even with no preview", async () => {
            const { args } = plane;
            onCleanup(() => (plane.args = args));
            const { text, changes } = await failure(plane.up({ version: "v1.18.2", kubernetesVersion: "v1.35.2" }));
            assert.match(text, /version = "v1.18.2": is older than v1.19.2/);
            assert.match(text, /kubernetesVersion = "v1.35.2": is older than v1.36.2/);
            assert.deepEqual(
                changes.filter((step) => /Deployment|StatefulSet|Job/.test(kindOf(step))),
                [],
            );
        });

        it("completes an up that failed on a bad image", async () => {
            const { args } = plane;
            const { text } = await failure(
                plane.up({ timeoutSeconds: 40, controllerManager: { image: "mirror.sandbox.test/missing:1" } }),
            );
            plane.args = args;
            assert.match(text, /karmada-controller-manager/);
            assert.match(text, /ErrImagePull|ImagePullBackOff/);
            await plane.up();
        });

        it("gets back a deleted Deployment, Service and Secret, and reapplies its inner objects, with --refresh", async () => {
            await plane.karmada.kubectl("delete", "validatingwebhookconfiguration", "validating-config");
            await plane.host.kubectl("delete", "deployment/karmada-scheduler", "service/karmada-webhook");
            await plane.host.kubectl("delete", "secrets", "--selector=app.kubernetes.io/component in (webhook,etcd)");
            await plane.host.kubectl("delete", "jobs", "--selector=app.kubernetes.io/instance=karmada");
            assertKeepsData(await plane.stack.up({ refresh: true }));
            await plane.karmada.get("validatingwebhookconfiguration", "validating-config");
            await plane.host.kubectl("rollout", "status", "deployment/karmada-scheduler");
            await assertWorks(plane.karmada);
            await assertData(plane.karmada);
        });
    });
});

describe("a first up that is killed twice", () => {
    it("is completed by the next one", async () => {
        const plane = await TestPlane.declare();
        for (const kind of ["LocallySignedCert", "StatefulSet"]) {
            let killed: Promise<void> | undefined;
            await failure(
                plane.stack.up({ onStep: (step) => void (kindOf(step) === kind && (killed ??= plane.stack.kill())) }),
            );
            await killed;
            await plane.stack.automation.refresh({ clearPendingCreates: true });
        }
        await plane.up();
        await assertWorks(plane.karmada);
    });
});

describe("a preview whose host does not exist yet", () => {
    it("lists the children, and still rejects a bad port", async () => {
        let port = 3443;
        const stack = await TestStack.inline(() => {
            const kubeconfig = new random.RandomId("future-cluster", { byteLength: 4 }).hex;
            new KarmadaControlPlane(
                "karmada",
                { apiServer: { port } },
                { providers: [new k8s.Provider("host", { kubeconfig })] },
            );
        });
        const changes = describeChanges(await stack.preview());
        assert.equal(changes.filter((change) => /^create (Deployment|StatefulSet) /.test(change)).length, 7);
        port = 0;
        assert.match((await failure(stack.preview())).text, /apiServer.port = 0/);
    });
});
