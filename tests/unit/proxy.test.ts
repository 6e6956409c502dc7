import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { KarmadaControlPlane, KarmadaMember } from "../../index";
import { render, renderProgram, variablesOf } from "./support/render";

const PROXY = { name: "HTTPS_PROXY", value: "http://proxy.example:3128" };
const bypassed = (container: any): string[] => variablesOf(container).NO_PROXY?.split(",") ?? [];

describe("a proxy in env", () => {
    it("is bypassed for the plane's names in every container of every pod", async () => {
        const { pods } = await render({
            defaults: { env: [{ ...PROXY, name: "https_proxy" }] },
            hostCluster: { clusterDomain: pulumi.output("corp.example") },
            webhook: { advertise: { host: "hook.example" } },
        });
        assert.ok(pods.some(({ kind }) => kind === "Job"));
        for (const container of pods.flatMap(({ containers }) => containers)) {
            for (const name of [".svc", ".svc.corp.example", "hook.example"])
                assert.ok(bypassed(container).includes(name), `${container.name} lacks ${name}`);
            assert.equal(variablesOf(container).no_proxy, variablesOf(container).NO_PROXY);
        }
    });

    it("keeps the user's exceptions in both spellings, and changes no other part", async () => {
        const valueFrom = { configMapKeyRef: { name: "proxy", key: "exceptions" } };
        const env = [{ name: "no_proxy", value: "a.example" }, { name: "NO_PROXY", valueFrom }, PROXY];
        const rendered = await render({ scheduler: { env } });
        const { main } = rendered.pod("scheduler");
        const names = main.env.map(({ name }: any) => name);
        const source = main.env.find((variable: any) => variable.valueFrom).name;
        assert.deepEqual(bypassed(main).slice(0, 2), ["a.example", `$(${source})`]);
        assert.ok(bypassed(main).includes(".svc.cluster.local"));
        // The kubelet expands only the variables that come earlier in the list.
        assert.deepEqual(names, [source, "HTTPS_PROXY", "NO_PROXY", "no_proxy"]);
        assert.equal(rendered.pod("webhook").main.env, undefined);
    });

    it("is bypassed for an external etcd and for a node's address", async () => {
        const rendered = await render({
            apiServer: { env: [PROXY], hostNetwork: true, bindAddress: "10.1.2.3" },
            etcd: { external: { endpoints: ["https://etcd.example:2379", "https://[fd00::1]:2379"], secretName: "a" } },
            encryption: { enabled: false },
        });
        const names = bypassed(rendered.pod("apiserver").main);
        for (const name of ["etcd.example", "fd00::1", "10.1.2.3"]) assert.ok(names.includes(name), name);
    });

    it("is bypassed by an agent for its own cluster's API", async () => {
        const rendered = await renderProgram(
            () =>
                new KarmadaMember("pull", {
                    controlPlane: new KarmadaControlPlane("karmada").connection,
                    mode: "Pull",
                    agent: { env: [PROXY] },
                }),
        );
        assert.ok(bypassed(rendered.pod("agent").main).includes("$(KUBERNETES_SERVICE_HOST)"));
    });
});
