import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { issue } from "./support/authorities";

async function listen(server: http.Server): Promise<string> {
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe("a member's client of the plane", () => {
    const authority = issue("authority");
    const { certificate: cert, privateKey: key } = issue("leaf", { issuer: authority, address: "127.0.0.1" });
    const plane = https.createServer({ cert, key, ca: authority.certificate, requestCert: true }, (_, response) =>
        response.end("ok"),
    );
    const proxy = http.createServer();
    let [planeAddress, proxyAddress] = ["", ""];
    let tunnels: (string | undefined)[];

    before(async () => {
        [planeAddress, proxyAddress] = await Promise.all([listen(plane), listen(proxy)]);
        proxy.on("connect", ({ url }: http.IncomingMessage, socket) => {
            tunnels.push(url);
            socket.write("HTTP/1.1 200 OK\r\n\r\n");
            pipeline(socket, connect((plane.address() as AddressInfo).port, "127.0.0.1"), socket, () => {});
        });
    });
    beforeEach(() => void (tunnels = []));
    after(() => [plane, proxy].forEach((server) => server.close()));

    /** Node prints a warning only once in a process, so each call has a process of its own. */
    function callPlane(env: Record<string, string>): Promise<{ stdout: string; stderr: string }> {
        const base64 = (text: string) => Buffer.from(text).toString("base64");
        const cluster = {
            server: `https://${planeAddress}`,
            "certificate-authority-data": base64(authority.certificate),
        };
        const user = { "client-certificate-data": base64(cert), "client-key-data": base64(key) };
        const program = `
            const { connectToPlane } = require("./components/client/karmada-api");
            connectToPlane("test", process.env.PLANE, 0).get("/readyz").then(({ text }) => console.log(text));`;
        return promisify(execFile)(process.execPath, ["-r", "ts-node/register/transpile-only", "--eval", program], {
            cwd: join(__dirname, "../.."),
            env: { ...env, PLANE: JSON.stringify({ clusters: [{ cluster }], users: [{ user }] }) },
        });
    }

    it("goes through HTTPS_PROXY with its certificate, and prints no warning", async () => {
        assert.deepEqual(await callPlane({ HTTPS_PROXY: `http://${proxyAddress}` }), { stdout: "ok\n", stderr: "" });
        assert.deepEqual(tunnels, [planeAddress]);
    });

    it("calls a host in NO_PROXY directly, and prints no warning", async () => {
        const printed = await callPlane({ HTTPS_PROXY: `http://${proxyAddress}`, NO_PROXY: "127.0.0.1" });
        assert.deepEqual(printed, { stdout: "ok\n", stderr: "" });
        assert.deepEqual(tunnels, []);
    });
});
