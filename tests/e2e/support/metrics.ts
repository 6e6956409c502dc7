import type { Cluster } from "./cluster";
import { eventually } from "./eventually";

/** There is no metrics server here, so a CRD of the same name answers in its place. */
export async function serveMetrics(member: Cluster, name: string, cpu: string): Promise<void> {
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    await member.apply({
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        metadata: {
            name: "pods.metrics.k8s.io",
            annotations: { "api-approved.kubernetes.io": "unapproved, for tests" },
        },
        spec: {
            group: "metrics.k8s.io",
            scope: "Namespaced",
            names: { kind: "PodMetrics", plural: "pods" },
            versions: [{ name: "v1beta1", served: true, storage: true, schema }],
        },
    });
    await member.kubectl("run", name, "--image=none");
    const usage = {
        timestamp: new Date().toISOString(),
        window: "30s",
        containers: [{ name, usage: { cpu, memory: "1Mi" } }],
    };
    await eventually(() =>
        member.apply({ apiVersion: "metrics.k8s.io/v1beta1", kind: "PodMetrics", metadata: { name }, ...usage }),
    );
}
