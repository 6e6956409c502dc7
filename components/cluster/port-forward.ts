import { once } from "node:events";
import { AddressInfo, createServer } from "node:net";
import type { V1Pod } from "@kubernetes/client-node";
import { ClusterClient, valueIfFound } from "./client";
import { logIn } from "./credentials";
import { connect } from "./http";
import { ClusterSettings, loadContext } from "./kubeconfig";

/** Like `kubectl port-forward`: while `use` runs, a port on 127.0.0.1 leads to the first port of a pod with these labels. */
export async function withPortForward<T>(
    settings: ClusterSettings | undefined,
    namespace: string,
    labels: Record<string, string>,
    use: (port: number) => Promise<T>,
): Promise<T> {
    if (!settings) throw new Error("The provider has no cluster.");
    const pods = await new ClusterClient(async () => connect(settings)).list<V1Pod>("v1", "Pod", namespace, labels);
    const pod = valueIfFound(pods)?.find(
        ({ metadata, status }) => !metadata?.deletionTimestamp && status?.containerStatuses?.[0].ready,
    );
    const [name, port] = [pod?.metadata?.name, pod?.spec?.containers[0].ports?.[0].containerPort];
    if (!name || !port) throw new Error("No pod is ready.");
    const { config } = await logIn(await loadContext(settings));
    const { PortForward } = await import("@kubernetes/client-node");
    const server = createServer(async (socket) => {
        const closed = once(socket, "close").catch(() => {});
        const forward = new PortForward(config).portForward(namespace, name, [port], socket, null, socket);
        const tunnel = await forward.catch(() => void socket.destroy());
        await closed;
        // An open WebSocket would keep the program from ending.
        if (tunnel && typeof tunnel !== "function") tunnel.close();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return use((server.address() as AddressInfo).port).finally(() => server.close());
}
