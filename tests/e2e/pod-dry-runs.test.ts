// Asks the real host about pod settings, as a preview does.
import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient } from "../../components/cluster/client";
import { connect } from "../../components/cluster/http";
import { jobBlocksOf } from "../../components/control-plane/pod-blocks";
import { resolvePlane } from "../../components/control-plane/settings";
import { Problem } from "../../components/validation/problems";
import { dryRunPods } from "../../components/workloads/dry-run";
import { createNamespace, hostKubeconfig } from "./support";
import { VALID_SETTINGS } from "./support/pod-samples";

const volume = (given: object) => ({ extraVolumes: [{ name: "a", ...given }] });
const noSource = { name: "B", valueFrom: {} };
const sysctls = [{ name: "net.ipv4.tcp_syncookies", value: "1" }];

describe("pod settings in a dry run on the host @core", () => {
    let existing: string;
    before(async () => (existing = await createNamespace()));

    async function problemsOf(args: object, namespace = existing): Promise<Problem[]> {
        const plane = resolvePlane("karmada", args);
        const cluster = new ClusterClient(async () => connect({ kubeconfig: hostKubeconfig }));
        const scope: any = { subject: "Test", parent: { urn: pulumi.output("urn") }, namespace, cluster };
        return dryRunPods(scope, [...jobBlocksOf(plane), ...plane.parts]).catch(
            (error) => error.problems ?? Promise.reject(error),
        );
    }

    it("pass if they are valid", async () => {
        for (const scheduler of VALID_SETTINGS) assert.deepEqual(await problemsOf({ scheduler }), []);
    });

    // prettier-ignore
    const refused: [title: string, args: object, paths: string[]][] = [
        ["a misspelt field beside a wrong value", { etcd: { tolerations: [{ key: "a", efect: "NoSchedule" }, { key: "a", effect: "Never" }] } }, ["etcd.tolerations[0].efect", "etcd.tolerations[1].effect"]],
        ["a wrong type", { etcd: volume({ secret: { secretName: "a", defaultMode: "0440" } }) }, ["etcd.extraVolumes.secret.defaultMode"]],
        ["a mode in decimal", { etcd: volume({ configMap: { name: "a", defaultMode: 644 } }) }, ["etcd.extraVolumes[0].configMap.defaultMode"]],
        ["a negative group", { webhook: { podSecurityContext: { fsGroup: -1 } } }, ["webhook.podSecurityContext.fsGroup"]],
        ["an alias for a name", { defaults: { hostAliases: [{ ip: "a.example" }] } }, ["defaults.hostAliases[0].ip"]],
        ["half a device", { scheduler: { resources: { limits: { "example.com/gpu": "0.5" } } } }, ["scheduler.resources.limits[example.com/gpu]"]],
        ["a part's variable behind those of the defaults", { defaults: { env: [{ name: "A" }] }, scheduler: { env: [noSource] } }, ["scheduler.env[0].valueFrom"]],
        ["a variable of the defaults, once", { defaults: { env: [noSource] }, scheduler: { env: [{ name: "A" }] } }, ["defaults.env[0].valueFrom"]],
        ["a part's hostNetwork beside a sysctl of the defaults", { defaults: { podSecurityContext: { sysctls } }, scheduler: { hostNetwork: true } }, ["defaults.podSecurityContext.sysctls[0].name"]],
        ["a variable of the download", { crds: { env: [noSource] } }, ["crds.env[0].valueFrom"]],
    ];
    for (const [title, args, paths] of refused) {
        it(`are refused with their path: ${title}`, async () => {
            const problems = await problemsOf(args);
            assert.deepEqual([...new Set(problems.map(({ path }) => path))], paths, JSON.stringify(problems));
        });
    }

    it("are refused before the plane's namespace exists", async () => {
        const [{ path }] = await problemsOf({ scheduler: { env: [noSource] } }, "not-there-yet");
        assert.equal(path, "scheduler.env[0].valueFrom");
    });
});
