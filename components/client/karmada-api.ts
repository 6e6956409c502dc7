import { readKubeconfig } from "./connection";
import { waitUntil } from "./wait-until";

export interface Answer {
    status: number;
    text: string;
}

/** The message in the body of an error, shortened for a report. */
export const messageOf = ({ text }: Answer): string =>
    (/"message": ?"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? text).slice(0, 300);

/** The calls that the package makes to a plane itself. The Kubernetes provider can neither list, nor say why it failed. */
export interface KarmadaApi {
    get(path: string): Promise<Answer>;
    /** Sends a JSON merge patch. */
    patch(path: string, body: object): Promise<Answer>;
}

/** The failures that may end by themselves: a new load balancer takes minutes to get its name and its targets. */
const TRANSIENT_ERRORS = /^(ENOTFOUND|EAI_AGAIN|ECONN|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|EPIPE|UND_ERR)/;

/** Calls a plane with a kubeconfig. Each call is repeated until the plane answers, with any status, or `deadline` passes. */
export function connectToPlane(subject: string, kubeconfig: string, deadline: number, skipsProxy = false): KarmadaApi {
    const send = async (
        path: string,
        call: { method: "GET" | "PATCH"; headers?: Record<string, string>; body?: string },
    ): Promise<Answer> => {
        const { server, token, ...certificates } = readKubeconfig(subject, kubeconfig);
        const { EnvHttpProxyAgent, request } = await import("undici");
        const dispatcher = new EnvHttpProxyAgent({
            connect: certificates,
            requestTls: certificates,
            noProxy: skipsProxy ? "*" : undefined,
        });
        const headers = { ...call.headers, ...(token && { authorization: `Bearer ${token}` }) };
        const options = { ...call, headers, dispatcher, headersTimeout: 15_000, bodyTimeout: 15_000 };
        return waitUntil<Answer>(subject, deadline, async () => {
            try {
                const { statusCode, body } = await request(server + path, options);
                return { result: { status: statusCode, text: await body.text() } };
            } catch (error) {
                const { code = "", message: cause } = error as NodeJS.ErrnoException;
                const isFinal = !TRANSIENT_ERRORS.test(code);
                const message = isFinal
                    ? `fails TLS verification from this machine (${cause}). Something may end TLS on the way; if the plane's certificates have expired, run \`up\` on its stack.`
                    : `cannot be reached from this machine (${cause || code}). Expose the plane, so that its endpoint works where Pulumi runs, or run Pulumi inside the host.`;
                return { problem: { path: "controlPlane", value: server, message }, isFinal };
            }
        }).finally(() => dispatcher.destroy());
    };
    const headers = { "content-type": "application/merge-patch+json" };
    return {
        get: (path) => send(path, { method: "GET" }),
        patch: (path, body) => send(path, { method: "PATCH", headers, body: JSON.stringify(body) }),
    };
}
