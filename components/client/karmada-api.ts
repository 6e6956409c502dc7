import { setTimeout as delay } from "node:timers/promises";
import { ArgumentError } from "../validation/problems";
import { readKubeconfig } from "./connection";

export interface Answer {
    status: number;
    text: string;
}

interface Call {
    method: "GET" | "PATCH";
    headers?: Record<string, string>;
    body?: string;
}

/** The failures that time can cure: a new load balancer takes minutes to get its name and its targets. */
const TRANSIENT_ERRORS = /^(ENOTFOUND|EAI_AGAIN|ECONN|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|EPIPE|UND_ERR)/;

/** Calls a plane as its admin. The Kubernetes provider can neither list, nor say why it failed to connect. */
export class KarmadaClient {
    constructor(
        private readonly subject: string,
        private readonly kubeconfig: string,
    ) {}

    get(path: string, deadline: number): Promise<Answer> {
        return this.send(path, deadline, { method: "GET" });
    }

    merge(path: string, deadline: number, patch: object): Promise<Answer> {
        const headers = { "content-type": "application/merge-patch+json" };
        return this.send(path, deadline, { method: "PATCH", headers, body: JSON.stringify(patch) });
    }

    /** Retries what may pass until the deadline. An answer of any status counts. */
    private async send(path: string, deadline: number, call: Call): Promise<Answer> {
        const { server, ...tls } = readKubeconfig(this.subject, this.kubeconfig);
        const { EnvHttpProxyAgent, request } = await import("undici");
        const dispatcher = new EnvHttpProxyAgent({ connect: tls, requestTls: tls });
        const problem = (message: string): ArgumentError =>
            new ArgumentError(this.subject, [{ path: "controlPlane", value: server, message }]);
        try {
            for (;;) {
                try {
                    const { statusCode, body } = await request(server + path, {
                        ...call,
                        dispatcher,
                        headersTimeout: 15_000,
                        bodyTimeout: 15_000,
                    });
                    return { status: statusCode, text: await body.text() };
                } catch (error) {
                    const { code = "", message } = error as NodeJS.ErrnoException;
                    if (!TRANSIENT_ERRORS.test(code)) {
                        throw problem(
                            `fails TLS verification from this machine (${message}). Something may end TLS on the way; if the plane's certificates have expired, run \`up\` on its stack.`,
                        );
                    }
                    if (Date.now() >= deadline) {
                        throw problem(
                            `cannot be reached from this machine (${message || code}). Expose the plane, so that its endpoint works where Pulumi runs, or run Pulumi inside the host.`,
                        );
                    }
                }
                await delay(1000);
            }
        } finally {
            await dispatcher.destroy();
        }
    }
}
