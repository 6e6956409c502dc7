import { onCleanup } from "../e2e/support/cleanup";
import { Cluster } from "../e2e/support/cluster";
import { eventually } from "../e2e/support/eventually";

/**
 * Joins the host cluster to the plane that it runs, as a push member with a ServiceAccount in the given namespace.
 * `karmadactl join` is not used. It would copy the kubeconfig's address, which pods cannot reach on a local cluster,
 * and would write to objects that a real Karmada installation in this cluster may own.
 */
export async function joinHost(host: Cluster, karmada: Cluster, name: string, namespace: string): Promise<void> {
    const member = host.in(namespace);
    await member.kubectl("create", "serviceaccount", name);
    onCleanup(() => host.kubectl("delete", "clusterrolebinding", namespace, "--ignore-not-found"));
    const grant = ["--clusterrole=cluster-admin", `--serviceaccount=${namespace}:${name}`];
    await host.kubectl("create", "clusterrolebinding", namespace, ...grant);
    const token = (await member.kubectl("create", "token", name)).trim();
    const { data } = await eventually(() => member.get("configmap", "kube-root-ca.crt"));
    const { metadata } = await host.get("namespace", "kube-system");

    const secretRef = { namespace: "karmada-cluster", name };
    await karmada.apply(
        { apiVersion: "v1", kind: "Secret", metadata: secretRef, stringData: { token, caBundle: data["ca.crt"] } },
        {
            apiVersion: "cluster.karmada.io/v1alpha1",
            kind: "Cluster",
            metadata: { name },
            spec: { id: metadata.uid, syncMode: "Push", apiEndpoint: "https://kubernetes.default.svc", secretRef },
        },
    );
}
