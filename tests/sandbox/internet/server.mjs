// Serves Karmada's release downloads as GitHub does. It also runs an HTTP proxy, which connects only to that server.
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import process from "node:process";
import tls from "node:tls";
import { URL } from "node:url";

const { SANDBOX_CACHE, SANDBOX_DIR, SANDBOX_INTERNET_IP, SANDBOX_REQUEST_LOG } = process.env;
const releasePath = /^\/karmada-io\/karmada\/releases\/download\/(v[\w.-]+)\/crds\.tar\.gz$/;
// behind-proxy.sandbox.test has no DNS record, so a download from it proves that the proxy was used.
const proxiedHosts = [
    "github.com",
    "release-assets.githubusercontent.com",
    "mirror.sandbox.test",
    "untrusted.sandbox.test",
    "behind-proxy.sandbox.test",
];

function record(server, request, status) {
    const { method, url, headers } = request;
    const entry = { time: new Date().toISOString(), server, method, host: headers.host, url, status };
    fs.appendFileSync(SANDBOX_REQUEST_LOG, JSON.stringify(entry) + "\n");
}

function serveRelease(request, response) {
    const { pathname } = new URL(request.url, "https://github.com");
    const tag = releasePath.exec(pathname)?.[1];
    // SANDBOX_DIR comes first, because it holds the releases from KARMADA_SANDBOX_OVERRIDES.
    const file = [SANDBOX_DIR, SANDBOX_CACHE].map((root) => `${root}/releases/${tag}/crds.tar.gz`).find(fs.existsSync);
    if (!tag || !file) {
        response.writeHead(404).end("Not Found");
    } else if (request.headers.host === "github.com") {
        response.writeHead(302, { location: `https://release-assets.githubusercontent.com${request.url}` }).end();
    } else {
        const body = fs.readFileSync(file);
        response.writeHead(200, { "content-type": "application/octet-stream", "content-length": body.length });
        response.end(body);
    }
    record("releases", request, response.statusCode);
}

function tunnel(request, client, head) {
    const allowed = proxiedHosts.some((host) => request.url === `${host}:443`);
    record("proxy", request, allowed ? 200 : 403);
    client.on("error", () => client.destroy());
    if (!allowed) {
        client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
        return;
    }
    const upstream = net.connect(443, SANDBOX_INTERNET_IP, () => {
        client.write("HTTP/1.1 200 Connection established\r\n\r\n");
        upstream.write(head);
        client.pipe(upstream).pipe(client);
    });
    upstream.on("error", () => client.destroy());
    client.on("close", () => upstream.destroy());
}

function refusePlainRequest(request, response) {
    record("proxy", request, 405);
    response.writeHead(405).end("This proxy takes only CONNECT");
}

function keyPair(name) {
    const read = (extension) => fs.readFileSync(`${SANDBOX_DIR}/pki/${name}.${extension}`);
    return { cert: read("crt"), key: read("key") };
}

const releases = https.createServer(keyPair("trusted"), serveRelease);
releases.addContext("untrusted.sandbox.test", tls.createSecureContext(keyPair("untrusted")));
releases.listen(443, SANDBOX_INTERNET_IP);
http.createServer(refusePlainRequest).on("connect", tunnel).listen(3128, SANDBOX_INTERNET_IP);
