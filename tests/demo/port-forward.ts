import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { OutputMap } from "@pulumi/pulumi/automation";
import { onCleanup } from "../e2e/support/cleanup";
import { Cluster } from "../e2e/support/cluster";

/** Port-forwards to a plane that has only a cluster IP. TLS is still verified, as its certificate covers localhost. */
export async function forwardKarmada(host: Cluster, outputs: OutputMap): Promise<Cluster> {
    const { name, namespace, port } = outputs.apiServerService.value;
    const target = [`--kubeconfig=${host.kubeconfigFile}`, `--namespace=${namespace}`, `service/${name}`, `:${port}`];
    const forwarder = spawn("kubectl", ["port-forward", ...target], { stdio: ["ignore", "pipe", "inherit"] });
    onCleanup(() => forwarder.kill());

    const localPort = await new Promise<string>((resolve, reject) => {
        forwarder.on("exit", () => reject(new Error("kubectl port-forward ended")));
        createInterface(forwarder.stdout).on("line", (line) => {
            const listening = /^Forwarding from .*:(\d+) ->/.exec(line);
            if (listening) resolve(listening[1]);
        });
    });
    const { kubeconfig, endpoint } = outputs;
    return Cluster.fromKubeconfig(kubeconfig.value.replace(endpoint.value, `https://localhost:${localPort}`));
}
