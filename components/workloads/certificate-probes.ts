// Probes for a server that refuses anonymous requests. The kubelet has no credentials, so kubectl asks instead.
import { httpsUrl, isWildcard } from "../network/addresses";
import { mountPath, PKI_FOLDER, scratchMount } from "./mounts";
import type { ContainerPlan } from "./pod";
import { Probes, probesFrom } from "./probes";
import { scriptContainer, toolsContainer } from "./scripts";
import type { ServerPlan } from "./server";
import type { Workload } from "./workload";

const KUBECTL = scratchMount("kubectl");

/** On a busy node kubectl takes many seconds to start, which must not take a working server out of its Service. */
const PACE = { periodSeconds: 5, timeoutSeconds: 20 };

/** The client has no role. Kubernetes lets everyone who has logged in read the health paths. */
const FILES = { "certificate-authority": "ca.crt", "client-certificate": "client.crt", "client-key": "client.key" };

const needsCertificate = ({ binary, given }: Workload): boolean => binary.refusesAnonymous?.(given) ?? false;

/** The files that a workload's probes need in its Secret. */
export const probeFilesOf = (workload: Workload): string[] => (needsCertificate(workload) ? Object.values(FILES) : []);

/** Adds kubectl and the probes that run it, if the workload needs them. */
export function withCertificateProbes(workload: Workload, plan: ServerPlan): ServerPlan {
    if (!needsCertificate(workload)) return plan;
    const mounts = [...(plan.container?.mounts ?? []), { ...KUBECTL, writable: false }];
    return {
        ...plan,
        initContainers: [...copyKubectl(workload), ...(plan.initContainers ?? [])],
        container: { ...plan.container, mounts, ...kubectlProbes(workload) },
    };
}

function copyKubectl({ images }: Workload): ContainerPlan[] {
    const script = `cp "$(command -v kubectl)" ${mountPath(KUBECTL.folder)}`;
    return [
        toolsContainer(images),
        scriptContainer({ name: "kubectl", image: images.kubectl, script, mounts: [KUBECTL] }),
    ];
}

function kubectlProbes({ listeners: [{ bindAddress, port, spec }] }: Workload): Probes {
    const command = [
        mountPath(KUBECTL.folder, "kubectl"),
        `--server=${httpsUrl(isWildcard(bindAddress) ? "127.0.0.1" : bindAddress, port)}`,
        // The server's certificate names no address of a node.
        "--tls-server-name=localhost",
        ...Object.entries(FILES).map(([flag, file]) => `--${flag}=${mountPath(PKI_FOLDER, file)}`),
    ];
    const [lives, serves] = [spec.probes?.liveness, spec.probes?.readiness].map((path) => ({
        exec: { command: [...command, "get", `--raw=${path}`] },
    }));
    return probesFrom(lives, serves, PACE);
}
