import assert from "node:assert/strict";
import { ClusterClient } from "../../components/cluster/client";
import { resolvePlane } from "../../components/control-plane/settings";
import { inspectHost } from "../../components/control-plane/takeover/inspection";
import { HostReader } from "../../components/control-plane/takeover/old-installation";
import { issue, newKey } from "./support/authorities";

describe("the inspection of an old installation", () => {
    const [ca, key] = [issue("old"), newKey("rsa")];
    const files = { "ca.crt": ca.certificate, "ca.key": ca.privateKey, key };
    const deployment = (tag: string, flags: string[], annotations = {}) => ({
        metadata: { annotations },
        spec: {
            template: {
                spec: {
                    containers: [{ image: `a:${tag}`, args: flags, volumeMounts: [{ name: "a", mountPath: "/a" }] }],
                    volumes: [{ name: "a", secret: { secretName: "cert" } }],
                },
            },
        },
    });
    const apiServer = (etcd: string, annotations = {}) => {
        const keys = ["service-account-signing-key-file", "etcd-cafile", "etcd-certfile", "etcd-keyfile"];
        const flags = [
            `--etcd-servers=${etcd}`,
            "--tls-cert-file=/a/ca.crt",
            ...keys.map((flag) => `--${flag}=/a/key`),
        ];
        return deployment("v1.36.2", flags, annotations);
    };
    const OWN_ETCD = "https://karmada-etcd-client.old.svc.cluster.local:2379";
    const OF_OPERATOR: Record<string, object | undefined> = {
        "deployments/karmada-apiserver": apiServer(OWN_ETCD),
        "deployments/karmada-controller-manager": deployment("v1.19.2", []),
        "deployments/karmada-kube-controller-manager": deployment("", [
            "--cluster-signing-cert-file=/a/ca.crt",
            "--cluster-signing-key-file=/a/ca.key",
        ]),
        "statefulsets/karmada-etcd": {},
        "karmadas/karmada": { spec: { suspend: true } },
        "secrets/cert": { data: Object.fromEntries(Object.entries(files).map(([name, text]) => [name, btoa(text)])) },
    };

    /** A host with these objects, which notes what is asked for in `asked`, and refuses to show `forbidden`. */
    function hostWith(objects: typeof OF_OPERATOR, asked = new Set<string>(), forbidden?: string): HostReader {
        const client = new ClusterClient(async () => async ({ path }) => {
            const name = path.split("/namespaces/old/")[1];
            asked.add(name);
            return {
                status: name === forbidden ? 403 : objects[name] ? 200 : 404,
                text: JSON.stringify(objects[name] ?? {}),
            };
        });
        return new HostReader(client, "old", "the plane");
    }
    const inspect = (host: HostReader) => {
        const takeOver = { installer: "Operator" } as const;
        return inspectHost(
            resolvePlane("fleet", { takeOver }),
            takeOver,
            { clusterDomain: "cluster.local" },
            host,
            true,
        );
    };

    it("refuses if any one of its reads fails", async () => {
        const asked = new Set<string>();
        assert.equal((await inspect(hostWith(OF_OPERATOR, asked))).imports!.ca!.privateKey, ca.privateKey);
        const kinds = new Set([...asked].map((name) => name.split("/")[0]));
        assert.deepEqual([...kinds].sort(), ["configmaps", "deployments", "karmadas", "secrets", "statefulsets"]);
        for (const name of asked) {
            const message = new RegExp(`takeOver: cannot read the \\w+ old/${name.split("/")[1]} \\(status 403`);
            await assert.rejects(inspect(hostWith(OF_OPERATOR, new Set(), name)), { message });
        }
    });

    it("refuses an operator that it cannot see, until the user confirms that it is suspended", async () => {
        const elsewhere = { ...OF_OPERATOR, "karmadas/karmada": undefined };
        await assert.rejects(inspect(hostWith(elsewhere)), { message: /operator may run in another cluster/ });
        const confirmed = apiServer(OWN_ETCD, { "karmada-pulumi/operator-suspended": "true" });
        assert.ok((await inspect(hostWith({ ...elsewhere, "deployments/karmada-apiserver": confirmed }))).imports);
    });

    // prettier-ignore
    const layouts: [title: string, installer: any, endpoint: string, metadata: object, isOwn: boolean][] = [
        ["the etcd of karmadactl init", "Karmadactl", "https://etcd-0.etcd.old.svc.cluster.local:2379", { labels: { "karmada.io/bootstrapping": "app-defaults" } }, true],
        ["the etcd of a chart that Argo CD applied", "Helm", "https://etcd-client.old.svc.cluster.local:2379", {}, true],
        ["the chart's etcd under another address", "Helm", "https://10.0.0.1:2379", { annotations: { "meta.helm.sh/release-name": "karmada" } }, true],
        ["an etcd of another Helm release", "Helm", "https://etcd.old.svc:2379", { annotations: { "meta.helm.sh/release-name": "etcd" } }, false],
        ["an etcd that the user wrote", "Karmadactl", "https://etcd-0.etcd.old.svc.cluster.local:2379", {}, false],
    ];
    for (const [title, installer, endpoint, metadata, isOwn] of layouts) {
        it(`takes ${title} for ${isOwn ? "the installation's own" : "an external one"}`, async () => {
            const host = hostWith({
                "deployments/karmada-apiserver": apiServer(endpoint),
                "statefulsets/etcd": { metadata },
            });
            assert.equal((await host.readInstallation({ installer })).hasOwnEtcd, isOwn);
        });
    }
});
