import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { run } from "./command";
import { uniqueName } from "./names";
import { host } from "./sandbox";

export function karmadactl(karmada: Cluster, ...args: string[]): Promise<string> {
    return run(["karmadactl", `--kubeconfig=${karmada.kubeconfigFile}`, ...args]);
}

/** Joins the host, or another cluster, in push mode with the real `karmadactl`. Gives its name once it is Ready. */
export async function joinMember(karmada: Cluster, member: Cluster = host): Promise<string> {
    // Several planes may have the host as a member at once, and the name is part of what each creates there.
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
