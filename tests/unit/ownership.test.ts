import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { ClusterClient } from "../../components/provider/cluster-client";
import { kubeconfigOf } from "../../components/provider/kubeconfig";
import { OWNER, whyForeign } from "../../components/provider/ownership";
import { selectorOf } from "../../components/resources/metadata";
import { runOnMocks } from "./support/mocks";

describe("an object that exists when Pulumi is about to create it", () => {
    const labels = selectorOf({ prefix: "karmada" }, "etcd");
    const ownedBy = (owner: string) => ({ labels, annotations: { [OWNER]: owner } });
    const cases: [title: string, kind: string, live: object, preview: boolean, refusal: RegExp | undefined][] = [
        ["without the package's labels", "Service", { labels: { app: "etcd" } }, true, /not made by this package/],
        ["of another stack", "Service", ownedBy("other"), true, /another stack or component \(other\)/],
        ["of this stack", "Service", ownedBy("own"), false, undefined],
        ["without an owner, in an up", "Secret", { labels }, false, /not in this stack's state/],
        ["without an owner, in the preview of its replacement", "Secret", { labels }, true, undefined],
        ["that is an earlier plane's claim", "PersistentVolumeClaim", { labels }, false, undefined],
        ["that is another application's claim", "PersistentVolumeClaim", {}, false, /not made by this package/],
    ];
    for (const [title, kind, metadata, preview, refusal] of cases) {
        it(`is ${refusal ? "refused" : "accepted"} if it is one ${title}`, async () => {
            const wanted = { apiVersion: "v1", kind, metadata: { name: "karmada-etcd", labels } };
            const { outputs } = await runOnMocks(
                () => ({ reason: whyForeign(wanted, { metadata }, { owner: "own", isCreating: true }) }),
                { preview },
            );
            assert.match(outputs.reason ?? "", refusal ?? /^$/);
        });
    }
});

describe("the kubeconfig of a provider", () => {
    const names = ["one", "two"];
    const text = JSON.stringify({
        clusters: names.map((name) => ({ name, cluster: { server: `https://${name}.example` } })),
        users: [{ name: "user", user: { token: "secret-token" } }],
        contexts: names.map((name) => ({ name, context: { cluster: name, user: "user" } })),
        "current-context": "one",
    });
    const serverOf = async (args: k8s.ProviderArgs) => {
        const server = () =>
            kubeconfigOf(new k8s.Provider("host", args)).then((found) => found?.getCurrentCluster()?.server);
        return (await runOnMocks(() => ({ server: server() }))).outputs.server;
    };

    it("is read from text or a file, with the provider's context and cluster", async () => {
        const folder = mkdtempSync(join(tmpdir(), "kubeconfig-"));
        writeFileSync(join(folder, "config"), text);
        assert.equal(await serverOf({ kubeconfig: join(folder, "config") }), "https://one.example");
        rmSync(folder, { recursive: true });
        assert.equal(await serverOf({ kubeconfig: pulumi.secret(text), context: "two" }), "https://two.example");
        assert.equal(await serverOf({ kubeconfig: text, cluster: "two" }), "https://two.example");
    });

    it("is not used when the provider only renders files", async () => {
        assert.equal(await serverOf({ kubeconfig: text, renderYamlToDirectory: "manifests" }), undefined);
    });

    it("is not quoted when it cannot be read", async () => {
        const { outputs } = await runOnMocks(() => {
            const client = new ClusterClient(new k8s.Provider("host", { kubeconfig: text.slice(0, -20) }));
            return { lookup: client.lookUp({ apiVersion: "v1", kind: "Service", metadata: { name: "any" } }) };
        });
        assert.deepEqual(outputs.lookup, { failure: "YAMLException" });
    });
});
