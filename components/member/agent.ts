import * as pulumi from "@pulumi/pulumi";
import { derive } from "../inputs/inputs";
import { READ_CLUSTERS } from "../karmada/access";
import { executionNamespace } from "../karmada/api";
import { KUBECONFIG_FILE, KUBECONFIG_FOLDER, kubeconfigText } from "../pki/kubeconfig";
import { ensureNamespace } from "../resources/namespace";
import { leaseRules, READ, Rule, rule, WRITE_EVENTS } from "../resources/rbac";
import { after, Scope } from "../resources/scope";
import { configMount, mountPath, PKI_FOLDER, secretMount } from "../workloads/mounts";
import { createDeployment } from "../workloads/server";
import { listenerFlags, Workload } from "../workloads/workload";
import { createAccount, createGrant, createToken } from "./accounts";
import { agentFlags } from "./agent-binary";
import { createAgentAlerts } from "./alerts";
import type { Member } from "./settings";

const ROLE = "agent";

export interface Agent {
    resources: pulumi.Resource[];
    /** Differs for each set of credentials. */
    identity: pulumi.Output<string>;
}

/** Its credential in Karmada is a ServiceAccount's token, which no renewal touches and which can be revoked. */
export function createAgent(inMember: Scope, inPlane: Scope, member: Member, workload: Workload): Agent {
    const { account, grants } = createIdentityInKarmada(inPlane, member);
    const { secret, token } = createToken(inPlane, "agent-in-karmada", account);
    const files = { "ca.crt": member.plane.caCertificate, token };
    const kubeconfig = kubeconfigText(
        "karmada",
        { server: member.plane.endpoint, "certificate-authority": mountPath(PKI_FOLDER, "ca.crt") },
        { tokenFile: mountPath(PKI_FOLDER, "token") },
    );
    const mounts = [
        secretMount(inMember, ROLE, PKI_FOLDER, files),
        configMount(inMember, ROLE, KUBECONFIG_FOLDER, { data: { [KUBECONFIG_FILE]: kubeconfig } }),
    ];
    const serviceAccountName = workload.pod.serviceAccountName ?? createAccount(inMember, ROLE);
    // It applies objects of every kind.
    const binding = createGrant(inMember, { role: ROLE, account: serviceAccountName, rights: "cluster-admin" });
    const deployment = createDeployment(after(inMember, binding, grants), workload, {
        flags: [...listenerFlags(workload), ...agentFlags(member)],
        container: { mounts },
        spec: { serviceAccountName, automountServiceAccountToken: true },
    });
    createAgentAlerts(after(inMember, deployment), workload, member.clusterName);
    return { resources: [deployment], identity: pulumi.jsonStringify([secret.metadata.name, member.plane.endpoint]) };
}

function createIdentityInKarmada(
    inPlane: Scope,
    { clusterName }: Member,
): { account: pulumi.Output<string>; grants: pulumi.Resource[] } {
    const account = createAccount(inPlane, "agent-in-karmada");
    const own = (base: Rule): pulumi.Input<Rule> => derive(clusterName, (name) => ({ ...base, resourceNames: [name] }));
    const [createLeases, holdLease] = leaseRules("");
    const execution = executionNamespace(clusterName);
    const afterNamespace = after(inPlane, ensureNamespace({ ...inPlane, namespace: execution }, "execution-namespace"));
    const grants = [
        createGrant(inPlane, {
            role: "agent-cluster",
            account,
            rights: [
                // Its informers cannot be narrowed to one object.
                READ_CLUSTERS,
                rule(
                    "config.karmada.io",
                    ["resourceinterpreterwebhookconfigurations", "resourceinterpretercustomizations"],
                    READ,
                ),
                rule("", ["services"], ["list", "watch"]),
                rule("", ["namespaces"], ["get"]),
                own(rule("cluster.karmada.io", ["clusters/status"], ["update", "patch"])),
                WRITE_EVENTS,
            ],
        }),
        createGrant(inPlane, {
            role: "agent-heartbeat",
            account,
            within: inPlane.namespace,
            rights: [createLeases, own(holdLease)],
        }),
        createGrant(afterNamespace, {
            role: "agent-works",
            account,
            within: execution,
            rights: [
                rule("work.karmada.io", ["works", "works/status"], [...READ, "create", "update", "patch", "delete"]),
                rule("coordination.k8s.io", ["leases"], ["create", "get", "update"]),
            ],
        }),
    ];
    return { account, grants };
}
