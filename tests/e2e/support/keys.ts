// Helpers for tests that replace keys: where a credential is accepted, where a key is stored, and a killed `up`.
import assert from "node:assert/strict";
import { adminAccount } from "./accounts";
import { Cluster } from "./cluster";
import { failure, Step } from "./operation";
import { host } from "./sandbox";
import { TestStack } from "./stack";
import { callServer, ClientCertificate } from "./traffic";

export const SERVER_PORTS: Record<string, number> = {
    apiserver: 5443,
    "aggregated-apiserver": 7443,
    search: 7444,
    "metrics-adapter": 7445,
    etcd: 2379,
    webhook: 8443,
};

/** The running pods of a plane's servers, each with the address to dial. */
export async function serverPods(pods: Cluster): Promise<{ part: string; name: string; ip: string; port: number }[]> {
    return (await pods.list("pods")).flatMap(({ metadata, status }) => {
        const part = metadata.labels["app.kubernetes.io/component"];
        const isServer = part in SERVER_PORTS && !metadata.deletionTimestamp;
        return isServer ? [{ part, name: metadata.name, ip: status.podIP, port: SERVER_PORTS[part] }] : [];
    });
}

export interface Credentials {
    admin: ClientCertificate;
    frontProxy: ClientCertificate;
    etcdClient: ClientCertificate;
    /** A token of a ServiceAccount that is a cluster-admin. */
    token: string;
}

export async function collectCredentials(pods: Cluster, kubeconfig: string): Promise<Credentials> {
    const karmada = Cluster.fromKubeconfig(kubeconfig).in("karmada-system");
    const metadata = { name: "token-holder", namespace: "karmada-system" };
    await karmada.apply(...adminAccount(metadata));
    const secrets = await pods.list("secrets", "--selector=app.kubernetes.io/component=apiserver");
    const pair = (stem: string): ClientCertificate => {
        const { data } = secrets.find(
            ({ data, metadata }) => `${stem}.key` in data || metadata.name.includes(`${stem}-tls`),
        );
        return {
            cert: atob(data[`${stem}.crt`] ?? data["tls.crt"]),
            key: atob(data[`${stem}.key`] ?? data["tls.key"]),
        };
    };
    const { user } = JSON.parse(kubeconfig).users[0];
    return {
        admin: { cert: atob(user["client-certificate-data"]), key: atob(user["client-key-data"]) },
        frontProxy: pair("front-proxy-client"),
        etcdClient: pair("etcd-client"),
        token: (await karmada.kubectl("create", "token", metadata.name, "--duration=24h")).trim(),
    };
}

/** Dials every server's pod directly with each credential, and asserts that all are accepted, or that none is. */
export async function assertAccepted(pods: Cluster, credentials: Credentials, expected: boolean): Promise<void> {
    const { admin, frontProxy, etcdClient, token } = credentials;
    const asMaster = { "x-remote-user": "someone", "x-remote-group": "system:masters" };
    const forApis = {
        admin,
        frontProxy: { ...frontProxy, headers: asMaster },
        token: { headers: { authorization: `Bearer ${token}` } },
    };
    const servers = (await serverPods(pods)).filter(({ part }) => part !== "webhook");
    assert.ok(servers.length >= 3);
    for (const { part, name, ip, port } of servers) {
        for (const [kind, options] of Object.entries(part === "etcd" ? { etcdClient } : forApis)) {
            // The certificates name Services and not pods.
            const call = callServer(`https://${ip}:${port}/metrics`, { rejectUnauthorized: false, ...options });
            if (expected) await assert.doesNotReject(call, `${kind} at ${name}`);
            else await assert.rejects(call, /Error: 401|alert|ECONNRESET/, `${kind} at ${name}`);
        }
    }
}

/** Every private key that a stack has generated, as PEM. */
export async function privateKeysOf(stack: TestStack): Promise<string[]> {
    const keys = (await stack.resources()).filter(({ type }) => type.endsWith(":PrivateKey"));
    return keys.map(({ outputs }) => JSON.parse(outputs.privateKeyPem.plaintext));
}

/** The resources in the decrypted state of the stacks, and the Secrets of the host, that hold one of the keys. */
export async function holdersOf(keys: string[], stacks: TestStack[]): Promise<string[]> {
    const all = await Promise.all([
        host.list("secrets", "--all-namespaces"),
        ...stacks.map((each) => each.resources()),
    ]);
    const holds = (text: string) => keys.some((pem) => text.includes(pem.split("\n")[1]) || text.includes(btoa(pem)));
    return all
        .flat()
        .flatMap((each) =>
            holds(JSON.stringify(each))
                ? (each.urn ?? `${each.metadata.name} of ${each.metadata.creationTimestamp}`)
                : [],
        );
}

/** Starts an `up`, and kills it as Pulumi begins to update the API server's Deployment. */
export async function killUp(stack: TestStack): Promise<void> {
    let killed: Promise<void> | undefined;
    const onStep = ({ op, type, name }: Step) => {
        if (op === "update" && type.endsWith(":Deployment") && name === "karmada-apiserver") killed ??= stack.kill();
    };
    const { text } = await failure(stack.up({ onStep }));
    assert.ok(killed, `The up failed before it could be killed:\n${text}`);
    await killed;
}
