import { setTimeout as delay } from "node:timers/promises";
import { Answer, KarmadaClient } from "../client/karmada-api";
import { CLUSTERS } from "../karmada/api";
import { Problem, problemIf, refuse } from "../validation/problems";
import type { Cluster } from "./clusters";
import type { Member } from "./settings";

/** The plane's own rights in the member arrive a moment after it is Ready, unless the controller for that is off. */
const PROXY_GRACE_MILLISECONDS = 30_000;

/** Resolves once the Cluster is Ready and, in push mode, the plane's proxy gets through to it. */
export async function awaitReady(
    member: Member,
    kubeconfig: string,
    name: string,
    endpoint: string | undefined,
    deadline: number,
): Promise<void> {
    const { subject, mode, timeoutSeconds } = member;
    const client = new KarmadaClient(subject, kubeconfig);
    const started = Date.now();
    for (;;) {
        const answer = await client.get(`${CLUSTERS}/${name}`, deadline);
        const cluster: Cluster | undefined = answer.status === 200 ? JSON.parse(answer.text) : undefined;
        const ready = cluster?.status?.conditions?.find(({ type }) => type === "Ready");
        // The condition never says why a member is out of reach, and lags behind a change. The proxy does neither.
        const probe = mode === "Push" ? await client.get(`${CLUSTERS}/${name}/proxy/version`, deadline) : undefined;
        const getsThrough =
            !probe || probe.status === 200 || (probe.status === 403 && Date.now() - started > PROXY_GRACE_MILLISECONDS);
        if (ready?.status === "True" && getsThrough) return;
        if (probe) refuse(subject, endpointProblems(endpoint, probe, Date.now() >= deadline));
        refuse(
            subject,
            problemIf(Date.now() >= deadline, {
                path: "clusterName",
                value: name,
                message: `is not Ready after ${timeoutSeconds} seconds (${ready?.message ?? "no status yet"}). Read the log of the ${mode === "Pull" ? "agent" : "plane's controller manager"}, and run \`up\` again.`,
            }),
        );
        await delay(500);
    }
}

function endpointProblems(value: string | undefined, { status, text }: Answer, isLate: boolean): Problem[] {
    const cause = (/"message": ?"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? text).slice(0, 300);
    const problem = (message: string): Problem[] => [{ path: "apiEndpoint", value, message }];
    if (/x509|tls:/.test(text))
        return problem(
            `cannot be verified by the plane (${cause}). Use a name that its certificate covers, or set caCertificate.`,
        );
    if (status === 401)
        return problem(
            "refuses the member's own token, so it leads to another cluster, or to a proxy with its own login. Give the URL of this cluster's API server.",
        );
    return isLate && status >= 500
        ? problem(
              `cannot be reached from the plane's pods (${cause}). Give a URL that they can reach, set proxyUrl, or use mode "Pull".`,
          )
        : [];
}
