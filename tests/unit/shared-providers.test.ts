import assert from "node:assert/strict";
import { KarmadaAccess, KarmadaControlPlane, KarmadaMember, KarmadaPropagation } from "../../index";
import type { MockOptions } from "./support/mocks";
import { Rendered, renderProgram } from "./support/render";

const connectionOf = (clusterIdentifier: string, user = "admin", more = {}) => ({
    kubeconfig: JSON.stringify({ clusters: [{ name: user, cluster: { server: `https://${clusterIdentifier}` } }] }),
    ...{ clusterIdentifier, version: "v1.19.2", endpoint: "https://k", caCertificate: "ca", ...more },
});
const resources = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } }];
const propagate = (name: string, controlPlane: any, more = {}) =>
    void new KarmadaPropagation(name, { controlPlane, namespace: "shop", resources, ...more });

/** The inputs of the provider that writes a resource, with the provider's name. */
function providerOf(rendered: Rendered, name: string): any {
    const reference = rendered.resources.find((each) => each.name === name)!.options.provider;
    const provider = rendered.all("kubernetes").find(({ urn }) => reference.startsWith(`${urn}::`))!;
    return { name: provider.name, ...provider.inputs };
}

const stashes = (outputs: Record<string, string>): MockOptions => ({
    respond: ({ name }) => (name in outputs ? { output: outputs[name] } : undefined),
});

describe("the provider for a plane", () => {
    it("is one for all members, accesses and propagations that have the same connection", async () => {
        const rendered = await renderProgram(() => {
            const { connection: controlPlane } = new KarmadaControlPlane("karmada");
            new KarmadaMember("east", { controlPlane, apiEndpoint: "https://east.example" });
            new KarmadaMember("west", { controlPlane, mode: "Pull" });
            const team = new KarmadaAccess("team", { controlPlane, role: "Edit", namespaces: ["shop"] });
            propagate("one", controlPlane);
            propagate("two", team.connection);
            propagate("three", team.connection);
        });
        const names = ["east-cluster", "west-cluster", "team-access", "one-policy", "two-policy", "three-policy"];
        assert.deepEqual(
            names.map((name) => providerOf(rendered, name).name),
            [...Array(4).fill("karmada-0123456789abcdef"), ...Array(2).fill("karmada-0123456789abcdef-access-team")],
        );
        assert.equal(rendered.all("kubernetes").length, 2);
    });

    it("always has the component's own kubeconfig", async () => {
        const connections = {
            first: connectionOf("a"),
            second: connectionOf("b"),
            "same-name": connectionOf("a", "someone"),
            "stored-team": connectionOf("a", "blue", { accessRole: "Edit" }),
            "other-team": connectionOf("a", "green", { accessRole: "Edit", accessName: "green" }),
        };
        const rendered = await renderProgram(() => Object.entries(connections).forEach((each) => propagate(...each)));
        for (const [name, { kubeconfig }] of Object.entries(connections))
            assert.equal(providerOf(rendered, `${name}-policy`).kubeconfig, kubeconfig);
        assert.equal(providerOf(rendered, "stored-team-policy").name, "a-access-blue");
    });

    it("keeps the name and the identifier of the first plane after a move", async () => {
        const rendered = await renderProgram(
            () => {
                propagate("moved", connectionOf("b"));
                propagate("apart", connectionOf("b"), { sharedProvider: "own" });
            },
            stashes({ "moved-first-plane": "a", "apart-first-plane": "a" }),
        );
        const { name, clusterIdentifier, kubeconfig } = providerOf(rendered, "moved-policy");
        assert.deepEqual([name, clusterIdentifier, kubeconfig], ["a", "a", connectionOf("b").kubeconfig]);
        assert.equal(providerOf(rendered, "apart-policy").name, "a-own");
    });

    it("has the identifier of an earlier release's provider, or stays that provider if the copy is missing", async () => {
        const rendered = await renderProgram(
            () => ["copied", "killed"].forEach((name) => propagate(name, connectionOf("b"))),
            stashes({
                "copied-first-plane": "in provider ",
                "copied-released-plane": "a",
                "killed-first-plane": "in provider ",
            }),
        );
        assert.equal(providerOf(rendered, "copied-policy").clusterIdentifier, "a");
        assert.equal(providerOf(rendered, "killed-policy").name, "killed-karmada");
    });
});
