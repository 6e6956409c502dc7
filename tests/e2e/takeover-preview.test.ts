// Previews takeovers of Karmada's real chart. Its Deployments have no replicas, so no old installation has to run.
import assert from "node:assert/strict";
import { parseAllDocuments } from "yaml";
import { issue, newKey } from "../unit/support/authorities";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import { createNamespace, failure, host, run, TestPlane } from "./support";
import { CHART, VERSION } from "./support/installers";

describe("the preview of a takeover", () => {
    const repeated = { version: VERSION, featureGates: { PropagateDeps: false } };

    /** Applies the chart's Deployments and StatefulSet, and declares the plane that would take them over. */
    async function declare(...values: string[]): Promise<TestPlane> {
        const namespace = await createNamespace("privileged");
        const settings = [
            `controllerManager.image.tag=${VERSION}`,
            "components={search,descheduler,metricsAdapter}",
            ...values,
        ];
        const chart = [CHART, `--namespace=${namespace}`];
        const text = await run(["helm", "template", "karmada", ...chart, ...settings.map((each) => `--set=${each}`)]);
        const workloads = parseAllDocuments(text, { uniqueKeys: false })
            .map((document) => document.toJS())
            .filter((object) => /^(Deployment|StatefulSet)$/.test(object?.kind))
            .map((object) => ({ ...object, spec: { ...object.spec, replicas: 0 } }));
        const ca = issue("old");
        const [certificate, key] = [issue("server", { issuer: ca }).certificate, newKey("rsa")];
        const secret = (name: string, stringData: object) => ({
            apiVersion: "v1",
            kind: "Secret",
            metadata: { name },
            stringData,
        });
        await host.in(namespace).apply(
            ...workloads,
            secret("karmada-cert", {
                "server-ca.crt": ca.certificate,
                "server-ca.key": ca.privateKey,
                "karmada.crt": certificate,
                "karmada.key": key,
            }),
            secret("karmada-external-etcd-cert", {
                "ca.crt": ca.certificate,
                "tls.crt": certificate,
                "tls.key": key,
            }),
        );
        const addOns = { search: {}, descheduler: {}, metricsAdapter: {} };
        return TestPlane.declare(
            { namespace, ...addOns, ...repeated, takeOver: { installer: "Helm" } },
            { name: "fleet" },
        );
    }

    it("names the old settings that the plane would change, and passes once they are repeated", async () => {
        const plane = await declare(
            "controllerManager.controllers=*\\,-namespace",
            "controllerManager.extraCommandArgs.kube-api-qps=99",
            ...["issuerUrl=https://id.sandbox.test", "clientId=a", "groupsClaim=groups"].map(
                (each) => `apiServer.oidc.${each}`,
            ),
        );
        const oidc = { issuerUrl: "https://id.sandbox.test", clientId: "a" };
        const { text } = await failure(plane.preview({ apiServer: { oidc }, featureGates: {} }));
        assert.match(text, /has 4 problems/);
        assert.match(text, /controllerManager.controllers: .* --controllers=\*,-namespace/);
        assert.match(text, /featureGates.PropagateDeps: is not set/);
        assert.match(text, /usernamePrefix = "oidc:": .* "https:\/\/id.sandbox.test#"/);
        assert.match(text, /groupsPrefix = "oidc:": .* Set it to "-"/);

        const passed = await plane.preview({
            apiServer: { oidc: { ...oidc, usernamePrefix: `${oidc.issuerUrl}#`, groupsPrefix: "-" } },
            controllerManager: { controllers: ["*", "-namespace"] },
        });
        assert.deepEqual([...new Set(passed.text.match(/does not repeat \S+/g))], ["does not repeat --kube-api-qps"]);
    });

    it("uses an external etcd in place, although its StatefulSet has the name of the chart's", async () => {
        const endpoints = ["https://etcd:2379"];
        const plane = await declare("etcd.mode=external", `etcd.external.servers=${endpoints}`);
        const labels = { app: "etcd" };
        const template = { metadata: { labels }, spec: { containers: [{ name: "etcd", image: "etcd" }] } };
        const spec = { replicas: 0, selector: { matchLabels: labels }, template };
        await plane.host.apply({ apiVersion: "apps/v1", kind: "StatefulSet", metadata: { name: "etcd" }, spec });
        const external = { endpoints, keyPrefix: "/registry/karmada", secretName: "karmada-external-etcd-cert" };
        const { changes } = await plane.preview({ etcd: { external }, encryption: { key: ENCRYPTION_KEY } });
        assert.ok(changes.some(({ name }) => name === "fleet-apiserver"));
    });

    it("fails if it may not read the old Secrets", async () => {
        const plane = await declare();
        await plane.host.kubectl(
            "create",
            "role",
            "reader",
            "--verb=get,list",
            "--resource=deployments,statefulsets,configmaps,services,pvc",
        );
        await plane.host.kubectl("create", "serviceaccount", "reader");
        await plane.host.kubectl(
            "create",
            "rolebinding",
            "reader",
            "--role=reader",
            `--serviceaccount=${plane.namespace}:reader`,
        );
        const kubeconfig = JSON.parse(await host.kubectl("config", "view", "--minify", "--flatten", "--output=json"));
        kubeconfig.users[0].user = { token: (await plane.host.kubectl("create", "token", "reader")).trim() };
        plane.hostKubeconfig = JSON.stringify(kubeconfig);
        assert.match(
            (await failure(plane.preview())).text,
            /1 problem:\s+- takeOver: cannot read the Secret \S+\/karmada-cert \(status 403/,
        );
    });
});
