import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { uniqueName } from "./names";
import { host } from "./sandbox";

export function karmadactl(karmada: Cluster, ...args: string[]): Promise<string> {
    return run(["karmadactl", `--kubeconfig=${karmada.kubeconfigFile}`, ...args]);
}

/** Joins a cluster in push mode with the real `karmadactl`, and returns the member's name once it is Ready. */
export async function joinMember(karmada: Cluster, member: Cluster = host): Promise<string> {
    // Several planes may join the host at once, and each names the objects that it creates there after the member.
    const name = uniqueName("member");
    if (member === host) onCleanup(() => removeCredentials(name));
    await karmadactl(karmada, "join", name, `--cluster-kubeconfig=${member.kubeconfigFile}`);
    await karmada.kubectl("wait", `cluster/${name}`, "--for=condition=Ready", "--timeout=120s");
    return name;
}

async function removeCredentials(name: string): Promise<void> {
    const role = `karmada-controller-manager:karmada-${name}`;
    const objects = [`clusterrolebinding/${role}`, `clusterrole/${role}`, `serviceaccount/karmada-${name}`];
    await host.in("karmada-cluster").kubectl("delete", "--ignore-not-found", ...objects);
}
