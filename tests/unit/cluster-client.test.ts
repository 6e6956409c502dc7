// Runs the package's HTTP client against an API server and a proxy on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { AddressInfo, connect as connectSocket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { connectToPlane } from "../../components/client/karmada-api";
import { ClusterClient } from "../../components/cluster/client";
import { connect } from "../../components/cluster/http";
import { ClusterSettings, loadContext } from "../../components/cluster/kubeconfig";
import { proxyFor } from "../../components/cluster/proxy";
import { settingsOf } from "../../components/provider/settings";
import { issue } from "./support/authorities";
import { runOnMocks } from "./support/mocks";

const SERVICE = { apiVersion: "v1", kind: "Service", metadata: { name: "web", namespace: "shop" } };

let folder: string;
function write(name: string, content: object | string, mode = 0o600): string {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content), { mode });
    return join(folder, name);
}

const kubeconfigOf = (name: string, cluster: object, user: object = {}) => ({
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    "current-context": name,
});

/** Gives each test a folder, and an environment without the machine's own cluster or proxy. */
function isolate(): void {
    const { env } = process;
    beforeEach(() => {
        folder = mkdtempSync(join(tmpdir(), "kubeconfig-"));
        process.env = { PATH: env.PATH, KUBECONFIG: join(folder, "none") };
    });
    afterEach(() => {
        process.env = env;
        rmSync(folder, { recursive: true });
    });
}

describe("the client of a cluster", () => {
    isolate();
    // The kubeconfig has this CA without its root, as Go allows.
    const authority = issue("intermediate", { issuer: issue("root") });
    const { certificate: cert, privateKey: key } = issue("leaf", { issuer: authority, address: "127.0.0.1" });
    let replies: ((response: http.ServerResponse) => void)[];
    let requests: http.IncomingMessage[];
    let tunnels: (string | undefined)[];
    const server = https.createServer({ cert, key }, (request, response) => {
        requests.push(request);
        (replies.shift() ?? reply(200))(response);
    });
    const proxy = http.createServer().on("connect", ({ url }, socket) => {
        tunnels.push(url);
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        pipeline(socket, connectSocket(portOf(server), "127.0.0.1"), socket, () => {});
    });
    const portOf = (listener: http.Server) => (listener.address() as AddressInfo).port;
    const reply =
        (status: number, body = '{"kind":"Service"}', headers = {}) =>
        (response: http.ServerResponse) =>
            void response.writeHead(status, headers).end(body);

    before(() => Promise.all([server, proxy].map((each) => once(each.listen(0, "127.0.0.1"), "listening"))));
    beforeEach(() => void ([replies, requests, tunnels] = [[], [], []]));
    after(() => [server, proxy].forEach((each) => each.close()));

    function kubeconfig(user: object = { token: "secret-token" }, more: object = {}): string {
        const address = `https://127.0.0.1:${portOf(server)}`;
        const cluster = { server: address, "certificate-authority-data": btoa(authority.certificate), ...more };
        return JSON.stringify(kubeconfigOf("test", cluster, user));
    }
    const clientOf = (text = kubeconfig()) => new ClusterClient(async () => connect({ kubeconfig: text }));
    async function whyUnreadable(client = clientOf()): Promise<string> {
        const lookup = await client.lookUp(SERVICE);
        assert.equal(lookup.state, "unreadable");
        assert.doesNotMatch(lookup.what, /secret/);
        return lookup.what;
    }
    const plugin = (script: string, more = {}) => ({
        exec: {
            apiVersion: "client.authentication.k8s.io/v1",
            command: process.execPath,
            args: ["-e", script],
            ...more,
        },
    });

    it("answers found and absent, under a CA that is not a root", async () => {
        replies = [reply(200), reply(404), reply(200, '{"items":null}')];
        const client = clientOf();
        assert.deepEqual(await client.lookUp(SERVICE), { state: "found", value: { kind: "Service" } });
        assert.deepEqual(await client.lookUp({ ...SERVICE, apiVersion: "a.io/v1", kind: "Ingress" }), {
            state: "absent",
        });
        assert.deepEqual(await client.list("a.io/v1", "NetworkPolicy", undefined, { a: "b" }), {
            state: "found",
            value: [],
        });
        assert.deepEqual(
            requests.map(({ url }) => url),
            [
                "/api/v1/namespaces/shop/services/web",
                "/apis/a.io/v1/namespaces/shop/ingresses/web",
                "/apis/a.io/v1/networkpolicies?labelSelector=a%3Db",
            ],
        );
        assert.equal(requests[0].headers.authorization, "Bearer secret-token");
    });

    it("answers unreadable with the object and the cause, and quotes no credential", async () => {
        replies = [reply(403, '{"message":"not for you"}'), reply(500), reply(200, "<html>")];
        assert.equal(await whyUnreadable(), "the Service shop/web (status 403: not for you)");
        assert.match(await whyUnreadable(), /status 500/);
        assert.match(await whyUnreadable(), /is not JSON/);
        assert.match(await whyUnreadable(clientOf(kubeconfig().slice(0, -70))), /the given kubeconfig is not a YAML/);
        const stranger = { "certificate-authority-data": btoa(issue("stranger").certificate) };
        assert.match(await whyUnreadable(clientOf(kubeconfig(undefined, stranger))), /127.0.0.1:\d+: unable to /);
        const talkative = plugin('console.log("secret")');
        assert.match(await whyUnreadable(clientOf(kubeconfig(talkative))), /credential plugin .* gave no credential/);
    });

    it("repeats a call that is throttled or whose connection breaks, ten times at most", async () => {
        const throttle = reply(429, "", { "retry-after": "0" });
        replies = [throttle, reply(503, "", { "retry-after": "0" }), (response) => void response.destroy()];
        assert.equal((await clientOf().lookUp(SERVICE)).state, "found");
        replies = Array(12).fill(throttle);
        assert.match(await whyUnreadable(), /status 429/);
        assert.equal(replies.length, 1);
    });

    it("reads a token file, and reads it again after a 401", async () => {
        const client = clientOf(kubeconfig({ tokenFile: write("token", "first\n"), as: "me", "as-groups": ["us"] }));
        replies = [(response) => (write("token", "second\n"), reply(401)(response))];
        assert.equal((await client.lookUp(SERVICE)).state, "found");
        assert.deepEqual(
            requests.map(({ headers }) => [
                headers.authorization,
                headers["impersonate-user"],
                headers["impersonate-group"],
            ]),
            ["first", "second"].map((token) => [`Bearer ${token}`, "me", "us"]),
        );
    });

    it("runs a credential plugin once, and tells it the cluster", async () => {
        const script = `
            fs.appendFileSync(process.env.LOG, "x");
            const { server } = JSON.parse(process.env.KUBERNETES_EXEC_INFO).spec.cluster;
            console.log(JSON.stringify({ status: { token: server + fs.readFileSync(process.env.LOG) } }));`;
        const env = [{ name: "LOG", value: write("log", "") }];
        const client = clientOf(kubeconfig(plugin(script, { env, provideClusterInfo: true })));
        await Promise.all([client.lookUp(SERVICE), client.lookUp(SERVICE)]);
        assert.deepEqual(
            requests.map(({ headers }) => headers.authorization),
            Array(2).fill(`Bearer https://127.0.0.1:${portOf(server)}x`),
        );
    });

    it("goes through HTTPS_PROXY, for a plane too, and names the proxy without its password", async () => {
        process.env.HTTPS_PROXY = `me:secret@127.0.0.1:${portOf(proxy)}`;
        // Only the proxy knows this name.
        const behind = { server: "https://plane.invalid:5443", "tls-server-name": "" };
        const untrusted = await whyUnreadable(clientOf(kubeconfig(undefined, behind)));
        assert.match(untrusted, /plane.invalid:5443 through the proxy 127.0.0.1:\d+: Hostname/);
        assert.deepEqual(tunnels, ["plane.invalid:5443"]);
        const explicit = kubeconfig(undefined, { "proxy-url": `http://127.0.0.1:${portOf(proxy)}` });
        assert.equal((await connectToPlane("test", explicit, 0).get("/readyz")).status, 200);
        assert.equal(tunnels.length, 2);
    });
});

describe("the proxy for a server", () => {
    const cases: [server: string, env: Record<string, string>, proxy?: string][] = [
        ["https://api.example", { HTTPS_PROXY: "proxy:3128" }, "http://proxy:3128"],
        ["https://api.example", { https_proxy: "socks5://proxy" }, "socks5://proxy"],
        ["https://api.example", { HTTP_PROXY: "http://proxy" }],
        ...["localhost", "127.0.0.9", "[::1]"].map((host): any => [`https://${host}`, { HTTPS_PROXY: "http://proxy" }]),
    ];
    for (const [server, env, proxy] of cases) {
        it(`is ${proxy} for ${server} with ${JSON.stringify(env)}`, () =>
            assert.equal(proxyFor(new URL(server), env), proxy));
    }

    const entries: [entry: string, exempt: string[], proxied: string[]][] = [
        ["*", ["api.example"], []],
        ["other, 10.0.0.0/8", ["10.1.2.3:6443"], ["11.0.0.1", "10.example"]],
        ["fd00::/8,2001:db8::1", ["[fd00::5]", "[2001:db8::1]:6443"], ["[2001:db8::2]", "10.0.0.1"]],
        ["10.0.0.1:6443,[fd00::1]:443", ["10.0.0.1:6443", "[fd00::1]"], ["10.0.0.1", "[fd00::1]:6443"]],
        ["Corp.example", ["corp.example", "api.corp.example:6443"], ["notcorp.example"]],
        [".corp.example,*.lab.example", ["api.corp.example", "a.lab.example"], ["corp.example", "lab.example"]],
        ["10.0.0.0/99,,", [], ["10.0.0.0"]],
    ];
    for (const [entry, exempt, proxied] of entries) {
        it(`follows NO_PROXY=${entry}`, () => {
            const isDirect = (host: string) =>
                !proxyFor(new URL(`https://${host}`), { HTTPS_PROXY: "p", no_proxy: entry });
            assert.deepEqual([...exempt, ...proxied].filter(isDirect), exempt);
        });
    }
});

describe("a kubeconfig", () => {
    isolate();
    const serverOf = async (settings: ClusterSettings = {}) => (await loadContext(settings)).cluster.server;
    const [one, two] = ["one", "two"].map((name) => kubeconfigOf(name, { server: name }));

    it("is merged from the files in KUBECONFIG that exist, where the first to have a name wins", async () => {
        const files = [
            join(folder, "missing"),
            write("empty", ""),
            write("first", { clusters: [{ name: "two", cluster: { server: "earlier" } }], "current-context": "" }),
            write("second", two),
            write("third", one),
        ];
        process.env.KUBECONFIG = files.join(":");
        assert.equal(await serverOf(), "earlier");
        assert.equal(await serverOf({ context: "one" }), "one");
        assert.equal(await serverOf({ cluster: "one" }), "one");
        await assert.rejects(serverOf({ context: "three" }), /missing:.* has no cluster for the context "three"/);
    });

    it("has its paths start from its own folder", async () => {
        const user = { tokenFile: "token", exec: { command: "./login" } };
        process.env.KUBECONFIG = write("deep/config", kubeconfigOf("one", { server: "one" }, user));
        const { tokenFile, exec } = (await loadContext({})).user;
        assert.deepEqual([tokenFile, exec?.command], [join(folder, "deep/token"), join(folder, "deep/login")]);
    });

    it("is given as text or as a path, also as Windows saves it", async () => {
        assert.equal(await serverOf({ kubeconfig: JSON.stringify(one) }), "one");
        const text = `\uFEFFclusters:\r\n- {name: a, cluster: {server: saved}}\r\ncontexts:\r\n- {name: a, context: {cluster: a}}\r\ncurrent-context: a\r\n`;
        assert.equal(await serverOf({ kubeconfig: write("config", text) }), "saved");
    });
});

describe("the settings of an explicit provider in a preview", () => {
    async function settingsIn(args: k8s.ProviderArgs, respond?: () => object) {
        const program = () => ({ settings: settingsOf(new k8s.Provider("host", args)) });
        return (await runOnMocks(program, { preview: true, respond })).outputs.settings;
    }

    it("are known although some were left out", async () => {
        const { kubeconfig, context, cluster } = await settingsIn({
            kubeconfig: pulumi.secret("text"),
            context: "two",
        });
        assert.deepEqual([kubeconfig, context, cluster], ["text", "two", undefined]);
    });

    it("name no cluster if the program has yet to create it, or if the provider only writes files", async () => {
        assert.equal(await settingsIn({}, () => ({ kubeconfig: pulumi.runtime.unknownValue })), undefined);
        assert.equal(await settingsIn({ kubeconfig: "text", renderYamlToDirectory: "manifests" }), undefined);
    });
});
