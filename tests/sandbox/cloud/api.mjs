// A minimal Kubernetes client for the scripts in this folder. It imports no npm package, because the sandbox runs these
// scripts from a copy outside the checkout.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import console from "node:console";
import https from "node:https";
import readline from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";

const { clusters, users } = JSON.parse(execFileSync("kubectl", ["config", "view", "--raw", "--output=json"]));
const agent = new https.Agent({
    keepAlive: true,
    ca: Buffer.from(clusters[0].cluster["certificate-authority-data"], "base64"),
    cert: Buffer.from(users[0].user["client-certificate-data"], "base64"),
    key: Buffer.from(users[0].user["client-key-data"], "base64"),
});

function send(method, path, body) {
    const headers = { "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json" };
    return new Promise((resolve, reject) => {
        const request = https.request(clusters[0].cluster.server + path, { method, agent, headers }, resolve);
        request.on("error", reject).end(body && JSON.stringify(body));
    });
}

/** Changes an object. The answers 404 (not found) and 409 (already exists, or a conflict) are not errors. */
export async function write(method, path, body) {
    const response = await send(method, path, body);
    const answer = await text(response);
    if (response.statusCode >= 400 && ![404, 409].includes(response.statusCode)) {
        throw new Error(`${method} ${path}: ${answer}`);
    }
}

/** Calls `handle(object, eventType)` for every object and every change. After an error it replays every object. */
export async function watch(path, handle) {
    for (;;) {
        let response;
        try {
            response = await send("GET", `${path}?watch=true`);
            for await (const line of readline.createInterface({ input: response })) {
                const { type, object } = JSON.parse(line);
                await handle(object, type);
            }
        } catch (error) {
            console.error(path, error);
        }
        response?.destroy();
        await delay(1000);
    }
}
