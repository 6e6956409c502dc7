// Probes for a server that refuses anonymous requests. HTTP probes have no credentials, so these probes run kubectl.
import { httpsUrl, isWildcard } from "../network/addresses";
import { Mount, mountPath, PKI_FOLDER, scratchMount } from "./mounts";
import type { ContainerPlan } from "./pod";
import { Probes, probesFrom } from "./probes";
import { scriptContainer, toolsContainer } from "./scripts";
import type { Workload } from "./workload";

const KUBECTL = scratchMount("kubectl");

/** On a busy node kubectl takes many seconds to start. A shorter timeout would mark a healthy server as not ready. */
const TIMING = { periodSeconds: 5, timeoutSeconds: 20 };

/** The probe's client needs no role, because Kubernetes lets every authenticated user read the health paths. */
const FILES = { "certificate-authority": "ca.crt", "client-certificate": "client.crt", "client-key": "client.key" };

const needsCertificate = ({ binary, given }: Workload): boolean => binary.refusesAnonymous?.(given) ?? false;

/** The files that a workload's probes need in its Secret. */
export const probeFilesOf = (workload: Workload): string[] => (needsCertificate(workload) ? Object.values(FILES) : []);

/** What a pod gains if its workload needs these probes: kubectl, and the probes that run it. */
export function certificateProbesOf(workload: Workload): {
    initContainers: ContainerPlan[];
    mounts: Mount[];
    probes?: Probes;
} {
    if (!needsCertificate(workload)) return { initContainers: [], mounts: [] };
    const mounts = [{ ...KUBECTL, writable: false }];
    return { initContainers: copyKubectl(workload), mounts, probes: kubectlProbes(workload) };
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
        // The server's certificate is valid for localhost, but not for a node's IP address.
        "--tls-server-name=localhost",
        ...Object.entries(FILES).map(([flag, file]) => `--${flag}=${mountPath(PKI_FOLDER, file)}`),
    ];
    const [liveness, readiness] = [spec.probes?.liveness, spec.probes?.readiness].map((path) => ({
        exec: { command: [...command, "get", `--raw=${path}`] },
    }));
    return probesFrom(liveness, readiness, TIMING);
}
