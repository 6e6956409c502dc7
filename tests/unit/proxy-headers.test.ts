import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import { membersWithPrivateProxy, SHARE_ANNOTATION } from "../../components/client/proxy-credentials";
import { listAccesses, readerProblems } from "../../components/member/proxy-headers";
import { KarmadaMember } from "../../index";
import { renderProgram } from "./support/render";

const controlPlane = {
    kubeconfig: "{}",
    clusterIdentifier: "id",
    version: "v1.18.2",
    endpoint: "e",
    caCertificate: "ca",
};
const behindProxy = {
    apiEndpoint: "https://east.example",
    proxyUrl: "http://proxy.example",
    proxyHeaders: { "Proxy-Authorization": "password" },
};
const cluster = (name: string, spec: object, annotations = {}) => ({ metadata: { name, annotations }, spec });

describe("a proxy's credentials", () => {
    it("are found in a Cluster's headers and URL, unless they are shared", async () => {
        const live = [
            cluster("header", { proxyHeader: { Team: "a" } }),
            cluster("password", { proxyURL: "http://user:password@proxy" }),
            cluster("plain", { proxyURL: "http://proxy", proxyHeader: { "Karmada-Pulumi-Token-Generation": "2" } }),
            cluster("shared", { proxyHeader: { Team: "a" } }, { [SHARE_ANNOTATION]: "true" }),
        ];
        const { outputs } = await renderProgram(() => ({
            names: membersWithPrivateProxy({ installationId: pulumi.output("id") } as any, live),
        }));
        assert.deepEqual(outputs.names, ["header", "password"]);
    });

    it("may be read by the member's own agent, and by no other", () => {
        const pull = (name: string) => cluster(name, { syncMode: "Pull" });
        assert.deepEqual(readerProblems("east", [], [pull("east"), cluster("west", { syncMode: "Push" })]), []);
        assert.match(readerProblems("east", [], [pull("edge")])[0].message, /the pull member "edge"/);
    });

    it("are refused if the plane does not say who could read them", () => {
        const api: any = { get: async () => ({ status: 503, text: "" }) };
        return assert.rejects(listAccesses("member", api), /list of ClusterRoles with status 503/);
    });

    describe("with a new pull member in the same program", () => {
        const render = (more: object) =>
            renderProgram(() => {
                const edge = new KarmadaMember("edge", { controlPlane, mode: "Pull" });
                new KarmadaMember("east", { controlPlane, ...behindProxy, ...more });
                return edge;
            });

        it("are refused", () => assert.rejects(render({}), /has the member "east"/));

        it("are accepted if they are shared, or in another plane", async () => {
            const rendered = await render({ shareProxyHeaders: true });
            assert.equal(rendered.get("ClusterPatch", "east-cluster").metadata.annotations[SHARE_ANNOTATION], "true");
            await render({ controlPlane: { ...controlPlane, clusterIdentifier: "other" } });
        });
    });
});
