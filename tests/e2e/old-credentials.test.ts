// A plane that starts from another plane's data must not accept the credentials of that plane.
import assert from "node:assert/strict";
import { join } from "node:path";
import * as workingTree from "../../index";
import { ENCRYPTION_KEY } from "../unit/support/samples";
import {
    assertSettled,
    assertWorks,
    buildRelease,
    Cluster,
    createNamespace,
    eventually,
    failure,
    host,
    karmadactl,
    run,
    runCronJob,
    temporaryFolder,
    TestStack,
    uniqueName,
} from "./support";
import { callServer, ClientCertificate } from "./support/traffic";

/** The port of each server that delegates authentication to the Karmada API. */
const SERVERS = {
    "aggregated-apiserver": 7443,
    search: 7444,
    "metrics-adapter": 7445,
    "kube-controller-manager": 10257,
};
const ROTATION_GRANT = "system:karmada:agent-autoapprove-certificate-rotation";

interface Credentials {
    admin: ClientCertificate;
    frontProxy: ClientCertificate;
    /** The exported bootstrap token, and one from `karmadactl token create`. */
    tokens: string[];
    signingRequest: string;
}

describe("the credentials of an earlier plane", () => {
    const volume = { claimName: "snapshots" };
    const storage = { retainOnDelete: true };
    const addOns = { search: {}, metricsAdapter: {} };
    let code: typeof workingTree;
    let args: workingTree.KarmadaControlPlaneArgs;
    let stack: TestStack;
    let pods: Cluster;
    let original: Credentials;
    let restored: Credentials;

    const karmada = () => Cluster.fromKubeconfig(stack.outputs.kubeconfig);

    async function requestCertificate(): Promise<string> {
        const name = uniqueName("request");
        const key = ["-newkey", "ed25519", "-nodes", "-keyout", join(temporaryFolder(), "key")];
        const request = btoa(await run(["openssl", "req", "-new", ...key, "-subj", "/CN=someone"]));
        await karmada().apply({
            apiVersion: "certificates.k8s.io/v1",
            kind: "CertificateSigningRequest",
            metadata: { name },
            spec: { request, signerName: "kubernetes.io/kube-apiserver-client", usages: ["client auth"] },
        });
        return name;
    }

    async function collectCredentials(): Promise<Credentials> {
        const { user } = JSON.parse(stack.outputs.kubeconfig).users[0];
        const { data } = (await pods.list("secrets")).find(({ data }) => "front-proxy-client.key" in data);
        return {
            admin: { cert: atob(user["client-certificate-data"]), key: atob(user["client-key-data"]) },
            frontProxy: { cert: atob(data["front-proxy-client.crt"]), key: atob(data["front-proxy-client.key"]) },
            tokens: [stack.outputs.bootstrapToken, (await karmadactl(karmada(), "token", "create")).trim()],
            signingRequest: await requestCertificate(),
        };
    }

    /** The places where the running plane accepts these credentials. */
    async function acceptedAt({ admin, frontProxy, tokens, signingRequest }: Credentials): Promise<string[]> {
        const places: string[] = [];
        const note = (place: string, attempt: Promise<unknown>, refusal: RegExp) =>
            attempt.then(
                () => places.push(place),
                (error) => assert.match(String(error), refusal),
            );
        const running = (await pods.list("pods")).filter(({ metadata }) => !metadata.deletionTimestamp);
        const asAdmin = { "x-remote-user": "someone", "x-remote-group": "system:masters" };
        for (const [server, port] of Object.entries(SERVERS)) {
            const { status } = running.find(({ metadata }) => metadata.name.startsWith(`karmada-${server}-`));
            const url = `https://${status.podIP}:${port}/metrics`;
            // The certificates name Services and not pods, and kube-controller-manager has no Service.
            const call = (options: object) => callServer(url, { rejectUnauthorized: false, ...options });
            await note(`admin at ${server}`, call(admin), /Error: 401/);
            await note(`front proxy at ${server}`, call({ ...frontProxy, headers: asAdmin }), /Error: 401/);
        }
        for (const [index, token] of tokens.entries()) {
            const config = JSON.parse(stack.outputs.kubeconfig);
            config.users[0].user = { token };
            const holder = Cluster.fromKubeconfig(JSON.stringify(config));
            await note(`token ${index}`, holder.kubectl("auth", "whoami"), /Unauthorized/);
        }
        await note("signing request", karmada().get("csr", signingRequest), /NotFound/);
        return places;
    }

    const EVERYWHERE = [
        ...Object.keys(SERVERS).flatMap((server) => [`admin at ${server}`, `front proxy at ${server}`]),
        ...["token 0", "token 1", "signing request"],
    ];

    /** Counts the client CAs and the front proxy CAs in the ConfigMap that users' own extension servers read. */
    async function publishedAuthorities(): Promise<number[]> {
        const { data } = await karmada().in("kube-system").get("configmap", "extension-apiserver-authentication");
        return ["client-ca-file", "requestheader-client-ca-file"].map((key) => data[key].match(/BEGIN/g).length);
    }

    before(async () => {
        const namespace = await createNamespace();
        pods = host.in(namespace);
        await pods.apply({
            apiVersion: "v1",
            kind: "PersistentVolumeClaim",
            metadata: { name: volume.claimName },
            spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
        });
        code = await buildRelease("0.1.0");
        args = { etcd: { backup: { volume, schedule: "0 0 30 2 *" } } };
        stack = await TestStack.inline(() => {
            const { kubeconfig, bootstrapToken } = new code.KarmadaControlPlane("karmada", {
                namespace,
                version: "v1.18.2",
                encryption: { key: ENCRYPTION_KEY },
                bootstrapToken: { expiresAt: "2099-01-01T00:00:00Z" },
                ...args,
            });
            return { kubeconfig, bootstrapToken };
        });
        await stack.up();
        original = await collectCredentials();
        const { log } = await runCronJob(pods, "karmada-etcd-backup");
        const snapshot = /Saved (\S+)/.exec(log)?.[1] ?? assert.fail(log);
        await stack.unprotectAndDestroy();
        args = { ...addOns, etcd: { storage, restore: { volume, snapshot } } };
        await stack.up();
        restored = await collectCredentials();
    });

    it("work in a plane that release 0.1.0 has restored", async () => {
        // Even in release 0.1.0, kube-controller-manager read its client CA from a file, so it refuses the old admin.
        const expected = EVERYWHERE.filter((place) => place !== "admin at kube-controller-manager");
        assert.deepEqual(await acceptedAt(original), expected);
        assert.deepEqual(await publishedAuthorities(), [2, 2]);
    });

    it("are refused there after one up, which keeps the plane's own credentials", async () => {
        code = workingTree;
        assert.match(
            (await failure(stack.preview())).text,
            /etcd.restore: would pause this plane, which is live already/,
        );
        args = { ...addOns, etcd: { storage } };
        await stack.up();
        await eventually(async () => assert.deepEqual(await acceptedAt(original), []), { seconds: 20 });
        assert.deepEqual(await acceptedAt(restored), EVERYWHERE);
        assert.deepEqual(await publishedAuthorities(), [1, 1]);
        await assertWorks(karmada());
        // The second `up` encrypts the kinds that the first has taught every server to read.
        await stack.up();
        await assertSettled(stack);
    });

    it("no longer tie the agents' right to renew their certificates to the bootstrap token", async () => {
        const binding = await karmada().get("clusterrolebinding", `${ROTATION_GRANT}:karmada-pulumi`);
        const role = await karmada().get("clusterrole", binding.roleRef.name);
        assert.deepEqual([binding.metadata.labels, role.metadata.labels], [undefined, undefined]);
    });

    it("are refused by a new plane on retained data", async () => {
        await stack.unprotectAndDestroy();
        args = { ...addOns, etcd: { storage } };
        await stack.up();
        assert.deepEqual(await acceptedAt(restored), []);
        assert.deepEqual(await acceptedAt(await collectCredentials()), EVERYWHERE);
        assert.deepEqual(await publishedAuthorities(), [1, 1]);
    });
});
