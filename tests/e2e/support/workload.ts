// A workload to propagate: a web server that answers with its pod's name, and passes Pod Security `restricted`.
import type { Cluster } from "./cluster";
import { eventually } from "./eventually";

export function webDeployment(name: string, replicas = 1): object {
    const labels = { app: name };
    const container = {
        name: "web",
        image: "docker.io/library/busybox:1.37.0-musl",
        command: ["sh", "-c", "hostname >/tmp/index.html && exec httpd -f -p 8080 -h /tmp"],
        readinessProbe: { httpGet: { port: 8080 }, periodSeconds: 1 },
        securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
    };
    const pod = {
        containers: [container],
        terminationGracePeriodSeconds: 1,
        securityContext: { runAsNonRoot: true, runAsUser: 65534, seccompProfile: { type: "RuntimeDefault" } },
    };
    return {
        apiVersion: "apps/v1",
        kind: "Deployment",
        metadata: { name },
        spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
    };
}

export function propagationPolicy(deployment: string, clusterNames: string[]): object {
    return {
        apiVersion: "policy.karmada.io/v1alpha1",
        kind: "PropagationPolicy",
        metadata: { name: deployment },
        spec: {
            resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment", name: deployment }],
            placement: { clusterAffinity: { clusterNames } },
        },
    };
}

/** Creates the Deployment `web` in a new namespace of Karmada, and waits until Karmada sees it ready in the member. */
export async function propagate(karmada: Cluster, member: string, namespace: string): Promise<void> {
    await karmada.kubectl("create", "namespace", namespace);
    await karmada.in(namespace).apply(propagationPolicy("web", [member]), webDeployment("web"));
    await eventually(async () => (await karmada.in(namespace).get("deployment", "web")).status.readyReplicas === 1);
}
