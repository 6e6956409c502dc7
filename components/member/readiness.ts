import { Cluster, conditionOf } from "../client/clusters";
import { isFailoverPaused } from "../client/failover";
import { Answer, KarmadaApi, messageOf } from "../client/karmada-api";
import { Attempt, waitUntil } from "../cluster/wait-until";
import { CLUSTERS } from "../karmada/api";
import { problemIf, refuse } from "../validation/problems";
import { Member } from "./settings";

/** The cluster proxy gets its rights in a member a moment after that is Ready, unless the unifiedAuth controller is off. */
const PROXY_GRACE_MILLISECONDS = 30_000;

type AwaitedMember = Pick<Member, "subject" | "mode" | "timeoutSeconds"> & {
    clusterName: string;
    apiEndpoint?: string;
};

/** Resolves once the member has reported that it is Ready and, in push mode, the plane's cluster proxy reaches it. */
export function awaitReady(api: KarmadaApi, member: AwaitedMember, deadline: number): Promise<void> {
    const { subject, mode, timeoutSeconds, clusterName } = member;
    const graceEnds = Date.now() + PROXY_GRACE_MILLISECONDS;
    return waitUntil<void>(subject, deadline, async () => {
        const answer = await api.get(`${CLUSTERS}/${clusterName}`);
        const cluster: Cluster | undefined = answer.status === 200 ? JSON.parse(answer.text) : undefined;
        const ready = conditionOf(cluster?.status, "Ready");
        // The Ready condition lags behind a change, and does not say why a member cannot be reached. The proxy does.
        const probe = mode === "Push" ? await api.get(`${CLUSTERS}/${clusterName}/proxy/version`) : undefined;
        const isReached = !probe || probe.status === 200 || (probe.status === 403 && Date.now() > graceEnds);
        // While failover is paused, the Ready condition is from before the member's access changed.
        const isSilent = ready?.status === "True" && isFailoverPaused(cluster);
        if (ready?.status === "True" && !isSilent && isReached) {
            const message = `lets the plane in, but refuses its cluster proxy (${probe && messageOf(probe)}). A wait therefore cannot say why pods fail there. Let the member's token impersonate users, also in a proxy in front of the member.`;
            refuse(
                subject,
                problemIf(probe?.status === 403, {
                    path: "apiEndpoint",
                    value: member.apiEndpoint,
                    message,
                    isWarning: true,
                }),
            );
            return { result: undefined };
        }
        const cause = isSilent ? "it has not reported since its access changed" : (ready?.message ?? "no status yet");
        const refusal =
            probe?.status === 403
                ? ` Its apiEndpoint answers with status 403 (${messageOf(probe)}). Check any proxy in front of it, and its clusterRole.`
                : "";
        const message = `is not Ready after ${timeoutSeconds} seconds (${cause}).${refusal} Read the log of the ${mode === "Pull" ? "agent" : "plane's controller manager"}, and run \`up\` again.`;
        return (
            (probe && endpointFault(member, probe)) ?? { problem: { path: "clusterName", value: clusterName, message } }
        );
    });
}

function endpointFault({ apiEndpoint: value }: AwaitedMember, probe: Answer): Attempt<never> | undefined {
    const { status, text } = probe;
    const cause = messageOf(probe);
    const fault = (isFinal: boolean, message: string): Attempt<never> => ({
        problem: { path: "apiEndpoint", value, message },
        isFinal,
    });
    if (/x509|tls:/.test(text))
        return fault(
            true,
            `cannot be verified by the plane (${cause}). Use a name that its certificate covers, or set caCertificate. If a public authority signed it, set publicCertificate.`,
        );
    if (status === 401)
        return fault(
            true,
            "refuses the member's own token, so it leads to another cluster, or to a proxy with its own login. Give the URL of this cluster's API server.",
        );
    const unreachable = `cannot be reached from the plane's pods (${cause}). Give a URL that they can reach, set proxyUrl, or use mode "Pull".`;
    return status >= 500 ? fault(false, unreachable) : undefined;
}
