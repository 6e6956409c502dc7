import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { connect } from "node:tls";
import {
    assertNoLeaks,
    assertSettled,
    assertWorks,
    callApi,
    Cluster,
    etcdctl,
    eventually,
    host,
    internetRequests,
    joinMember,
    objectsOf,
    Operation,
    propagate,
    removeNamespaceOnCleanup,
    reserveNamespace,
    storeData,
    TestStack,
} from "./support";

describe("the root program with no config, run where only the host's API is in reach @core", () => {
    const pods = host.in("karmada-system");
    let stack: TestStack;
    let karmada: Cluster;
    let preview: Operation;
    let up: Operation;
    let member: string;
    let app: string;

    before(async () => {
        removeNamespaceOnCleanup("karmada-system");
        app = reserveNamespace();
        stack = await TestStack.project(".", { outside: true });
        preview = await stack.preview();
        up = await stack.up();
        karmada = Cluster.fromKubeconfig(stack.outputs.kubeconfig);
        await assertWorks(karmada);
        member = await joinMember(karmada);
    });

    it("runs a Deployment from Karmada in a member", async () => {
        await propagate(karmada, member, app);
        assert.deepEqual(
            (await host.in(app).list("pods")).map(({ status }) => status.phase),
            ["Running"],
        );
    });

    it("exports an endpoint that a verifying client reaches, and keeps credentials secret", async () => {
        const { endpoint, kubeconfig, caCertificateHash } = stack.outputs;
        assert.equal(endpoint, "https://karmada-apiserver.karmada-system.svc.cluster.local:5443");
        assert.equal(await callApi(kubeconfig, "GET", "/readyz"), "ok");
        assert.match(caCertificateHash, /^sha256:[0-9a-f]{64}$/);
        assert.deepEqual(stack.secretOutputNames.sort(), [
            "connection",
            "encryptionKey",
            "internalKubeconfig",
            "kubeconfig",
        ]);
        assert.doesNotMatch(preview.text + up.text, /undefined/);
    });

    it("installs 19 CRDs from the release's own URL, 22 webhooks and both conversions", async () => {
        assert.ok(internetRequests().some(({ host, url }) => host === "github.com" && url.includes("v1.19.2/crds")));
        const crds = await karmada.list("crds");
        assert.equal(crds.length, 19);
        assert.equal(crds.filter(({ spec }) => spec.conversion.strategy === "Webhook").length, 2);
        const configurations = await karmada.list("mutatingwebhookconfigurations,validatingwebhookconfigurations");
        assert.equal(configurations.flatMap(({ webhooks }) => webhooks).length, 22);
        const [converted] = await karmada.in(app).list("resourcebindings.v1alpha1.work.karmada.io");
        assert.equal(converted.spec.resource.name, "web");
    });

    it("runs pods that Pod Security restricted admits, with no token, no restart and no node port", async () => {
        const label = "pod-security.kubernetes.io/enforce=restricted";
        await host.kubectl("label", "namespace", "karmada-system", label, "--dry-run=server", "--warnings-as-errors");
        const all = await pods.list("pods");
        assert.equal(all.filter(({ status }) => status.phase === "Running").length, 7);
        assert.doesNotMatch(JSON.stringify(all), /serviceAccountToken|"restartCount":[1-9]/);
        assert.doesNotMatch(JSON.stringify(await pods.list("services")), /nodePort/i);
        assert.deepEqual(
            (await pods.list("pvc")).map(({ status }) => status.phase),
            ["Bound"],
        );
    });

    it("encrypts Secrets at rest", async () => {
        await karmada.in("default").kubectl("create", "secret", "generic", "sealed", "--from-literal=word=swordfish");
        const stored = await etcdctl(pods, ["get", "/registry/secrets/default/sealed"]);
        assert.match(stored, /k8s:enc:secretbox/);
        assert.doesNotMatch(stored, /swordfish/);
    });

    it("keeps Karmada's own admin out of etcd, as a client and as a peer", async () => {
        const { user } = JSON.parse(stack.outputs.kubeconfig).users[0];
        const [cert, key] = [user["client-certificate-data"], user["client-key-data"]].map(atob);
        const ca = atob((await pods.get("secret", "karmada-etcd-pki")).data["etcd-ca.crt"]);
        assert.equal(new X509Certificate(ca).subject, "CN=karmada-etcd");
        for (const port of [2379, 2380]) {
            const address = { host: "karmada-etcd-0.karmada-etcd.karmada-system.svc.cluster.local", port };
            const error = await new Promise((resolve) =>
                connect({ ...address, ca, cert, key })
                    .on("error", resolve)
                    .on("close", resolve)
                    .resume(),
            );
            assert.match(String(error), /alert/);
        }
    });

    it("lets no part log `forbidden`", async () => {
        assert.deepEqual((await pods.logs()).match(/.*forbidden.*/gi), null);
    });

    it("leaves no private key in state, diffs or logs", async () => {
        await assertNoLeaks(stack, [preview.text, up.text, await pods.logs()], [stack.outputs.encryptionKey]);
    });

    it("previews no change, with and without a refresh", async () => {
        await assertSettled(stack);
        await assertSettled(stack, { refresh: true });
    });

    it("keeps an object when the etcd pod is deleted", async () => {
        const assertData = await storeData(karmada);
        await pods.kubectl("delete", "pod", "karmada-etcd-0");
        await eventually(() => assertData(karmada));
    });

    it("removes all that it made on destroy, and nothing else", async () => {
        await pods.kubectl("create", "configmap", "bystander");
        assert.notDeepEqual(await objectsOf(pods), []);
        await stack.refresh();
        await stack.unprotectAndDestroy();
        await eventually(async () => assert.deepEqual(await objectsOf(pods), []));
        assert.deepEqual(await pods.list("secrets,pvc"), []);
        const left = await pods.list("configmaps");
        assert.deepEqual(
            left.map(({ metadata }) => metadata.name),
            ["bystander", "kube-root-ca.crt"],
        );
        assert.equal((await host.in(app).get("deployment", "web")).status.readyReplicas, 1);
    });
});
