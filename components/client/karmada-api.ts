import { Answer, Call, connect, NoAnswerError } from "../cluster/http";
import { waitUntil } from "../cluster/wait-until";
import { serverOf } from "./connection";

export { type Answer, messageOf } from "../cluster/http";

/** The calls that the package makes to a plane itself. The Kubernetes provider can neither list, nor say why it failed. */
export interface KarmadaApi {
    get(path: string): Promise<Answer>;
    /** Sends a JSON merge patch. */
    patch(path: string, body: object): Promise<Answer>;
}

/** For the few objects that the package needs only for a moment, and that no stack's state therefore holds. */
export interface FullKarmadaApi extends KarmadaApi {
    create(collection: string, body: object): Promise<Answer>;
    delete(path: string): Promise<Answer>;
}

/** Node's codes for a certificate that it does not accept. */
const BAD_CERTIFICATE = /CERT|SIGNATURE|ISSUER|INVALID_CA/;

/** Calls a plane with a kubeconfig. Each call is repeated until the plane answers, with any status, or `deadline` passes. */
export function connectToPlane(subject: string, kubeconfig: string, deadline: number): FullKarmadaApi {
    const send = connect({ kubeconfig });
    const repeat = (call: Call): Promise<Answer> =>
        waitUntil<Answer>(subject, deadline, async () => {
            try {
                return { result: await send(call) };
            } catch (error) {
                const { code, message: cause } = error as NoAnswerError;
                const isUntrusted = BAD_CERTIFICATE.test(code ?? "");
                const message = isUntrusted
                    ? `fails TLS verification from this machine (${cause}). Something may end TLS on the way; if the plane's certificates have expired, run \`up\` on its stack.`
                    : `cannot be reached from this machine (${cause}). Expose the plane, so that its endpoint works where Pulumi runs, or run Pulumi inside the host.`;
                // Other failures of the network may end by themselves: a new load balancer takes minutes to get its targets.
                return {
                    problem: { path: "controlPlane", value: serverOf(subject, kubeconfig), message },
                    isFinal: isUntrusted || !code,
                };
            }
        });
    return {
        get: (path) => repeat({ method: "GET", path }),
        patch: (path, body) => repeat({ method: "PATCH", path, body }),
        create: (path, body) => repeat({ method: "POST", path, body }),
        delete: (path) => repeat({ method: "DELETE", path }),
    };
}
