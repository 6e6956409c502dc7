import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { issue } from "../../unit/support/authorities";
import { onCleanup, temporaryFolder } from "./cleanup";
import { run } from "./command";
import { eventually } from "./eventually";
import { sandbox } from "./sandbox";

export interface StandaloneEtcd {
    url: string;
    dataFolder: string;
    /** A client's TLS credentials, in the fields that `etcd.external` takes. */
    pem: { caCertificate: string; clientCertificate: string; clientKey: string };
    /** The same credentials, keyed as in a Secret. */
    files: Record<string, string>;
    etcdctl(args: string[], input?: string): Promise<string>;
    keys(prefix?: string): Promise<string[]>;
    kill(): void;
}

async function freePort(): Promise<number> {
    const server = createServer().listen(0, sandbox.nodeIp);
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return port;
}

/** Starts an etcd outside the host cluster, which pods and tests can reach. Without `dataFolder` it starts empty. */
export async function startEtcd(moreFlags: string[] = [], dataFolder = "data"): Promise<StandaloneEtcd> {
    const folder = temporaryFolder();
    const authority = issue("standalone etcd");
    const { certificate, privateKey } = issue("both sides", { issuer: authority, address: sandbox.nodeIp });
    const files = { "ca.crt": authority.certificate, "tls.crt": certificate, "tls.key": privateKey };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

    const url = `https://${sandbox.nodeIp}:${await freePort()}`;
    const flags = [`--listen-client-urls=${url}`, `--advertise-client-urls=${url}`, "--listen-peer-urls=unix://peer:0"];
    const tls = ["--client-cert-auth", "--trusted-ca-file=ca.crt", "--cert-file=tls.crt", "--key-file=tls.key"];
    const data = [`--data-dir=${dataFolder}`, "--unsafe-no-fsync"];
    const child = spawn("etcd", [...flags, ...tls, ...data, ...moreFlags], { cwd: folder, stdio: "ignore" });
    const kill = () => void child.kill("SIGKILL");
    onCleanup(kill);

    const access = [`--cacert=${folder}/ca.crt`, `--cert=${folder}/tls.crt`, `--key=${folder}/tls.key`];
    const etcdctl = (args: string[], input?: string) =>
        run(["etcdctl", `--endpoints=${url}`, ...access, ...args], { input });
    const keys = async (prefix = "/") =>
        (await etcdctl(["get", prefix, "--prefix", "--keys-only"])).split("\n").filter(Boolean);
    await eventually(keys);
    const pem = { caCertificate: authority.certificate, clientCertificate: certificate, clientKey: privateKey };
    return { url, dataFolder: resolve(folder, dataFolder), pem, files, etcdctl, keys, kill };
}
