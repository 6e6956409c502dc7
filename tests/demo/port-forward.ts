import type { OutputMap } from "@pulumi/pulumi/automation";
import { withPortForward } from "../../components/cluster/port-forward";
import { Cluster } from "../e2e/support/cluster";

/**
 * Port-forwards to a plane that has only a cluster IP, while `use` runs. TLS is still verified, as its certificate covers
 * 127.0.0.1. This does not run `kubectl port-forward`, which exits as soon as one of its connections is reset.
 */
export function withKarmada(
    host: Cluster,
    outputs: OutputMap,
    use: (karmada: Cluster) => Promise<void>,
): Promise<void> {
    const { kubeconfig, endpoint, namespace } = outputs;
    const labels = { "app.kubernetes.io/component": "apiserver" };
    return withPortForward({ kubeconfig: host.kubeconfigFile }, namespace.value, labels, (port) =>
        use(Cluster.fromKubeconfig(kubeconfig.value.replace(endpoint.value, `https://127.0.0.1:${port}`))),
    );
}
