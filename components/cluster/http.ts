// The one way in which the package calls a Kubernetes API itself, whether that of a host, a member or a plane.
import * as http from "node:http";
import * as https from "node:https";
import { text as readText } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { logIn, Login } from "./credentials";
import { ClusterSettings, loadContext } from "./kubeconfig";

export interface Call {
    method: "GET" | "POST" | "PATCH" | "DELETE";
    path: string;
    /** The body of a PATCH is a JSON merge patch. */
    body?: object;
}

export interface Answer {
    status: number;
    text: string;
}

/** Sends one call. It throws a `NoAnswerError` if no answer comes, whatever the cause. */
export type Send = (call: Call) => Promise<Answer>;

export class NoAnswerError extends Error {
    constructor(
        message: string,
        /** Node's code for the failure, such as `ECONNREFUSED`. It is absent if the kubeconfig could not be used. */
        readonly code?: string,
    ) {
        super(message);
    }
}

/** The message in the body of an error, shortened for a report. */
export const messageOf = ({ text }: Answer): string =>
    (/"message": ?"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? text).slice(0, 300);

const SILENT_SECONDS = 20;
const MOST_RETRIES = 10;

/**
 * Repeats what client-go repeats: a call that is answered with 429 or 5xx and `Retry-After`, and a GET whose connection
 * breaks. After a 401 it logs in once more, because a token may have expired.
 */
export function connect(settings: ClusterSettings): Send {
    let login: Promise<Login> | undefined;
    const logInAnew = (): Promise<Login> =>
        loadContext(settings)
            .then(logIn)
            .catch(({ message }: Error) => Promise.reject(new NoAnswerError(message)));
    return async (call) => {
        for (let retries = 0; ; retries++) {
            const used = (login ??= logInAnew());
            const mayRetry = retries < MOST_RETRIES;
            const answer = await sendOnce(await used, call).catch((error: NoAnswerError) => {
                if (mayRetry && call.method === "GET" && error.code === "ECONNRESET") return undefined;
                throw error;
            });
            if (!answer) await delay(1000);
            else if (answer.status === 401 && retries === 0) login = login === used ? undefined : login;
            else if (mayRetry && answer.retryAfter !== undefined) await delay(answer.retryAfter * 1000);
            else return { status: answer.status, text: answer.text };
        }
    };
}

async function sendOnce(
    { server, description, config }: Login,
    { method, path, body }: Call,
): Promise<Answer & { retryAfter?: number }> {
    const type = method === "PATCH" ? "application/merge-patch+json" : "application/json";
    const content = body && Buffer.from(JSON.stringify(body));
    const headers = {
        accept: "application/json",
        ...(content && { "content-type": type, "content-length": content.length }),
    };
    const options: https.RequestOptions = { method, headers, timeout: SILENT_SECONDS * 1000 };
    try {
        await config.applyToHTTPSOptions(options);
        const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
            const request = (server.startsWith("http:") ? http : https).request(server + path, options, resolve);
            const silence = Object.assign(new Error(`no answer for ${SILENT_SECONDS} seconds`), { code: "ETIMEDOUT" });
            request.on("error", reject).on("timeout", () => request.destroy(silence));
            request.end(content);
        });
        const {
            statusCode: status = 0,
            headers: { "retry-after": seconds = "" },
        } = response;
        const isBusy = (status === 429 || status >= 500) && /^\d+$/.test(seconds);
        return { status, text: await readText(response), retryAfter: isBusy ? Number(seconds) : undefined };
    } catch (error) {
        // A proxy's refusal has no code.
        const { code = "EPROXY", message } = error as NodeJS.ErrnoException;
        throw new NoAnswerError(`${description}: ${message || code}`, code);
    }
}
