import { once } from "node:events";
import { AddressInfo, createServer } from "node:net";
import * as pulumi from "@pulumi/pulumi";
import { kubeconfigOf } from "./kubeconfig";

/** Like `kubectl port-forward`: while `use` runs, a port on 127.0.0.1 leads to the first port of a pod with these labels. */
export async function withPortForward<T>(
    provider: pulumi.ProviderResource | undefined,
    namespace: string,
    labels: Record<string, string>,
    use: (port: number) => Promise<T>,
): Promise<T> {
    const kubeconfig = await kubeconfigOf(provider);
    if (!kubeconfig) throw new Error("The provider has no cluster.");
    const { CoreV1Api, PortForward } = await import("@kubernetes/client-node");
    const labelSelector = Object.entries(labels)
        .map((label) => label.join("="))
        .join(",");
    const { items } = await kubeconfig.makeApiClient(CoreV1Api).listNamespacedPod({ namespace, labelSelector });
    const pod = items.find(
        ({ metadata, status }) => !metadata?.deletionTimestamp && status?.containerStatuses?.[0].ready,
    );
    const [name, port] = [pod?.metadata?.name, pod?.spec?.containers[0].ports?.[0].containerPort];
    if (!name || !port) throw new Error("No pod is ready.");
    const server = createServer(async (socket) => {
        const closed = once(socket, "close").catch(() => {});
        const forward = new PortForward(kubeconfig).portForward(namespace, name, [port], socket, null, socket);
        const tunnel = await forward.catch(() => void socket.destroy());
        await closed;
        // An open WebSocket would keep the program from ending.
        if (tunnel && typeof tunnel !== "function") tunnel.close();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return use((server.address() as AddressInfo).port).finally(() => server.close());
}
