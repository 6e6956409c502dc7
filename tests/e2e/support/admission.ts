import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { issue } from "../../unit/support/authorities";
import { onCleanup } from "./cleanup";
import { Cluster } from "./cluster";
import { eventually } from "./eventually";
import { host, sandbox } from "./sandbox";

/** Adds a webhook that raises the CPU request of each new Job in a namespace, as GKE Autopilot does. */
export async function raiseJobRequests(namespace: string, cpu: string): Promise<void> {
    const authority = issue("admission's CA");
    const serving = issue("admission", { issuer: authority, address: sandbox.nodeIp });
    const patch = [{ op: "add", path: "/spec/template/spec/containers/0/resources/requests/cpu", value: cpu }];
    const server = createServer({ cert: serving.certificate, key: serving.privateKey }, async (call, answer) => {
        const { apiVersion, kind, request }: any = await json(call);
        const response = {
            uid: request.uid,
            allowed: true,
            patchType: "JSONPatch",
            patch: btoa(JSON.stringify(patch)),
        };
        answer.setHeader("content-type", "application/json").end(JSON.stringify({ apiVersion, kind, response }));
    });
    await once(server.listen(0, sandbox.nodeIp), "listening");
    onCleanup(() => server.close().closeAllConnections());
    const url = `https://${sandbox.nodeIp}:${(server.address() as AddressInfo).port}`;
    await host.apply({
        apiVersion: "admissionregistration.k8s.io/v1",
        kind: "MutatingWebhookConfiguration",
        metadata: { name: namespace },
        webhooks: [
            {
                name: "requests.sandbox.test",
                clientConfig: { url, caBundle: btoa(authority.certificate) },
                namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
                rules: [{ operations: ["CREATE"], apiGroups: ["batch"], apiVersions: ["v1"], resources: ["jobs"] }],
                sideEffects: "None",
                admissionReviewVersions: ["v1"],
            },
        ],
    });
    onCleanup(() => host.kubectl("delete", "mutatingwebhookconfiguration", namespace));
}

/** Makes a cluster refuse every update of the Namespace `kube-system`, as GKE Autopilot does. */
export async function lockKubeSystem(cluster: Cluster): Promise<void> {
    const object = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: "lock-kube-system" } };
    const rule = { operations: ["UPDATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["namespaces"] };
    await cluster.apply(
        {
            ...object,
            kind: "ValidatingAdmissionPolicy",
            spec: {
                matchConstraints: { resourceRules: [{ ...rule, resourceNames: ["kube-system"] }] },
                validations: [{ expression: "false", message: "kube-system is managed" }],
            },
        },
        {
            ...object,
            kind: "ValidatingAdmissionPolicyBinding",
            spec: { policyName: object.metadata.name, validationActions: ["Deny"] },
        },
    );
    const write = () => cluster.kubectl("label", "namespace", "kube-system", "a=b", "--dry-run=server");
    await eventually(async () => /is managed/.test(await write().catch(String)));
}
